"""What lies at the end of one branch through the unknown facts."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.decisions.decision import NoOutputsError
from engine.decisions.rule import Rule
from engine.decisions.ruling import Status
from engine.facts.places import Item


@dataclass(frozen=True, slots=True)
class Open:
    """A value that an expression would compute from facts that are missing."""

    text: str
    needs: tuple[str, ...]


class Outcome(NamedTuple):
    status: Status
    rules: tuple[Rule, ...] = ()
    outputs: Any = None
    """The outputs as in a ruling, except that any value may be `Open`. Under `needs_facts`, it is one `Open`."""
    cause: str | None = None

    @classmethod
    def of_failure(cls, failure: NoOutputsError) -> "Outcome":
        return cls(failure.status, failure.rules, cause=failure.cause)

    @property
    def is_failure(self) -> bool:
        return self.status in ("no_rule", "conflict", "error")

    @property
    def meaning(self) -> Hashable:
        """A key that is equal for two outcomes when a caller would get the same from both."""
        return self.status, frozen(self.outputs)


def frozen(value: object) -> Hashable:
    """Makes a hashable key of a value. It includes the type, because True, 1 and Decimal(1) are equal."""
    if isinstance(value, Item):
        return value.place, frozen(dict(value))
    if isinstance(value, Mapping):
        return frozenset((name, frozen(part)) for name, part in value.items())
    return tuple(map(frozen, value)) if isinstance(value, tuple) else (type(value), value)


def open_parts(value: object) -> Iterator[Open]:
    """Yields each `Open` inside a value, however deeply it is nested."""
    if isinstance(value, Open):
        yield value
    elif isinstance(value, Mapping | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from open_parts(part)


def with_open_as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: with_open_as_text(part) for name, part in value.items()}
    if isinstance(value, tuple):
        return tuple(map(with_open_as_text, value))
    return f"= {value.text}" if isinstance(value, Open) else value
