"""Makes the rules for amounts that a sheet does not list: those between two rows, and those past either end."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.values import show
from engine.language.names import Names
from engine.language.unary_parser import parse_test
from engine.loading.foreign.layout import Layout
from engine.loading.foreign.rows import Row
from engine.tree import Entries, Picked, Scalar, value_of

_HOW = {"lower": "taking the lower", "upper": "taking the upper", "interpolate": "interpolated"}
_BETWEEN = Fact("between", "choice", values=tuple(_HOW))
_PAST_THE_END = Fact("the way past the end", "choice", values=("extrapolate", "nearest"))

_Listed = tuple[Decimal, Row]


def unlisted_amounts(rows: Sequence[Row], table: Entries, layout: Layout, names: Names) -> Iterator[Row]:
    """Yields a rule for each gap that `between`, `above` and `below` fill. It has the number of the row beside it."""
    if "between" not in table:
        if "above" in table or "below" in table:
            raise MistakeError("bad_format", '"above" and "below" need a "between" too.', table.at)
        return
    name, mode = _amount_column(table, layout, names)
    amounts = _Amounts(name, names)
    for listed in amounts.series(rows):
        for lower, upper in pairwise(listed):
            if upper[0] - lower[0] > (1 if amounts.fact.type == "integer" else 0):
                yield amounts.between(lower, upper, mode)
        for side, inwards, bound in (("below", listed, amounts.fact.min), ("above", listed[::-1], amounts.fact.max)):
            if side in table and inwards[0][0] != bound:
                yield amounts.past(inwards, side, show(value_of(table[side], _PAST_THE_END)))


def _amount_column(table: Entries, layout: Layout, names: Names) -> tuple[str, str]:
    """Reads `between`: the fact whose amounts the table lists, and how to fill the gaps between them."""
    between = table["between"]
    amounts = [name for name, columns in layout.tests.items() if len(columns) == 1 and names.fact(name).numeric]
    named = list(between) if isinstance(between, Entries) else [(name, between) for name in amounts]
    if len(named) != 1 or named[0][0] not in amounts:
        example = f"between: {{{(amounts or ['sum_insured'])[-1]}: lower}}"
        raise MistakeError("bad_format", f"Name the one column of amounts that is meant, as in {example}", between.at)
    name, mode = named[0]
    return name, show(value_of(mode, _BETWEEN))


class _Amounts:
    """The column of a table that lists amounts of one fact."""

    def __init__(self, name: str, names: Names) -> None:
        self._name, self._names, self.fact = name, names, names.fact(name)

    def series(self, rows: Sequence[Row]) -> Iterator[list[_Listed]]:
        """Yields each set of rows that differ only in their amount, lowest first."""
        groups: dict[tuple[tuple[str, str], ...], list[_Listed]] = {}
        for row in rows:
            if self._name in row.when and isinstance(amount := value_of(row.when[self._name], self.fact), Decimal):
                others = ((other, test) for other, test in row.when.items() if other != self._name)
                key = tuple((other, _normalised_test(test, self._names.find(other))) for other, test in others)
                groups.setdefault(key, []).append((amount, row))
        return (sorted(listed, key=lambda pair: pair[0]) for listed in groups.values())

    def between(self, lower: _Listed, upper: _Listed, mode: str) -> Row:
        (low, first), (high, second) = lower, upper
        then = self._on_a_line(lower, upper) if mode == "interpolate" else (second if mode == "upper" else first).then
        return self._testing(first, f"({show(low)}..{show(high)})")._replace(
            then=then,
            id=f"rows-{first.number}-{second.number}",
            because=f"Between rows {first.number} and {second.number}, {_HOW[mode]}.",
        )

    def past(self, inwards: Sequence[_Listed], side: str, mode: str) -> Row:
        """Makes the rule for amounts past one end. `inwards` starts at that end."""
        end, row = inwards[0]
        rule = self._testing(row, f"{'>' if side == 'above' else '<'} {show(end)}")._replace(
            id=f"{side}-row-{row.number}"
        )
        if mode == "nearest":
            return rule._replace(because=f"{side.capitalize()} row {row.number}, taking that row.")
        if (inner := next((one for one in inwards if one[0] != end), None)) is None:
            raise MistakeError("bad_format", "It takes two rows with different amounts to extrapolate.", row.at)
        lower, upper = (inner, inwards[0]) if side == "above" else (inwards[0], inner)
        because = (
            f"{side.capitalize()} row {row.number}, extrapolated from rows {lower[1].number} and {upper[1].number}."
        )
        return rule._replace(then=self._on_a_line(lower, upper), because=because)

    def _testing(self, row: Row, test: str) -> Row:
        return row._replace(when={**row.when, self._name: Scalar(test, row.when[self._name].at)})

    def _on_a_line(self, lower: _Listed, upper: _Listed) -> dict[str, Scalar | Picked]:
        """Writes each output as an expression for the straight line through the two rows' values."""
        (low, first), (high, second) = lower, upper
        share = f"({self.fact.written} - {show(low)}) / {show(high - low)}"
        return {name: _line(one, second.then[name], self._names.fact(name), share) for name, one in first.then.items()}


def _line(first: Scalar | Picked, second: Scalar | Picked, output: Fact, share: str) -> Scalar | Picked:
    if isinstance(first, Picked) and isinstance(second, Picked):
        pairs = ((value, one, second[value]) for value, one in first)
        cells = {v: _line(a, b, output, share) for v, a, b in pairs if isinstance(a, Scalar) and isinstance(b, Scalar)}
        return replace(first, entries=cells)
    low, high = value_of(first, output), value_of(second, output)
    if low == high:
        return first
    if not isinstance(low, Decimal) or not isinstance(high, Decimal):
        raise MistakeError("type_error", f"{output.name} is not a number, so it cannot be interpolated.", first.at)
    both = f"{first.at} and {second.at.rpartition(' ')[2]}"
    return Scalar(f"= {show(low)} + {show(high - low)} * {share}", both)


def _normalised_test(test: Scalar, fact: Fact | None) -> str:
    """Writes a test in a standard form, the same for "Fire" and "fire", and for "18-35" and "18 – 35"."""
    with suppress(InputError):
        if fact and (parsed := parse_test(test.text, fact, Names({}))):
            return str(replace(parsed, text=""))
    return test.text
