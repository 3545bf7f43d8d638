"""Decides what a case gets next: its rulings, a conditional answer, or a question."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, age_facts, people_in
from agents.chat.dialogue.state import PEOPLE, PREMISES, TOPIC, Slot, Stated
from agents.chat.dialogue.trials import Trials, Tried, Values
from agents.tools.topics import Topic, Topics
from engine.facts.values import AS_OF

MOST_IN_A_CONDITION, MOST_RIVALS = 3, 4


class Assessment(NamedTuple):
    """A case tried twice: on the readings that count, and on the best readings."""

    firm: Sequence[Tried]
    """The trials on the readings that count. Only these may be told without a condition."""
    likely: Sequence[Tried]
    """The trials on the best reading of each fact that matters."""
    unsure: Sequence[Stated]
    """The readings that do not count yet, and on which the outcome turns."""

    @property
    def open(self) -> Tried | None:
        """The first trial that lacks a fact which nobody has read."""
        return next((one for one in self.likely if one.needs), None)

    @property
    def is_whole(self) -> bool:
        """Whether one yes would settle the case."""
        return len(self.unsure) <= MOST_IN_A_CONDITION

    @property
    def condition(self) -> Sequence[Stated]:
        """What to confirm now. A missing fact is asked for first, so that one yes at the end settles the rest."""
        return () if self.open else self.unsure[:MOST_IN_A_CONDITION]


def assess(trials: Trials, topics: Sequence[Topic]) -> Assessment:
    """Tries the case with and without each doubtful reading, to find those on which the outcome turns."""
    best = trials.best

    def outcomes(values: Values) -> list[object]:
        return [one.outcome for one in trials.run(topics, values)]

    expected = outcomes(best)
    values = dict(best)
    unsure = []
    for stated in (one for one in trials.case.facts if one.slot in best):
        if _matters(stated, values, expected, outcomes):
            unsure.append(stated)
        elif stated.standing == "proposed" and stated.slot.fact != AS_OF:
            del values[stated.slot]
    if any(one.slot.fact == TOPIC for one in unsure):
        # Words were given to facts on a guess at the topic, so those that matter are confirmed with it, if they fit.
        read = [one for one in trials.case.facts if one.evidence and one.slot in values and one not in unsure]
        mattering = [one for one in read if outcomes(_without(values, [one.slot])) != expected]
        unsure += mattering[: max(0, MOST_IN_A_CONDITION - len(unsure))]
    counted = _without(values, [one.slot for one in unsure])
    return Assessment(trials.run(topics, counted), trials.run(topics, values), _in_order_to_confirm(unsure))


def _matters(
    stated: Stated, values: Values, expected: list[object], outcomes: Callable[[Values], list[object]]
) -> bool:
    """Whether the outcomes could differ from those `expected`, if this reading were wrong."""
    slot = stated.slot
    if stated.standing != "proposed":
        return any(outcomes({**values, slot: rival}) != expected for rival in stated.rivals[:MOST_RIVALS])
    lacks_a_fact = None in expected
    if slot.fact in PREMISES or (lacks_a_fact and len(expected) == 1):
        return True
    return outcomes(_without(values, [slot])) != expected or lacks_a_fact


def _without(values: Values, slots: Sequence[Slot]) -> Values:
    return {slot: value for slot, value in values.items() if slot not in slots}


def _in_order_to_confirm(unsure: Sequence[Stated]) -> Sequence[Stated]:
    """Sorts the readings for a condition. The topic comes first, since nothing else holds without it."""
    return sorted(unsure, key=lambda one: (one.slot.fact != TOPIC, one.slot.fact in PREMISES, one.slot.item))


def topics_to_rule(trials: Trials, topics: Topics) -> list[Topic]:
    """The topics to rule on: the case's decision, the products that it names, or each product that can price it."""
    case = trials.case
    topic = topics[case.topic or ""]
    if topic.intent != "quote":
        return [topic]
    if named := [product for product in topics.products if product.name in case.products]:
        return named
    # A product that cannot use what was said, such as a second adult, is not the one meant.
    used = {product: _facts_used(trials, product) for product in topics.alternatives(topic)}
    fitting = [product for product, count in used.items() if count == max(used.values())]
    statuses = {product: trials.run([product], trials.best)[0].ruled.ruling.status for product in fitting}
    hopeful = [product for product in fitting if statuses[product] == "needs_facts"]
    priced = [product for product in fitting if statuses[product] == "decided"]
    return priced or hopeful[:1] or fitting[:1]


def _facts_used(trials: Trials, product: Topic) -> int:
    """How many of the case's facts a product can use. The people count as two."""
    values = trials.case.values
    people = people_in(values.get(PEOPLE))
    takes_them = ADULTS in product.facts or (len(people) == 1 and bool(age_facts(product.facts)))
    return len(values.keys() & product.required) + (2 if people and takes_them else 0)
