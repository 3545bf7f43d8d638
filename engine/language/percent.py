"""Decides what `5%` means in an expression. Compared with or added to a fact in percent it is 5, and elsewhere 0.05."""

from dataclasses import replace
from decimal import Decimal

from engine.errors import MistakeError
from engine.facts.values import fold
from engine.language.names import Names
from engine.language.parser import COMPARISONS
from engine.language.syntax import (
    Call,
    Comparison,
    Conditional,
    Constant,
    Filter,
    Interval,
    ListOf,
    Loop,
    Member,
    Name,
    Negation,
    Node,
    Operation,
    walk,
    with_children,
)

_KEEP_SCALE_OF_ALL_ARGUMENTS = frozenset({"min", "max", "sum", "mean", "list contains"})
_KEEP_SCALE_OF_FIRST_ARGUMENT = ("abs", "round", "decimal", "floor", "ceiling")


def on_scale(tree: Node, names: Names, *, into_percent: bool) -> Node:
    """Rewrites each `5%` in a tree from 0.05 to 5 where it is on the scale of a fact in percent.

    `into_percent` says that the whole expression is the value of such a fact.
    """
    return _Rescaler(tree, names, into_percent).scaled(tree, into_percent)


class _Rescaler:
    def __init__(self, tree: Node, names: Names, into_percent: bool) -> None:
        self._names = names
        self._ends_in_percent = into_percent or any(map(_is_hundred, walk(tree)))

    def scaled(self, node: Node, in_percent: bool = False) -> Node:
        """Rewrites the percentages in a node. `in_percent` says that its value is used as a number of percent."""
        in_percent = in_percent or any(map(self._is_percent, _parts_on_same_scale(node)))
        match node:
            case Constant(Decimal() as value, percent=True) if in_percent:
                return Constant(value.scaleb(2))
            case Operation("*" | "/"):
                return self._product(node, in_percent)
            case Operation(operator, left, right):
                shared = in_percent and bool(_parts_on_same_scale(node))
                shared = shared or (operator in (*COMPARISONS, "in") and any(map(self._is_percent, (left, right))))
                return Operation(operator, self.scaled(left, shared), self.scaled(right, shared))
            case Negation() | Interval() | Comparison() | ListOf():
                return with_children(node, lambda part: self.scaled(part, in_percent))
            case Conditional(condition, then, otherwise):
                return Conditional(
                    self.scaled(condition), self.scaled(then, in_percent), self.scaled(otherwise, in_percent)
                )
            case Call(_, arguments):
                alike = len(_parts_on_same_scale(node))
                scaled = (self.scaled(one, in_percent and n < alike) for n, one in enumerate(arguments))
                return replace(node, arguments=tuple(scaled))
        return self._over_a_list(node, in_percent)

    def _over_a_list(self, node: Node, in_percent: bool) -> Node:
        match node:
            case Filter(items, test):
                return Filter(self.scaled(items, in_percent), self.scaled(test))
            case Loop(keyword, _, items, body):
                return replace(node, items=self.scaled(items), body=self.scaled(body, in_percent and keyword == "for"))
        return with_children(node, self.scaled)

    def _product(self, node: Operation, in_percent: bool) -> Node:
        """Rewrites a multiplication or a division, in which at most one factor is in percent.

        In `years * 5%` that is the 5%, and in `ncb * 50%` it is the fact.
        """
        left, right = node.left, node.right
        needs_percent_factor = in_percent and not any(
            self._is_percent(part) or _is_hundred(part) for part in _factors(node)
        )
        on_right = needs_percent_factor and node.operator == "*" and _has_percent_sign(right)
        scaled = replace(
            node, left=self.scaled(left, needs_percent_factor and not on_right), right=self.scaled(right, on_right)
        )
        if node.operator == "*" and not in_percent and not self._ends_in_percent:
            self._refuse_mixed_factor(left)
            self._refuse_mixed_factor(right)
        return scaled

    def _refuse_mixed_factor(self, factor: Node) -> None:
        if self._is_percent(factor) and _has_percent_sign(factor):
            problem = "A factor mixes a fact in percent with a % sign, so 80% in it is 80, and not 0.8."
            raise MistakeError("type_error", f"{problem}\nDivide by 100, as in amount * (100% - share) / 100.")

    def _is_percent(self, node: Node) -> bool:
        """Whether a node's value is in percent, because it comes from a fact with that unit."""
        match node:
            case Name(path) if fact := self._names.find(".".join(path)):
                return fact.unit == "percent"
            case Name((*_, key)) | Member(_, key):
                return fold(key) in self._names.percent_fields
            case Operation("*", Constant() as factor, other) | Operation("*" | "/", other, Constant() as factor):
                return not _is_hundred(factor) and self._is_percent(other)
        return any(map(self._is_percent, _parts_on_same_scale(node)))


def _parts_on_same_scale(node: Node) -> tuple[Node, ...]:
    """The parts of a node that are in percent whenever one of them is, such as the two sides of a sum."""
    match node:
        case Operation("+" | "-", left, right) | Conditional(_, left, right):
            return left, right
        case ListOf(items):
            return items
        case Negation(part) | Filter(part, _) | Loop("for", _, _, part):
            return (part,)
        case Call(function, arguments):
            name = function.lower().replace("_", " ")
            if name in _KEEP_SCALE_OF_ALL_ARGUMENTS:
                return arguments
            if name.startswith(_KEEP_SCALE_OF_FIRST_ARGUMENT):
                return arguments[:1]
    return ()


def _factors(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator in ("*", "/"):
        return [*_factors(node.left), *_factors(node.right)]
    return [node]


def _has_percent_sign(node: Node) -> bool:
    return any(isinstance(part, Constant) and part.percent for part in walk(node))


def _is_hundred(node: Node) -> bool:
    """Whether a node is 100 or 0.01, the factors that convert between a percentage and a fraction."""
    return isinstance(node, Constant) and not node.percent and node.value in (100, Decimal("0.01"))
