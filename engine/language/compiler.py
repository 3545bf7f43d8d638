"""Checks the names and types in an expression's tree, and compiles it to a closure. No Python source is made or run."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import Value, show
from engine.language import calls, containers, syntax
from engine.language.comparing import ORDERINGS
from engine.language.compiling import Compiled, Compiling
from engine.language.data_types import data_type
from engine.language.errors import ExpressionError, RefusedError
from engine.language.names import Names
from engine.language.operators import DMN_OPERATORS, ON_NUMBERS, OPERATORS, Binary, opposite, type_of_operation
from engine.language.parser import COMPARISONS
from engine.language.references import Reference, fact_named, reference, to_fact, used
from engine.language.running import Lookup, Run, with_times_read
from engine.language.syntax import Call, Constant, Filter, Loop, Member, Name, Node, Operation
from engine.language.types import (
    ANY,
    BOOLEAN,
    DATE,
    DURATION,
    FUNCTION,
    LIST,
    MOMENT,
    MONTHS,
    NUMBER,
    TIME,
    type_of_value,
)

MOST_NODES = 2000
"""The most nodes that an expression's tree may have.

`in` and `between` repeat their subject, so a short text can unfold into a vast tree.
"""
MOST_NODES_IN_DMN = 200_000
DEEPEST_TREE = 120
_TIMES = frozenset({DATE, MOMENT, TIME, DURATION, MONTHS})
_QUICK_ON_NUMBERS: Mapping[str, Callable[[Any, Any], Value]] = {
    **ORDERINGS,
    **{symbol: ON_NUMBERS[symbol] for symbol in "+-*/"},
}
_NEVER_FAIL = (Constant, Name, syntax.Typed, syntax.Lambda)


class Compiler(Compiling):
    """Compiles a tree to a closure and its type, and notes on the way which names and constants it uses.

    With `shares_work`, a `for_each` decision works out a total over a list once, and not again for each item.
    """

    def __init__(self, text: str, names: Names, *, shares_work: bool) -> None:
        super().__init__(text, names)
        self._shares_work = shares_work and bool(names.each)
        self._nodes_left, self._depth = MOST_NODES_IN_DMN if names.dmn else MOST_NODES, 0

    def compile(self, node: Node) -> Compiled:
        self._nodes_left, self._depth = self._nodes_left - 1, self._depth + 1
        if self._nodes_left < 0 or self._depth > DEEPEST_TREE:
            raise MistakeError("too_large", "The expression is too long. Split it into steps.")
        if self.names.workings and self._is_worth_sharing(node):
            name, found = self.names.workings.once(node, self.names)
            run = used(self, to_fact(self, Fact(name, "any")))[0]
        else:
            run, found = _BY_NODE[type(node)](self, node)
        self._depth -= 1
        return (_null_on_failure(run) if self.names.dmn and not isinstance(node, _NEVER_FAIL) else run), found

    def _is_worth_sharing(self, node: Node) -> bool:
        """Whether a node takes a whole list, as `sum(lines.amount)` does."""
        if not self._shares_work or self.variables or not isinstance(node, Call | Loop):
            return False
        parts = node.arguments if isinstance(node, Call) else (node.items,)
        while len(parts) == 1 and isinstance(parts[0], Member | Filter):
            parts = (parts[0].owner if isinstance(parts[0], Member) else parts[0].items,)
        return any(isinstance(part, Loop) or ((fact := fact_named(self, part)) and fact.many) for part in parts)


def _constant(compiling: Compiling, node: Constant) -> Compiled:
    value = node.value
    if isinstance(value, Decimal | date):
        compiling.constants.add(value)
    return (lambda _: value), type_of_value(value)


def _negation(compiling: Compiling, node: syntax.Negation) -> Compiled:
    operand, found = compiling.compile(node.operand)
    if found not in (ANY, NUMBER, DURATION, MONTHS):
        compiling.mismatch(f'"-" cannot take {found}')
    return (lambda lookup: opposite(operand(lookup))), found


def _conditional(compiling: Compiling, node: syntax.Conditional) -> Compiled:
    condition = compiling.truth(node.condition, "if")
    (then, then_type), (otherwise, else_type) = compiling.compile(node.then), compiling.compile(node.otherwise)
    if compiling.names.dmn:
        gives = then_type if then_type == else_type else ANY
    elif then_type.fits(else_type):
        gives = else_type if then_type in (ANY, LIST) and else_type != ANY else then_type
    else:
        raise compiling.mistake(f'"then" gives {then_type} but "else" gives {else_type}')
    return (lambda lookup: then(lookup) if condition(lookup) is True else otherwise(lookup)), gives


def _operation(compiling: Compiling, node: Operation) -> Compiled:
    symbol, dmn = node.operator, compiling.names.dmn
    if symbol == "in" and not dmn and (fact := fact_named(compiling, node.right)) and fact.many:
        return calls.call(compiling, Call("list contains", (node.right, node.left)))
    (left, left_type), (right, right_type) = _operands(compiling, node)
    gives = type_of_operation(symbol, left_type, right_type, dmn=dmn)
    if gives is None:
        compiling.mismatch(f'"{symbol}" cannot take {left_type} and {right_type}')
    if symbol in ("and", "or"):
        return _logical(symbol == "or", left, right), BOOLEAN
    if dmn and ANY in (left_type, right_type) and not _TIMES.isdisjoint((left_type, right_type)):
        left, right = with_times_read(left), with_times_read(right)
    apply = (DMN_OPERATORS if dmn else OPERATORS)[symbol]
    if left_type == right_type == NUMBER and symbol in _QUICK_ON_NUMBERS:
        return _on_numbers(_QUICK_ON_NUMBERS[symbol], apply, left, right), gives or ANY
    return (lambda lookup: apply(left(lookup), right(lookup))), gives or ANY


def _on_numbers(quick: Callable[[Any, Any], Value], apply: Binary, left: Run, right: Run) -> Run:
    """Compiles an operation on two numbers. `apply` is called only to say why `quick` failed, as it does for null."""

    def run(lookup: Lookup) -> Value:
        first, second = left(lookup), right(lookup)
        try:
            return quick(first, second)
        except (ArithmeticError, TypeError):
            return apply(first, second)

    return run


def _operands(compiling: Compiling, node: Operation) -> Sequence[Compiled]:
    if node.operator in COMPARISONS:
        if isinstance(node.right, Constant) and isinstance(node.left, Name | Member):
            return _compared(compiling, reference(compiling, node.left), node.right)
        if isinstance(node.left, Constant) and isinstance(node.right, Name | Member):
            return _compared(compiling, reference(compiling, node.right), node.left)[::-1]
    return compiling.compile(node.left), compiling.compile(node.right)


def _compared(compiling: Compiling, subject: Reference, constant: Constant) -> Sequence[Compiled]:
    """Compiles the two sides of a comparison with a constant. For a plain fact, it notes the threshold."""
    fact, name, value = subject.fact, subject.name, constant.value
    if not (fact and name) or subject.type.many or fact.structured or not subject.type.fits(type_of_value(value)):
        return used(compiling, subject), compiling.compile(constant)
    if fact.type == "choice" and isinstance(value, str) and not compiling.names.dmn:
        value = fact.literal(value)
    compiling.thresholds.append((name, value))
    if fact.type == "text":
        compiling.computes_with.add(name)
    return (subject.run, subject.type), (lambda _: value, type_of_value(value))


def _logical(decisive: bool, left: Run, right: Run) -> Run:
    """Compiles `or`, where true is `decisive`, or `and`, where false is. Short of that value, a null gives null."""
    other = not decisive

    def run(lookup: Lookup) -> Value:
        if (first := left(lookup)) is decisive or (second := right(lookup)) is decisive:
            return decisive
        return other if first is other and second is other else None

    return run


def _instance_of(compiling: Compiling, node: syntax.InstanceOf) -> Compiled:
    subject, wanted = compiling.compile(node.subject)[0], data_type(node.type, compiling.names.types)

    def run(lookup: Lookup) -> Value:
        value = subject(lookup)
        return node.type.name == "Null" if value is None else wanted.includes(value, any_value=True)

    return run, BOOLEAN


def _typed(compiling: Compiling, node: syntax.Typed) -> Compiled:
    value, wanted = compiling.compile(node.value)[0], data_type(node.type, compiling.names.types)

    def run(lookup: Lookup) -> Value:
        found = value(lookup)
        if node.is_required and not wanted.includes(found):
            raise ExpressionError(f"{show(found)} is not a {node.type.name}")
        return wanted.converted(found)

    return run, ANY


def _null_on_failure(run: Run) -> Run:
    def guarded(lookup: Lookup) -> Value:
        try:
            return run(lookup)
        except RefusedError:
            raise
        except ExpressionError:
            return None

    return guarded


_BY_NODE: dict[type, Callable[[Compiling, Any], Compiled]] = {
    Constant: _constant,
    Name: lambda compiling, node: used(compiling, reference(compiling, node)),
    Member: lambda compiling, node: used(compiling, reference(compiling, node)),
    Operation: _operation,
    syntax.Negation: _negation,
    syntax.Conditional: _conditional,
    syntax.InstanceOf: _instance_of,
    syntax.Typed: _typed,
    Call: calls.call,
    syntax.Invocation: calls.invocation,
    syntax.Lambda: lambda compiling, node: (calls.definition(compiling, node)[0], FUNCTION),
    syntax.ListOf: containers.list_of,
    syntax.Context: containers.context,
    syntax.Interval: containers.interval,
    syntax.Comparison: containers.comparison,
    Filter: containers.filter_of,
    Loop: containers.loop,
}
