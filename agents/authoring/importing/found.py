"""What a finder makes of a sheet: tables that can be bound, and parts that have to be left out."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.fact import Fact, FactType
from engine.language.names import Names
from engine.language.tokens import is_quoted
from engine.language.unary_parser import ANYTHING, parse_test
from engine.sheets.sheet import Area, Sheet, Unreadable, cell_name
from engine.tree import Plain

Declaration = Mapping[str, Plain]
_CODE = re.compile(r"^[={]|;$|\w\.\w+\(|\w\(\)")
_WORD_BREAK = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W_]+")


class Column(NamedTuple):
    """A fact, and the one or two columns that hold its tests or its results."""

    name: str
    declaration: Declaration
    numbers: tuple[int, ...]
    notation: Mapping[str, str] = {}


class Found(NamedTuple):
    name: str
    sheet: Sheet
    area: Area
    """The table's rules, and the row of titles above them."""
    inputs: Sequence[Column]
    outputs: Sequence[Column]
    hit: str = "unique"
    remark: str = ""
    """What the sheet does not say, and the analyst should confirm."""


class LeftOut(NamedTuple):
    location: str
    what: str
    why: str

    def __str__(self) -> str:
        return f"{self.what} ({self.location}): {self.why}"


class CannotTakeError(Exception):
    """A table holds something that has no certain meaning here."""


def snake_case(name: str) -> str:
    """Turns a title or a Java name, such as `numDUI`, into the name of a fact or a decision."""
    words = "_".join(filter(None, _WORD_BREAK.split(name))).lower()[:80]
    return words if words[:1].isalpha() else f"table_{words}"


def cells_under(sheet: Sheet, area: Area, column: int) -> dict[str, str]:
    """The cells of one column's rules that say something, by their addresses. It refuses a cell that holds code."""
    rows = range(area.top + 1, area.bottom + 1)
    cells = {cell_name(row, column): sheet.rows[row][column] for row in rows}
    for address, text in cells.items():
        if isinstance(text, Unreadable):
            raise CannotTakeError(f"{address} has no value. {text.reason}")
        if _CODE.search(text):
            raise CannotTakeError(f"{address} holds code: {text[:80]}")
    return {address: text for address, text in cells.items() if text and text not in ANYTHING}


def declaration_for(cells: Mapping[str, str]) -> Declaration:
    """Declares the fact whose tests or values these cells hold. It refuses numbers that are mixed with words."""
    types = {address: _type_of(text) for address, text in cells.items()}
    found = set(types.values())
    if len(found) == 1:
        return {"type": found.pop()}
    words = [address for address, one in types.items() if one != "number"]
    has_comparisons = any(re.search(r"[<>+]|\d ?(?:-|\.\.|to) ?\d", cells[one]) for one in types.keys() - words)
    if words and (has_comparisons or len(words) < len(types) / 2):
        raise CannotTakeError(f'{words[0]} holds "{cells[words[0]][:40]}" in a column of numbers.')
    return {"type": "text"}


def _type_of(text: str) -> FactType:
    if text.lower() in ("yes", "no", "true", "false"):
        return "boolean"
    if is_quoted(text) or re.fullmatch(r"0\d+", text):
        return "text"
    kinds: Sequence[FactType] = ("date", "number") if _is_date(text.lstrip("<>=[( ")[:10]) else ("number",)
    return next((kind for kind in kinds if _is_test_of(kind, text)), "text")


def _is_date(text: str) -> bool:
    try:
        read_date(text)
    except InputError:
        return False
    return not text.isdigit()


def _is_test_of(kind: FactType, text: str) -> bool:
    try:
        parse_test(text, Fact("cell", kind), Names({}))
    except InputError:
        return False
    return True
