"""Calculates a workbook's formulas with formualizer, and traces an error back to its cell."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any, NamedTuple

import formualizer
from openpyxl.utils.cell import coordinate_to_tuple

from engine.errors import InputError, nearest
from engine.facts.numbers import trimmed
from engine.findings import MistakeError
from engine.sheets.sheet import cell_name

_ERRORS = {"Na": "#N/A", "Div": "#DIV/0!", "Name": "#NAME?", "Circ": "a circular reference"}
_RANDOM = {"RAND", "RANDBETWEEN", "RANDARRAY"}
_WHOLE_TRACE = dict.fromkeys(["max_depth", "max_nodes", "max_links", "range_member_budget"], 200_000)


class Address(NamedTuple):
    """Both numbers count from 1."""

    sheet: str
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.sheet}!{cell_name(self.row - 1, self.column - 1)}"


def as_decimal(number: float | Decimal) -> Decimal:
    """Excel shows 15 digits; beyond them lies only the noise of binary fractions."""
    return trimmed(Decimal(f"{number:.15g}") if isinstance(number, float) else Decimal(number))


class Formulas:
    """One workbook in memory. A lock keeps each calculation's inputs from every other."""

    def __init__(self, file: str, content: bytes) -> None:
        self._file, self._lock = file, threading.Lock()
        try:
            self._book: Any = formualizer.Workbook.from_bytes(content)
        except Exception as error:  # The library raises several unrelated types for a file that it cannot load.
            raise MistakeError("bad_file", f"The formulas cannot be loaded: {error}", file) from error

    def address(self, reference: str) -> Address:
        """The cell that `Quote!B1` or a defined name stands for."""
        sheet, _, cell = reference.removeprefix("=").rpartition("!")
        sheets = {name.casefold(): name for name in self._book.sheet_names}
        if sheet and re.fullmatch(r"\$?[A-Za-z]{1,3}\$?[1-9]\d{0,6}", cell):
            sheet = sheet.strip("'").replace("''", "'")
            if sheet.casefold() not in sheets:
                raise InputError(f'{self._file} has no sheet "{sheet}".{nearest(sheet, sheets.values())}')
            return Address(sheets[sheet.casefold()], *coordinate_to_tuple(cell.replace("$", "").upper()))
        names = {n["name"].casefold(): n for n in self._book.get_named_ranges(sheet.strip("'") or None)}
        if (named := names.get(cell.casefold())) is None:
            raise InputError(f'"{reference}" is neither a cell such as Quote!B1 nor a name.{nearest(cell, names)}')
        start = named.get("start_row"), named.get("start_col")
        if None in start or start != (named["end_row"], named["end_col"]):
            raise InputError(f'The name "{reference}" must stand for one cell.')
        return Address(named["sheet"], *start)

    def saved_value(self, sheet: str, row: int, column: int) -> object:
        return self.calculate({}, [Address(sheet, row, column)], None)[0]

    def calculate(self, inputs: Mapping[Address, object], outputs: Sequence[Address], today: date | None) -> list[Any]:
        with self._lock:
            try:
                if today:
                    self._book.set_deterministic_clock(datetime(today.year, today.month, today.day, tzinfo=UTC))
                for address, value in inputs.items():
                    self._book.set_value(*address, value)
                values = [self._book.evaluate_cell(*address) for address in outputs]
            except (
                formualizer.ExcelEvaluationError,
                formualizer.FormualizerHostError,
                RuntimeError,
            ) as error:
                raise MistakeError("bad_formula", str(error), self._file) from error
            for address, value in zip(outputs, values, strict=True):
                if isinstance(value, dict):
                    raise self._origin_of_error(address)
            return values

    def faults(self, output: Address) -> Iterator[MistakeError]:
        """What is wrong behind a cell whatever the inputs are, even where IFERROR would hide it."""
        with self._lock:
            self._book.evaluate_cell(*output)
            nodes = self._behind(output)
        scratch: Any = formualizer.Workbook()
        scratch.add_sheet("probe")
        for address, node in nodes.items():
            if any(target["disposition"] == "Cycle" for link in node["links"] for target in link["targets"]):
                yield self._fault(address, "The formula is part of a circular reference.")
            for function in _functions_in(node["cell"]["formula"]):
                scratch.set_formula("probe", 1, 1, f"={function}()")
                probed = scratch.evaluate_cell("probe", 1, 1)
                if function in _RANDOM:
                    yield self._fault(address, f"{function} would give the same facts a different price each time.")
                elif isinstance(probed, dict) and probed["kind"] == "Name":
                    yield self._fault(address, f"The function {function} is unknown.")

    def _behind(self, cell: Address) -> dict[str, Any]:
        quoted = "'{}'!{}".format(cell.sheet.replace("'", "''"), str(cell).rpartition("!")[2])
        nodes: dict[str, Any] = self._book.trace([quoted], max_work=10_000_000, **_WHOLE_TRACE).to_dict()["nodes"]
        return nodes

    def _origin_of_error(self, output: Address) -> MistakeError:
        nodes = self._behind(output)
        address = next(iter(nodes))
        error = nodes[address]["cell"]["value"]
        seen = {address}
        while causes := [
            target["node"]
            for link in nodes[address]["links"]
            for target in link["targets"]
            if target["node"] not in seen and nodes[target["node"]]["cell"]["value"] == error
        ]:
            seen.add(address := causes[0])
        kind = error["kind"] if isinstance(error, dict) else "Value"
        formula = nodes[address]["cell"]["formula"] or "The cell"
        return self._fault(address, f"{formula} gives {_ERRORS.get(kind, f'#{kind.upper()}!')}.")

    def _fault(self, address: str, message: str) -> MistakeError:
        sheet, _, cell = address.rpartition("!")
        return MistakeError("bad_formula", message, f"{self._file}, sheet {sheet.strip(chr(39))}, {cell}")


def _functions_in(formula: str | None) -> set[str]:
    tokens: Any = formualizer.tokenize(formula) if formula else ()
    opened = (t.value for t in tokens if str(t.token_type) == "Func" and str(t.subtype) == "Open")
    return {name.removesuffix("(").rpartition(":")[2].upper() for name in opened}
