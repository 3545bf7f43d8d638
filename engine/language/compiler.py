"""Checks the names and types in an expression's tree, and compiles it to a closure. No Python source is made or run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from engine.errors import MistakeError, nearest
from engine.facts.fact import UNTYPED, Fact
from engine.facts.values import Value, fold
from engine.language import loops
from engine.language.calls import ArgumentsError, check_pattern, function_called, type_of_call
from engine.language.functions import LIST_CONTAINS
from engine.language.loops import Lookup, Run
from engine.language.names import Names
from engine.language.operators import OPERATORS, ExpressionError
from engine.language.parser import COMPARISONS
from engine.language.printing import printed
from engine.language.syntax import (
    Call,
    Conditional,
    Constant,
    Filter,
    Lambda,
    ListOf,
    Loop,
    Member,
    Name,
    Node,
    Operation,
    walk,
)
from engine.language.tokens import unsupported
from engine.language.types import ANY, BOOLEAN, LIST, NUMBER, Type, type_of_fact, type_of_operation, type_of_value

MOST_NODES = 2000
"""The most nodes that an expression's tree may have.

`in` and `between` repeat their subject, so a short text can unfold into a vast tree.
"""
DEEPEST_TREE = 120

Compiled = tuple[Run, Type]
_PARTS_OF = {"date": loops.DATE_PARTS, "datetime": loops.TIME_PARTS}


class _Reference(NamedTuple):
    """A compiled name or field. `fact` is its declaration, and `name` is what it is looked up by, if anything."""

    run: Run
    type: Type
    fact: Fact | None = None
    name: str | None = None


class _Variable(NamedTuple):
    """The variable of a loop or a filter. In a filter, the item's fields can be read by their names alone."""

    written: str
    key: str
    type: Type
    opens_fields: bool


class Compiler:
    """Compiles a tree to a closure and its type, and notes on the way which names and constants it uses.

    With `shares_work`, a `for_each` decision works out a total over a list once, and not again for each item.
    """

    def __init__(self, text: str, names: Names, *, shares_work: bool) -> None:
        self.text, self.names = text, names
        self.reads: dict[str, None] = {}
        self.picks_from: dict[str, None] = {}
        self.thresholds: list[tuple[str, Value]] = []
        self.computes_with: set[str] = set()
        self.constants: set[Value] = set()
        self._shares_work = shares_work and bool(names.each)
        self._variables: list[_Variable] = []
        self._nodes = self._depth = 0

    def compile(self, node: Node) -> Compiled:
        with self._counted():
            return self._node(node)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._nodes, self._depth = self._nodes + 1, self._depth + 1
        if self._nodes > MOST_NODES or self._depth > DEEPEST_TREE:
            raise MistakeError("too_large", "The expression is too long. Split it into steps.")
        yield
        self._depth -= 1

    def _node(self, node: Node) -> Compiled:
        if self.names.workings and self._is_worth_sharing(node):
            name, shared_type = self.names.workings.once(node, self.names)
            return self._used(self._fact(Fact(name, "any")))[0], shared_type
        match node:
            case Constant(value):
                if isinstance(value, Decimal | date):
                    self.constants.add(value)
                return (lambda _: value), type_of_value(value)
            case Name() | Member():
                return self._used(self._reference(node))
            case ListOf(items):
                return self._list(items)
            case Conditional():
                return self._conditional(node)
            case Filter():
                return self._filter(node)
            case Loop():
                return self._loop(node)
            case Lambda():
                raise unsupported("a function definition outside sort")
        run, result_type = self._operation(node) if isinstance(node, Operation) else self._call(node)
        return (_null_on_failure(run) if self.names.dmn else run), result_type

    def _is_worth_sharing(self, node: Node) -> bool:
        """Whether a node takes a whole list, as `sum(lines.amount)` does."""
        if not self._shares_work or self._variables or not isinstance(node, Call | Loop):
            return False
        parts = node.arguments if isinstance(node, Call) else (node.items,)
        while len(parts) == 1 and isinstance(parts[0], Member | Filter):
            parts = (parts[0].owner if isinstance(parts[0], Member) else parts[0].items,)
        return any(isinstance(part, Loop) or ((fact := self._named(part)) and fact.many) for part in parts)

    def _mismatch(self, problem: str) -> MistakeError:
        return MistakeError("type_error", f'In "{self.text}", {problem}.')

    # Names and fields

    def _named(self, node: Node) -> Fact | None:
        is_plain = isinstance(node, Name) and not self._variable(node.path[0])
        return self.names.find(".".join(node.path)) if is_plain and isinstance(node, Name) else None

    def _used(self, reference: _Reference) -> Compiled:
        if reference.name:
            self.computes_with.add(reference.name)
        return reference.run, reference.type

    def _fact(self, fact: Fact) -> _Reference:
        name = fact.name
        self.reads[name] = None
        return _Reference(lambda lookup: lookup(name), type_of_fact(fact), fact, name)

    def _reference(self, node: Name | Member) -> _Reference:
        """Compiles a dotted name. Its longest prefix that names a fact is the fact, and the rest are members."""
        if isinstance(node, Member):
            return self._member(_Reference(*self.compile(node.owner)), node.name)
        path, length = node.path, 1
        if variable := self._variable(path[0]):
            key = variable.key
            found = _Reference(lambda lookup: lookup(key), variable.type)
            length = 0 if _has_field(variable, path[0]) else 1
        else:
            length = next((n for n in range(len(path), 0, -1) if self.names.find(".".join(path[:n]))), len(path))
            found = self._fact(self.names.fact(".".join(path[:length])))
        for member in path[length:]:
            found = self._member(found, member)
        return found

    def _variable(self, name: str) -> _Variable | None:
        innermost_first = reversed(self._variables)
        return next((one for one in innermost_first if one.written == name or _has_field(one, name)), None)

    def _member(self, owner: _Reference, member: str) -> _Reference:
        run, owner_type = self._used(owner)
        fact = owner_type.owner or owner.fact or (UNTYPED if owner_type.name == "any" else None)
        if fact and (key := fact.key_of(member)):
            field = fact.fields[key]
            if self.names.workings:
                self.picks_from[self.names.workings.gathered(field)] = None
            field_type = type_of_fact(field)._replace(many=field.many or owner_type.many)
            return _Reference(loops.field_of(run, key, field.name), field_type, field, field.name)
        if member in _PARTS_OF.get(owner_type.name, ()):
            part = Fact(member, "integer")
        elif fact and (member in fact.parts or (fact.type == "any" and not fact.parts)):
            part = fact.parts.get(member, UNTYPED)
        else:
            called, known = (fact.written, [*fact.parts, *fact.fields]) if fact else (str(owner_type).capitalize(), [])
            raise MistakeError("unknown_fact", f'{called} has no part "{member}".{nearest(member, known)}')
        part = Fact(member, part.type, many=True) if owner_type.many else part
        return _Reference(lambda lookup: loops.part_of(run(lookup), member), type_of_fact(part), part)

    # Operators

    def _conditional(self, node: Conditional) -> Compiled:
        condition = self._truth(node.condition, "if")
        then, then_type = self.compile(node.then)
        otherwise, else_type = self.compile(node.otherwise)
        if then_type.fits(else_type):
            result_type = else_type if then_type in (ANY, LIST) and else_type != ANY else then_type
        elif self.names.dmn:
            result_type = ANY
        else:
            raise self._mismatch(f'"then" gives {then_type} but "else" gives {else_type}')
        return (lambda lookup: then(lookup) if condition(lookup) is True else otherwise(lookup)), result_type

    def _truth(self, node: Node, keyword: str) -> Run:
        run, found = self.compile(node)
        if not found.fits(BOOLEAN):
            raise self._mismatch(f'"{keyword}" needs yes or no, not {found}')
        return run

    def _operation(self, node: Operation) -> Compiled:
        (left, left_type), (right, right_type) = self._operands(node)
        result_type = type_of_operation(node.operator, left_type, right_type, dmn=self.names.dmn)
        if result_type is None:
            raise self._mismatch(f'"{node.operator}" cannot take {left_type} and {right_type}')
        if node.operator in ("and", "or"):
            return _logical(node.operator == "or", left, right), result_type
        apply = OPERATORS[node.operator]
        return (lambda lookup: apply(left(lookup), right(lookup))), result_type

    def _operands(self, node: Operation) -> Sequence[Compiled]:
        if node.operator in COMPARISONS:
            if isinstance(node.right, Constant) and isinstance(node.left, Name | Member):
                return self._compared(self._reference(node.left), node.right)
            if isinstance(node.left, Constant) and isinstance(node.right, Name | Member):
                return self._compared(self._reference(node.right), node.left)[::-1]
        return self.compile(node.left), self.compile(node.right)

    def _compared(self, reference: _Reference, constant: Constant) -> Sequence[Compiled]:
        """Compiles the two sides of a comparison with a constant. For a plain fact, it notes the threshold."""
        fact, name, value = reference.fact, reference.name, constant.value
        if not (fact and name) or reference.type.many or fact.structured:
            return self._used(reference), self.compile(constant)
        if fact.type == "choice" and isinstance(value, str) and not self.names.dmn:
            value = fact.literal(value)
        self.thresholds.append((name, value))
        if fact.type == "text":
            self.computes_with.add(name)
        return (reference.run, reference.type), (lambda _: value, type_of_value(value))

    # Calls

    def _call(self, node: Call) -> Compiled:
        name = node.function
        if not self.names.dmn and (special := {"sort": self._sort, "so_far": self._so_far}.get(fold(name))):
            return special(node.arguments)
        function = function_called(name, self.names)
        check_pattern(function, node.arguments)
        arguments = self._with_declared_choice(node.arguments) if function is LIST_CONTAINS else node.arguments
        parts = [self.compile(argument) for argument in arguments]
        try:
            result_type = type_of_call(name, function, [found for _, found in parts], dmn=self.names.dmn)
        except ArgumentsError as error:
            raise self._mismatch(str(error)) from None
        return (lambda lookup: function.call(name, [run(lookup) for run, _ in parts])), result_type

    def _with_declared_choice(self, arguments: tuple[Node, ...]) -> tuple[Node, ...]:
        """Checks the choice that `list contains` looks for. A misspelt one would silently never match."""
        match arguments:
            case (items, Constant(str(text))) if not self.names.dmn:
                if (fact := self._named(items)) and fact.type == "choice":
                    return items, Constant(fact.literal(text))
        return arguments

    def _so_far(self, arguments: tuple[Node, ...]) -> Compiled:
        if not (self.names.each and self.names.workings):
            raise self._mismatch('so_far adds up earlier items, so the decision needs a "for_each"')
        if len(arguments) not in (1, 2) or not all(isinstance(one, Name) for one in arguments):
            raise self._mismatch("so_far takes the name of a step, output or field, and perhaps a field to group by")
        name, by, *_ = *map(printed, arguments), None
        return self._used(self._fact(Fact(self.names.workings.so_far(name or "", by, self.names), "number")))

    # Lists

    def _list(self, items: Sequence[Node]) -> Compiled:
        parts = [self.compile(item) for item in items]
        types = {item_type.item for _, item_type in parts}
        if len(types) > 1 and any(one.owner for one in types):
            raise self._mismatch("a list mixes objects with other things")
        list_type = types.pop().listed if len(types) == 1 else LIST
        return (lambda lookup: tuple(run(lookup) for run, _ in parts)), list_type

    def _items(self, node: Node, user: str) -> Compiled:
        run, found = self.compile(node)
        if not found.fits(LIST):
            raise self._mismatch(f"{user} needs a list, and {printed(node)} is {found}")
        return run, found.listed

    @contextmanager
    def _bound(self, written: str, items: Type, *, opens_fields: bool = False) -> Iterator[str]:
        """Makes a variable readable inside the block, and gives the key that it is looked up by."""
        self._variables.append(_Variable(written, f"#{len(self._variables)}", items.item, opens_fields))
        yield self._variables[-1].key
        self._variables.pop()

    def _filter(self, node: Filter) -> Compiled:
        items, list_type = self._items(node.items, "a filter")
        with self._bound("item", list_type, opens_fields=True) as key:
            test, test_type = self.compile(node.test)
            names = (part.path[0] for part in walk(node.test) if isinstance(part, Name))
            reads_item = any(self._variable(name) is self._variables[-1] for name in names)
        if test_type == NUMBER and not reads_item:
            return loops.indexed(items, test), list_type.item
        if not test_type.fits(BOOLEAN):
            raise self._mismatch(f"square brackets need a test or a position, and {printed(node.test)} is neither")
        return loops.filtered(items, key, test), list_type

    def _loop(self, node: Loop) -> Compiled:
        items, list_type = self._items(node.items, f'"{node.keyword}"')
        with self._bound(node.variable, list_type) as key:
            if node.keyword != "for":
                test = self._truth(node.body, "satisfies")
                return loops.quantified(items, key, test, decisive=node.keyword == "some"), BOOLEAN
            body, body_type = self.compile(node.body)
        return loops.mapped(items, key, body, flat=node.continues), body_type.listed

    def _sort(self, arguments: tuple[Node, ...]) -> Compiled:
        if len(arguments) == 1:
            arguments += (Lambda(("a", "b"), Operation("<", Name(("a",)), Name(("b",)))),)
        match arguments:
            case (source, Lambda((one, other), body)):
                items, list_type = self._items(source, "sort")
                with self._bound(one, list_type) as first, self._bound(other, list_type) as second:
                    return loops.ordered(items, (first, second), self._truth(body, "sort")), list_type
        raise self._mismatch("sort takes a list and an order, as in sort(drivers, function(a, b) a.age < b.age)")


def _has_field(variable: _Variable, name: str) -> bool:
    """Whether a name by itself means a field of the variable's item."""
    owner = variable.type.owner
    return variable.opens_fields and owner is not None and fold(name) in map(fold, owner.fields)


def _logical(decisive: bool, left: Run, right: Run) -> Run:
    """Compiles `or`, where true is `decisive`, or `and`, where false is. Short of that value, a null gives null."""
    other = not decisive

    def run(lookup: Lookup) -> Value:
        if (first := left(lookup)) is decisive or (second := right(lookup)) is decisive:
            return decisive
        return other if first is other and second is other else None

    return run


def _null_on_failure(run: Run) -> Run:
    def guarded(lookup: Lookup) -> Value:
        try:
            return run(lookup)
        except ExpressionError:
            return None

    return guarded
