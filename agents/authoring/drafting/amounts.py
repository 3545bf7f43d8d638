"""Picks out of a clause the figures that a rule needs: the length of a wait, a limit or a deduction."""

import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from agents.authoring.citations.figures import Figure, stated_figures
from agents.tools.wordings import cues
from datamgr.documents.parsing.citing import Text
from engine.errors import InputError
from engine.facts.numbers import read_number
from engine.facts.units import convert
from engine.facts.values import show

_CODES = {"$": "USD", "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "₹": "INR", "rs": "INR"}
_CURRENCY = r"[$€£₹]|\b(?:rs|inr|usd|eur|euros?|gbp|chf)\b"
_NUMBER = r"\d(?:[\d,.']*\d)?(?: ?(?:lakhs?|lacs?|crores?|million)\b)?"
_MONEY = re.compile(rf"(?:{_CURRENCY})\.? ?({_NUMBER})|({_NUMBER}) ?(?:€|euros?\b)", re.IGNORECASE)
_SHARE = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|per ?cent\b)", re.IGNORECASE)
_FOR_SO_MANY_DAYS = re.compile(r"(?:up ?to|maximum(?: period)? of|period of) ((?:[\w()-]+ ){1,3}days)\b", re.I)
_GROUPED_BY_POINTS = re.compile(r"\d{1,3}(?:\.\d{3})+(?:,\d\d)?|\d+,\d\d")


class Period(NamedTuple):
    length: int
    unit: str
    """Days or months."""

    def __str__(self) -> str:
        return f"{self.length} {self.unit.removesuffix('s' * (self.length == 1))}"

    @property
    def days(self) -> int:
        """Roughly how long it is, for putting periods in order."""
        return self.length * (1 if self.unit == "days" else 30)


def currency_of(text: Text) -> str | None:
    """The currency that the document names most often."""
    marks = (mark.lower() for block in text.blocks for mark in re.findall(_CURRENCY, block.text, re.IGNORECASE))
    return next((code for code, _ in Counter(_CODES.get(mark, mark.upper()) for mark in marks).most_common(1)), None)


def waiting_period(title: str, words: str) -> Period | None:
    """The length of a wait, from the clause's heading or its first sentence on waiting. None unless it gives one."""
    sentences = cues.sentences(words)
    on_waiting = [sentence for sentence in sentences if cues.WAITS.search(sentence)] or sentences
    for stating in (title, *on_waiting[:1]):
        stating = re.sub(r"(?i)\bfirst (day|month|year)\b", r"1 \1", cues.EXCEPT.split(stating)[0])
        if periods := {period for figure in stated_figures(stating) if (period := _period(figure))}:
            return periods.pop() if len(periods) == 1 else None
    return None


def _period(figure: Figure) -> Period | None:
    for unit in ("months", "days"):
        count = convert(figure.amount, figure.unit, unit) if figure.unit else None
        if count and count == int(count):
            return Period(int(count), unit)
    return None


def limits(words: str) -> dict[str, str]:
    """The limits that a clause sets, by the output that holds each. One that it states two ways is left out."""
    found: dict[str, str] = {}
    for sentence in cues.sentences(" ".join(words.split())):
        cap = cues.AN_AMOUNT.match(sentence) or cues.CAPS.search(sentence)
        capped = sentence[cap.start() :] if cap else ""
        if not found:
            found = _only({"limit": _money_in(capped), "limit_percent": _shares_in(capped)})
        if found or cues.AN_AMOUNT.search(capped):
            return found
    spans = (figure for said in _FOR_SO_MANY_DAYS.findall(" ".join(words.split())) for figure in stated_figures(said))
    return _only({"limit_days": {figure.amount for figure in spans if figure.unit}})


def deductions(words: str) -> dict[str, str]:
    """The amount or the share that a clause deducts, if it states just one."""
    return _only({"deducted": _money_in(words), "deducted_percent": _shares_in(words)})


def _only(figures: dict[str, set[Decimal]]) -> dict[str, str]:
    return {name: show(*found) + "%" * name.endswith("percent") for name, found in figures.items() if len(found) == 1}


def _shares_in(words: str) -> set[Decimal]:
    return set(map(Decimal, _SHARE.findall(words)))


def _money_in(words: str) -> set[Decimal]:
    found = set()
    for number in (before or after for before, after in _MONEY.findall(words)):
        plain = number.replace(".", "").replace(",", ".") if _GROUPED_BY_POINTS.fullmatch(number) else number
        with suppress(InputError):
            found.add(read_number(plain.replace("'", "")))
    return found
