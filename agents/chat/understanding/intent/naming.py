"""Finds which products, and which lines of business, a message names."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from agents.chat.language.lexicon import is_denied, places_of
from agents.chat.language.markers import shipped
from agents.chat.language.words import Word, content_stems, holds_phrase, phrase_of, words_of
from agents.tools.topics import Topic
from engine.facts.values import spoken
from engine.pricing.product import Product

KINDS_OF_POLICY = content_stems(words_of("insurance policy"))
_OWNERS = ("my", "our", "a", "an", "this", "his", "her", "their", "whole", "s")
"""After these, "family" is people and no product."""


def names_of(topic: Topic) -> set[tuple[str, ...]]:
    """The phrases that name a topic: its own name and, for a product, its title and other names."""
    called = (topic.title, *topic.asked.also) if isinstance(topic.asked, Product) else ()
    return {phrase_of(text) for text in (spoken(topic.name), *called)}


def products_named(products: Sequence[Topic], words: Sequence[Word], *, partly: bool = False) -> list[Topic]:
    """The products that these words name.

    A "senior quote" means the one product with "senior" in its name. "Not the senior one" names nothing.

    A part of a name counts only where no whole name is there, or with `partly`, as in a text that compares.
    """

    def is_said(name: tuple[str, ...], not_after: Sequence[str] = ()) -> bool:
        starts = (at for at in places_of(name, words) if not is_denied(words, at))
        return any(not at or words[at - 1].text not in not_after for at in starts)

    said = {topic: [name for name in names_of(topic) if is_said(name)] for topic in products}
    every = {name for names in said.values() for name in names}

    def stands_alone(name: tuple[str, ...]) -> bool:
        """Whether the name is said somewhere outside a longer name, unlike "Travel" in "Travel Lite"."""
        longer = (other for other in every if other != name and holds_phrase(other, name))
        return len(list(places_of(name, words))) > max((len(list(places_of(n, words))) for n in longer), default=0)

    whole = [topic for topic in products if any(map(stands_alone, said[topic]))]
    if whole and not partly:
        return whole
    names = {topic: phrase_of(spoken(topic.name)) for topic in products}
    parts = {t: [(stem,) for stem in names[t] if sum(stem in name for name in names.values()) == 1] for t in names}
    return [topic for topic in products if topic in whole or any(is_said(part, _OWNERS) for part in parts[topic])]


@cache
def _lines_of_business() -> Sequence[frozenset[str]]:
    return [frozenset(phrase_of(" ".join(words))) for words in shipped(Path(__file__).with_name("lines.yaml"))]


def foreign_line(text: str, own_words: Collection[str]) -> frozenset[str]:
    """The words of a line of business that the message asks about, as in "car insurance", and the rules never use."""
    pairs = list(pairwise(phrase_of(text)))
    named = [n for n in _lines_of_business() if any(a in n and b in n | KINDS_OF_POLICY for a, b in pairs)]
    return named[0] if named and all(line.isdisjoint(own_words) for line in named) else frozenset()
