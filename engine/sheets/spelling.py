"""Learns from a whole column what one cell cannot tell: the order of day and month, and the decimal mark."""

import re
from collections.abc import Callable, Sequence

from engine.errors import InputError
from engine.facts.dates import DateOrder, date_order, read_date
from engine.facts.fact import Fact
from engine.facts.numbers import GROUPED

Respell = Callable[[str], str]

_DIGITS = re.compile(r"\d[\d., \u00a0\u202f]*\d")
_WITH_POINT = re.compile(rf"(?:{GROUPED}|\d+)(?:\.\d+)?")
_WITH_COMMA = re.compile(r"(?:[1-9]\d{0,2}(?:[. \u00a0\u202f]\d{3})+|\d+)(?:,\d+)?")


def spelling_of(fact: Fact, column: Sequence[str]) -> Respell | None:
    """None where each cell can be read by itself."""
    if fact.many:
        return None
    if fact.type == "date":
        orders = {order for cell in column if (order := date_order(cell))}
        return _in_order(orders.pop()) if len(orders) == 1 else None
    if not fact.numeric:
        return None
    numbers = [found[0] for cell in column if (found := _DIGITS.search(cell))]
    commas = sum(bool(_WITH_COMMA.fullmatch(n)) and "," in n and not _WITH_POINT.fullmatch(n) for n in numbers)
    points = sum(bool(_WITH_POINT.fullmatch(n)) and not _WITH_COMMA.fullmatch(n) for n in numbers)
    return _decimal_comma if commas and not points and fact.type != "integer" else None


def _in_order(order: DateOrder) -> Respell:
    def respell(cell: str) -> str:
        try:
            return str(read_date(cell, order))
        except InputError:
            return cell if date_order(cell) in (None, order) else f"{cell}, against the order of its column"

    return respell


def _decimal_comma(cell: str) -> str:
    found = _DIGITS.search(cell)
    if not found or not _WITH_COMMA.fullmatch(found[0]):
        return cell
    return cell.replace(found[0], re.sub(r"[^\d,]", "", found[0]).replace(",", "."))
