"""The things that a message can ask for: each decision, each product, and the next best action."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from agents.tools.rulings.compare import PRODUCT
from agents.tools.rulings.items import lists_losses
from agents.tools.rulings.ruling import Asked
from engine.actions import NEXT_BEST_ACTION, SUPPRESS
from engine.decisions.decision import Decision
from engine.evaluation.items import shared_fields
from engine.facts.fact import Fact
from engine.facts.values import fold, spoken
from engine.patterns.history import POLICY_ID
from engine.rulebook import Rulebook

Routed = Literal[
    "decision", "quote", "comparison", "next_best_action", "look_up", "wording", "small_talk", "out_of_scope"
]
Intent = Literal[Routed, "request"]
INTENTS: tuple[Intent, ...] = get_args(Routed)
"""The intents that the router chooses among. A request is recognised separately."""


@dataclass(frozen=True, eq=False)
class Topic:
    """A decision or product that a message can ask for, with its facts and example questions."""

    intent: Intent
    asked: Asked
    facts: Mapping[str, Fact]
    title: str
    examples: tuple[str, ...]
    inner: bool = False
    """Whether it is a link of a chain with no examples of its own. Such a topic is answered only when named."""
    links: frozenset[Asked] = frozenset()
    """The decisions that it reads."""
    objects: Mapping[str, Fact] = field(default_factory=dict)
    """The lists and objects that it takes. They are not among `facts`, which each hold plain values."""
    own_reads: frozenset[str] = frozenset()
    """The names that it reads itself, or for each item of a list, and not through another decision."""

    @property
    def name(self) -> str:
        return self.asked.name

    @property
    def key(self) -> str:
        return f"{self.intent}:{self.name}"

    @property
    def products(self) -> Sequence[str]:
        return self.asked.heading.products if isinstance(self.asked, Decision) else (self.name,)

    @cached_property
    def required(self) -> frozenset[str]:
        """The names of the facts that are never assumed. The product is left out, since nearly every topic takes it."""
        return frozenset(
            name for name, fact in self.facts.items() if not fact.assume and name not in (PRODUCT, POLICY_ID)
        )

    @cached_property
    def adds_amount(self) -> bool:
        """Whether it takes an amount of money to work out, as a payout does."""
        read = (self.facts[name] for name in self.own_reads if name in self.facts)
        return any(fact.type == "money" and not fact.from_records_only for fact in read)

    @cached_property
    def readable(self) -> Mapping[str, Fact]:
        """What a message may give. Things that were lost together are read as items of the case, and not as a list."""
        return {**self.facts, **{name: fact for name, fact in self.objects.items() if not lists_losses(fact)}}

    @cached_property
    def lists(self) -> Sequence[Fact]:
        """The lists that are read from a message. A family's ages are read as its people."""
        if any(fact.many and fact.numeric for fact in self.facts.values()) and self.intent == "quote":
            return []
        return [fact for fact in self.readable.values() if fact.fields and fact.many and not fact.from_records_only]

    @cached_property
    def needs_a_list(self) -> bool:
        """Whether it has a list that no plain facts can stand in for."""
        return any(not shared_fields(fact) and not fact.assume for fact in self.lists)

    def is_beside(self, other: "Topic") -> bool:
        """Whether both work on one decision's result, one from a list and the other from a total."""
        is_pair = self.needs_a_list != other.needs_a_list and (self.adds_amount or other.adds_amount)
        return is_pair and self.intent == other.intent == "decision" and bool(self.links & other.links)

    def values_of(self, fact: Fact) -> Sequence[str]:
        """Lists the values of a fact that fit this topic.

        In a question on health cover, the product is never "home".
        """
        if fact.name != PRODUCT or not self.products:
            return fact.values
        return [value for value in fact.values if fold(value) in map(fold, self.products)]

    def builds_on(self, inner: "Topic") -> bool:
        return inner.asked in self.links

    def shares_a_case_with(self, other: "Topic") -> bool:
        """Whether what was said for one holds for the other: cover and its payout, or two products for one risk."""
        if self is other or self.builds_on(other) or other.builds_on(self) or self.is_beside(other):
            return True
        shared = len(self.required & other.required)
        if self.intent == other.intent == "quote":
            return shared > 0
        is_underwriting = {self.intent, other.intent} == {"quote", "decision"}
        return is_underwriting and 2 * shared >= max(len(self.required), len(other.required), 1)


class Topics(Mapping[str, Topic]):
    """A rulebook's topics by their keys. `taught` are further examples, each with the key of its topic."""

    def __init__(self, rulebook: Rulebook, taught: Mapping[str, str]) -> None:
        self._by_key = {topic.key: topic for topic in _topics_of(rulebook, taught)}
        self.open = [topic for topic in self.values() if not topic.inner]
        self.products = [topic for topic in self.values() if topic.intent == "quote"]

    def __getitem__(self, key: str) -> Topic:
        return self._by_key[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)

    def alternatives(self, product: Topic) -> list[Topic]:
        """This product, and then the others that insure the same kind of risk."""
        return [product, *(t for t in self.products if t is not product and t.shares_a_case_with(product))]

    def payouts(self, topic: Topic) -> list[Topic]:
        """The decisions that work out an amount on top of this one."""
        return [t for t in self.open if t.intent == "decision" and t.adds_amount and t.builds_on(topic)]

    def is_a_loss(self, topic: Topic) -> bool:
        """Whether a case of this topic could become a claim: it is a product's decision, and is not on a sale."""
        is_underwriting = any(product.shares_a_case_with(topic) for product in self.products)
        is_cover = topic.adds_amount or bool(self.payouts(topic)) or not is_underwriting
        return topic.intent == "decision" and bool(topic.products and topic.required) and not topic.inner and is_cover

    def facts_around(self, topic: Topic) -> dict[str, Fact]:
        """The facts that a case of this topic may come to need."""
        others = self.alternatives(topic) if topic.intent == "quote" else self.payouts(topic)
        return {name: fact for one in (topic, *others) for name, fact in one.facts.items()}

    @cached_property
    def samples(self) -> list[str]:
        """Gives example questions: one for each intent, and then one for each other decision."""
        firsts = {topic.intent: topic for topic in reversed(self.open)}
        varied = dict.fromkeys([*firsts.values(), *(t for t in self.open if t.intent == "decision")])
        return [topic.examples[0] if topic.examples else topic.title for topic in varied]


def _topics_of(rulebook: Rulebook, taught: Mapping[str, str]) -> Iterator[Topic]:
    logic, identity_check = rulebook.logic, rulebook.settings.identity_check

    def topic(intent: Intent, parts: Sequence[Asked], title: str, listed: Sequence[str], *, used: bool) -> Topic:
        examples = (*listed, *(text for text, key in taught.items() if key == f"{intent}:{parts[0].name}"))
        links = logic.chain(parts[0])[1:] if isinstance(parts[0], Decision) else ()
        inputs = {name: logic.facts[name] for part in parts for name in rulebook.inputs(part)}
        objects = {name: fact for name, fact in inputs.items() if fact.fields}
        facts = {name: fact for name, fact in inputs.items() if name not in objects}
        own_reads = frozenset(name for one in (parts[0], *(d for d in links if d.heading.each)) for name in one.reads)
        inner = used and not examples
        return Topic(intent, parts[0], facts, title, examples, inner, frozenset(links), objects, own_reads)

    used = {link for decision in rulebook.decisions.values() for link in logic.chain(decision)[1:]}
    for product in rulebook.products.values():
        used.update(link for version in product.versions for part in version.decisions for link in logic.chain(part))
        yield topic("quote", [product], product.title, product.examples, used=False)
    for name, decision in rulebook.decisions.items():
        heading = decision.heading
        title = heading.title or spoken(name)
        if name == NEXT_BEST_ACTION:
            both = [rulebook.decisions[n] for n in (name, SUPPRESS) if n in rulebook.decisions]
            yield topic("next_best_action", both, title, heading.examples, used=False)
        elif name not in (SUPPRESS, identity_check and identity_check.decision):
            yield topic("decision", [decision], title, heading.examples, used=decision in used)
