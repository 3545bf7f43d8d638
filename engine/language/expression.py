"""Checks an expression's names and types, and compiles it to a closure. No Python source is made or run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from engine.errors import MistakeError, nearest
from engine.facts.fact import UNTYPED, Fact
from engine.facts.values import Value
from engine.language.functions import LIST_CONTAINS, Function
from engine.language.names import Names
from engine.language.operators import OPERATORS, ExpressionError
from engine.language.parser import COMPARISONS, parse
from engine.language.percent import on_scale
from engine.language.syntax import Call, Conditional, Constant, ListOf, Name, Node, Operation
from engine.language.types import (
    ANY,
    BOOLEAN,
    DATE,
    NUMBER,
    Type,
    type_of_fact,
    type_of_operation,
    type_of_value,
)

Lookup = Callable[[str], Value]
Run = Callable[[Lookup], Value]

MOST_NODES = 2000
"""The most nodes that an expression's tree may have.

`in` and `between` repeat their subject, so a short text can unfold into a vast tree.
"""
DEEPEST_TREE = 120


@dataclass(frozen=True, slots=True)
class Expression:
    """A compiled expression. `run` computes its value, given a function that looks up the names in `reads`."""

    text: str
    reads: tuple[str, ...]
    run: Run = field(compare=False)
    type: Type = field(compare=False, default=ANY)
    thresholds: tuple[tuple[str, Value], ...] = field(compare=False, default=())
    """Each name that is compared with a constant, and that constant."""
    computes_with: frozenset[str] = field(compare=False, default=frozenset())
    """The names used in any other way. For these, knowing which side of a threshold they lie is not enough."""
    constants: frozenset[Value] = field(compare=False, default=frozenset())
    """The numbers and dates that are written in it."""

    def constant(self) -> Value:
        """The value of an expression that reads no name."""
        nothing: dict[str, Value] = {}
        return self.run(nothing.__getitem__)


def compile_expression(text: str, names: Names, wanted: Type = ANY, *, into_percent: bool = False) -> Expression:
    """Parses, checks and compiles an expression whose value must be of the `wanted` type.

    `into_percent` says that the value is for a fact in percent, so that `5%` means 5.
    """
    tree = parse(text.strip(), names.phrases, dmn=names.dmn)
    if "%" in text:
        _Compiler(text.strip(), names).compile(tree)  # It refuses a tree that is too large to walk.
        tree = on_scale(tree, names, into_percent=into_percent)
    compiler = _Compiler(text.strip(), names)
    run, result_type = compiler.compile(tree)
    if not result_type.fits(wanted):
        raise MistakeError("type_error", f'"{compiler.text}" gives {result_type}, but {wanted} is needed here.')
    return Expression(
        compiler.text,
        tuple(compiler.reads),
        run,
        result_type,
        tuple(compiler.thresholds),
        frozenset(compiler.computes_with),
        frozenset(compiler.constants),
    )


class _Compiler:
    """Compiles a tree to a closure and its type, and notes on the way which names and constants it uses."""

    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names = text, names
        self.reads: dict[str, None] = {}
        self.thresholds: list[tuple[str, Value]] = []
        self.computes_with: set[str] = set()
        self.constants: set[Value] = set()
        self._nodes = self._depth = 0

    def compile(self, node: Node) -> tuple[Run, Type]:
        self._nodes, self._depth = self._nodes + 1, self._depth + 1
        if self._nodes > MOST_NODES or self._depth > DEEPEST_TREE:
            raise MistakeError("too_large", "The expression is too long. Split it into steps.")
        compiled = self._node(node)
        self._depth -= 1
        return compiled

    def _node(self, node: Node) -> tuple[Run, Type]:
        match node:
            case Constant(value):
                if isinstance(value, Decimal | date):
                    self.constants.add(value)
                return (lambda _: value), type_of_value(value)
            case Name():
                return self._name(node)
            case ListOf(items):
                parts = [self.compile(item) for item in items]
                type_names = {item_type.name for _, item_type in parts}
                list_type = Type(type_names.pop() if len(type_names) == 1 else "any", many=True)
                return (lambda lookup: tuple(run(lookup) for run, _ in parts)), list_type
            case Conditional():
                return self._conditional(node)
            case Operation():
                run, result_type = self._operation(node)
            case Call():
                run, result_type = self._call(node)
        return (_null_on_failure(run) if self.names.dmn else run), result_type

    def _mismatch(self, problem: str) -> MistakeError:
        return MistakeError("type_error", f'In "{self.text}", {problem}.')

    def _name(self, node: Name) -> tuple[Run, Type]:
        """Compiles a dotted name. Its longest prefix that names a fact is the fact, and the rest are members."""
        length = next((n for n in range(len(node.path), 0, -1) if self.names.find(".".join(node.path[:n]))), 0)
        fact = self.names.fact(".".join(node.path[: length or None]))
        name, members = fact.name, node.path[length:]
        self.reads[name] = None
        self.computes_with.add(name)
        if not members:
            return (lambda lookup: lookup(name)), type_of_fact(fact)
        for member in members:
            fact = self._member(fact, member)
        return (lambda lookup: _follow(lookup(name), members)), type_of_fact(fact)

    def _member(self, fact: Fact, member: str) -> Fact:
        if type_of_fact(fact) == DATE and member in ("year", "month", "day"):
            return Fact(member, "integer")
        if member in fact.parts or (fact.type == "any" and not fact.parts):
            part = fact.parts.get(member, UNTYPED)
            return Fact(member, part.type, many=True) if fact.many else part
        raise MistakeError("unknown_fact", f'{fact.name} has no part "{member}".{nearest(member, fact.parts)}')

    def _conditional(self, node: Conditional) -> tuple[Run, Type]:
        condition, condition_type = self.compile(node.condition)
        then, then_type = self.compile(node.then)
        otherwise, else_type = self.compile(node.otherwise)
        if not condition_type.fits(BOOLEAN):
            raise self._mismatch(f'"if" needs yes or no, not {condition_type}')
        if then_type.fits(else_type):
            result_type = else_type if then_type == ANY else then_type
        elif self.names.dmn:
            result_type = ANY
        else:
            raise self._mismatch(f'"then" gives {then_type} but "else" gives {else_type}')
        return (lambda lookup: then(lookup) if condition(lookup) is True else otherwise(lookup)), result_type

    def _operation(self, node: Operation) -> tuple[Run, Type]:
        (left, left_type), (right, right_type) = self._operands(node)
        result_type = type_of_operation(node.operator, left_type, right_type, dmn=self.names.dmn)
        if result_type is None:
            raise self._mismatch(f'"{node.operator}" cannot take {left_type} and {right_type}')
        if node.operator in ("and", "or"):
            return _logical(node.operator == "or", left, right), result_type
        apply = OPERATORS[node.operator]
        return (lambda lookup: apply(left(lookup), right(lookup))), result_type

    def _operands(self, node: Operation) -> list[tuple[Run, Type]]:
        if node.operator in COMPARISONS:
            if isinstance(node.right, Constant) and (fact := self._simple_fact(node.left)):
                return self._threshold(fact, node.right)
            if isinstance(node.left, Constant) and (fact := self._simple_fact(node.right)):
                return list(reversed(self._threshold(fact, node.left)))
        return [self.compile(node.left), self.compile(node.right)]

    def _simple_fact(self, node: Node) -> Fact | None:
        """The fact that a node names, if it holds one value of a declared type."""
        fact = self._fact_named_by(node)
        return fact if fact and not fact.many and fact.type != "any" else None

    def _fact_named_by(self, node: Node) -> Fact | None:
        return self.names.find(".".join(node.path)) if isinstance(node, Name) else None

    def _threshold(self, fact: Fact, constant: Constant) -> list[tuple[Run, Type]]:
        """Compiles the two sides of a comparison of a fact with a constant, and notes the threshold."""
        name, value = fact.name, constant.value
        if fact.type == "choice" and isinstance(value, str) and not self.names.dmn:
            value = fact.literal(value)
        self.reads[name] = None
        self.thresholds.append((name, value))
        if fact.type == "text":
            self.computes_with.add(name)
        return [(lambda lookup: lookup(name), type_of_fact(fact)), (lambda _: value, type_of_value(value))]

    def _call(self, node: Call) -> tuple[Run, Type]:
        name, known = node.function, self.names.functions
        function = known.get(name) or known.get(name.lower().replace("_", " ")) or known.get(name.lower())
        if function is None:
            raise MistakeError("unsupported", f'The function "{name}" is not supported.{nearest(name, known)}')
        arguments = self._with_declared_choice(node.arguments) if function is LIST_CONTAINS else node.arguments
        parts = [self.compile(argument) for argument in arguments]
        result_type = self._call_type(name, function, [argument_type for _, argument_type in parts])
        return (lambda lookup: function.call(name, [run(lookup) for run, _ in parts])), result_type

    def _with_declared_choice(self, arguments: tuple[Node, ...]) -> tuple[Node, ...]:
        """Checks the choice that `list contains` looks for. A misspelt one would silently never match."""
        match arguments:
            case (items, Constant(str(text))) if not self.names.dmn:
                if (fact := self._fact_named_by(items)) and fact.type == "choice":
                    return items, Constant(fact.literal(text))
        return arguments

    def _call_type(self, name: str, function: Function, types: list[Type]) -> Type:
        """Checks the types of a call's arguments, and gives the type of its result."""
        takes = function.takes
        if function.spread:
            if len(types) == 1 and (types[0].many or types[0] == ANY):
                types = [types[0].item]
            elif len(types) < 2 and not (types and self.names.dmn):
                raise self._mismatch(f"{name} needs a list, or two values with a space after the comma")
            takes = (types[0].item if takes[0] == ANY else takes[0],) * len(types)
        elif not len(takes) - function.optional <= len(types) <= len(takes):
            raise self._mismatch(f"{name} takes {len(takes)} values, not {len(types)}")
        for given, wanted in zip(types, takes, strict=False):
            if not given.fits(wanted):
                raise self._mismatch(f"{name} needs {wanted} where it is given {given}")
        return function.gives or (NUMBER if NUMBER in types else types[0])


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


def _follow(value: Value, members: tuple[str, ...]) -> Value:
    """Reads a path of members from a structure or a date, or from each item of a list."""
    if isinstance(value, tuple):
        return tuple(_follow(item, members) for item in value)
    for member in members:
        if isinstance(value, date) and member in ("year", "month", "day"):
            value = Decimal(getattr(value, member))
        else:
            value = value.get(member) if isinstance(value, Mapping) else None
    return value
