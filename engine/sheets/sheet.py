"""One sheet of cells, each as the text that a person would have typed to get it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from engine.errors import MistakeError

WITHOUT_FORMULAS = (".xls", ".ods")
"""The kinds of workbook of which only the saved values are read."""
WORKBOOKS = (".xlsx", ".xlsm", *WITHOUT_FORMULAS)

_LETTER = re.compile(r"[^\W\d]")
_TOTAL = re.compile(r"(?:grand |sub-? ?)?totals?:?", re.IGNORECASE)
_FOOTER = re.compile(
    r"""(?:(?:grand\ |sub-?\ ?)?(?:totals?|sums?|count|average|summe|gesamt|totale)\b[\s:(=]*(?:of\ )?(?:\d[\d.,]*)?
    |\(?\d[\d.,]*(?=\ \w))\ ?(?:(?:row|record|customer|claim|event)s?|polic(?:y|ies))?[\s:)]*(?:\d[\d.,]*)?""",
    re.IGNORECASE | re.VERBOSE,
)


class Unreadable(str):
    """A cell with no usable value. Its text is its formula or its error code."""

    __slots__ = ()

    @property
    def reason(self) -> str:
        if self.startswith("="):
            return f"The formula {self} has no saved value, and cannot be calculated. Mend it, and save again."
        return f"The cell holds the error {self}."


def tidied(text: str) -> str:
    """Strips the text, removes zero-width spaces, and makes no-break spaces plain."""
    if not text.isascii():
        text = text.replace("\u00a0", " ").replace("\u200b", "").replace("\ufeff", "")
    return text.strip()


def is_total(label: str) -> bool:
    return _TOTAL.fullmatch(label) is not None


def is_footer(label: str) -> bool:
    """Whether this opens the row that a report puts under its data, as "Total (2)", "Sum" or "2 rows" does."""
    return _LETTER.search(label) is not None and _FOOTER.fullmatch(label) is not None


def is_prose(text: str) -> bool:
    """Whether the text reads as a note: it ends in a colon, or has more than three words."""
    return text.endswith(":") or len(re.findall(r"[^\W\d_]{2,}", text)) > 3


def cell_name(row: int, column: int) -> str:
    """Names a cell as a spreadsheet does, such as B7. The row and column count from 0."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(65 + letter) + letters, column - 1
    return f"{letters}{row + 1}"


def column_number(letters: str) -> int:
    """The number of a column such as AB, counted from 0."""
    return reduce(lambda number, letter: number * 26 + ord(letter) - 64, letters.upper(), 0) - 1


@dataclass(frozen=True)
class Sheet:
    file: str
    name: str | None
    """The sheet's name, or None for a CSV file."""
    rows: Sequence[Sequence[str]]
    """The rows of cells, which are all of one length."""
    has_semicolons: bool = False
    """Whether semicolons separate its cells, as they do where decimals are written with a comma."""

    @property
    def location(self) -> str:
        return f"{self.file}, sheet {self.name}" if self.name else self.file

    def at(self, row: int, column: int) -> str:
        """The location of a cell, as a finding gives it."""
        return f"{self.location}, {cell_name(row, column)}" if self.name else f"{self.file}:{row + 1}"

    def text(self, row: int, column: int) -> str:
        """The text of a cell. It raises an error if the cell has no usable value."""
        cell = self.rows[row][column]
        if isinstance(cell, Unreadable):
            raise MistakeError("bad_cell", cell.reason, self.at(row, column))
        return cell


def squared(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """Pads the rows with empty cells to one length."""
    width = max(map(len, rows), default=0)
    return [[*row, *[""] * (width - len(row))] for row in rows]


class Area(NamedTuple):
    """A rectangle of cells. Rows and columns count from 0, and both ends are included."""

    top: int
    left: int
    bottom: int
    right: int

    def __str__(self) -> str:
        return f"{cell_name(self.top, self.left)}:{cell_name(self.bottom, self.right)}"


def block_below(sheet: Sheet, top: int, columns: Sequence[int]) -> Area:
    """The cells from a header down to the first row that is empty in its columns."""
    left, right = min(columns), max(columns)
    gaps = (number for number in range(top, len(sheet.rows)) if not any(sheet.rows[number][left : right + 1]))
    return Area(top, left, next(gaps, len(sheet.rows)) - 1, right)
