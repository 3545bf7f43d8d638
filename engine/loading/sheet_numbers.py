"""Works out whether a semicolon-separated sheet of rules writes decimals with a point or a comma."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.sheets.decimal_marks import Mark, marks_in, unambiguous, with_points
from engine.sheets.sheet import Sheet

_EXPRESSION = re.compile(r"^=|(?<!\bnot)(?<=\w)\(")
_ONLY_NUMBERS = re.compile(r"[^\w]*\d(?:[\W\d]| to )*")


class SheetNumbers(NamedTuple):
    """What is needed to rewrite the numbers in a sheet with decimal points."""

    facts: Mapping[str, Fact]
    """The declared facts, keyed by their folded names."""
    usual: Mark | None
    """The decimal mark to assume where a sheet's cells do not show which it uses."""

    def with_points(self, sheet: Sheet, top: int, columns: Mapping[int, str]) -> Sheet:
        """Rewrites the numbers in these columns with decimal points. `columns` gives each one's folded fact name."""
        if not sheet.has_semicolons:
            return sheet
        places = list(self._numbers(sheet, top, columns))
        shown = marks_in(sheet.rows[row][column] for row, column in places)
        mark = min(shown) if len(shown) == 1 else self.usual
        if mark == "point":
            return sheet
        rewrite = with_points if mark else unambiguous
        rows = [list(row) for row in sheet.rows]
        for row, column in places:
            try:
                rows[row][column] = rewrite(rows[row][column])
            except InputError as error:
                raise MistakeError("ambiguous_number", str(error), sheet.at(row, column)) from None
        return replace(sheet, rows=rows)

    def _numbers(self, sheet: Sheet, top: int, columns: Mapping[int, str]) -> Iterator[tuple[int, int]]:
        """The cells that hold numbers. An expression is always written with points, so it is not among them."""
        for column, name in columns.items():
            fact = self.facts.get(name)
            for row in range(top + 1, len(sheet.rows)):
                cell = sheet.rows[row][column]
                if not _EXPRESSION.search(cell) and (fact.numeric if fact else _ONLY_NUMBERS.fullmatch(cell)):
                    yield row, column
