"""The model reader. The model must call tools, and its calls are its reading: a topic, and facts with evidence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from agents.chat.dialogue.people import age_facts, people_in
from agents.chat.dialogue.state import PEOPLE, Case
from agents.chat.language.quantities import Quantity, quantities
from agents.chat.understanding.agreement import ModelFacts, Quoted
from agents.chat.understanding.intent.asking import Act
from agents.chat.understanding.intent.service_examples import Service
from agents.chat.understanding.measures import values_as
from agents.chat.understanding.utterance import Span, Utterance
from agents.chat.understanding.values.facts import DAY
from agents.llm.schemas import EVIDENCE, NEW_CASE, givable
from agents.tools.topics import Topic
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value


class ModelReading(NamedTuple):
    """What the language model read in a message, once its evidence has been checked."""

    act: Act
    topics: Sequence[Topic] = ()
    """The one decision, or each product."""
    facts: Sequence[ModelFacts] = ()
    """The facts that it read, in one set for each thing that was lost."""
    is_new: bool | None = None
    """Whether it is a new case. None where the model does not say."""
    ends_call: bool = False
    service: Service | None = None
    collected: Mapping[str, Value] = {}
    """The values that it read for a request."""


class Call(NamedTuple):
    """One of the model's calls to a tool that gives a ruling."""

    topics: Sequence[Topic]
    """The topic that the tool rules on, or all the products for a comparison."""
    arguments: Mapping[str, Any]


def _is_a_new_case(call: Call, facts: ModelFacts) -> bool | None:
    """Whether the model takes it for a new case. If it does not say, a quotation from an earlier turn means no."""
    said_new = call.arguments.get(NEW_CASE)
    if isinstance(said_new, bool):
        return said_new
    quotes_earlier = any(not one.span for one in facts.values())
    return False if quotes_earlier else None


def _plain_values(fact: Fact, value: Value) -> Iterator[tuple[Fact, Value]]:
    """Yields each single value inside a list or an object, with its declaration."""
    if isinstance(value, tuple):
        yield from (pair for item in value for pair in _plain_values(fact, item))
    elif fact.fields and isinstance(value, Mapping):
        yield from (pair for key, part in value.items() for pair in _plain_values(fact.fields[key], part))
    else:
        yield fact, value


class Evidence:
    """Checks a model's arguments against what the conversation really says, and drops the unfounded ones."""

    def __init__(self, utterance: Utterance, earlier: Sequence[str], case: Case) -> None:
        self._utterance, self._earlier = utterance, earlier
        self._ages = {person.age for person in people_in(case.values.get(PEOPLE))}

    def reading_of(self, calls: Sequence[Call]) -> ModelReading | None:
        """The reading of calls that are all about one case. None if it gave facts and the conversation holds none."""
        first = calls[0]
        each = [self._facts_of(call) for call in calls if call.topics == first.topics]
        if not any(each) and any(name in givable(first.topics) for name in first.arguments):
            return None
        is_new = _is_a_new_case(first, each[0])
        topics = list(dict.fromkeys(topic for call in calls for topic in call.topics if topic.intent == "quote"))
        if len(first.topics) > 1:
            return ModelReading("comparison", topics, each[:1], is_new)
        distinct = [facts for at, facts in enumerate(each) if facts not in each[:at]]
        return ModelReading(
            first.topics[0].intent, topics if first.topics[0] in topics else first.topics, distinct, is_new
        )

    def collected(self, facts: Sequence[Fact], given: Mapping[str, object]) -> dict[str, Value]:
        """The choices and texts for a request. Text must be the message's own words, and numbers are read locally."""
        values: dict[str, Value] = {}
        said = " ".join(self._utterance.text.casefold().split())
        for fact in (fact for fact in facts if given.get(fact.name)):
            with suppress(InputError):
                value = fact.read(given[fact.name])
                is_own_words = isinstance(value, str) and " ".join(value.casefold().split()) in said
                if fact.type in ("choice", "boolean") or is_own_words:
                    values[fact.name] = value
        return values

    def _facts_of(self, call: Call) -> dict[str, Quoted]:
        """The facts of a call that their quotations bear out."""
        facts = givable(call.topics) | {AS_OF: DAY}
        evidence = call.arguments.get(EVIDENCE)
        found = {}
        for name, raw in call.arguments.items():
            quotation = evidence.get(name) if isinstance(evidence, Mapping) else None
            if name in facts and isinstance(quotation, str | list):
                with suppress(InputError):
                    found[facts[name].name] = self._quoted(facts[name], raw, quotation)
        return found

    def _quoted(self, fact: Fact, raw: object, quotation: str | list[Any]) -> Quoted:
        """Reads one value, and raises InputError unless its quotation states it. A null withdraws the fact."""
        places = [self._place_of(str(part)) for part in ([quotation] if isinstance(quotation, str) else quotation[:20])]
        if not places:
            raise InputError("There is no quotation.")
        value = None if raw is None else fact.read(raw)
        numbers = [
            one for text, span in places for one in self._numbers_at(text, span, whole=fact.many or bool(fact.fields))
        ]
        words = " ".join(text[span.start : span.end] for text, span in places)
        if not all(self._is_stated(field, one, numbers, words) for field, one in _plain_values(fact, value)):
            raise InputError("The quotation does not state the value.")
        return Quoted(value, next((span for text, span in places if text is self._utterance.text), None))

    def _place_of(self, quotation: str) -> tuple[str, Span]:
        """The latest message that holds the quotation, whatever its letter case, spacing and kind of apostrophe."""
        parts = re.findall(r"\w+", quotation[:4000])
        pattern = re.compile(r"(?<!\w)" + r"\W*".join(map(re.escape, parts)), re.IGNORECASE)
        for text in (self._utterance.text, *reversed(self._earlier)) if parts else ():
            if found := pattern.search(text):
                return text, Span(*found.span())
        raise InputError("The quotation is not in the conversation.")

    def _numbers_at(self, text: str, span: Span, *, whole: bool) -> list[Quantity]:
        """The quantities within a quotation, or with `whole` those of its whole message.

        A list's ages may stand anywhere in the message, since one quotation seldom holds them all.
        """
        found = self._utterance.quantities if text is self._utterance.text else quantities(text, self._utterance.today)
        return [one for one in found if whole or span.overlaps(Span(one.start, one.end))]

    def _is_stated(self, fact: Fact, value: Value, numbers: Sequence[Quantity], words: str) -> bool:
        """Whether the quotation states the value.

        A number or date must be what its quotation parses to, and text must be the quotation's own words.
        """
        if value is None or fact.type in ("choice", "boolean"):
            return True
        if not isinstance(value, Decimal | date):
            return (
                isinstance(value, str) and value.casefold() in fact.spellings and value.casefold() in words.casefold()
            )
        if (age_facts({fact.name: fact}) and value in self._ages) or (value == 0 and not any(map(str.isdigit, words))):
            return True
        ways: list[Any] = [values_as(one, fact, self._utterance.today) for one in numbers]
        return any(
            min(values) <= value <= max(values) if len(values) > 2 else value in values for values in ways if values
        )
