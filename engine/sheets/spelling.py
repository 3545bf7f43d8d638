"""Learns from a whole column what one cell cannot tell: the order of day and month, and the decimal mark."""

from collections.abc import Callable, Sequence

from engine.errors import InputError
from engine.facts.dates import DateOrder, date_order, read_date, read_moment
from engine.facts.fact import Fact
from engine.sheets.decimal_marks import Mark, ambiguous_number, marks_in, unambiguous, with_points

Respell = Callable[[str], str]
"""Rewrites a cell into the form that is read by default, with a decimal point or as an ISO date."""


def spellings(facts: Sequence[Fact | None], rows: Sequence[Sequence[str]], usual: Mark | None) -> list[Respell | None]:
    """Gives each column a function that respells its cells, or None if each cell can be read by itself.

    A column that does not show its decimal mark, such as one of 1.250 and 2.500, follows the other columns, or else the
    `usual` mark. If there is none, its ambiguous cells are refused.
    """
    columns = [[row[n] for row in rows if n < len(row)] for n in range(len(facts))]
    marks = [marks_in(column) if _is_one_number(fact) else None for fact, column in zip(facts, columns, strict=True)]
    every_mark = {mark for found in marks for mark in found or ()}
    respells: list[Respell | None] = []
    for fact, column, found in zip(facts, columns, marks, strict=True):
        if fact and found is not None:
            shown = found or every_mark
            respells.append(_for_numbers(fact, min(shown) if len(shown) == 1 else usual))
        elif fact and fact.type in ("date", "datetime") and not fact.many:
            respells.append(_for_dates(column, fact))
        else:
            respells.append(None)
    return respells


def _is_one_number(fact: Fact | None) -> bool:
    return fact is not None and fact.numeric and not fact.many


def _for_dates(column: Sequence[str], fact: Fact) -> Respell | None:
    """The respelling for a column whose dates show one order of day and month. None if they show none, or both."""
    orders = {order for cell in column if (order := date_order(cell))}
    return _in_order(orders.pop(), fact) if len(orders) == 1 else None


def _for_numbers(fact: Fact, mark: Mark | None) -> Respell | None:
    if mark == "comma":
        return with_points if fact.type == "number" else _amount_with_comma
    return None if mark else unambiguous


def _in_order(order: DateOrder, fact: Fact) -> Respell:
    def respell(cell: str) -> str:
        try:
            return str(read_date(cell, order) if fact.type == "date" else read_moment(cell, fact.timezone, order))
        except InputError:
            return cell if date_order(cell) in (None, order) else f"{cell}, against the order of its column"

    return respell


def _amount_with_comma(cell: str) -> str:
    """Respells an amount in a column with decimal commas, and makes an ambiguous one unreadable.

    One mistyped 12,50 must not turn every 1,250 in its column into 1.25.
    """
    is_doubtful = "," in (ambiguous_number(cell) or "")
    return f"{cell}, in a column with decimal commas" if is_doubtful else with_points(cell)
