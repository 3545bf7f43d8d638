"""The figures in a rule and in a clause, and whether one stands for the other."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from agents.chat.language.quantities import quantities
from engine.actions import ACTION_OUTPUTS, NEXT_BEST_ACTION
from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.facts.fact import Fact
from engine.facts.units import convert, is_span
from engine.facts.values import show
from engine.language.expression import Expression

_ANY_DAY = date(2026, 1, 1)
_PERCENT_ARITHMETIC = re.compile(r"[*/]\s*100\b(?![%,.]\d?)|\(\s*1\s*[-+]|[-+]\s*1\s*(?=\)|$)")
"""Matches the 1 and the 100 of a formula such as `x * (1 - rate / 100)`, which are not figures of the policy."""
_LOWER_BOUND = re.compile(r"(more than|greater than|above|over|exceed\w*|after|beyond)\W+(\w+\W+){0,3}$")
_UPPER_BOUND = re.compile(r"(less than|fewer than|under|below|before)\W+(\w+\W+){0,3}$")
_NO_FIGURE = re.compile(
    r"\b(?:sections?|clauses?|rules?|pages?|parts?) [\w.()]+|\b\w+(?:\.\d+){2,}|^\(?\d\d?[.)] ", re.I | re.M
)
_IN_WORDS_TOO = re.compile(r"\((?:[a-z]+[ -]?){1,4}\)|[()]|/-")
_ADJECTIVE = re.compile(
    r"\b(?:(?:consecutive|continuous|completed?|full|whole|calendar|policy|working|business|clear) )+(?=[hdwmy]\w+)"
)
_GROUPED_ABROAD = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:['’ .]\d{3})+(?![\d%]|[.,]\d{3})")


class Figure(NamedTuple):
    """A number in a rule or a clause, with its unit."""

    amount: Decimal
    unit: str | None = None
    """A span of time, or "percent"."""
    side: int = 0
    """Which end of a range it is: -1 for the lower, 1 for the upper, and 0 for neither.

    In a rule, it marks the least or the greatest whole number that passes. A clause's "more than 60" is a lower bound,
    so it can stand for a rule's 61.
    """
    is_money: bool = False

    def __str__(self) -> str:
        if self.unit == "percent":
            return f"{show(self.amount)}%"
        return f"{show(self.amount)} {self.unit}" if self.unit else show(self.amount)

    def is_in(self, stated: list["Figure"]) -> bool:
        return any(self._matches(other) for other in stated)

    def _matches(self, other: "Figure") -> bool:
        amount: Decimal | None = other.amount
        if self.unit and other.unit:
            amount = convert(other.amount, other.unit, self.unit)
        elif other.unit == "percent":
            return other.amount / 100 == self.amount or (other.amount == self.amount and not self.is_money)
        return amount == self.amount or (self.side == other.side != 0 and amount == self.amount + self.side)


def stated_figures(text: str) -> list[Figure]:
    """The figures that a clause states, such as `thirty (30) days`, `Rs. 5,000/-` and `5%`.

    A section's number is not a figure.
    """
    text = _NO_FIGURE.sub(" ", text).lower()
    text = _IN_WORDS_TOO.sub(" ", text)
    text = _ADJECTIVE.sub("", " ".join(text.split()))
    words = set(re.findall(r"[a-z]+", text))
    found = [figure for word, figure in _WORDS.items() if word in words]
    found += [Figure(Decimal(re.sub(r"\D", "", grouped))) for grouped in _GROUPED_ABROAD.findall(text)]
    for quantity in quantities(text, _ANY_DAY):
        before = text[max(0, quantity.start - 40) : quantity.start]
        side = _side_after(before)
        if quantity.amount is not None:
            found.append(Figure(abs(quantity.amount), "percent" if quantity.percent else quantity.span, side))
    return found


def _side_after(words: str) -> int:
    """The `side` of a figure that follows these words."""
    if _LOWER_BOUND.search(words):
        return -1
    return 1 if _UPPER_BOUND.search(words) else 0


_WORDS = {
    **{word: Figure(Decimal(n)) for n, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)},
    "twice": Figure(Decimal(2)),
    "half": Figure(Decimal(50), "percent"),
}


def rule_figures(decision: Decision, rule: Rule) -> list[Figure]:
    """The figures that a rule uses in its tests, its results and its reason, other than zero."""
    found = deciding_figures(decision, rule)
    # The reason is read to callers, so its figures must be the wording's too.
    reason = _ADJECTIVE.sub("", _NO_FIGURE.sub(" ", re.sub(r"\{[^}]*\}", " ", rule.because.text)))
    told = [one for one in _digits(reason) if not one.is_in(found) and not any(f.is_in([one]) for f in found)]
    return [figure for figure in dict.fromkeys([*found, *told]) if figure.amount]


def deciding_figures(decision: Decision, rule: Rule) -> list[Figure]:
    """The figures in a rule's tests and results."""
    found = [*_tested(rule)]
    for name, result in rule.results.items():
        if isinstance(result, Expression):
            found += _in_formula(result)
        elif isinstance(result, Decimal) and not (decision.name == NEXT_BEST_ACTION and name in ACTION_OUTPUTS):
            found.append(_figure_of(decision.outputs[name], result))
    return found


def _figure_of(fact: Fact, value: Decimal, side: int = 0) -> Figure:
    unit = fact.unit if is_span(fact.unit) or fact.unit == "percent" else None
    return Figure(abs(value), unit, side if fact.type == "integer" else 0, fact.type == "money")


def _tested(rule: Rule) -> Iterator[Figure]:
    for fact, test, _ in rule.conditions:
        yield from (_figure_of(fact, value) for value in test.values if isinstance(value, Decimal))
        for low, high, low_included, high_included in test.spans:
            for end, side in ((low, -1 if low_included else 1), (high, 1 if high_included else -1)):
                if isinstance(end, Decimal) and end not in (fact.min, fact.max):
                    yield _figure_of(fact, end, side)
        for bound in test.expressions:
            yield from _in_formula(bound)


def _in_formula(formula: Expression) -> Iterator[Figure]:
    text = re.sub(r'"[^"]*"', " ", formula.text)
    if re.search(r"\b(round\w*|decimal|floor|ceiling)\b", text):
        text = re.sub(r",\s*-?\d\s*\)", ")", text)
    return _digits(_PERCENT_ARITHMETIC.sub(" ", text))


def _digits(text: str) -> Iterator[Figure]:
    for quantity in quantities(text, _ANY_DAY):
        if quantity.amount is not None and re.search(r"\d", text[quantity.start : quantity.end]):
            yield Figure(abs(quantity.amount), "percent" if quantity.percent else quantity.span)
