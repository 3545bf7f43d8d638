"""What is wrong in a rate grid that can be read: bands that miss or overlap, blank prices, prices that fall."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from engine.facts.values import Value, show
from engine.findings import Finding
from engine.pricing.grid_sheet import Band, RateSheet, Shape


def grid_findings(shape: Shape, rates: RateSheet) -> Iterator[Finding]:
    def example(age: int, sum_insured: Decimal) -> dict[str, Value]:
        family = {"adults": (Decimal(age),) * shape.adults, "children": (Decimal(1),) * shape.children}
        return {name: ages for name, ages in family.items() if ages} | {"sum_insured": sum_insured}

    reached: Band | None = None
    for band in rates.bands:
        at, smallest = rates.sheet.at(band.row, rates.age_column), min(rates.columns)
        if reached and band.low <= reached.high:
            problem = f'The bands "{reached.text}" and "{band.text}" both hold age {band.low}.'
            advice = f'Start "{band.text}" at {reached.high + 1}.'
            yield Finding("overlap", at, f"{problem}\n{advice}", example=example(band.low, smallest))
        elif reached and band.low > reached.high + 1:
            problem = f'No band holds age {reached.high + 1}, between "{reached.text}" and "{band.text}".'
            yield Finding(
                "gap", at, f"{problem}\nWiden one, or add a row.", example=example(reached.high + 1, smallest)
            )
        reached = band if not reached or band.high > reached.high else reached

        for sum_insured, column in rates.columns.items():
            at, shown = rates.sheet.at(band.row, column), example(band.low, sum_insured)
            if not rates.sheet.rows[band.row][column]:
                problem = f"Age {band.text} has no price for {show(sum_insured)}."
                yield Finding("blank_price", at, f"{problem}\nFill it in, or write N/A.", example=shown)
            elif band.prices.get(sum_insured, 1) <= 0:
                yield Finding(
                    "blank_price",
                    at,
                    "The price is not above zero.\nFill it in, or write N/A.",
                    example=shown,
                )
        for (less, dearer), (more, cheaper) in pairwise(sorted(band.prices.items())):
            if 0 < cheaper < dearer:
                yield Finding(
                    "falling_price",
                    rates.sheet.at(band.row, rates.columns[more]),
                    f"At age {band.text}, a cover of {show(more)} costs {show(cheaper)}, but {show(less)} costs "
                    f"{show(dearer)}.\nLook for a mistyped price or two swapped columns.",
                    "warning",
                    example(band.low, more),
                )
