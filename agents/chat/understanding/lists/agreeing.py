"""Agrees the lists that the two readers found in a message, and keeps their words from being read a second time."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.state import Case, Slot, Stated
from agents.chat.understanding.agreement import Agreement, ModelFacts
from agents.chat.understanding.lists.counted import counted_items, nouns_of
from agents.chat.understanding.lists.pieces import Listed, Pieces
from agents.chat.understanding.lists.priced import priced_items
from agents.chat.understanding.utterance import Utterance, span_of
from agents.tools.topics import Topic
from engine.errors import InputError
from engine.evaluation.items import shared_fields
from engine.facts.fact import Fact


def lists_in(utterance: Utterance, topic: Topic) -> dict[Fact, Listed]:
    """The topic's lists that the local reader finds in a message."""
    found = {}
    for fact in topic.lists:
        pieces = Pieces(utterance, fact, topic.facts.keys())
        if amount := next((key for key, field in fact.fields.items() if field.type == "money"), None):
            listed = priced_items(pieces, amount)
        else:
            others = {noun for other in topic.lists if other is not fact for noun in nouns_of(other)}
            listed = counted_items(pieces, fact, others)
        if listed:
            found[fact] = listed
    return found


@dataclass
class Lists:
    """What one message says of a topic's lists."""

    topic: Topic
    given: Collection[str]
    """The facts that the caller of the API sent, which need no reading."""
    agreement: Agreement
    model: ModelFacts

    @cached_property
    def local(self) -> Mapping[Fact, Listed]:
        found = lists_in(self.agreement.utterance, self.topic)
        return {fact: listed for fact, listed in found.items() if fact.name not in self.given}

    @cached_property
    def _readings(self) -> dict[Fact, Stated]:
        """Each list that either reader found. It counts only where both found the same items."""
        readings = {}
        for fact in (fact for fact in self.topic.readable.values() if fact.fields):
            own = self.local[fact].items if fact in self.local else None
            model = self.model[fact.name].value if fact.name in self.model else None
            if model is None and own is None:
                continue
            standing = self.agreement.standing(local_is_sure=own == model, model_agrees=True if model else None)
            supposed = self.agreement.utterance.has("supposing")
            try:
                readings[fact] = Stated(Slot(fact.name), fact.read(model or own), standing, supposed=supposed)
            except InputError as error:
                readings[fact] = Stated(Slot(fact.name), None, "open", problem=str(error))
        return readings

    @property
    def facts_given(self) -> set[str]:
        """The plain facts that the items of these lists give for themselves."""
        return {name for fact, stated in self._readings.items() for name in _facts_in(fact, stated)}

    @property
    def rest(self) -> Utterance:
        """The message without the numbers and the fields' words that its lists were read from."""
        utterance = self.agreement.utterance
        spans = [span for listed in self.local.values() for span in listed.spans]
        own = [
            Pieces(utterance, fact, ()).mentions(span) for fact, listed in self.local.items() for span in listed.spans
        ]
        words = [utterance.span_of(mention) for mentions in own for mention in mentions]
        if not spans:
            return utterance
        return replace(
            utterance,
            quantities=[one for one in utterance.quantities if not any(map(span_of(one).overlaps, spans))],
            mentions=[one for one in utterance.mentions if not any(map(utterance.span_of(one).overlaps, words))],
        )

    def commands(self, case: Case, others: Iterable[c.Command]) -> Iterator[c.Command]:
        """The commands that set the lists, and then the message's `others`, fitted to the case's lists."""
        for fact, stated in self._readings.items():
            held = case.stated(fact.name)
            if not (held and held.value == stated.value and held.standing == "agreed"):
                yield c.SetFact(stated)
                yield from (c.WithdrawFact(Slot(name)) for name in _facts_in(fact, stated))
        for command in others:
            yield from self._fitted(case, command.stated) if isinstance(command, c.SetFact) else [command]

    def _fitted(self, case: Case, stated: Stated) -> Iterator[c.Command]:
        """Gives a plain fact to the item that was asked about. If it could be any item's, the list is doubted."""
        for fact in self.topic.lists:
            key = next((key for key, field in shared_fields(fact).items() if field.name == stated.slot.fact), None)
            held = case.stated(fact.name)
            if key is None or held is None or fact in self._readings:
                continue
            asked = case.asked.fact if case.asked else ""
            if asked.startswith(f"{fact.name}[") and asked.endswith(f"].{key}"):
                yield c.SetFact(replace(stated, slot=Slot(asked)))
                return
            is_answered = any(
                one.slot.fact.startswith(f"{fact.name}[") and one.slot.fact.endswith(key) for one in case.facts
            )
            if stated.slot.fact in _facts_in(fact, held) or is_answered:
                if stated.standing in ("agreed", "proposed"):
                    yield c.DoubtFact(held.slot)
                return
        yield c.SetFact(stated)


def _facts_in(fact: Fact, stated: Stated) -> list[str]:
    items: Sequence[Any] = stated.value if isinstance(stated.value, tuple) else ()
    return [field.name for key, field in shared_fields(fact).items() if any(key in item for item in items)]
