"""A rate grid: a sheet for each family shape, ages down and sums insured across."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.decisions.ruling import Citation
from engine.evaluation.evaluator import Evaluation
from engine.facts.fact import Fact
from engine.facts.values import Value, show
from engine.findings import Finding, FindingsError
from engine.pricing.grid_findings import grid_findings, unused_sheets
from engine.pricing.grid_labels import OLDEST, OLDEST_CHILD, Shape
from engine.pricing.grid_sheet import Band, Rates, RateSheet, read_rates
from engine.pricing.product import Base

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook

_AGES = Fact("", "integer", many=True, min=Decimal(0), unit="years")
GRID_FACTS = (
    replace(_AGES, name="adults", max=Decimal(OLDEST), ask="How old is each adult?"),
    replace(_AGES, name="children", max=Decimal(OLDEST_CHILD), ask="How old is each child?", assume=((),)),
    Fact(
        "sum_insured",
        "money",
        min=Decimal(0),
        ask="What sum insured?",
        also=("sum assured", "SI", "cover"),
        means="The cover wanted is {value}.",
    ),
    Fact(
        "plan",
        "choice",
        values=("floater", "individual"),
        words={"floater": ("family floater",), "individual": ("individually", "separately")},
        meanings={
            "floater": ("The family shares one sum insured.",),
            "individual": ("Each person wants a separate sum insured.",),
        },
        assume=("floater",),
    ),
)
_SAMPLE_CHILD_AGE = Decimal(8)
_ONE_PERSON = Shape(1, 0)


class Grid:
    """A tariff that looks the premium up in a rate grid."""

    reads = tuple(fact.name for fact in GRID_FACTS)

    is_table = True

    def __init__(self, workbook: Callable[[], "Workbook"]) -> None:
        self._workbook = workbook

    @property
    def file(self) -> str:
        return self._workbook().file

    @cached_property
    def _rates(self) -> Rates:
        return read_rates(self._workbook())

    @cached_property
    def identity(self) -> Hashable:
        sheets = self._rates.sheets.items()
        return frozenset((shape, b.low, b.high, frozenset(b.offers.items())) for shape, s in sheets for b in s.bands)

    def cases(self, facts: Mapping[str, Fact]) -> Sequence[Mapping[str, Value]]:
        return [
            {
                "adults": (age,) * shape.adults,
                "children": (min(age, _SAMPLE_CHILD_AGE),) * shape.children,
                "sum_insured": amount,
            }
            for shape, sheet in self._rates.sheets.items()
            for band in sheet.bands
            for age in dict.fromkeys(map(Decimal, (band.low, min(band.high, OLDEST))))
            for amount in sheet.columns
        ]

    def cuts(self) -> Mapping[str, Collection[Value]]:
        sheets = self._rates.sheets.values()
        ages = {Decimal(band.low) for sheet in sheets for band in sheet.bands}
        return {"adults": ages, "children": ages, "sum_insured": self._sums_insured, "plan": ()}

    @cached_property
    def _sums_insured(self) -> list[Decimal]:
        return sorted({amount for sheet in self._rates.sheets.values() for amount in sheet.columns})

    def findings(self) -> Iterator[Finding]:
        yield from self._rates.mistakes
        for shape, sheet in self._rates.sheets.items():
            yield from grid_findings(shape, sheet)
        if self._rates.sheets:
            yield from unused_sheets(self._workbook())

    def price(self, evaluation: Evaluation) -> Base:
        if self._rates.mistakes:
            raise FindingsError(self._rates.mistakes)
        try:
            lookups = _lookups(evaluation)
            sum_insured: Any = evaluation.value("sum_insured")
        except MissingFactError:
            self._refuse_what_is_known(evaluation)
            raise
        found = [self._look_up(shape, age, sum_insured) for shape, age in lookups]
        return Base(
            [(citation.because, price) for price, citation in found],
            tuple(citation for _, citation in found),
            tuple(citation.rule for _, citation in found),
        )

    def _refuse_what_is_known(self, evaluation: Evaluation) -> None:
        """Refuses the quote if the facts given so far already rule out a price.

        Nobody is then asked for a missing fact that could not help.
        """
        with suppress(MissingFactError):
            for shape, age in _lookups(evaluation):
                _band_for(age, shape, self._sheet_for(shape))
        with suppress(MissingFactError):
            if (amount := evaluation.value("sum_insured")) not in self._sums_insured:
                raise _not_priced(f"a sum insured of {show(amount)}", list(map(show, self._sums_insured)))

    def _sheet_for(self, shape: Shape) -> RateSheet:
        if (rates := self._rates.sheets.get(shape)) is None:
            raise _not_priced(f"the family shape {shape}", [str(offered) for offered in sorted(self._rates.sheets)])
        return rates

    def _look_up(self, shape: Shape, age: Decimal, sum_insured: Decimal) -> tuple[Decimal, Citation]:
        rates = self._sheet_for(shape)
        if sum_insured not in rates.columns:
            raise _not_priced(f"a sum insured of {show(sum_insured)}", [show(s) for s in sorted(rates.columns)])
        band = _band_for(age, shape, rates)
        location = rates.sheet.at(band.row, rates.columns[sum_insured])
        if (price := band.offers.get(sum_insured)) is None:
            wanted = f"{show(sum_insured)} at age {show(age)} ({location} holds no price)"
            raise _not_priced(wanted, [show(offered) for offered in sorted(band.offers)])
        because = f"{rates.sheet.name}, age {band.text}, sum insured {show(sum_insured)}"
        return price, Citation(rates.cell(band, sum_insured), because, (), location)


def _lookups(evaluation: Evaluation) -> list[tuple[Shape, Decimal]]:
    """The family shape and age of each price to look up: one for a floater, or one for each person."""
    given: list[Any] = [evaluation.value(name) for name in ("adults", "children")]
    adults, children = given
    members = [*adults, *children]
    if not members:
        raise NoOutputsError("no_rule", "There is nobody to insure. Give the age of each adult and child.")
    if len(members) == 1 or evaluation.value("plan") == "individual":
        return [(_ONE_PERSON, age) for age in members]
    return [(Shape(len(adults), len(children)), max(adults or children))]


def _band_for(age: Decimal, shape: Shape, rates: RateSheet) -> Band:
    bands = [band for band in rates.bands if band.low <= age <= band.high]
    if not bands:
        raise _not_priced(f"age {show(age)} in {shape}", [f"ages {low} to {high}" for low, high in _age_ranges(rates)])
    if len(bands) > 1:
        where = " and ".join(f'"{band.text}" ({rates.sheet.at(band.row, rates.age_column)})' for band in bands)
        raise NoOutputsError("conflict", f"Age {show(age)} is in the bands {where}.")
    return bands[0]


def _age_ranges(rates: RateSheet) -> list[tuple[int, int]]:
    """The ranges of ages that the bands cover without a gap."""
    stretches: list[tuple[int, int]] = []
    for band in rates.bands:
        if stretches and band.low <= stretches[-1][1] + 1:
            stretches[-1] = stretches[-1][0], max(band.high, stretches[-1][1])
        else:
            stretches.append((band.low, band.high))
    return stretches


def _not_priced(wanted: str, offered: Sequence[str]) -> NoOutputsError:
    return NoOutputsError("no_rule", f"The rates do not price {wanted}. They offer: {', '.join(offered) or 'nothing'}.")
