"""Tells a decimal comma from a decimal point. In a file that semicolons separate, 1,125 and 5.000 could have either."""

import re
from collections.abc import Iterable
from typing import Literal

from engine.errors import InputError
from engine.facts.numbers import GROUPED

Mark = Literal["point", "comma"]

_NUMBER = re.compile(r"\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*")
_WITH_POINT = re.compile(rf"(?:{GROUPED}|\d+)(?:\.\d+)?")
_WITH_COMMA = re.compile(r"(?:[1-9]\d{0,2}(?:[. \u00a0\u202f]\d{3})+|\d+)(?:,\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def marks_in(cells: Iterable[str]) -> set[Mark]:
    """Finds the decimal marks that these cells show, from the numbers that can be read in only one way."""
    marks: set[Mark] = set()
    for number in {number for cell in cells for number in _NUMBER.findall(cell)}:
        with_point, with_comma = _WITH_POINT.fullmatch(number), _WITH_COMMA.fullmatch(number)
        if with_point and not with_comma:
            marks.add("point")
        elif with_comma and not with_point and "," in number:
            marks.add("comma")
    return marks


def with_points(cell: str) -> str:
    """Rewrites the numbers in a cell from decimal commas to decimal points."""

    def respell(number: re.Match[str]) -> str:
        return re.sub(r"[^\d,]", "", number[0]).replace(",", ".") if _WITH_COMMA.fullmatch(number[0]) else number[0]

    return _NUMBER.sub(respell, cell)


def ambiguous_number(cell: str) -> str | None:
    """Finds the first number in the cell whose value depends on the decimal mark, such as 1,125."""
    return next(filter(_EITHER.fullmatch, _NUMBER.findall(cell)), None)


def unambiguous(cell: str) -> str:
    """Gives the cell back, or raises an error if its value depends on the decimal mark."""
    if number := ambiguous_number(cell):
        small = number.replace(",", ".").rstrip("0").rstrip(".")
        large = re.sub(r"\D", "", number)
        raise InputError(
            f'"{number}" is ambiguous: it could be {small} or {large}. The file is separated by semicolons, and no '
            'other number shows its decimal mark. Put "decimal_mark: comma" or "decimal_mark: point" in '
            "rules/settings.yaml."
        )
    return cell
