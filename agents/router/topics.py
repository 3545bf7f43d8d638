"""The things that a message can ask for, and the words by which each is known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import islice

from agents.router.intents import Intent
from agents.router.lexicon import phrases_of
from agents.router.reading import Reader, Reading
from agents.router.words import phrase_of, words_of
from agents.tools.rulings import Asked
from engine.actions import NEXT_BEST_ACTION, SUPPRESS
from engine.decisions.decision import Decision
from engine.facts.values import fold, spoken
from engine.pricing.product import Product
from engine.rulebook import Rulebook

_MOST_SUBJECTS = 600
_ANY_DAY = date(2026, 1, 1)
_USUAL_WORDS: dict[Intent, tuple[str, ...]] = {
    "decision": (),
    "quote": ("What is the premium?", "Give me a quote", "What is the price?", "How much does it cost?"),
    "next_best_action": ("What is the next best action?", "I have a complaint", "The customer is complaining"),
}


@dataclass(frozen=True, eq=False)
class Topic:
    intent: Intent
    asked: Asked
    reader: Reader
    title: str
    examples: tuple[str, ...]
    inner: bool = False
    """A link of a chain with no examples of its own. It is answered only when a message names it."""
    links: frozenset[Asked] = frozenset()
    """The decisions that it reads."""

    def builds_on(self, inner: "Topic") -> bool:
        return inner.asked in self.links

    def is_related_to(self, other: "Topic") -> bool:
        both_quotes = self.intent == other.intent == "quote"
        return self is other or both_quotes or self.builds_on(other) or other.builds_on(self)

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
    def adds_amount(self) -> bool:
        """Whether it takes an amount of money to work out, as a payout does."""
        facts = self.reader.facts
        return any(name in facts and facts[name].type == "money" for name in self.asked.reads)

    @cached_property
    def choices(self) -> set[str]:
        return {name for name, fact in self.reader.facts.items() if not fact.ordered}

    @cached_property
    def assumed(self) -> set[str]:
        return {name for name, fact in self.reader.facts.items() if fact.assume}

    @cached_property
    def names(self) -> set[tuple[str, ...]]:
        called = (self.title, *self.asked.also) if isinstance(self.asked, Product) else ()
        return {phrase_of(text) for text in (spoken(self.name), *called)}

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        outputs = self.asked.outputs.values() if isinstance(self.asked, Decision) and self.intent == "decision" else ()
        results = [spoken(" ".join([fact.name, *map(str, fact.values)])) for fact in outputs]
        return (*self.examples, self.title, spoken(self.name), *results, *_USUAL_WORDS[self.intent])

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        """What else it speaks of: its rules' own words for the choices that they test."""
        facts = [fact for fact in self.reader.facts.values() if fact.type == "choice" and fact.name != "product"]
        said = (text for fact in facts for text, sense in phrases_of(fact) if sense.value is not None)
        return tuple(islice(dict.fromkeys(said), _MOST_SUBJECTS)) if self.intent == "decision" else ()

    @cached_property
    def patterns(self) -> list[frozenset[str]]:
        return [terms(text, self.reader.read(text, _ANY_DAY)) for text in self.sentences]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset().union(*self.patterns)


def terms(text: str, reading: Reading) -> frozenset[str]:
    """The words of a text, with each fact's words replaced by its name, so that one example stands for many."""
    spans = [(heard.start, heard.end) for _, heard in reading.heard]
    words = words_of(text)
    plain = [word for word in words if not any(start <= word.start < end for start, end in spans)]
    return frozenset([*(f"@{name}" for name in reading.names), *(word.stem for word in plain if word.is_content)])


def topics_of(rulebook: Rulebook, taught: Mapping[str, str]) -> Iterator[Topic]:
    """`taught` are further examples, each with the key of its topic."""

    def topic(intent: Intent, parts: Sequence[Asked], title: str, listed: Sequence[str], *, used: bool) -> Topic:
        examples = (*listed, *(text for text, key in taught.items() if key == f"{intent}:{parts[0].name}"))
        links = rulebook.logic.chain(parts[0])[1:] if isinstance(parts[0], Decision) else ()
        return Topic(
            intent, parts[0], _reader(rulebook, parts), title, examples, used and not examples, frozenset(links)
        )

    logic = rulebook.logic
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
        elif name != SUPPRESS:
            yield topic("decision", [decision], title, heading.examples, used=decision in used)


def _reader(rulebook: Rulebook, asked: Sequence[Asked]) -> Reader:
    facts = {name: rulebook.logic.facts[name] for part in asked for name in rulebook.inputs(part)}
    products = set(map(fold, asked[0].heading.products)) if isinstance(asked[0], Decision) else set()
    # In a question on health cover, "I fell at home" does not name the product "home".
    others = [value for value in facts["product"].values if fold(value) not in products] if "product" in facts else []
    return Reader(list(facts.values()), {"product": others} if products else {})
