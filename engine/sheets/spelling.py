"""Learns from a whole column what one cell cannot tell: the order of day and month, and the decimal mark."""

from collections.abc import Callable, Sequence

from engine.errors import InputError
from engine.facts.dates import DateOrder, date_order, read_date
from engine.facts.fact import Fact
from engine.sheets.decimal_marks import Mark, ambiguous_number, marks_in, unambiguous, with_points

Respell = Callable[[str], str]


def spellings(facts: Sequence[Fact | None], rows: Sequence[Sequence[str]], usual: Mark | None) -> list[Respell | None]:
    """One for each column, or None where each cell can be read by itself.

    A column that gives nothing away, such as one of 1.250 and 2.500, follows the other columns, and else the `usual`
    mark. Where there is none, its ambiguous cells are refused.
    """
    columns = [[row[n] for row in rows if n < len(row)] for n in range(len(facts))]
    marks = [marks_in(c) if f and f.numeric and not f.many else None for f, c in zip(facts, columns, strict=True)]
    every_mark = {mark for found in marks for mark in found or ()}
    respells: list[Respell | None] = []
    for fact, column, found in zip(facts, columns, marks, strict=True):
        if fact and found is not None:
            shown = found or every_mark
            respells.append(_for_numbers(fact, min(shown) if len(shown) == 1 else usual))
        elif fact and fact.type == "date" and not fact.many:
            orders = {order for cell in column if (order := date_order(cell))}
            respells.append(_in_order(orders.pop()) if len(orders) == 1 else None)
        else:
            respells.append(None)
    return respells


def _for_numbers(fact: Fact, mark: Mark | None) -> Respell | None:
    if mark == "comma":
        return with_points if fact.type == "number" else _amount_with_comma
    return None if mark else unambiguous


def _in_order(order: DateOrder) -> Respell:
    def respell(cell: str) -> str:
        try:
            return str(read_date(cell, order))
        except InputError:
            return cell if date_order(cell) in (None, order) else f"{cell}, against the order of its column"

    return respell


def _amount_with_comma(cell: str) -> str:
    """One mistyped 12,50 must not turn every 1,250 in its column into 1.25, so such an amount is made unreadable."""
    is_doubtful = "," in (ambiguous_number(cell) or "")
    return f"{cell}, in a column with decimal commas" if is_doubtful else with_points(cell)
