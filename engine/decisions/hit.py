"""Hit policies: what a table gives when several rules match."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import StrEnum

from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.numbers import total
from engine.facts.values import Value, fold, spoken


class Hit(StrEnum):
    UNIQUE = "unique"
    FIRST = "first"
    PRIORITY = "priority"
    ANY = "any"
    COLLECT = "collect"
    RULE_ORDER = "rule order"
    OUTPUT_ORDER = "output order"
    SUM = "collect sum"
    MIN = "collect min"
    MAX = "collect max"
    COUNT = "collect count"

    @property
    def lists(self) -> bool:
        """Whether the outputs are a list, with an entry for each rule that matches."""
        return self in (Hit.COLLECT, Hit.RULE_ORDER, Hit.OUTPUT_ORDER)

    @property
    def aggregates(self) -> bool:
        return self in (Hit.SUM, Hit.MIN, Hit.MAX, Hit.COUNT)

    @property
    def ranks(self) -> bool:
        """Whether the matching rules are ordered by their outputs."""
        return self in (Hit.PRIORITY, Hit.OUTPUT_ORDER)

    @property
    def single(self) -> bool:
        """Whether the table gives the result of one rule."""
        return not self.lists and not self.aggregates


_LETTERS = dict(zip(["u", "f", "p", "a", "c", "r", "o", "c+", "c<", "c>", "c#"], Hit, strict=True))


def read_hit(text: str) -> Hit:
    name = spoken(fold(text))
    for hit in Hit:
        if name in (hit, hit.removeprefix("collect ")) or _LETTERS.get(name) is hit:
            return hit
    raise InputError(f'"{text}" is not a hit policy.{nearest(name, Hit)}')


def rank(result: Mapping[str, object], outputs: Mapping[str, Fact]) -> list[int]:
    """The sort key of a result under `priority` and `output order`, where lower is better.

    A choice's first value ranks highest, and the first output counts most.
    """
    return [
        fact.values.index(value) if (value := result.get(name)) in fact.values else len(fact.values)
        for name, fact in outputs.items()
    ]


def aggregate(hit: Hit, values: Sequence[Value]) -> Value:
    if hit is Hit.COUNT:
        return Decimal(len(values))
    numbers = [value for value in values if isinstance(value, Decimal)]
    if hit is Hit.SUM:
        return total(numbers)
    return min(numbers, default=None) if hit is Hit.MIN else max(numbers, default=None)
