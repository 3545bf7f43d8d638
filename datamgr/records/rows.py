"""Reads one row of a file into the fields of a record."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from datamgr.records.facts import column_fact
from datamgr.records.layouts import Layout
from datamgr.records.store import name_key
from datamgr.records.values import Customer
from engine.errors import InputError
from engine.facts.fact import UNTYPED, Fact
from engine.facts.values import as_typed, fold
from engine.rulebook import Rulebook
from engine.sheets.cells import number_in
from engine.sheets.tabular import Row

LONGEST_FIELD = 200


class RowReader:
    def __init__(self, rulebook: Rulebook, layout: Layout, headers: Collection[str]) -> None:
        self._layout, self._rulebook, self._headers = layout, rulebook, headers
        folded = {fold(header): header for header in headers}
        found = {column: [folded[n] for n in names if n in folded] for column, names in layout.headers.items()}
        self._own = {column: matches[0] for column, matches in found.items() if matches}
        # A header such as "Claim Date" can give both one of the table's own columns and a declared fact.
        # A product's own fact is stored under its header, since only the policy's product says whose it is.
        own = rulebook.vocabulary.short_names
        facts = {header: None if fold(header) in own else column_fact(rulebook, header) for header in headers}
        self.facts = {
            header: fact
            for header, fact in facts.items()
            if header not in self._own.values() or (fact and fact.name not in layout.headers)
        }
        self._name_parts = [folded[part] for part in ("first_name", "last_name", "surname") if part in folded]
        self._seen: Counter[str] = Counter()

    def require_columns(self) -> None:
        if missing := [column for column in self._layout.required if column not in self._own]:
            raise InputError(f'No column gives "{missing[0]}". The filled columns are: {", ".join(self._headers)}.')

    def read(self, row: Row) -> dict[str, Any]:
        """Returns the fields of the record that a row describes. A bad row is an InputError."""
        if row.problem:
            raise InputError(row.problem)
        cells = {header: text for header, cell in row.cells.items() if (text := cell_text(cell))}
        fields: dict[str, Any] = {column: cells[header] for column, header in self._own.items() if header in cells}
        self._check_row(cells, fields)
        for column in fields.keys() & {"date", "kind", "product"}:
            declared = Fact("date", "date") if column == "date" else self._rulebook.vocabulary.get(column)
            if declared:
                fields[column] = _checked(declared, self._own[column], fields[column])
        fields["columns"] = self._other_columns(cells)
        name = fields.get("name") or self._name_from_parts(cells)
        if name and self._layout.kind is Customer:
            fields |= {"name": name, "name_key": name_key(name)}
        if "id" not in fields:
            fields["id"] = self._id_from(cells | {self._own["date"]: str(fields["date"])})
        return fields

    def _check_row(self, cells: Mapping[str, str], fields: Mapping[str, str]) -> None:
        """Refuses a row that lacks a required field, cannot be stored, or is only a note."""
        if missing := [column for column in self._layout.required if column not in fields]:
            raise InputError(
                f'"{self._own.get(missing[0], missing[0])}" is empty, and a record needs its {missing[0]}.'
            )
        # PostgreSQL cannot store a null character in a header or a cell, and a store must be able to move there.
        for header, text in cells.items():
            if "\0" in header + text:
                raise InputError(f"{header[:60]!r} holds a null character.")
        for header in (*self._own.values(), *self._name_parts):
            if len(cells.get(header, "")) > LONGEST_FIELD:
                raise InputError(f'"{header}" has more than {LONGEST_FIELD} characters.')
        stands_alone = len(cells) == 1 and len(self._headers) > 1
        if stands_alone and not re.fullmatch(r"\w\S*", fields["id"]):
            raise InputError(f'"{fields["id"][:60]}" stands alone, and looks like a note rather than an id.')

    def _other_columns(self, cells: Mapping[str, str]) -> dict[str, str]:
        """Returns the cells to keep in `columns`. One that gives a fact is checked, and goes under the fact's name."""
        columns = {}
        for header, fact in self.facts.items():
            if header not in cells:
                continue
            if fact:
                columns[fact.name] = as_typed(_checked(fact, header, cells[header]))
            else:
                columns[header] = cells[header]
        return columns

    def _name_from_parts(self, cells: Mapping[str, str]) -> str:
        """Joins the first name and surname. It is empty if one is missing, so half a name replaces no whole one."""
        parts = [cells.get(part, "") for part in self._name_parts]
        return " ".join(parts) if all(parts) else ""

    def _id_from(self, cells: Mapping[str, str]) -> str:
        """Makes an id from a row's content.

        Importing the row again then adds nothing, whatever facts have been declared since.
        """
        names = {header: column for column, header in self._own.items()}
        plain = sorted((names.get(header, fold(header)), _plain(text)) for header, text in cells.items())
        content = hashlib.sha256(repr([cells[self._own["customer_id"]], plain]).encode()).hexdigest()[:16]
        self._seen[content] += 1
        return f"{content}-{self._seen[content]}"


def cell_text(cell: object) -> str:
    if cell is None:
        return ""
    return cell.strip() if isinstance(cell, str) else as_typed(UNTYPED.read(cell))


def _plain(text: str) -> str:
    return fold(text) if (number := number_in(text)) is None else str(number.as_integer_ratio())


def _checked(fact: Fact, header: str, text: str) -> Any:
    try:
        return fact.read(text)
    except InputError as error:
        raise InputError(f"{header}: {error}") from None
