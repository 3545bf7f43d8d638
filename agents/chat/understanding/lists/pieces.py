"""Cuts a message into the pieces that may each describe one item, and finds the fields that a piece states."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from agents.chat.language.lexicon import Lexicon, Mention
from agents.chat.language.quantities import Quantity
from agents.chat.understanding.measures import problem_with, values_as
from agents.chat.understanding.utterance import Span, Utterance, span_of
from engine.facts.fact import Fact
from engine.facts.values import Value


class Listed(NamedTuple):
    """A list that the local reader found, and the stretches of the message that it was read from."""

    items: tuple[Mapping[str, Value], ...]
    spans: Sequence[Span]


@lru_cache(maxsize=256)
def _lexicon_of(items: Fact) -> Lexicon:
    return Lexicon(replace(field, name=key) for key, field in items.fields.items() if not field.fields)


class Pieces:
    """One message, as it bears on the fields of one list."""

    def __init__(self, utterance: Utterance, items: Fact, about: Collection[str]) -> None:
        """`about` names the other facts of the topic."""
        self.utterance, self.fields, self.about = utterance, items.fields, about
        self._items = items

    @cached_property
    def _mentions(self) -> Sequence[Mention]:
        return [one for one in _lexicon_of(self._items).mentions(self.utterance.words) if not one.sense.weak]

    def split(self, span: Span, separator: re.Pattern[str]) -> Iterator[Span]:
        """Cuts a stretch of the message at a separator, but never inside a number or a date."""
        start = span.start
        for found in separator.finditer(self.utterance.text, *span):
            if not any(span_of(one).overlaps(Span(*found.span())) for one in self.utterance.quantities):
                yield Span(start, found.start())
                start = found.end()
        yield Span(start, span.end)

    def mentions(self, span: Span) -> list[Mention]:
        """The fields' listed words in a piece. The name of each one's fact is the field's key."""
        return [one for one in self._mentions if span.overlaps(self.utterance.span_of(one))]

    def numbers(self, span: Span) -> list[Quantity]:
        return [one for one in self.utterance.quantities if span.overlaps(span_of(one))]

    def choices(self, span: Span) -> dict[str, Value]:
        """The choices and yes-or-no fields that a piece states. One for which it names two values is left unknown."""
        found: dict[str, set[Value]] = {}
        for (field, value, *_), _, _, negated in self.mentions(span):
            if field.type == "boolean":
                found.setdefault(field.name, set()).add((value is not False) != negated)
            elif value is not None and not negated:
                found.setdefault(field.name, set()).add(value)
        return {key: values.pop() for key, values in found.items() if len(values) == 1}

    def value(self, number: Quantity, key: str) -> Value:
        """The value that a number gives a field, or None if it cannot be that field's."""
        field = self.fields[key]
        values = values_as(number, field, self.utterance.today) if field.ordered and not field.many else ()
        return values[0] if len(values) == 1 and not problem_with(field, values[0]) else None

    def other_facts(self, span: Span) -> list[tuple[Fact, Span]]:
        """The facts outside the list that a piece names in words which are no field's, each with its place."""
        utterance, own = self.utterance, [self.utterance.span_of(one) for one in self.mentions(span)]
        named = ((one.sense.fact, utterance.span_of(one)) for one in utterance.mentions if not one.sense.weak)
        return [(fact, at) for fact, at in named if span.overlaps(at) and not any(map(at.overlaps, own))]
