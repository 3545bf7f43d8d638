"""All the facts of a workspace, found by any of their names."""

from collections.abc import Collection, Iterator, Mapping
from copy import copy
from decimal import Decimal
from functools import cache
from math import ceil, floor

from engine.errors import InputError, nearest
from engine.facts.fact import Fact, is_unknown
from engine.facts.fields import field_at
from engine.facts.numbers import LARGEST
from engine.facts.values import Value, fold

_LARGEST_COMMON_NUMBER = 120


class FactsError(InputError):
    """Given facts that are refused, each with its reason."""

    def __init__(self, reasons: Mapping[str, str]) -> None:
        super().__init__("\n".join(f"{name}: {reason}" for name, reason in reasons.items()))
        self.reasons = reasons


class Vocabulary(Mapping[str, Fact]):
    """The facts that may be given. `outputs` are the names that only a decision may settle.

    A product's own fact, such as `motor.excess`, also goes by its short name where that is not ambiguous.
    """

    def __init__(self, facts: Mapping[str, Fact], outputs: Collection[str] = ()) -> None:
        self._facts = {name: fact for name, fact in facts.items() if name not in outputs}
        self._outputs = {fold(name) for name in outputs}
        self._quick = {name: (_common_values_of(one), *_integer_bounds_of(one)) for name, one in self._facts.items()}
        self._called: dict[str, list[Fact]] = {}
        for fact in self._facts.values():
            for name in dict.fromkeys(
                map(fold, (*fact.also, *([] if fact.null_if_absent else fact.name.split(".")[1:])))
            ):
                self._called.setdefault(name, []).append(fact)
        self._called |= {fold(name): [fact] for name, fact in self._facts.items()}

        self._of_product: dict[str, Vocabulary] = {}
        self.short_names = {
            fold(name.partition(".")[2])
            for name, fact in self._facts.items()
            if "." in name and not fact.null_if_absent
        }
        """The folded names by which products know their own facts."""

    def of_product(self, product: str | None) -> "Vocabulary":
        """This vocabulary as a product sees it: a short name means the product's own fact before any other."""
        if not product:
            return self
        key = fold(product)
        if key not in self._of_product:
            own = own_facts(self._facts, key)
            if not own:
                return self
            narrowed = copy(self)
            narrowed._called = self._called | {fold(name): [fact] for name, fact in own.items()}
            narrowed._quick = {name: known for name, known in self._quick.items() if name not in own}
            self._of_product[key] = narrowed
        return self._of_product[key]

    def __getitem__(self, name: str) -> Fact:
        return self._facts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)

    @property
    def lists(self) -> list[Fact]:
        """The lists whose items have fields."""
        return [fact for fact in self._facts.values() if fact.fields and fact.many]

    def called(self, name: str) -> list[Fact]:
        """Every fact that goes by this name."""
        return self._called.get(fold(name), [])

    def find(self, name: str) -> Fact | None:
        """The fact that a column header or a typed name stands for. It may be one item's field."""
        return self._whole(name) or field_at(name, self._whole)

    def _whole(self, name: str) -> Fact | None:
        if name in self._quick:
            return self._facts[name]
        facts = self.called(name)
        if len(facts) > 1:
            raise InputError(f'"{name}" could be {" or ".join(f.name for f in facts)}. Use the name itself.')
        return facts[0] if facts else None

    def named(self, name: str) -> Fact:
        """Finds a fact as `find` does, but raises an error with advice where there is none."""
        if fact := self.find(name):
            return fact
        if fold(name) in self._outputs:
            raise InputError(f'"{name}" is the output of a decision, and cannot be given as a fact.')
        raise InputError(f'No fact is called "{name[:60]}".{nearest(name, self._facts)}')

    def read(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Reads the given facts into typed values, keyed by their declared names.

        Null and empty text are unknown, and are left out. This is the fast path: another name or a bad value sends it
        to `_read_by_any_name`.
        """
        values: dict[str, Value] = {}
        quick = self._quick
        try:
            for name, raw in given.items():
                common, low, high = quick[name]
                if type(raw) is int and low <= raw <= high:  # The type is looked at because True and 1.0 equal 1.
                    values[name] = common[raw] if raw in common else Decimal(raw)
                elif type(raw) is str and raw in common:
                    values[name] = common[raw]
                elif raw is not None and (type(raw) is not str or raw.strip()):
                    values[name] = self._facts[name].quick_read(raw)
        except (KeyError, InputError):
            return self._read_by_any_name(given)
        return values

    def _read_by_any_name(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Reads facts that are given by any of their names, and reports the bad values together."""
        values: dict[str, Value] = {}
        reasons = {}
        for name, raw in given.items():
            try:
                fact = self.named(name)
                if is_unknown(raw):
                    continue
                value = fact.read(raw)
                if values.setdefault(fact.name, value) != value:
                    raise InputError(f"{fact.name} is given twice, with different values.")
            except InputError as error:
                reasons[name[:60]] = str(error)
                if len(reasons) == 20:
                    break
        if reasons:
            raise FactsError(reasons)
        return values


def own_facts(facts: Mapping[str, Fact], product: str) -> dict[str, Fact]:
    """A product's own facts, by their short names."""
    split = ((*name.partition("."), fact) for name, fact in facts.items())
    return {short: fact for owner, _, short, fact in split if short and fold(owner) == fold(product)}


def _integer_bounds_of(fact: Fact) -> tuple[int, int]:
    """The least and the greatest integer that the fact can be. The range is empty unless it is one number."""
    if fact.many or not fact.numeric:
        return 1, 0
    low = ceil(fact.min) if isinstance(fact.min, Decimal) else 1 - LARGEST
    high = floor(fact.max) if isinstance(fact.max, Decimal) else LARGEST - 1
    return low, high


def _common_values_of(fact: Fact) -> Mapping[str | int, Value]:
    """Reads in advance the values that most requests hold: declared choices, and numbers as small as an age."""
    if fact.type == "choice" and not fact.many:
        return {value: value for value in fact.values if value.strip()}
    low, high = _integer_bounds_of(fact)
    return _small_numbers(max(low, 0), min(high, _LARGEST_COMMON_NUMBER))


@cache
def _small_numbers(low: int, high: int) -> Mapping[str | int, Value]:
    return {written: Decimal(number) for number in range(low, high + 1) for written in (number, str(number))}
