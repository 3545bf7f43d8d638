"""An actuary's own formula workbook, run as it is."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from engine.decisions.decision import NoOutputsError
from engine.decisions.evaluation import Evaluation
from engine.decisions.ruling import Citation
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.findings import Finding, Findings, FindingsError
from engine.pricing.product import Base

if TYPE_CHECKING:
    from engine.sheets.formulas import Address
    from engine.sheets.workbook import Workbook

_WORDS_FOR_TRUTH = [("Yes", "No"), ("Y", "N"), ("1", "0")]


class Tie(NamedTuple):
    """A cell or defined name, and the line of the product file that names it."""

    reference: str
    location: str


class _Wiring(NamedTuple):
    inputs: Mapping[Fact, tuple["Address", str]]
    """Each with the text that the cell was saved with, which shows the form that the formulas expect."""
    outputs: Mapping[str, "Address"]
    faults: tuple[Finding, ...]


class Calculator:
    def __init__(self, workbook: Callable[[], "Workbook"], inputs: Mapping[Fact, Tie], outputs: Mapping[str, Tie]):
        self._workbook, self._inputs, self._outputs = workbook, inputs, outputs
        self.reads = [fact.name for fact in inputs]

    @cached_property
    def _wiring(self) -> _Wiring:
        workbook, findings, faults = self._workbook(), Findings(), Findings()
        inputs, outputs = {}, {}
        for fact, tie in self._inputs.items():
            with findings.at(tie.location):
                address = workbook.formulas.address(tie.reference)
                row = workbook.sheet(address.sheet).rows[address.row - 1 : address.row]
                inputs[fact] = address, "".join(row[0][address.column - 1 : address.column]) if row else ""
        for name, tie in self._outputs.items():
            with findings.at(tie.location):
                outputs[name] = workbook.formulas.address(tie.reference)
                for fault in workbook.formulas.faults(outputs[name]):
                    faults.record(fault, tie.location)
        findings.raise_any()
        return _Wiring(inputs, outputs, tuple(dict.fromkeys(faults)))

    def findings(self) -> Iterator[Finding]:
        try:
            yield from self._wiring.faults
        except FindingsError as error:
            yield from error.findings

    def price(self, evaluation: Evaluation) -> Base:
        inputs, outputs, faults = self._wiring
        if faults:
            raise NoOutputsError("error", f"{faults[0].location}: {faults[0].message}")
        typed = {cell: _for_cell(fact, evaluation.value(fact.name), saved) for fact, (cell, saved) in inputs.items()}
        workbook = self._workbook()
        try:
            calculated = workbook.formulas.calculate(typed, list(outputs.values()), evaluation.case.as_of)
        except InputError as error:
            raise NoOutputsError("error", str(error)) from None
        values = dict(zip(outputs, map(_from_cell, calculated), strict=True))
        cell, base = outputs["base"], values.pop("base")
        location = f"{workbook.file}, sheet {cell.sheet}, {str(cell).rpartition('!')[2]}"
        if not isinstance(base, Decimal):
            raise NoOutputsError("error", f'{location}: the premium is "{base or ""}", which is not a number.')
        cited = Citation(str(cell), f"Calculated by {workbook.file.rpartition('/')[2]}.", (), location)
        return Base([("Base premium", base)], (cited,), tuple(map(str, outputs.values())), values)


def _for_cell(fact: Fact, value: Value, saved: str) -> object:
    if isinstance(value, bool):
        for words in _WORDS_FOR_TRUTH:
            if saved.capitalize() in words:
                return int(value) if saved.isdigit() else words[not value]
    if isinstance(value, Decimal):
        return float(value / 100 if fact.unit == "percent" and saved.endswith("%") else value)
    return value


def _from_cell(value: object) -> Value:
    from engine.sheets.formulas import as_decimal

    if isinstance(value, datetime):
        return value.date()
    if value is None or isinstance(value, bool | date):
        return value
    return as_decimal(value) if isinstance(value, int | float) else str(value)
