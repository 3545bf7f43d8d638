"""A declared fact, and the reading of a value against its declaration."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Literal

from text_to_num import alpha2digit

from engine.errors import InputError, MistakeError, nearest
from engine.facts.dates import read_date
from engine.facts.numbers import exact, read_number
from engine.facts.units import convert
from engine.facts.values import Value, fold, show, spoken

FactType = Literal["choice", "boolean", "integer", "number", "money", "date", "text", "any"]
NUMERIC = frozenset({"integer", "number", "money"})
LONGEST_LIST = 1000
DEEPEST_STRUCTURE = 20

MAYBE = "maybe"
PLACEHOLDER = "{value}"
BOOLEANS = {
    **dict.fromkeys(["yes", "y", "true", "on", "1"], True),
    **dict.fromkeys(["no", "n", "false", "off", "0"], False),
}
_JSON_SCALAR = re.compile(r"true|false|-?(?:0|[1-9][0-9]{0,29})(?:\.[0-9]{1,60})?")
_WITH_UNIT = re.compile(r"(.*\d)\s*([^\W\d]+)")


@dataclass(frozen=True, eq=False)
class Fact:
    """The declaration of a fact: its type, the values that it may take, and the words that people use for it."""

    name: str
    type: FactType
    location: str = ""
    ask: str | None = None
    also: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What people say for each value. A boolean's are under "yes", "no" and "maybe"."""
    label: str | None = None
    """The name as people write it, such as CLTV."""
    means: str | None = None
    """One plain sentence that states the fact. `{value}` in it stands for the value."""
    meanings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each value, the sentences that state it, of which one must hold. A boolean's are under "yes" and "no"."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    min: Decimal | date | None = None
    max: Decimal | date | None = None
    unit: str | None = None
    currency: str | None = None
    many: bool = False
    optional: bool = False
    assume: tuple[Value] | None = None
    """The value to assume when the fact is not given. It is wrapped in a tuple, because `none` can be assumed."""
    from_records_only: bool = False
    null_if_absent: bool = False
    """Whether the fact is null, and not unknown, when it is left out. DMN inputs behave so."""
    parts: Mapping[str, "Fact"] = field(default_factory=dict)
    """The components of a DMN structure."""
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a text fact, the spellings that the rules test for, keyed by their case-folded form."""
    is_name: bool = False
    """Whether this text fact is folded as names are, so that `Call-back` and `call back` are one value."""
    is_persons_age: bool = False
    """Whether it plays the role `age`."""

    @property
    def numeric(self) -> bool:
        return self.type in NUMERIC

    @property
    def ordered(self) -> bool:
        return self.numeric or self.type == "date"

    @property
    def question(self) -> str:
        if self.ask:
            return self.ask
        name = self.label or spoken(self.name)
        if self.type == "boolean":
            return f"{name[:1].upper()}{name[1:]}: yes or no?"
        if self.unit and self.unit not in name:
            return f"What is the {name} (in {self.unit})?"
        return f"What is the {name}?"

    def read(self, raw: object) -> Value:
        """The value that typed text, a JSON value or a computed value stands for."""
        if not self.many:
            return self.read_one(raw)
        if isinstance(raw, str) and self.type == "any":
            raw = _from_json(raw)
        if isinstance(raw, str):
            items = raw.strip().removeprefix("[").removesuffix("]")
            nothing = fold(items) == "none" and "none" not in self.values
            raw = [] if nothing else [item for item in re.split(r"[,;]", items) if item.strip()]
        if not isinstance(raw, list | tuple):
            raw = [] if raw is None else [raw]
        if len(raw) > LONGEST_LIST:
            raise InputError(f"A list holds at most {LONGEST_LIST} values.")
        return tuple(map(self.read_one, raw))

    def read_one(self, raw: object) -> Value:
        """Reads a single value, or one item of a list, and checks it against the fact's bounds."""
        value = self.literal(raw)
        if isinstance(value, Decimal | date):
            self._check_bounds(value)
        return value

    def literal(self, raw: object) -> Value:
        """Reads a value of this fact's type without checking `min` and `max`.

        The end of a range may lie outside them.
        """
        if raw is None or (isinstance(raw, str) and self._means_none(raw)):
            if not self.optional:
                raise MistakeError("impossible_value", f'{self.name} cannot be none: it is not "optional".')
            return None
        if self.type == "any":
            return self._structure(raw)
        if isinstance(raw, list | tuple | Mapping):
            raise InputError(f"{self.name} takes one value, not several.")
        if isinstance(raw, int | Decimal) and not isinstance(raw, bool):
            raw = exact(raw)
            if self.numeric:
                return raw
        if self.type == "date":
            return raw.date() if isinstance(raw, datetime) else read_date(str(raw))
        text = (show(raw) if isinstance(raw, bool | Decimal) else str(raw)).strip()
        if self.numeric:
            return self._number(text)
        if self.type == "text":
            return fold(text) if self.is_name else self._as_the_rules_spell(text)
        return self._choice(text)

    def _choice(self, text: str) -> str | bool:
        chosen = self._choices.get(text, self._choices.get(fold(text)))
        if chosen is None:
            allowed = " Write yes or no." if self.type == "boolean" else nearest(text, self.values)
            raise MistakeError("impossible_value", f'"{text[:60]}" is not a value of {self.name}.{allowed}')
        return chosen

    def _as_the_rules_spell(self, text: str) -> str:
        known = self.spellings.get(text.casefold(), (text,))
        if len(known) > 1 and text not in known:
            raise InputError(f'The rules tell "{known[0]}" from "{known[1]}". Give {self.name} as one of them.')
        return text if text in known else known[0]

    @cached_property
    def _choices(self) -> dict[str, str | bool]:
        """Maps each accepted word to its value. A word that could mean two values is left out."""
        if self.type == "boolean":
            return {**{fold(w): BOOLEANS[side] for side in ("yes", "no") for w in self.words.get(side, ())}, **BOOLEANS}
        named: dict[str, set[str]] = {}
        for value in self.values:
            for word in (value, *self.words.get(value, ())):
                named.setdefault(fold(word), set()).add(value)
        loose = {word: min(values) for word, values in named.items() if len(values) == 1}
        return {**loose, **{value: value for value in self.values}}

    def _means_none(self, text: str) -> bool:
        """Whether this text stands for `none`, and is not itself a value of the fact."""
        if self.null_if_absent and self.type in ("text", "any"):
            return False
        if self.null_if_absent and text == "null":
            return text not in self.values
        if len(text) > 10 or text.strip().casefold() != "none":
            return False
        return "none" not in self._choices and (self.optional or self.type != "text")

    def _number(self, text: str) -> Decimal:
        if self.unit and (found := _WITH_UNIT.fullmatch(alpha2digit(text[:100], "en", 0))):
            converted = convert(read_number(found[1]), found[2], self.unit)
            if converted is not None:
                return converted
        return read_number(text, percent=self.unit == "percent", currency=self.currency)

    def _check_bounds(self, value: Decimal | date) -> None:
        if self.type == "integer" and isinstance(value, Decimal) and value != value.to_integral_value():
            problem = "is not a whole number"
        elif self.min is not None and value < self.min:  # type: ignore[operator]
            problem = f"is below the least allowed, {show(self.min)}"
        elif self.max is not None and value > self.max:  # type: ignore[operator]
            problem = f"is above the most allowed, {show(self.max)}"
        else:
            return
        raise MistakeError("impossible_value", f"{show(value)} {problem}.")

    def _structure(self, raw: object) -> Value:
        raw = _from_json(raw) if isinstance(raw, str) else raw
        if not self.parts:
            return _untyped(raw, DEEPEST_STRUCTURE)
        if not isinstance(raw, Mapping):
            raise InputError(f"{self.name} is a structure. Give a JSON object with {', '.join(self.parts)}.")
        for name in raw:
            if name not in self.parts:
                raise InputError(f'{self.name} has no part "{name}".{nearest(str(name), self.parts)}')
        return {name: self.parts[name].read(part) for name, part in raw.items()}


def _from_json(text: str) -> object:
    """Parses text as JSON if it is JSON. The command line and sheets write a value with no declared type so."""
    if text.lstrip().startswith(("{", "[")) or _JSON_SCALAR.fullmatch(text):
        with suppress(ValueError, ArithmeticError, RecursionError):
            return json.loads(text, parse_float=Decimal)
    return text


def _untyped(raw: object, depth: int) -> Value:
    """Converts a JSON value that has no declared type. `depth` is how many more levels it may nest."""
    if depth < 0:
        raise InputError(f"A value nests at most {DEEPEST_STRUCTURE} deep.")
    if isinstance(raw, Mapping):
        return {name: _untyped(part, depth - 1) for name, part in raw.items()}
    if isinstance(raw, list | tuple):
        return tuple(_untyped(item, depth - 1) for item in raw)
    if raw is None or isinstance(raw, str | bool | date):
        return raw
    return exact(raw) if isinstance(raw, int | Decimal) else read_number(str(raw))


UNTYPED = Fact("value", "any", optional=True)
