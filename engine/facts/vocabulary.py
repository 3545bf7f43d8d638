"""All the facts of a workspace, found by any of their names."""

from collections.abc import Callable, Collection, Iterator, Mapping
from decimal import Decimal
from math import ceil, floor

from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.numbers import LARGEST
from engine.facts.values import Value, fold


class FactsError(InputError):
    """Given facts that are refused, each with its reason."""

    def __init__(self, reasons: Mapping[str, str]) -> None:
        super().__init__("\n".join(f"{name}: {reason}" for name, reason in reasons.items()))
        self.reasons = reasons


class Vocabulary(Mapping[str, Fact]):
    """The facts that may be given. `outputs` are the names that only a decision may settle."""

    def __init__(self, facts: Mapping[str, Fact], outputs: Collection[str] = ()) -> None:
        self._facts = {name: fact for name, fact in facts.items() if name not in outputs}
        self._outputs = {fold(name) for name in outputs}
        self._readers = {name: _reader(fact) for name, fact in self._facts.items()}
        self._called: dict[str, list[Fact]] = {}
        for fact in self._facts.values():
            for name in dict.fromkeys(map(fold, fact.also)):
                self._called.setdefault(name, []).append(fact)
        self._called |= {fold(name): [fact] for name, fact in self._facts.items()}

    def __getitem__(self, name: str) -> Fact:
        return self._facts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)

    def find(self, name: str) -> Fact | None:
        """The fact that a column header or a typed name stands for."""
        if name in self._facts:
            return self._facts[name]
        facts = self._called.get(fold(name), [])
        if len(facts) > 1:
            raise InputError(f'"{name}" could be {" or ".join(f.name for f in facts)}. Use the name itself.')
        return facts[0] if facts else None

    def named(self, name: str) -> Fact:
        if fact := self.find(name):
            return fact
        if fold(name) in self._outputs:
            raise InputError(f'"{name}" is the output of a decision, and cannot be given as a fact.')
        raise InputError(f'No fact is called "{name[:60]}".{nearest(name, self._facts)}')

    def read(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Typed values by declared name. Null and empty text are unknown, and are left out."""
        readers, values = self._readers, {}
        try:
            for name, raw in given.items():
                values[name] = readers[name](raw)
        except (KeyError, InputError):
            return self._read_with_care(given)
        return values

    def _read_with_care(self, given: Mapping[str, object]) -> dict[str, Value]:
        values: dict[str, Value] = {}
        reasons = {}
        for name, raw in given.items():
            try:
                fact = self.named(name)
                if _is_unknown(raw):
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


def _is_unknown(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


def _reader(fact: Fact) -> Callable[[object], Value]:
    """`fact.read`, with a short cut for the plain JSON values that nearly every request holds."""

    def read(raw: object) -> Value:
        if _is_unknown(raw):
            raise KeyError(fact.name)  # As for a name that is not the fact's own, the careful reading takes over.
        return fact.read(raw)

    if fact.many:
        return read
    if fact.type == "choice":
        values = frozenset(fact.values)
        return lambda raw: raw if type(raw) is str and raw in values else read(raw)
    if fact.type == "boolean":
        return lambda raw: raw if type(raw) is bool else read(raw)
    if not fact.numeric:
        return read
    low = ceil(fact.min) if isinstance(fact.min, Decimal) else 1 - LARGEST
    high = floor(fact.max) if isinstance(fact.max, Decimal) else LARGEST - 1
    return lambda raw: Decimal(raw) if type(raw) is int and low <= raw <= high else read(raw)
