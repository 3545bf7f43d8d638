"""Compiles a name: a variable, a fact or a function, and the fields after its dots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.language.compiling import Compiled, Compiling, Variable
from engine.language.properties import part_of, properties_of
from engine.language.running import Lookup, Run, field_of
from engine.language.syntax import Member, Name, Node
from engine.language.types import ANY, FUNCTION, Type, type_of_fact


class Reference(NamedTuple):
    """A compiled name or field. `fact` is its declaration, and `name` is what it is looked up by, if anything."""

    run: Run
    type: Type
    fact: Fact | None = None
    name: str | None = None


def used(compiling: Compiling, found: Reference) -> Compiled:
    """Notes that a reference is computed with, and not only compared with a constant."""
    if found.name:
        compiling.computes_with.add(found.name)
    return found.run, found.type


def to_fact(compiling: Compiling, fact: Fact) -> Reference:
    name = fact.name
    compiling.reads[name] = None
    return Reference(lambda lookup: lookup(name), type_of_fact(fact), fact, name)


def fact_named(compiling: Compiling, node: Node) -> Fact | None:
    """The fact that a node simply names, if it does."""
    if not isinstance(node, Name) or variable_named(compiling, node.path[0]):
        return None
    return compiling.names.find(".".join(node.path))


def variable_named(compiling: Compiling, name: str) -> Variable | None:
    return next((one for one in reversed(compiling.variables) if one.written == name or _has_field(one, name)), None)


def reference(compiling: Compiling, node: Name | Member) -> Reference:
    if isinstance(node, Member):
        return _member(compiling, Reference(*compiling.compile(node.owner)), node.name)
    return _path(compiling, node.path, compiling.variables)


def _path(compiling: Compiling, path: Sequence[str], variables: Sequence[Variable]) -> Reference:
    for depth in reversed(range(len(variables))):
        variable = variables[depth]
        if variable.opens_fields and compiling.names.dmn:
            return _field_if_there(compiling, variable, path, variables[:depth])
        if _has_field(variable, path[0]):
            return _members(compiling, _to_variable(compiling, variable), path)
        length = 1 if variable.written == path[0] else variable.written.count(".") + 1
        if variable.written == ".".join(path[:length]):
            return _members(compiling, _to_variable(compiling, variable), path[length:])
    return _declared(compiling, path)


def _to_variable(compiling: Compiling, variable: Variable) -> Reference:
    key = variable.key
    compiling.used_keys.add(key)
    return Reference(lambda lookup: lookup(key), variable.type)


def _declared(compiling: Compiling, path: Sequence[str]) -> Reference:
    """Compiles a name from outside the expression. Its longest prefix that names a fact is the fact."""
    names = compiling.names
    for length in range(len(path), 0, -1):
        if fact := names.find(".".join(path[:length])):
            return _members(compiling, to_fact(compiling, fact), path[length:])
    if names.dmn and (function := names.functions.get(".".join(path))):
        return Reference(lambda _: function, FUNCTION)
    if names.undeclared and (fact := names.undeclared(path)):
        return to_fact(compiling, fact)
    return to_fact(compiling, names.fact(".".join(path)))


def _field_if_there(compiling: Compiling, item: Variable, path: Sequence[str], outer: Sequence[Variable]) -> Reference:
    """Compiles a name in a DMN filter. Only the item itself can tell whether the name is one of its entries."""
    whole = _to_variable(compiling, item)
    as_field = _members(compiling, whole._replace(type=ANY), path).run
    try:
        is_item = path[0] == item.written
        otherwise = (
            _members(compiling, whole, path[1:]).run if is_item else used(compiling, _path(compiling, path, outer))[0]
        )
    except MistakeError:
        otherwise = as_field

    def run(lookup: Lookup) -> Value:
        value = lookup(item.key)
        return as_field(lookup) if isinstance(value, Mapping) and path[0] in value else otherwise(lookup)

    return Reference(run, ANY)


def _members(compiling: Compiling, found: Reference, members: Sequence[str]) -> Reference:
    for member in members:
        found = _member(compiling, found, member)
    return found


def _member(compiling: Compiling, owner: Reference, member: str) -> Reference:
    run, owner_type = used(compiling, owner)
    fact = owner_type.owner or owner.fact
    if fact and (key := fact.key_of(member)):
        field = fact.fields[key]
        if compiling.names.workings:
            compiling.picks_from[compiling.names.workings.gathered(field)] = None
        field_type = type_of_fact(field)._replace(many=field.many or owner_type.many)
        return Reference(field_of(run, key, field.name), field_type, field, field.name)
    part = fact.parts.get(member) if fact else None
    part_type = type_of_fact(part) if part else _type_of_part(compiling, owner, member)
    return Reference(
        lambda lookup: part_of(run(lookup), member), part_type.listed if owner_type.many else part_type, part
    )


def _type_of_part(compiling: Compiling, owner: Reference, member: str) -> Type:
    known, fact = properties_of(owner.type), owner.type.owner or owner.fact
    if member in known:
        return known[member]
    if owner.type.name in ("any", "context") and not known and not (fact and fact.parts):
        return ANY
    called = fact.written if fact else str(owner.type).capitalize()
    others = [*known, *((*fact.parts, *fact.fields) if fact else ())]
    if not compiling.names.dmn:
        raise MistakeError("unknown_fact", f'{called} has no part "{member}".{nearest(member, others)}')
    compiling.mismatch(f'{called} has no part "{member}"')
    return ANY


def _has_field(variable: Variable, name: str) -> bool:
    """Whether a name by itself means a field of the variable's item."""
    if not variable.opens_fields:
        return False
    owner = variable.type.owner
    return fold(name) in map(fold, owner.fields) if owner else name in dict(variable.type.entries)
