"""Calculates a workbook's formulas with formualizer, and traces an error back to its cell."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

import formualizer
from openpyxl.utils.cell import coordinate_to_tuple

from engine.errors import InputError, MistakeError, nearest
from engine.sheets.cells import number_in
from engine.sheets.loading import load
from engine.sheets.sheet import cell_name

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
_FAILURES = (formualizer.ExcelEvaluationError, formualizer.FormualizerHostError, RuntimeError)
_ERRORS = {"Na": "#N/A", "Div": "#DIV/0!", "Name": "#NAME?", "Circ": "a circular reference"}
_RANDOM = {"RAND", "RANDBETWEEN", "RANDARRAY"}
_CLOCK = {"TODAY", "NOW"}
_INDIRECT = {"INDIRECT", "OFFSET"}
_WHOLE_TRACE = dict.fromkeys(["max_depth", "max_nodes", "max_links", "range_member_budget"], 200_000)


class Address(NamedTuple):
    """The place of a cell in a workbook. Rows and columns count from 1."""

    sheet: str
    row: int
    column: int

    @property
    def cell(self) -> str:
        return cell_name(self.row - 1, self.column - 1)

    def __str__(self) -> str:
        return f"{self.sheet}!{self.cell}"


class Workings(NamedTuple):
    """What is known of all the cells and formulas that some outputs depend on."""

    faults: tuple[MistakeError, ...]
    """The mistakes that are there whatever the inputs are, even where IFERROR would hide them."""
    words: frozenset[str]
    """The text in the cells and formulas."""
    numbers: frozenset[Decimal]
    cells: frozenset[Address] | None
    """Every cell that the outputs depend on. None if a formula works out which cell to read, as INDIRECT does."""
    reads_clock: bool
    results: Mapping[Address, "Result"]
    """The result of each formula, from the inputs that the workbook was saved with."""


class Result(NamedTuple):
    """A cell's formula, its calculated value, and the cells that it reads."""

    formula: str
    value: object
    reads: Sequence[Address]


class _Cell(NamedTuple):
    formula: str | None
    value: object
    reads: tuple[str, ...]
    circular: bool


class Formulas:
    """One workbook in memory, ready to calculate. A lock keeps calculations from mixing their inputs."""

    def __init__(self, file: str, content: bytes) -> None:
        self._file, self._lock = file, threading.Lock()
        try:
            self._book, self._as_written = load(content)
        except Exception as error:  # The library raises several unrelated types for a file that it cannot load.
            raise MistakeError("bad_file", f"The formulas cannot be loaded: {error}", file) from error

    def address(self, reference: str) -> Address:
        """The cell that `Quote!B1` or a defined name stands for."""
        sheet, _, cell = reference.strip().removeprefix("=").rpartition("!")
        sheet = self._sheet(_unquoted(sheet)) if sheet else ""
        names = {named["name"].casefold(): named for named in self._book.get_named_ranges(sheet or None)}
        if named := names.get(cell.casefold()):
            start = named.get("start_row"), named.get("start_col")
            if None in start or start != (named["end_row"], named["end_col"]):
                raise InputError(f'The name "{reference}" must stand for one cell.')
            return Address(named["sheet"], *start)
        if sheet and re.fullmatch(r"\$?[A-Za-z]{1,3}\$?[1-9][0-9]{0,6}", cell):
            row, column = coordinate_to_tuple(cell.replace("$", "").upper())
            if row <= LAST_ROW and column <= LAST_COLUMN:
                return Address(sheet, row, column)
        known = nearest(cell, (named["name"] for named in names.values()))
        raise InputError(f'"{reference}" is neither a cell such as Quote!B1 nor a name.{known}')

    def location(self, address: Address) -> str:
        return f"{self._file}, sheet {address.sheet}, {address.cell}"

    def value(self, address: Address) -> object:
        return self.calculate({}, [address], None)[0]

    def calculate(
        self, inputs: Mapping[Address, object], outputs: Sequence[Address], today: date | None
    ) -> list[object]:
        """Enters the inputs in their cells and gives the values of the outputs.

        An input stays in its cell until the next calculation writes over it.
        """
        with self._lock:
            if today:
                self._book.set_deterministic_clock(datetime(today.year, today.month, today.day, tzinfo=UTC))
            for address, value in inputs.items():
                self._book.set_value(*address, value)
            values = [self._evaluate(address) for address in outputs]
            for address, value in zip(outputs, values, strict=True):
                if _error_kind(value):
                    raise self._origin_of_error(address)
            return values

    def workings(self, outputs: Sequence[Address]) -> Workings:
        """Traces the outputs back through every cell that they depend on."""
        cells: dict[str, _Cell] = {}
        with self._lock:
            for output in outputs:
                self._evaluate(output)
                cells |= self._behind(output)
        words = {cell.value for cell in cells.values() if isinstance(cell.value, str)}
        functions = {function for cell in cells.values() for function in _functions_in(cell.formula)}
        numbers = {str(cell.value) for cell in cells.values() if type(cell.value) in (int, float)}
        numbers = numbers.union(*(_tokens(cell.formula, "Operand", "Number") for cell in cells.values()))
        return Workings(
            tuple(self._fault(key, problem) for key, cell in cells.items() for problem in _problems(cell, cells)),
            frozenset(words.union(*(_texts_in(cell.formula) for cell in cells.values()))),
            frozenset(number for text in numbers if (number := number_in(text)) is not None),
            None if functions & _INDIRECT else frozenset(map(_address_of, cells)),
            bool(functions & _CLOCK),
            {
                _address_of(key): Result(cell.formula, cell.value, list(map(_address_of, cell.reads)))
                for key, cell in cells.items()
                if cell.formula
            },
        )

    def _sheet(self, typed: str) -> str:
        sheets: dict[str, str] = {name.strip().casefold(): name for name in self._book.sheet_names}
        if typed.strip().casefold() not in sheets:
            raise InputError(f'{self._file} has no sheet "{typed}".{nearest(typed, sheets.values())}')
        return sheets[typed.strip().casefold()]

    def _evaluate(self, address: Address) -> object:
        try:
            return self._book.evaluate_cell(*address)
        except _FAILURES as error:
            problem = f"The cell cannot be calculated ({error}). Break any link to another workbook."
            raise MistakeError("bad_formula", problem, self.location(address)) from error

    def _behind(self, address: Address) -> dict[str, _Cell]:
        """Finds every cell that this one depends on, by its reference. The cell itself comes first."""
        quoted = "'{}'!{}".format(address.sheet.replace("'", "''"), address.cell)
        nodes = self._book.trace([quoted], max_work=10_000_000, **_WHOLE_TRACE).to_dict()["nodes"]
        cells = {}
        for key, node in nodes.items():
            targets = [target for link in node["links"] for target in link["targets"]]
            circular = any(target["disposition"] == "Cycle" for target in targets)
            reads = tuple(target["node"] for target in targets if target["node"] in nodes)
            formula = self._as_written.get(_address_of(key), node["cell"]["formula"])
            cells[key] = _Cell(formula, node["cell"]["value"], reads, circular)
        return cells

    def _origin_of_error(self, output: Address) -> MistakeError:
        """Follows an output's error back to the cell where it starts, and makes the mistake to report there."""
        cells = self._behind(output)
        trail = [next(iter(cells))]
        kind = _error_kind(cells[trail[0]].value) or "Value"
        while causes := [k for k in cells[trail[-1]].reads if _error_kind(cells[k].value) == kind and k not in trail]:
            trail.append(causes[0])
        error = _ERRORS.get(kind, f"#{kind.upper()}!")
        return self._fault(trail[-1], f"{cells[trail[-1]].formula or 'The cell'} gives {error}.")

    def _fault(self, key: str, message: str) -> MistakeError:
        return MistakeError("bad_formula", message, self.location(_address_of(key)))


def _address_of(key: str) -> Address:
    sheet, _, cell = key.rpartition("!")
    return Address(_unquoted(sheet), *coordinate_to_tuple(cell))


def _unquoted(sheet: str) -> str:
    return sheet.strip("'").replace("''", "'")


def _error_kind(value: object) -> str | None:
    return str(value["kind"]) if isinstance(value, dict) else None


def _problems(cell: _Cell, cells: Mapping[str, _Cell]) -> Iterator[str]:
    functions = sorted(_functions_in(cell.formula))
    unknown = [function for function in functions if not _is_known(function)]
    if cell.circular:
        yield "The formula is part of a circular reference."
    yield from (f"The function {function} is unknown." for function in unknown)
    yield from (f"{f} would give the same facts a different price each time." for f in functions if f in _RANDOM)
    is_inherited = any(_error_kind(cells[key].value) == "Name" for key in cell.reads)
    if _error_kind(cell.value) == "Name" and not unknown and not is_inherited:
        yield f"{cell.formula or 'The cell'} gives #NAME?: it uses a name that the workbook does not define."


@cache
def _is_known(function: str) -> bool:
    """Whether the formula library has this function.

    Its own list leaves out aliases, so the function is tried in a blank workbook.
    """
    scratch: Any = formualizer.Workbook()
    scratch.add_sheet("probe")
    scratch.set_formula("probe", 1, 1, f"={function}()")
    try:
        return _error_kind(scratch.evaluate_cell("probe", 1, 1)) != "Name"
    except _FAILURES as error:
        return "#NAME?" not in str(error)


def _tokens(formula: str | None, kind: str, subtype: str) -> list[str]:
    try:
        tokens: Any = formualizer.tokenize(formula) if formula else ()
    except formualizer.TokenizerError:
        return []  # Its value is an error, which a calculation traces to its cell.
    return [token.value for token in tokens if (str(token.token_type), str(token.subtype)) == (kind, subtype)]


def reads_clock(formula: str) -> bool:
    """Whether the formula calls TODAY or NOW."""
    return bool(_functions_in(formula) & _CLOCK)


def _functions_in(formula: str | None) -> set[str]:
    return {name.removesuffix("(").rpartition(":")[2].upper() for name in _tokens(formula, "Func", "Open")}


def _texts_in(formula: str | None) -> set[str]:
    return {text[1:-1].replace('""', '"') for text in _tokens(formula, "Operand", "Text")}
