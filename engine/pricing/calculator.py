"""Prices with an actuary's own formula workbook, which is run as it is."""

import random
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from engine.decisions.decision import NoOutputsError, UndatedError
from engine.decisions.ruling import Citation
from engine.errors import InputError, MistakeError
from engine.evaluation.evaluator import Evaluation
from engine.facts.fact import Fact
from engine.facts.numbers import trimmed
from engine.facts.values import Value
from engine.findings import Finding, Findings, FindingsError
from engine.pricing.input_cell import InputCell
from engine.pricing.output_cell import as_declared
from engine.pricing.product import Base
from engine.sheets.cells import as_value, number_in
from engine.unknowns.samples import values_to_try

if TYPE_CHECKING:
    from engine.sheets.formulas import Address, Formulas, Workings
    from engine.sheets.workbook import Workbook

SAMPLES = 1500


class Tie(NamedTuple):
    """A cell or defined name, and the line of the product file that names it."""

    reference: str
    location: str
    fact: Fact | None = None
    """The declaration of an output, if it has one."""


class _Wiring(NamedTuple):
    """A loaded workbook, with the cells of the product's inputs and outputs and any faults in their formulas."""

    formulas: "Formulas"
    """This product's own copy of the workbook, so that another product never finds this one's inputs in a cell."""
    inputs: Mapping["Address", InputCell]
    outputs: Mapping[str, "Address"]
    faults: tuple[MistakeError, ...]
    workings: "Workings | None" = None


class Calculator:
    """A tariff that enters facts in a workbook's cells and reads the premium that its formulas give."""

    is_table = False

    def __init__(self, workbook: Callable[[], "Workbook"], inputs: Mapping[Fact, Tie], outputs: Mapping[str, Tie]):
        self._workbook, self._inputs, self._outputs = workbook, inputs, outputs
        self.reads = [fact.name for fact in inputs]

    @property
    def file(self) -> str:
        return self._workbook().file

    @cached_property
    def _wiring(self) -> _Wiring:
        from engine.sheets.formulas import Formulas

        workbook = self._workbook()
        formulas = Formulas(workbook.file, workbook.content)
        facts, outputs = self._addresses(formulas)
        try:
            workings = formulas.workings(list(outputs.values()))
        except MistakeError as fault:
            return _Wiring(formulas, {}, outputs, (fault,))
        inputs = {at: InputCell.of(fact, at, workbook, formulas, workings.words) for at, fact in facts.items()}
        misfits = (MistakeError("bad_value", c.fault, formulas.location(at)) for at, c in inputs.items() if c.fault)
        return _Wiring(formulas, inputs, outputs, (*workings.faults, *misfits), workings)

    def _addresses(self, formulas: "Formulas") -> tuple[dict["Address", Fact], dict[str, "Address"]]:
        findings = Findings()
        facts: dict[Address, Fact] = {}
        outputs = {}
        for fact, tie in self._inputs.items():
            with findings.at(tie.location):
                if (first := facts.setdefault(formulas.address(tie.reference), fact)) is not fact:
                    raise MistakeError("duplicate_id", f"{first.name} and {fact.name} are tied to the same cell.")
        for name, tie in self._outputs.items():
            with findings.at(tie.location):
                outputs[name] = formulas.address(tie.reference)
        findings.raise_any()
        return facts, outputs

    @property
    def identity(self) -> Hashable:
        ties = (*((fact.name, tie) for fact, tie in self._inputs.items()), *self._outputs.items())
        return self._workbook().content, frozenset((name, tie.reference) for name, tie in ties)

    def cases(self, facts: Mapping[str, Fact]) -> Iterator[Mapping[str, Value]]:
        """Yields a repeatable sample of facts, at and between the numbers and words in the workbook's formulas."""
        workings = self._wiring.workings
        chance = random.Random(0)
        constants: list[Value] = [*sorted(workings.numbers), *sorted(workings.words)] if workings else []
        options = {name: values_to_try(facts[name], constants) or [None] for name in self.reads}
        return ({name: chance.choice(values) for name, values in options.items()} for _ in range(SAMPLES))

    def cuts(self) -> Mapping[str, Collection[Value]]:
        workings = self._wiring.workings
        numbers = [trimmed(number) for number in workings.numbers] if workings else []
        return {fact.name: numbers if fact.numeric else () for fact in self._inputs}

    def findings(self) -> Iterator[Finding]:
        try:
            formulas, inputs, _, faults, workings = self._wiring
        except FindingsError as error:
            yield from error.findings
            return
        yield from (Finding(fault.code, fault.location or "", fault.message) for fault in faults)
        if faults:
            return
        if workings:
            yield from self._against_saved_results(formulas, workings)
        for address, cell in inputs.items():
            if workings and workings.cells is not None and address not in workings.cells:
                problem = f"No output depends on {address}, so {cell.fact.name} changes no price."
                advice = "Tie it to the cell that the formulas read, or take it out of the inputs."
                yield Finding("bad_cell", self._inputs[cell.fact].location, f"{problem}\n{advice}", "warning")
            elif cell.doubt:
                yield Finding("bad_value", formulas.location(address), cell.doubt, "warning")

    def _against_saved_results(self, formulas: "Formulas", workings: "Workings") -> Iterator[Finding]:
        from engine.sheets.saved_results import differing_cells

        for address, message in differing_cells(self._workbook(), workings.results):
            yield Finding("differs_from_saved", formulas.location(address), message)

    def price(self, evaluation: Evaluation) -> Base:
        formulas, inputs, outputs, faults, workings = self._wiring
        if faults:
            raise NoOutputsError("error", str(faults[0]))
        today: date | None = evaluation.case.as_of
        if workings and workings.reads_clock and today is None:
            raise UndatedError
        entries = {address: cell.entry(evaluation.value(cell.fact.name)) for address, cell in inputs.items()}
        try:
            calculated = formulas.calculate(entries, list(outputs.values()), today)
        except InputError as error:
            raise NoOutputsError("error", str(error)) from None
        values = dict(zip(outputs, map(as_value, calculated), strict=True))
        location = formulas.location(outputs["base"])
        because = f"Calculated by {self._workbook().file.rpartition('/')[2]}."
        return Base(
            [("Base premium", _premium(values.pop("base"), location))],
            (Citation(str(outputs["base"]), because, (), location),),
            tuple(map(str, outputs.values())),
            {name: self._extra_output(name, value) for name, value in values.items()},
        )

    def _extra_output(self, name: str, held: Value) -> Value:
        if (fact := self._outputs[name].fact) is None:
            return held
        return as_declared(fact, held, is_percent=self._workbook().is_percent(self._wiring.outputs[name]))


def _premium(value: Value, location: str) -> Decimal:
    """Reads the premium from its cell's value.

    Words in place of a number, such as "Refer", are how a workbook declines to price.
    """
    premium = number_in(value) if isinstance(value, str) else value
    if premium == 0:  # Most often what IFERROR leaves of a look-up that found nothing, and never free cover.
        raise NoOutputsError("no_rule", f"The workbook does not price these facts: {location} gives 0.")
    if isinstance(premium, Decimal):
        return premium
    if isinstance(value, str):
        raise NoOutputsError("no_rule", f'The workbook does not price these facts: {location} says "{value}".')
    raise NoOutputsError("error", f"{location}: the cell of the premium holds no number.")
