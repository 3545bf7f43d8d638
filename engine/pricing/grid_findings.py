"""Finds the mistakes in a readable rate grid: bands that miss or overlap, blank prices, and prices that fall."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import TYPE_CHECKING

from engine.facts.values import Value, show
from engine.findings import Finding
from engine.pricing.grid_labels import Shape, shape_of
from engine.pricing.grid_sheet import Band, RateSheet, find_header

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook


def grid_findings(shape: Shape, rates: RateSheet) -> Iterator[Finding]:
    yield from _gaps_and_overlaps(shape, rates)
    for band in rates.bands:
        yield from _blank_prices(shape, rates, band)
        yield from _falling_prices(shape, rates, band)


def unused_sheets(workbook: "Workbook") -> Iterator[Finding]:
    """Warns of each visible sheet that holds rates but is not named for a family shape."""
    for name in workbook.visible:
        if shape_of(name) is None and find_header(sheet := workbook.sheet(name)):
            problem = "The sheet holds rates, but is not named for a family shape, so no quote reads it."
            yield Finding("bad_grid", sheet.location, f"{problem}\nName it as in 2A+1C, or hide it.", "warning")


def _example(shape: Shape, age: int, sum_insured: Decimal) -> dict[str, Value]:
    child = Decimal(min(age, 1) if shape.adults else age)
    example: dict[str, Value] = {"adults": (Decimal(age),) * shape.adults, "sum_insured": sum_insured}
    if shape.children:
        example["children"] = (child,) * shape.children
    return example


def _gaps_and_overlaps(shape: Shape, rates: RateSheet) -> Iterator[Finding]:
    reached: Band | None = None
    for band in rates.bands:
        at = rates.sheet.at(band.row, rates.age_column)
        smallest = min(rates.columns, default=Decimal(0))
        if reached and band.low <= reached.high:
            problem = f'The bands "{reached.text}" and "{band.text}" both hold age {band.low}.'
            advice = f'Start "{band.text}" at {reached.high + 1}.' if band.high > reached.high else "Remove one."
            yield Finding("overlap", at, f"{problem}\n{advice}", example=_example(shape, band.low, smallest))
        elif reached and band.low > reached.high + 1:
            problem = f'No band holds age {reached.high + 1}, between "{reached.text}" and "{band.text}".'
            example = _example(shape, reached.high + 1, smallest)
            yield Finding("gap", at, f"{problem}\nWiden one, or add a row.", example=example)
        if not reached or band.high > reached.high:
            reached = band


def _blank_prices(shape: Shape, rates: RateSheet, band: Band) -> Iterator[Finding]:
    for sum_insured, column in rates.columns.items():
        if not rates.sheet.rows[band.row][column] or band.prices.get(sum_insured, 1) <= 0:
            yield Finding(
                "blank_price",
                rates.sheet.at(band.row, column),
                f"Age {band.text} has no price above zero for {show(sum_insured)}.\nFill it in, or write N/A.",
                example=_example(shape, band.low, sum_insured),
            )


def _falling_prices(shape: Shape, rates: RateSheet, band: Band) -> Iterator[Finding]:
    for (less, dearer), (more, cheaper) in pairwise(sorted(band.offers.items())):
        if cheaper < dearer:
            yield Finding(
                "falling_price",
                rates.sheet.at(band.row, rates.columns[more]),
                f"At age {band.text}, a cover of {show(more)} costs {show(cheaper)}, but {show(less)} costs "
                f"{show(dearer)}.\nLook for a mistyped price or two swapped columns.",
                "warning",
                _example(shape, band.low, more),
            )
