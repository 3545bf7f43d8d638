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


def spellings(facts: Sequence[Fact | None], rows: Sequence[Sequence[str]]) -> list[Respell | None]:
    """One for each column, or None where each cell can be read by itself.

    A column that gives nothing away, such as one of 1.250 and 2.500, follows the other columns.
    """
    columns = [[row[n] for row in rows if n < len(row)] for n in range(len(facts))]
    marks = [_decimal_marks(c) if _has_decimals(f) else None for f, c in zip(facts, columns, strict=True)]
    every_mark = {mark for found in marks for mark in found or ()}
    respells: list[Respell | None] = []
    for fact, column, found in zip(facts, columns, marks, strict=True):
        if found is not None:
            respell = _money_with_comma if fact and fact.type == "money" else _decimal_comma
            respells.append(respell if (found or every_mark) == {","} else None)
        elif fact and fact.type == "date" and not fact.many:
            orders = {order for cell in column if (order := date_order(cell))}
            respells.append(_in_order(orders.pop()) if len(orders) == 1 else None)
        else:
            respells.append(None)
    return respells


def _has_decimals(fact: Fact | None) -> bool:
    return fact is not None and fact.type in ("number", "money") and not fact.many


def _decimal_marks(column: Sequence[str]) -> set[str]:
    """The marks that some number in the column can only be read with."""
    marks = set()
    for number in {found[0] for cell in column if (found := _DIGITS.search(cell))}:
        with_point, with_comma = _WITH_POINT.fullmatch(number), _WITH_COMMA.fullmatch(number)
        if with_point and not with_comma:
            marks.add(".")
        elif with_comma and not with_point and "," in number:
            marks.add(",")
    return marks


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


def _money_with_comma(cell: str) -> str:
    """One mistyped 12,50 must not turn every 1,250 in its column into 1.25, so such an amount is made unreadable."""
    found = _DIGITS.search(cell)
    is_doubtful = found and re.fullmatch(r"[1-9]\d{0,2},\d{3}", found[0])
    return f"{cell}, in a column with decimal commas" if is_doubtful else _decimal_comma(cell)
