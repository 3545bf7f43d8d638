"""Finds tables that are just titles with rules under them, as in Camunda's sheets and most people's own."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from agents.authoring.importing.blocks import blocks_of, row_in
from agents.authoring.importing.found import (
    CannotTakeError,
    Column,
    Found,
    LeftOut,
    cells_under,
    declaration_for,
    snake_case,
)  # fmt: skip
from engine.decisions.hit import read_hit
from engine.errors import InputError
from engine.loading.foreign.layout import ENDS_OF_RANGES
from engine.sheets.cells import number_in
from engine.sheets.sheet import Area, Sheet, is_prose, is_total

_ROLES = {
    "input": "in",
    "when": "in",
    "and": "",
    "output": "out",
    "then": "out",
    "annotation": "note",
    "annotations": "note",
}
_TYPES_AND_LANGUAGES = frozenset(
    {"string", "number", "integer", "long", "double", "boolean", "date", "feel", "juel", ""}
)
_NOT_A_FACT = re.compile(
    r"#|no\.?|id|rule(?: (?:id|name|no\.?|number))?|notes?|comments?|remarks?|annotations?|description"
)
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|foglio)\s*\d*", re.IGNORECASE)


def plain_tables(sheets: Sequence[Sheet]) -> Iterator[Found | LeftOut]:
    for sheet in sheets:
        for block in blocks_of(sheet):
            title, area = _without_notes(sheet, block)
            if area.bottom > area.top and area.right > area.left:
                own = "" if _UNNAMED.fullmatch(sheet.name or "") else sheet.name
                name = title or own or PurePosixPath(sheet.file).stem
                try:
                    yield _table(name, sheet, area)
                except CannotTakeError as error:
                    yield LeftOut(sheet.at(area.top, area.left), name, str(error))


def _without_notes(sheet: Sheet, block: Area) -> tuple[str, Area]:
    """Takes the lines of words off the top and the bottom of a block. A short one at the top is the table's title."""
    top, bottom, title = block.top, block.bottom, ""
    while top < bottom and len(texts := set(row_in(sheet, block, top)) - {""}) == 1:
        title = title or next((text for text in texts if not is_prose(text)), "")
        top += 1
    while bottom > top and _is_note(row_in(sheet, block, bottom)):
        bottom -= 1
    filled = [n for n in range(block.left, block.right + 1) if any(row[n] for row in sheet.rows[top : bottom + 1])]
    return title, Area(top, filled[0], bottom, filled[-1])


def _is_note(cells: Sequence[str]) -> bool:
    texts = list(dict.fromkeys(filter(None, cells)))
    return not texts or is_total(texts[0]) or (len(texts) == 1 and is_prose(texts[0]))


def _table(name: str, sheet: Sheet, area: Area) -> Found:
    roles, hit = _marked_roles(row_in(sheet, area, area.top))
    titles = row_in(sheet, area, area.top + bool(roles))
    top = area.top + bool(roles)
    for row in range(top + 1, min(top + 4, area.bottom) if roles else top):
        if {
            text.lower() for text, role in zip(row_in(sheet, area, row), roles, strict=True) if role != "note"
        } <= _TYPES_AND_LANGUAGES:
            top = row
    remark = ""
    if not roles:
        roles = _roles_by_place(titles)
        remark = (
            f'The sheet does not say which columns are results, so it takes the last, "{titles[roles.index("out")]}".'
        )
    area = area._replace(top=top)
    columns: dict[str, list[Column]] = {"in": [], "out": []}
    for number, (title, role) in enumerate(zip(titles, roles, strict=True), area.left):
        if role in columns:
            columns[role].append(_column(title, sheet, area, number))
    return Found(snake_case(name), sheet, area, _with_ranges(columns["in"]), columns["out"], hit, remark)


def _marked_roles(cells: Sequence[str]) -> tuple[list[str], str]:
    """Reads a row of marks such as "When", "And" and "Then", with any hit policy in it. Another row gives no roles."""
    roles, hit = list[str](), "unique"
    for text in map(str.lower, cells):
        roles.append(_ROLES.get(text, "note" if text else "") or (roles[-1] if roles else "note"))
        with suppress(InputError):
            hit = str(read_hit(text.removeprefix("hit policy").strip(": ")))
    return (
        (roles, hit)
        if {"in", "out"} <= set(roles) and {"input", "when"} & set(map(str.lower, cells))
        else ([], "unique")
    )


def _roles_by_place(titles: Sequence[str]) -> list[str]:
    if not all(titles) or any(number_in(title) is not None for title in titles):
        raise CannotTakeError('Its first row is not a title for each column. For a grid, see "then" under "table:".')
    facts = [number for number, title in enumerate(titles) if not _NOT_A_FACT.fullmatch(title.lower())]
    if len(facts) < 2:
        raise CannotTakeError("It does not have both a test and a result.")
    return ["out" if number == facts[-1] else "in" if number in facts else "note" for number in range(len(titles))]


def _column(title: str, sheet: Sheet, area: Area, number: int) -> Column:
    cells = cells_under(sheet, area, number)
    if sheet.has_semicolons:
        cells = {address: re.sub(r"(?<=\d)(?:\.(\d{3}))*,(?=\d)", ".", text) for address, text in cells.items()}
    is_feel = any(re.match(r'(?:not\()?"', text) for text in cells.values())
    declared = {"type": "text"} if is_feel else declaration_for(cells)
    texts = set(cells.values()) if declared["type"] == "text" and not is_feel else set()
    for at, text in cells.items():
        if "," in text and not texts.isdisjoint(map(str.strip, text.split(","))):
            raise CannotTakeError(f'{at} may be one value or several. Bind it yourself, with "holds: list" if several.')
    return Column(snake_case(title), declared, (number,), {"holds": "feel"} if is_feel else {})


def _with_ranges(inputs: Sequence[Column]) -> list[Column]:
    """Joins each pair such as "Age from" and "Age to", or "Min age" and "Max age", into one input."""
    by_name = {column.name: column for column in inputs}
    if len(by_name) < len(inputs):
        raise CannotTakeError("Two of its columns have the same title.")
    for low in inputs:
        for first, second in ENDS_OF_RANGES:
            name = low.name.removesuffix(f"_{first}").removeprefix(f"{first}_")
            high = by_name.get(f"{name}_{second}") or by_name.get(f"{second}_{name}")
            if high and name != low.name:
                by_name[low.name] = Column(name, low.declaration, low.numbers + high.numbers)
                del by_name[high.name]
    return list(by_name.values())
