"""A declared fact, and the reading of a value against its declaration."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Literal

from text_to_num import alpha2digit

from engine.errors import InputError, MistakeError, nearest
from engine.facts import quick
from engine.facts.dates import read_date, read_moment
from engine.facts.numbers import exact, read_number
from engine.facts.structures import from_json, untyped
from engine.facts.units import convert
from engine.facts.values import Value, fold, show, spoken

FactType = Literal["choice", "boolean", "integer", "number", "money", "date", "datetime", "text", "object", "any"]
NUMERIC = frozenset({"integer", "number", "money"})
LONGEST_LIST = 1000
MOST_NESTED_ITEMS = 10_000

MAYBE = "maybe"
PLACEHOLDER = "{value}"
BOOLEANS = {
    **dict.fromkeys(["yes", "y", "true", "on", "1"], True),
    **dict.fromkeys(["no", "n", "false", "off", "0"], False),
}
_NO_NUMBER = frozenset({"na", "n/a", "#n/a", "nan", "null", "-", "?"})
"""What other programs write in a column of numbers where there is none."""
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
    reader: Callable[[object], Value] | None = None
    """Reads a value of a DMN type that facts have no type for, such as a structure or a duration."""
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a text fact, the spellings that the rules test for, keyed by their case-folded form."""
    is_name: bool = False
    """Whether this text fact is folded as names are, so that `Call-back` and `call back` are one value."""
    is_persons_age: bool = False
    """Whether it plays the role `age`."""
    fields: Mapping[str, "Fact"] = field(default_factory=dict)
    """The fields of an object, or of each item of a list, by their keys.

    A field's name says where it lies, as in `drivers[].age`. One that is `same_as` another fact is that fact itself.
    """
    item_label: str | None = None
    """What one item of the list is called, such as "car"."""
    timezone: str = "UTC"
    """The zone of a date and time that names none."""
    written_as: str | None = None
    """The name by which the rule that tests this fact calls it, if that is not its own."""

    @property
    def numeric(self) -> bool:
        return self.type in NUMERIC

    @property
    def ordered(self) -> bool:
        return self.numeric or self.type in ("date", "datetime")

    @property
    def structured(self) -> bool:
        """Whether its values may have parts, so that they cannot be cut into ranges or indexed."""
        return self.type in ("object", "any")

    @property
    def written(self) -> str:
        """The name as a rule writes it."""
        return self.written_as or self.name.rpartition("/")[2]

    @property
    def in_words(self) -> str:
        """The name as it reads in a sentence, without the product or the list that it belongs to."""
        return spoken(self.name.rpartition(".")[2])

    def key_of(self, name: str) -> str | None:
        """Finds the key of the field that goes by this name."""
        return name if name in self.fields else self._keys.get(fold(name))

    @cached_property
    def _keys(self) -> dict[str, str]:
        others = {fold(name): key for key, one in self.fields.items() for name in (*one.also, one.name)}
        return others | {fold(key): key for key in self.fields}

    @property
    def question(self) -> str:
        if self.ask:
            return self.ask
        name = self.label or self.in_words
        if self.fields:
            return f"What {'are' if self.many else 'is'} the {name} ({', '.join(map(spoken, self.fields))})?"
        if self.type == "boolean":
            return f"{name[:1].upper()}{name[1:]}: yes or no?"
        if self.unit and self.unit not in name:
            return f"What is the {name} (in {self.unit})?"
        return f"What is the {name}?"

    def read(self, raw: object) -> Value:
        """The value that typed text, a JSON value or a computed value stands for."""
        if self.fields:
            return _ObjectReader().read(self, raw, self.name)
        if not self.many:
            return self.read_one(raw)
        if isinstance(raw, str) and self.type == "any":
            raw = from_json(raw)
        if isinstance(raw, str):
            items = raw.strip().removeprefix("[").removesuffix("]")
            nothing = fold(items) == "none" and "none" not in self.values
            raw = [] if nothing else [item for item in re.split(r"[,;]", items) if item.strip()]
        if not isinstance(raw, list | tuple):
            raw = [] if raw is None else [raw]
        if len(raw) > LONGEST_LIST:
            raise InputError(f"A list holds at most {LONGEST_LIST} values.")
        return tuple(map(self.read_one, raw))

    @cached_property
    def quick_read(self) -> quick.Read:
        """Gives what `read` gives, by a shorter way for the commonest values."""
        return self._quick_reader(self.read)

    def _quick_reader(self, otherwise: quick.Read) -> quick.Read:
        if self.many and self.fields and not any(one.fields for one in self.fields.values()):
            fields = {key: one._quick_reader(one._read_known) for key, one in self.fields.items()}
            least, most = (int(end) if isinstance(end, Decimal) else None for end in (self.min, self.max))
            return quick.list_reader(fields, range(least or 0, min(most or LONGEST_LIST, LONGEST_LIST) + 1), otherwise)
        if self.many:
            return otherwise
        if self.numeric:
            return quick.number_reader(self.min, self.max, is_whole=self.type == "integer", otherwise=otherwise)
        if self.type == "choice":
            return quick.choice_reader(self.values, otherwise)
        if self.type == "text" and not (self.is_name or self.spellings):
            return quick.text_reader(otherwise)
        return quick.boolean_reader(otherwise) if self.type == "boolean" else otherwise

    def _read_known(self, raw: object) -> Value:
        if is_unknown(raw):
            raise InputError(f"{self.name} is not given.")
        return self.read(raw)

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
        if self.type in ("date", "datetime"):
            return read_date(str(raw)) if self.type == "date" else read_moment(str(raw), self.timezone)
        if self.type == "text" and self.null_if_absent and isinstance(raw, str):
            return self._as_the_rules_spell(raw)  # To DMN, the spaces around a text are a part of it.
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
        if self.optional and self.numeric and text.strip().casefold() in _NO_NUMBER:
            return True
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
        raw = from_json(raw) if isinstance(raw, str) else raw
        return self.reader(raw) if self.reader else untyped(raw)


class _ObjectReader:
    """Reads one object or list of objects, and counts its items. An error names the place, as in `drivers[2].age`."""

    def __init__(self) -> None:
        self._items = 0

    def read(self, fact: Fact, raw: object, at: str) -> Value:
        if not fact.fields:
            try:
                return fact.read(raw)
            except InputError as error:
                raise InputError(f"{at}: {error}") from None
        if isinstance(raw, str):
            raw = [] if fact.many and fold(raw) == "none" else from_json(raw)
        if not fact.many:
            return self._one(fact, raw, at)
        if not isinstance(raw, list | tuple):
            raise InputError(f'{at} is a list. Write it in JSON, as in [{{"{next(iter(fact.fields))}": …}}].')
        self._count(fact, len(raw), at)
        return tuple(self._one(fact, item, f"{at}[{number}]") for number, item in enumerate(raw, 1))

    def _count(self, fact: Fact, length: int, at: str) -> None:
        self._items += length
        most = min(int(fact.max), LONGEST_LIST) if isinstance(fact.max, Decimal) else LONGEST_LIST
        if length > most:
            raise InputError(f"{at} has {length:,} items, and may have at most {most:,}.")
        if isinstance(fact.min, Decimal) and length < fact.min:
            raise InputError(f"{at} has {length} items, and needs at least {fact.min}.")
        if self._items > MOST_NESTED_ITEMS:
            raise InputError(f"A list and the lists inside it may have at most {MOST_NESTED_ITEMS:,} items in all.")

    def _one(self, fact: Fact, raw: object, at: str) -> Value:
        if not isinstance(raw, Mapping):
            raise InputError(f"{at} must be an object, with the fields {', '.join(fact.fields)}.")
        values: dict[str, Value] = {}
        for name, part in raw.items():
            if (key := fact.key_of(str(name))) is None:
                raise InputError(f'{at} has no field "{str(name)[:60]}".{nearest(str(name), fact.fields)}')
            if key in values:
                raise InputError(f"{at}.{key} is given twice.")
            if not is_unknown(part):
                values[key] = self.read(fact.fields[key], part, f"{at}.{key}")
        return values


def is_unknown(raw: object) -> bool:
    """Whether what a caller gave stands for an unknown value, as null and empty text do."""
    return raw is None or (isinstance(raw, str) and not raw.strip())


UNTYPED = Fact("value", "any", optional=True)
