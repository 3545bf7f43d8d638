"""Finds the value that each mention of a choice, or of a yes or no, gives its fact."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from agents.router.fitting import PEOPLE
from agents.router.lexicon import Mention
from agents.router.stance import is_hedged, stance_on, ticked
from agents.router.words import Word, phrase_of, words_of
from engine.facts.fact import Fact
from engine.facts.values import spoken


def chosen(text: str, mentions: Sequence[Mention], asked: Fact | None) -> Iterator[tuple[Mention, str | bool | None]]:
    """None for a yes or no that the message brings up and leaves open."""
    words = words_of(text)
    meant = [m for m in mentions if m.sense.value is not None and _is_meant(m, mentions, words, asked)]
    answers = ticked(text, [(m.first, m.last) for m in meant if isinstance(m.sense.value, bool)])
    for mention in meant:
        fact, value = mention.sense.fact, mention.sense.value
        if not isinstance(value, bool):
            if not mention.negated and not is_hedged(words, mention.first):
                yield mention, value
        elif mention.first in answers:
            yield mention, value == answers[mention.first]
        elif (stance := stance_on(fact, text, mention.first, mention.last, negated=mention.negated)) == "open":
            yield mention, None
        else:
            holds = value == (stance == "so")
            yield mention, None if holds and _is_anothers(mention, words) else holds


def _is_meant(mention: Mention, mentions: Sequence[Mention], words: Sequence[Word], asked: Fact | None) -> bool:
    """A word that several facts have, or that says little, belongs to the fact named nearby or asked for."""
    fact, value, weak, _ = mention.sense
    others = [m for m in mentions if m.first == mention.first and m.sense.fact is not fact]
    if isinstance(value, str) and any(_is_named(other, words) for other in others):
        # With a fact called vaccinated and a treatment called vaccination, the form of the word tells them apart.
        is_rival = any(m.sense.fact is fact and m.sense.value not in (None, value) for m in mentions)
        return not is_rival and not words[mention.last].text.endswith("ed")
    if not weak and not any(type(other.sense.value) is type(value) for other in others):
        return True
    near = [
        m for m in mentions if m.sense.value is None and -1 <= mention.first - m.last <= 3 and m.first != mention.first
    ]
    named = min(near, key=lambda m: abs(mention.first - m.last)).sense.fact if near else asked
    return named is fact and not (weak and not near and len(words) > 3)


def _is_named(mention: Mention, words: Sequence[Word]) -> bool:
    """Whether it is the one-word name of a yes or no, in any form."""
    name = spoken(mention.sense.fact.name)
    return mention.sense.value is True and name.endswith("ed") and phrase_of(name) == (words[mention.last].stem,)


def _is_anothers(mention: Mention, words: Sequence[Word]) -> bool:
    """As in "the other driver was drunk"."""
    before = [word for word in words[: mention.first] if word.clause == words[mention.first].clause]
    return any(one.text in ("other", "another") and person.stem in PEOPLE for one, person in pairwise(before))
