"""Reads the facts of one topic out of a message with the local reader, and agrees each with the model's reading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.people import ADULTS, AGE, AGE_FACTS, CHILDREN, People, people_in, same_ages, with_ages
from agents.chat.dialogue.state import PEOPLE, Case, Slot, Stated
from agents.chat.understanding.agreement import Agreement, Quoted
from agents.chat.understanding.candidates import Candidate, Grade, Tester
from agents.chat.understanding.choices import Choice, Choices
from agents.chat.understanding.family import FamilyReader
from agents.chat.understanding.family_changes import Changed, changed
from agents.chat.understanding.items import Listed, amounts_of, listed_items
from agents.chat.understanding.numbers import Numbers, standing_quantities
from agents.chat.understanding.utterance import Span, Utterance
from agents.language.dates import SOON
from agents.tools.compare import PRODUCT
from agents.tools.topics import Topic
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value

DAY = Fact(AS_OF, "date", ask="On which day did it happen?", means="It happened {value}.")

ModelFacts = Mapping[str, Quoted]


@dataclass
class FactReader:
    topic: Topic
    facts: Mapping[str, Fact]
    """Those that a message can give, and that are worth reading."""
    choices: Choices
    tester: Tester
    agreement: Agreement
    model: Sequence[ModelFacts] = ()
    """The model's facts, one set for each thing that was lost."""
    taken: list[Span] = field(default_factory=list)
    """The numbers that have been read as something else."""

    @property
    def utterance(self) -> Utterance:
        return self.agreement.utterance

    @cached_property
    def local(self) -> dict[str, list[Candidate]]:
        """The candidates of each choice and yes-or-no. Those that are never assumed come first, in case time is short."""
        facts = sorted(
            (f for f in self.facts.values() if f.type in ("choice", "boolean")), key=lambda f: bool(f.assume)
        )
        return {fact.name: self.choices.read(fact, self._values_of(fact), self._quoted(fact)) for fact in facts}

    @cached_property
    def core(self) -> dict[str, Value]:
        """The best reading of the choices that make up a case."""
        names = [name for name, fact in self.facts.items() if fact.type == "choice" and name in self.topic.required]
        best = {n: self.local[n][0].value for n in names if self.local[n] and self.local[n][0].grade >= Grade.LIKELY}
        if not self.model:
            return best
        return {name: self.model[0][name].value for name in names if name in self.model[0] and self.model[0][name].span}

    def people(self, case: Case) -> Changed | None:
        """The local reader's view of whom a quote is for, after this message."""
        if self.topic.intent != "quote" or self.facts.keys().isdisjoint(AGE_FACTS):
            return None
        numbers = self._numbers(case)
        claimed = [*self.taken, *(Span(one.start, one.end) for one in numbers.named())]
        free = [one for one in numbers.standing if not any(Span(one.start, one.end).overlaps(span) for span in claimed)]
        family = FamilyReader(self.utterance, free, self.tester).read()
        said = family.people if ADULTS in self.topic.facts else tuple(p for p in family.people if p.age is not None)
        found = changed(people_in(case.values.get(PEOPLE)), said, self.utterance, self.tester)
        if found is None:
            return None
        self.taken += family.spans
        is_priced_together = ADULTS in self.topic.facts or len(found.people) == 1
        return found._replace(is_sure=found.is_sure and family.is_plain and is_priced_together)

    def commands(self, case: Case, people: Changed | None) -> Iterator[c.Command]:
        """`case` is the one that the message goes on with, which is empty for a new one."""
        yield from self._people(case, people)
        own: set[str] = set()
        if items := self._items():
            own = {one.slot.fact for item in items for one in item}
            yield from (c.RemoveItem(number) for number in case.items)
            yield from (c.WithdrawFact(one.slot) for one in case.facts if one.slot.fact in own)
            yield from map(c.AddItem, items)
        local = {**self.local, **self._numbers(case).read(self.taken)}
        for name in (name for name in self._names() if name not in own):
            yield from self._fact(case, name, local.get(name, []))

    def _names(self) -> list[str]:
        is_dated = self.topic.intent == "decision"
        return [name for name in self.facts if name not in AGE_FACTS or self.topic.intent != "quote"] + [
            AS_OF
        ] * is_dated

    def _values_of(self, fact: Fact) -> Sequence[Choice]:
        return (True, False) if fact.type == "boolean" else self.topic.values_of(fact)

    def _quoted(self, fact: Fact) -> dict[Choice, Span]:
        given = (facts[fact.name] for facts in self.model if fact.name in facts)
        return {value: span for value, span in given if span and isinstance(value, Choice)}

    def _numbers(self, case: Case) -> Numbers:
        facts = [self.facts.get(name, DAY) for name in self._names()]
        return Numbers(self.utterance, [fact for fact in facts if fact.ordered and not fact.many], case, self.tester)

    def _fact(self, case: Case, name: str, local: Sequence[Candidate]) -> Iterator[c.Command]:
        fact, model = self.facts.get(name, DAY), self.model[0].get(name) if self.model else None
        if name == AS_OF:
            local = [
                one for one in local if isinstance(one.value, date) and (one.value - self.utterance.today).days <= SOON
            ]
        per_item = [one for one in case.facts if one.slot.fact == name and one.slot.item]
        if per_item or (case.items and fact.type == "money" and not fact.assume):
            yield from self._of_one_item(case, name, local, model)
            return
        slot, held = Slot(name), case.stated(name)
        if (model and model.value is None and not fact.optional) or (held and self.choices.denies(fact, held.value)):
            is_agreed = bool(held and self.choices.denies(fact, held.value)) and (model is not None or not self.model)
            yield c.WithdrawFact(slot) if is_agreed and not fact.assume else c.DoubtFact(slot)
            model, held = model if model and model.value is not None else None, None if not fact.assume else held
        before = held if held and held.standing != "open" else None
        if before is None and held is None and (fact.assume or name == AS_OF):
            before = Stated(slot, fact.assume[0] if fact.assume else self.utterance.today, "assumed")
        stated = self.agreement.on(slot, local, model, before)
        if stated and fact.many and stated.standing != "open" and not isinstance(stated.value, tuple):
            stated = replace(stated, value=(stated.value,), standing="proposed", rivals=())
        if stated and not (held and stated.standing == "open" and not stated.problem):
            yield c.SetFact(stated)

    def _of_one_item(
        self, case: Case, name: str, local: Sequence[Candidate], model: Quoted | None
    ) -> Iterator[c.Command]:
        """For a fact of which each listed item has its own. It goes to the item that is named or was asked about."""
        if name in self.core or self.facts[name].type == "choice":
            is_other = name in self.core and all(one.value != self.core[name] for one in case.facts)
            if is_other and (stated := self.agreement.on(Slot(name), local, model, None)):
                yield from map(c.RemoveItem, case.items)
                yield c.SetFact(stated)
            return
        named = [
            one.slot.item for one in case.facts if one.slot.item and self.core.get(one.slot.fact, ...) == one.value
        ]
        items = named if len(named) == 1 else [case.asked.item] if case.asked and case.asked.item else []
        stated = self.agreement.on(Slot(name, *items), local, model, None)
        if stated and stated.standing != "open":
            yield from [c.SetFact(stated)] if items else (c.WithdrawFact(Slot(name, item)) for item in case.items)

    def _items(self) -> list[tuple[Stated, ...]]:
        """The facts of each item, if either reader finds several. One that a reader lacks is only proposed."""
        names = [n for n in self.local if n in self.topic.required and self.facts[n].type == "choice"]
        if self.topic.intent != "decision" or not names:
            return []
        differing = [n for n in names if len({repr(facts.get(n, (None,))[0]) for facts in self.model}) > 1]
        lists = {name: listed_items(self.utterance, self.choices, self.facts[name]) for name in differing or names}
        name = max(reversed(lists), key=lambda name: len(lists[name]))
        entries = _merged(lists[name], [facts for facts in self.model if name in facts and facts[name].span], name)
        money = next((f for f in self.facts.values() if f.type == "money" and not f.assume), None)
        spans = [listed.span if listed else facts[name].span or Span(0, 0) for listed, facts in entries]
        amounts = amounts_of(self.utterance, spans, standing_quantities(self.utterance), money) if money else []
        values = {listed.candidate.value if listed else facts[name].value for listed, facts in entries}
        if len(entries) < 2 or (len(values) < 2 and not (amounts and all(amounts))):
            return []
        items = []
        for at, (listed, facts) in enumerate(entries):
            own = [listed.candidate] if listed else [one for one in self.local[name] if one.value == facts[name].value]
            read = [self.agreement.on(Slot(name), own, facts.get(name), None)]
            read += [self.agreement.on(Slot(money.name), amounts[at], facts.get(money.name), None)] if money else []
            items.append(tuple(stated for stated in read if stated))
        return items

    def _people(self, case: Case, local: Changed | None) -> Iterator[c.Command]:
        held = people_in(case.values.get(PEOPLE))
        ways = self._models_people(held) if self.topic.intent == "quote" else []
        expected = local.people if local else held
        if ways and any(same_ages(way, expected) for way in ways):
            people, standing = expected, self.agreement.standing(local_is_sure=True, model_agrees=True)
        elif ways:
            is_opposed = bool(local and local.is_sure)
            people, standing = (
                ways[0],
                self.agreement.standing(local_is_sure=False, model_agrees=True, is_opposed=is_opposed),
            )
        else:
            people, standing = expected, self.agreement.standing(local_is_sure=bool(local and local.is_sure))
        if people == held:
            yield from [c.DoubtFact(Slot(PEOPLE))] * (local is not None and not same_ages(people, expected))
            return
        was = case.stated(PEOPLE)
        builds_on_a_doubt = was and was.standing == "proposed" and set(held) & set(people)
        yield c.SetFact(Stated(Slot(PEOPLE), people, "proposed" if builds_on_a_doubt else standing))
        if len(people) < len(held):
            # A loading may have been for somebody who is now left out.
            loadings = (one for one in case.facts if one.value is True and one.standing == "agreed")
            yield from (c.DoubtFact(one.slot) for one in loadings)

    def _models_people(self, held: People) -> list[People]:
        """The model may give everybody, or only the group that has changed."""
        given = {name: one.value for name, one in (self.model[0] if self.model else {}).items() if name in AGE_FACTS}
        whole = changed_only = held
        for name in (name for name in (AGE, ADULTS, CHILDREN) if given.get(name) is not None):
            whole = changed_only = with_ages(changed_only, name, given[name])
        if ADULTS in given and CHILDREN not in given:
            whole = tuple(person for person in whole if person.group == ADULTS)
        return [whole, changed_only] if given else []


def _merged(local: Sequence[Listed], model: Sequence[ModelFacts], name: str) -> list[tuple[Listed | None, ModelFacts]]:
    """Each item of either reader, with what the other has of it."""
    left = list(local)
    entries: list[tuple[Listed | None, ModelFacts]] = []
    for facts in model:
        span = facts[name].span or Span(0, 0)
        same = [one for one in left if one.span.overlaps(span)]
        same = sorted(same, key=lambda one: one.candidate.value != facts[name].value)
        same = same or [one for one in left if one.candidate.value == facts[name].value]
        entries.append((same[0] if same else None, facts))
        left = [one for one in left if one not in same[:1]]
    return [*entries, *((one, {}) for one in left)]


def worth_reading(
    facts: Mapping[str, Fact], relevant: set[str], utterance: Utterance, model: Sequence[ModelFacts]
) -> dict[str, Fact]:
    """The facts that a message can give, and that can change the outcome or that a reader has already noticed."""
    noticed = {*(mention.sense.fact.name for mention in utterance.mentions), *(name for one in model for name in one)}
    costly = {name for name, fact in facts.items() if fact.type in ("choice", "boolean")} - noticed
    unread = (costly - relevant) | (costly & {PRODUCT})
    return {name: fact for name, fact in facts.items() if not fact.from_records_only and name not in unread}
