"""Gives the commands by which a message opens a case of a known topic, or goes on with one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.reducer import apply_all
from agents.chat.dialogue.state import UNREAD, Case, Slot, State, Stated
from agents.chat.dialogue.trials import Trials
from agents.chat.understanding import continuity as joining
from agents.chat.understanding.agreement import Agreement
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.intent.asking import case_to_go_on_with
from agents.chat.understanding.intent.comparisons import comparison_in
from agents.chat.understanding.intent.naming import products_named
from agents.chat.understanding.intent.router import Router
from agents.chat.understanding.lists.agreeing import Lists
from agents.chat.understanding.model_reader import ModelReading
from agents.chat.understanding.uncited import exclusions_touched
from agents.chat.understanding.utterance import Span
from agents.chat.understanding.values.choices import Choices
from agents.chat.understanding.values.facts import FactReader
from agents.tools.context import Context
from agents.tools.topics import Topic
from engine.facts.values import Value


@dataclass
class CaseReader:
    """Reads one message as part of a case of one topic."""

    context: Context
    router: Router
    state: State
    agreement: Agreement
    tester: Tester
    topic: Topic
    compares: bool
    model: ModelReading | None
    given: Mapping[str, Value]
    """Facts that the caller of the API sent, which need no reading."""

    def commands(self) -> list[c.Command]:
        """The commands that open or resume the case, set its topic, and give it the message's facts."""
        reader, earlier = self.reader, self._earlier
        people = reader.people(earlier)
        are_others = bool(people and people.are_others)
        joins = joining.Continuity(True) if are_others or self._place is None else self._continuity()
        if joins.is_new and not are_others:
            people = reader.people(Case())
        commands = [*(self._opening(joins, are_others=are_others) if joins.is_new else self._resuming(joins))]
        change, _ = self._change_of_topic
        commands.append(change)
        case = apply_all(self.state, commands).case
        commands += [*self._lists.commands(case, reader.commands(case, people)), *self._against_the_records()]
        commands += self._uncited_exclusions()
        if self.tester.ran_out:
            commands.append(c.SetFact(Stated(Slot(UNREAD), True, "proposed")))
        return [*commands, *self._on_to_the_payout(apply_all(self.state, commands).case)]

    @cached_property
    def reader(self) -> FactReader:
        """The reader of the facts that this message could give for the topic."""
        topics = self.router.topics
        change, taken = self._change_of_topic
        facts = topics.facts_around(self.topic)
        agreement = replace(self.agreement, utterance=self._lists.rest.about(facts))
        settled = {*self.given, *self._lists.facts_given}
        givable = {name: fact for name, fact in facts.items() if not fact.from_records_only and name not in settled}
        if self.topic.intent == "quote" and (len(change.products) != 1 or change.comparison):
            relevant = set(facts)
        else:  # Without the last case, whose claim would hide the facts of a new one.
            trials = Trials(self.context, replace(self.state, cases=()), agreement.utterance.today, self.given)
            relevant = trials.relevant(next(iter(topics.payouts(self.topic)), self.topic))
        held = {one.slot.fact for one in self._earlier.facts if one.standing in ("agreed", "proposed")}
        choices = Choices(agreement.utterance, self.router.paraphrases, self.tester, held)
        model = self.model.facts if self.model else ()
        return FactReader(self.topic, givable, relevant, choices, self.tester, agreement, model, list(taken))

    @cached_property
    def _lists(self) -> Lists:
        model = self.model.facts[0] if self.model and self.model.facts else {}
        return Lists(self.topic, self.given, self.agreement, model)

    @property
    def signs(self) -> int:
        """How many of the topic's facts and lists the local reader finds plainly."""
        return self.reader.signs + len(self._lists.local)

    @cached_property
    def _place(self) -> int | None:
        """The place in the stack of the case that the message could go on with, if there is one."""
        return case_to_go_on_with(self.agreement.utterance, self.topic, self.state, self.router.topics)

    @property
    def _earlier(self) -> Case:
        """The case that the message could go on with, or an empty one."""
        return Case() if self._place is None else self.state.cases[self._place]

    @cached_property
    def _change_of_topic(self) -> tuple[c.ChangeTopic, Sequence[Span]]:
        """The command that sets the case's topic and products, and the numbers that a comparison takes for itself."""
        utterance, products = self.agreement.utterance, self.router.topics.products
        if self.compares:
            comparison, names, taken = comparison_in(utterance, self._earlier, products)
            return c.ChangeTopic(self.topic.key, names, comparison), taken
        if self.topic.intent != "quote":
            return c.ChangeTopic(self.topic.key), ()
        named = self.model.topics if self.model else products_named(products, utterance.words)
        return c.ChangeTopic(self.topic.key, tuple(one.name for one in named) or self._earlier.products), ()

    def _continuity(self) -> joining.Continuity:
        """Whether the message starts a new case.

        Where the readers differ, the model's view is taken, and what might be lost or carried over is doubted.
        """
        local = joining.continuity(self.reader.utterance, self._earlier, self.reader.core, self.tester)
        if self.model is None or self.model.is_new is None:
            return local
        is_trusted = self.agreement.trust == "model" and not local.sure
        return joining.Continuity(self.model.is_new, sure=is_trusted or self.model.is_new == local.is_new)

    def _opening(self, joins: joining.Continuity, *, are_others: bool) -> Iterator[c.Command]:
        """The commands that open a new case, with what it keeps of the last.

        `are_others` means a quote for other people.
        """
        yield c.OpenCase(self.topic.key)
        if are_others:
            yield from joining.kept_for_others(
                self._earlier, self.reader.givable, sure=self.reader.utterance.follows_on
            )
        elif not joins.sure:
            yield from joining.carried_over(self._earlier, self.reader.givable)

    def _resuming(self, joins: joining.Continuity) -> Iterator[c.Command]:
        """The commands that go on with an earlier case, and doubt or withdraw what may no longer hold."""
        case, reader, utterance = self._earlier, self.reader, self.reader.utterance
        yield c.ResumeCase(self._place or 0)
        if not joins.sure:
            yield from joining.doubts_on(case, reader.core)
        is_changed = any(case.values.get(name, value) != value for name, value in reader.core.items())
        is_a_reply = utterance.corrects or utterance.has("supposing") or case.condition
        if is_changed and self.topic.intent == "decision" and not is_a_reply:
            yield from joining.amounts_withdrawn(case, reader.givable)

    def _against_the_records(self) -> Iterator[c.Command]:
        """Stops a fact that only records can give from being assumed, where the message says otherwise.

        With no record to go by, "the policy has lapsed" must not be answered as if it were in force.
        """
        mentions = self.reader.utterance.mentions if self.state.caller.customer_id is None else ()
        for sense in (mention.sense for mention in mentions if not mention.negated):
            fact, value = sense.fact, sense.value
            if fact.from_records_only and value is not None and fact.assume not in (None, (value,)):
                yield c.SetFact(Stated(Slot(fact.name), None, "open", rivals=(value,)))

    def _uncited_exclusions(self) -> list[c.Command]:
        """Notes the exclusions that the message bears on, and that no rule cites."""
        if self.topic.intent != "decision" or self.agreement.trust == "listed":
            return []
        utterance = self.agreement.utterance
        sources = exclusions_touched(self.context, self.topic.products, utterance, self.router.paraphrases)
        return [c.Touch(tuple(sources))] if sources else []

    def _on_to_the_payout(self, case: Case) -> list[c.Command]:
        """Changes the topic from cover to its payout, if the caller has given an amount.

        A caller who asks about cover is told the payout only if every fact that it needs is agreed.
        """
        if self.model:
            return []
        on_cover = self.reader.utterance.has("asking_about_cover")
        standings = ("agreed",) if on_cover else ("agreed", "proposed")
        stated = {one.slot.fact for one in case.facts if one.standing in standings}
        for payout in self.router.topics.payouts(self.topic):
            further = (payout.required - self.topic.required) & payout.own_reads
            has_an_amount = any(payout.facts[name].type == "money" for name in further & stated)
            if has_an_amount and (further <= stated or not on_cover):
                return [c.ChangeTopic(payout.key)]
        return []
