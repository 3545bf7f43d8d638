"""Reads the facts of one topic out of a message with the local reader, and agrees each with the model's reading."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.people import ADULTS, age_facts, people_in
from agents.chat.dialogue.state import NO_MORE, PEOPLE, Case, Slot, Stated
from agents.chat.language.dates import SOON
from agents.chat.understanding.agreement import Agreement, ModelFacts, Quoted
from agents.chat.understanding.candidates import Candidate, Grade, Tester
from agents.chat.understanding.paraphrases import Choice
from agents.chat.understanding.people.family import FamilyReader
from agents.chat.understanding.people.family_changes import Changed, changed
from agents.chat.understanding.people.insured import people_commands
from agents.chat.understanding.utterance import Span, Utterance, span_of
from agents.chat.understanding.values.choices import Choices
from agents.chat.understanding.values.items import ItemReader, is_followed_by_another
from agents.chat.understanding.values.numbers import Numbers
from agents.tools.rulings.compare import PRODUCT
from agents.tools.topics import Topic
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value

DAY = Fact(AS_OF, "date", ask="On which day did it happen?", means="It happened {value}.")


@dataclass
class FactReader:
    """Turns what one message says of a topic's facts into commands."""

    topic: Topic
    givable: Mapping[str, Fact]
    """The facts that a message could give for this case."""
    relevant: Collection[str]
    """The facts that can change the outcome."""
    choices: Choices
    tester: Tester
    agreement: Agreement
    model: Sequence[ModelFacts] = ()
    """The model's facts, one set for each thing that was lost."""
    taken: list[Span] = field(default_factory=list)
    """The numbers that have been read as something else."""
    _ages: list[Span] = field(default_factory=list)

    @property
    def utterance(self) -> Utterance:
        return self.agreement.utterance

    @cached_property
    def facts(self) -> dict[str, Fact]:
        """The facts worth reading: the relevant ones, and any that a reader has already noticed.

        Ages are read apart.
        """
        wanted = {*self.relevant} - {PRODUCT} | self._noticed
        if self.topic.intent == "quote":
            wanted -= set(age_facts(self.givable))
        day = {AS_OF: DAY} if self.topic.intent == "decision" else {}
        return {name: fact for name, fact in self.givable.items() if name in wanted} | day

    @cached_property
    def _noticed(self) -> set[str]:
        return {*(m.sense.fact.name for m in self.utterance.mentions), *(n for given in self.model for n in given)}

    @cached_property
    def local(self) -> dict[str, list[Candidate]]:
        """The candidates of each choice and yes-or-no. Assumed facts come last, in case time is short."""
        facts = [fact for fact in self.facts.values() if fact.type in ("choice", "boolean")]
        far = self.choices.far_from_the_message([fact for fact in facts if fact.name not in self._noticed])
        facts = [fact for fact in facts if fact not in far]
        return {fact.name: self._candidates(fact) for fact in sorted(facts, key=lambda fact: bool(fact.assume))}

    @cached_property
    def core(self) -> dict[str, Value]:
        """The best reading of the choices that make up a case, such as what was lost and how."""
        if self.model:
            return {name: one.value for name, one in self.model[0].items() if self._is_core(name) and one.span}
        best = {name: found[0] for name, found in self.local.items() if found and self._is_core(name)}
        return {name: one.value for name, one in best.items() if one.grade >= Grade.LIKELY and not one.aside}

    @property
    def signs(self) -> int:
        """How many of the topic's facts the local reader is sure of."""
        return sum(found[0].grade == Grade.SURE for found in self.local.values() if found)

    def people(self, case: Case) -> Changed | None:
        """The local reader's view of whom a quote is for, after this message."""
        if self.topic.intent != "quote" or not age_facts(self.givable):
            return None
        numbers, is_for_a_family = self._numbers(case), ADULTS in self.topic.facts
        free = [one for one in numbers.unclaimed() if span_of(one) not in self.taken]
        family = FamilyReader(self.utterance, free, self.tester).read()
        if not is_for_a_family:
            family = family._replace(people=tuple(one for one in family.people if one.age is not None))
        if not (found := changed(people_in(case.values.get(PEOPLE)), family, self.utterance, self.tester)):
            return None
        self._ages = list(family.spans)
        return found._replace(is_sure=found.is_sure and family.is_plain and (is_for_a_family or len(found.people) == 1))

    def commands(self, case: Case, people: Changed | None) -> Iterator[c.Command]:
        """The commands that give a case the message's people, items and facts.

        `case` is the one that the message goes on with, which is empty for a new one.
        """
        if self.topic.intent == "quote":
            yield from people_commands(
                case, people, self.model[0] if self.model else {}, self.agreement, age_facts(self.givable)
            )
        items = self._items(case)
        of_items = {one.slot.fact for item in items for one in item}
        if items:
            yield from map(c.RemoveItem, case.items)
            yield from (c.WithdrawFact(Slot(name)) for name in of_items)
            yield from map(c.AddItem, items)
        if self._list_goes_on:
            yield c.SetFact(Stated(Slot(NO_MORE), True, "proposed"))
        local = {**self.local, **self._numbers(case).read([*self.taken, *(self._ages if people else ())])}
        for name in (name for name in self.facts if name not in of_items):
            own = [one for one in local.get(name, ()) if not self._is_far_ahead(name, one.value)]
            model = self.model[0].get(name) if self.model else None
            if self._is_per_item(case, name):
                yield from self._of_one_item(case, self.facts[name], own, model)
            else:
                yield from self._of_the_case(case, self.facts[name], own, model)

    @cached_property
    def _amount(self) -> Fact | None:
        """The fact that each listed item has its own sum for."""
        return next((fact for fact in self.facts.values() if fact.type == "money" and not fact.assume), None)

    @property
    def _list_goes_on(self) -> bool:
        """Whether the last thing that a reader found is followed by another, which no reader could name."""
        if self.topic.intent != "decision":
            return False
        core = {name: found for name, found in self.local.items() if self._is_core(name)}
        by_local = [one.span for found in core.values() for one in found if one.grade >= Grade.LIKELY]
        by_model = [one.span for facts in self.model for name, one in facts.items() if name in core]
        spans = [span for span in (by_model if self.model else by_local) if span]
        is_trusted = bool(self.model) and self.agreement.trust == "model"
        return not is_trusted and self.agreement.trust != "listed" and is_followed_by_another(self.utterance, spans)

    def _is_per_item(self, case: Case, name: str) -> bool:
        """Whether each item of the case has its own value for this fact."""
        is_held_by_an_item = any(one.slot.item for one in case.facts if one.slot.fact == name)
        return is_held_by_an_item or (bool(case.items) and self.facts[name] is self._amount)

    def _is_core(self, name: str) -> bool:
        """Whether the fact is a required choice, and so one of those that make up a case."""
        return name in self.topic.required and self.topic.facts[name].type == "choice"

    def _is_far_ahead(self, name: str, value: Value) -> bool:
        """Whether the value is a day of loss that lies too far in the future to be meant."""
        return name == AS_OF and isinstance(value, date) and (value - self.utterance.today).days > SOON

    def _candidates(self, fact: Fact) -> list[Candidate]:
        given = (facts[fact.name] for facts in self.model if fact.name in facts)
        quoted = {value: span for value, span in given if span and isinstance(value, Choice)}
        return self.choices.read(fact, (True, False) if fact.type == "boolean" else self.topic.values_of(fact), quoted)

    def _numbers(self, case: Case) -> Numbers:
        numeric = [fact for fact in self.facts.values() if fact.ordered and not fact.many]
        relevant = {*self.relevant, AS_OF, *(name for given in self.model for name in given)}
        return Numbers(self.utterance, numeric, relevant, case, self.tester)

    def _items(self, case: Case) -> list[tuple[Stated, ...]]:
        """The facts of each item, where the message lists several things that were lost."""
        listable = {self.facts[name]: found for name, found in self.local.items() if self._is_core(name)}
        listable = {fact: found for fact, found in listable.items() if not fact.many}
        if self.topic.intent != "decision" or not listable:
            return []
        numbers = self._numbers(case).unclaimed(but_for=self._amount)
        return ItemReader(self.choices, self.agreement, self.model, numbers).read(listable, self._amount)

    def _of_the_case(
        self, case: Case, fact: Fact, local: Sequence[Candidate], model: Quoted | None
    ) -> Iterator[c.Command]:
        """The commands for a fact of the whole case, which take back a denied value and set a new one."""
        slot, held = Slot(fact.name), case.stated(fact.name)
        model_withdraws = model is not None and model.value is None and not fact.optional
        if held and (model_withdraws or self.choices.denies(fact, held.value)):
            # Asking again is always safe. Going back to an assumption is not, so that is confirmed.
            if fact.assume:
                yield c.DoubtFact(slot)
            else:
                yield c.SetFact(Stated(slot, None, "open"))
                held = None
        stated = self.agreement.on(slot, local, None if model_withdraws else model, self._standing(fact, held))
        if stated is None:
            return
        if fact.many and stated.standing != "open" and not isinstance(stated.value, tuple):
            stated = Stated(slot, _all_heard(fact, stated.value, local), "proposed")
        only_offers_options = stated.standing == "open" and not stated.problem
        if not (held and only_offers_options):
            yield c.SetFact(stated)

    def _standing(self, fact: Fact, held: Stated | None) -> Stated | None:
        """What stands if the message says nothing: the conversation's value, or the assumption, or today."""
        if held:
            return None if held.standing == "open" else held
        if fact is DAY:
            return Stated(Slot(AS_OF), self.utterance.today, "assumed")
        return Stated(Slot(fact.name), fact.assume[0], "assumed") if fact.assume else None

    def _of_one_item(
        self, case: Case, fact: Fact, local: Sequence[Candidate], model: Quoted | None
    ) -> Iterator[c.Command]:
        """The commands for a fact of which each listed item has its own.

        An amount goes to the item that is named or asked about.
        """
        named = [
            one.slot.item for one in case.facts if one.slot.item and self.core.get(one.slot.fact, ...) == one.value
        ]
        if fact.type == "choice":
            is_another = fact.name in self.core and not named
            if is_another and (stated := self.agreement.on(Slot(fact.name), local, model, None)):
                yield from map(c.RemoveItem, case.items)
                yield c.SetFact(stated)
            return
        asked_about = case.asked.item if case.asked else 0
        item = named[0] if len(named) == 1 else asked_about
        stated = self.agreement.on(Slot(fact.name, item), local, model, None)
        if stated is None or stated.standing == "open":
            return
        if item:
            yield c.SetFact(stated)
        else:
            yield from (c.WithdrawFact(Slot(fact.name, one)) for one in case.items)


def _all_heard(fact: Fact, best: Value, local: Sequence[Candidate]) -> tuple[str, ...]:
    """The list for a fact that takes several values: the best reading, and every other value that is likely."""
    heard = {best, *(one.value for one in local if one.grade >= Grade.LIKELY and not one.aside)}
    return tuple(value for value in fact.values if value in heard)
