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
_PLUMBING = re.compile(r"[*/]\s*100\b(?![%,.]\d?)|\(\s*1\s*[-+]|[-+]\s*1\s*(?=\)|$)")
"""The numbers of `x * (1 - rate / 100)` are no figures of the policy."""
_BELOW = re.compile(r"(more than|greater than|above|over|exceed\w*|after|beyond)\W+(\w+\W+){0,3}$")
_ABOVE = re.compile(r"(less than|fewer than|under|below|before)\W+(\w+\W+){0,3}$")
_NO_FIGURE = re.compile(
    r"\b(?:sections?|clauses?|rules?|pages?|parts?) [\w.()]+|\b\w+(?:\.\d+){2,}|^\(?\d\d?[.)] ", re.I | re.M
)
_IN_WORDS_TOO = re.compile(r"\((?:[a-z]+[ -]?){1,4}\)|[()]|/-")
_ADJECTIVE = re.compile(
    r"\b(?:(?:consecutive|continuous|completed?|full|whole|calendar|policy|working|business|clear) )+(?=[hdwmy]\w+)"
)
_GROUPED_ABROAD = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:['’ .]\d{3})+(?![\d%]|[.,]\d{3})")


class Figure(NamedTuple):
    amount: Decimal
    unit: str | None = None
    """A span of time, or "percent"."""
    side: int = 0
    """In a rule, -1 for the least whole number that passes and 1 for the most. In a clause, the side that it bounds:
    "more than 60" speaks of the least number above it, so it can stand for a rule's 61."""
    is_money: bool = False

    def __str__(self) -> str:
        return f"{show(self.amount)}{'%' if self.unit == 'percent' else f' {self.unit}' if self.unit else ''}"

    def is_in(self, stated: list["Figure"]) -> bool:
        return any(self._is(other) for other in stated)

    def _is(self, other: "Figure") -> bool:
        amount: Decimal | None = other.amount
        if self.unit and other.unit:
            amount = convert(other.amount, other.unit, self.unit)
        elif other.unit == "percent":
            return other.amount / 100 == self.amount or (other.amount == self.amount and not self.is_money)
        return amount == self.amount or (self.side == other.side != 0 and amount == self.amount + self.side)


def stated_figures(text: str) -> list[Figure]:
    """`thirty (30) days`, `Rs. 5,000/-` and `5%` are figures. A section's number is none."""
    text = _ADJECTIVE.sub("", " ".join(_IN_WORDS_TOO.sub(" ", _NO_FIGURE.sub(" ", text).lower()).split()))
    words = set(re.findall(r"[a-z]+", text))
    found = [figure for word, figure in _WORDS.items() if word in words]
    found += [Figure(Decimal(re.sub(r"\D", "", grouped))) for grouped in _GROUPED_ABROAD.findall(text)]
    for quantity in quantities(text, _ANY_DAY):
        before = text[max(0, quantity.start - 40) : quantity.start]
        side = -1 if _BELOW.search(before) else 1 if _ABOVE.search(before) else 0
        if quantity.amount is not None:
            found.append(Figure(abs(quantity.amount), "percent" if quantity.percent else quantity.span, side))
    return found


_WORDS = {
    **{word: Figure(Decimal(n)) for n, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)},
    "twice": Figure(Decimal(2)),
    "half": Figure(Decimal(50), "percent"),
}


def rule_figures(decision: Decision, rule: Rule) -> list[Figure]:
    found = [*_tested(rule)]
    for name, result in rule.results.items():
        if isinstance(result, Expression):
            found += _in_formula(result)
        elif isinstance(result, Decimal) and not (decision.name == NEXT_BEST_ACTION and name in ACTION_OUTPUTS):
            found.append(_of(decision.outputs[name], result))
    # The reason is read to callers, so its figures must be the wording's too.
    reason = _ADJECTIVE.sub("", _NO_FIGURE.sub(" ", re.sub(r"\{[^}]*\}", " ", rule.because.text)))
    found += [
        figure for figure in _digits(reason) if not figure.is_in(found) and not any(f.is_in([figure]) for f in found)
    ]
    return [figure for figure in dict.fromkeys(found) if figure.amount]


def _of(fact: Fact, value: Decimal, side: int = 0) -> Figure:
    unit = fact.unit if is_span(fact.unit) or fact.unit == "percent" else None
    return Figure(abs(value), unit, side if fact.type == "integer" else 0, fact.type == "money")


def _tested(rule: Rule) -> Iterator[Figure]:
    for fact, test, _ in rule.conditions:
        yield from (_of(fact, value) for value in test.values if isinstance(value, Decimal))
        for low, high, low_included, high_included in test.spans:
            for end, side in ((low, -1 if low_included else 1), (high, 1 if high_included else -1)):
                if isinstance(end, Decimal) and end not in (fact.min, fact.max):
                    yield _of(fact, end, side)
        for bound in test.expressions:
            yield from _in_formula(bound)


def _in_formula(formula: Expression) -> Iterator[Figure]:
    text = re.sub(r'"[^"]*"', " ", formula.text)
    if re.search(r"\b(round\w*|decimal|floor|ceiling)\b", text):
        text = re.sub(r",\s*-?\d\s*\)", ")", text)
    return _digits(_PLUMBING.sub(" ", text))


def _digits(text: str) -> Iterator[Figure]:
    for quantity in quantities(text, _ANY_DAY):
        if quantity.amount is not None and re.search(r"\d", text[quantity.start : quantity.end]):
            yield Figure(abs(quantity.amount), "percent" if quantity.percent else quantity.span)
