"""Reads `5%` as 5 where it stands on the scale of a fact in percent. Anywhere else it is 0.05."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from engine.errors import MistakeError
from engine.language.names import Names
from engine.language.parser import COMPARISONS
from engine.language.syntax import Call, Conditional, Constant, ListOf, Name, Node, Operation

_OF_ALL = frozenset({"min", "max", "sum", "mean", "list contains"})
_OF_THE_FIRST = ("abs", "round", "decimal", "floor", "ceiling")


def on_scale(tree: Node, names: Names, *, into_percent: bool) -> Node:
    return _Scales(tree, names, into_percent).scaled(tree, into_percent)


class _Scales:
    def __init__(self, tree: Node, names: Names, into_percent: bool) -> None:
        self._names = names
        self._ends_in_percent = into_percent or any(map(_is_hundred, _within(tree)))

    def scaled(self, node: Node, in_percent: bool = False) -> Node:
        in_percent = in_percent or any(map(self._is_percent, _alike(node)))
        match node:
            case Constant(Decimal() as value, percent=True) if in_percent:
                return Constant(value.scaleb(2))
            case Operation("*" | "/"):
                return self._product(node, in_percent)
            case Operation(operator, left, right):
                shared = in_percent and bool(_alike(node))
                shared = shared or (operator in COMPARISONS and any(map(self._is_percent, (left, right))))
                return Operation(operator, self.scaled(left, shared), self.scaled(right, shared))
            case Conditional(condition, then, otherwise):
                return Conditional(
                    self.scaled(condition), self.scaled(then, in_percent), self.scaled(otherwise, in_percent)
                )
            case Call(function, arguments):
                alike = len(_alike(node))
                return Call(function, tuple(self.scaled(a, in_percent and n < alike) for n, a in enumerate(arguments)))
            case ListOf(items):
                return ListOf(tuple(self.scaled(item, in_percent) for item in items))
        return node

    def _product(self, node: Operation, in_percent: bool) -> Node:
        """One factor at most is on the scale: in `years * 5%` the 5%, and in `ncb * 50%` the fact."""
        left, right = node.left, node.right
        is_open = in_percent and not any(self._is_percent(part) or _is_hundred(part) for part in _factors(node))
        on_right = is_open and node.operator == "*" and _has_percent_sign(right)
        scaled = replace(node, left=self.scaled(left, is_open and not on_right), right=self.scaled(right, on_right))
        for factor in (left, right) if node.operator == "*" and not (in_percent or self._ends_in_percent) else ():
            if self._is_percent(factor) and _has_percent_sign(factor):
                problem = "A factor mixes a fact in percent with a % sign, so 80% in it is 80, and not 0.8."
                raise MistakeError("type_error", f"{problem}\nDivide by 100, as in amount * (100% - share) / 100.")
        return scaled

    def _is_percent(self, node: Node) -> bool:
        match node:
            case Name(path):
                return (fact := self._names.find(".".join(path))) is not None and fact.unit == "percent"
            case Operation("*", Constant() as factor, other) | Operation("*" | "/", other, Constant() as factor):
                return not _is_hundred(factor) and self._is_percent(other)
        return any(map(self._is_percent, _alike(node)))


def _alike(node: Node) -> tuple[Node, ...]:
    """The parts that are on one scale."""
    match node:
        case Operation("+" | "-", left, right) | Conditional(_, left, right):
            return left, right
        case ListOf(items):
            return items
        case Call(function, arguments):
            name = function.lower().replace("_", " ")
            return arguments if name in _OF_ALL else arguments[:1] if name.startswith(_OF_THE_FIRST) else ()
    return ()


def _factors(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator in ("*", "/"):
        return [*_factors(node.left), *_factors(node.right)]
    return [node]


def _within(node: Node) -> Iterator[Node]:
    yield node
    match node:
        case Operation(_, left, right):
            parts: tuple[Node, ...] = (left, right)
        case Conditional(condition, then, otherwise):
            parts = (condition, then, otherwise)
        case Call(_, parts) | ListOf(parts):
            pass
        case _:
            return
    for part in parts:
        yield from _within(part)


def _has_percent_sign(node: Node) -> bool:
    return any(isinstance(part, Constant) and part.percent for part in _within(node))


def _is_hundred(node: Node) -> bool:
    """A factor by which the analyst goes from one scale to the other."""
    return isinstance(node, Constant) and not node.percent and node.value in (100, Decimal("0.01"))
