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
"""`in` and `between` repeat their subject, so a short text can unfold into a vast tree."""
DEEPEST_TREE = 120


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    reads: tuple[str, ...]
    run: Run = field(compare=False)
    kind: Type = field(compare=False, default=ANY)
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
    tree = parse(text.strip(), names.phrases, dmn=names.dmn)
    if "%" in text:
        _Compiler(text.strip(), names).compile(tree)  # It refuses a tree that is too large to walk.
        tree = on_scale(tree, names, into_percent=into_percent)
    compiler = _Compiler(text.strip(), names)
    run, kind = compiler.compile(tree)
    if not kind.fits(wanted):
        raise MistakeError("type_error", f'"{compiler.text}" gives {kind}, but {wanted} is needed here.')
    return Expression(
        compiler.text,
        tuple(compiler.reads),
        run,
        kind,
        tuple(compiler.thresholds),
        frozenset(compiler.computes_with),
        frozenset(compiler.constants),
    )


class _Compiler:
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
                self.constants.update([value] if isinstance(value, Decimal | date) else [])
                return (lambda _: value), type_of_value(value)
            case Name():
                return self._name(node)
            case ListOf(items):
                parts = [self.compile(item) for item in items]
                kinds = {kind.name for _, kind in parts}
                kind = Type(kinds.pop() if len(kinds) == 1 else "any", many=True)
                return (lambda lookup: tuple(run(lookup) for run, _ in parts)), kind
            case Conditional():
                return self._conditional(node)
            case Operation():
                run, kind = self._operation(node)
            case Call():
                run, kind = self._call(node)
        return (_null_on_failure(run) if self.names.dmn else run), kind

    def _mismatch(self, problem: str) -> MistakeError:
        return MistakeError("type_error", f'In "{self.text}", {problem}.')

    def _name(self, node: Name) -> tuple[Run, Type]:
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
        (condition, tested), (then, kind), (otherwise, other) = map(
            self.compile, (node.condition, node.then, node.otherwise)
        )
        if not tested.fits(BOOLEAN):
            raise self._mismatch(f'"if" needs yes or no, not {tested}')
        if not kind.fits(other) and not self.names.dmn:
            raise self._mismatch(f'"then" gives {kind} but "else" gives {other}')
        kind = ANY if not kind.fits(other) else other if kind == ANY else kind
        return (lambda lookup: then(lookup) if condition(lookup) is True else otherwise(lookup)), kind

    def _operation(self, node: Operation) -> tuple[Run, Type]:
        (left, left_kind), (right, right_kind) = self._operands(node)
        kind = type_of_operation(node.operator, left_kind, right_kind, dmn=self.names.dmn)
        if kind is None:
            raise self._mismatch(f'"{node.operator}" cannot take {left_kind} and {right_kind}')
        if node.operator in ("and", "or"):
            return _logical(node.operator == "or", left, right), kind
        apply = OPERATORS[node.operator]
        return (lambda lookup: apply(left(lookup), right(lookup))), kind

    def _operands(self, node: Operation) -> list[tuple[Run, Type]]:
        if node.operator in COMPARISONS:
            for step, (name, constant) in ((1, (node.left, node.right)), (-1, (node.right, node.left))):
                fact = self._fact_named_by(name)
                if fact and not fact.many and fact.type != "any" and isinstance(constant, Constant):
                    return self._threshold(fact, constant)[::step]
        return [self.compile(node.left), self.compile(node.right)]

    def _fact_named_by(self, node: Node) -> Fact | None:
        return self.names.find(".".join(node.path)) if isinstance(node, Name) else None

    def _threshold(self, fact: Fact, constant: Constant) -> list[tuple[Run, Type]]:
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
        kind = self._call_kind(name, function, [kind for _, kind in parts])
        return (lambda lookup: function.call(name, [run(lookup) for run, _ in parts])), kind

    def _with_declared_choice(self, arguments: tuple[Node, ...]) -> tuple[Node, ...]:
        """A misspelt choice would never be found in the list, and nothing would say so."""
        match arguments:
            case (items, Constant(str(text))) if not self.names.dmn:
                if (fact := self._fact_named_by(items)) and fact.type == "choice":
                    return items, Constant(fact.literal(text))
        return arguments

    def _call_kind(self, name: str, function: Function, kinds: list[Type]) -> Type:
        takes = function.takes
        if function.spread:
            if len(kinds) == 1 and (kinds[0].many or kinds[0] == ANY):
                kinds = [kinds[0].item]
            elif len(kinds) < 2 and not (kinds and self.names.dmn):
                raise self._mismatch(f"{name} needs a list, or two values with a space after the comma")
            takes = (kinds[0].item if takes[0] == ANY else takes[0],) * len(kinds)
        elif not len(takes) - function.optional <= len(kinds) <= len(takes):
            raise self._mismatch(f"{name} takes {len(takes)} values, not {len(kinds)}")
        for given, wanted in zip(kinds, takes, strict=False):
            if not given.fits(wanted):
                raise self._mismatch(f"{name} needs {wanted} where it is given {given}")
        return function.gives or (NUMBER if NUMBER in kinds else kinds[0])


def _logical(settles: bool, left: Run, right: Run) -> Run:
    def run(lookup: Lookup) -> Value:
        if (first := left(lookup)) is settles or (second := right(lookup)) is settles:
            return settles
        return not settles if first is (not settles) and second is (not settles) else None

    return run


def _null_on_failure(run: Run) -> Run:
    def guarded(lookup: Lookup) -> Value:
        try:
            return run(lookup)
        except ExpressionError:
            return None

    return guarded


def _follow(value: Value, members: tuple[str, ...]) -> Value:
    if isinstance(value, tuple):
        return tuple(_follow(item, members) for item in value)
    for member in members:
        if isinstance(value, date) and member in ("year", "month", "day"):
            value = Decimal(getattr(value, member))
        else:
            value = value.get(member) if isinstance(value, Mapping) else None
    return value
