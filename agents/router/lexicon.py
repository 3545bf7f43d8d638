"""Finds where a message uses the workspace's own words for a fact or one of its values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agents.router.words import (
    ARTICLES,
    FILLERS,
    FUNCTION_WORDS,
    NEGATORS,
    Word,
    phrase_of,
    stem_of,
    word_set,
    words_of,
)
from engine.facts.fact import MAYBE, Fact
from engine.facts.values import spoken

SHORTEST_MISSPELLING = 7
"""Shorter words that are one letter apart are too often both real: cancer and cancel, storm and store."""
_NEGATION_REACH = 3
_HEDGES = word_set("sure unsure know knows whether maybe perhaps possibly idea unclear")


class Sense(NamedTuple):
    fact: Fact
    value: str | bool | None
    """None where the phrase is a name of the fact itself, or only raises the question of a boolean."""
    weak: bool = False
    """A phrase such as "other" or "B", which means the value only where the fact is being talked about."""
    lead: tuple[str, ...] = ()
    """Words that must come first. Without them, "had a fall" would be any fall, even "fell ill"."""


class Mention(NamedTuple):
    sense: Sense
    first: int
    last: int
    """Both are positions among the message's words."""
    negated: bool = False
    hedged: bool = False


class Lexicon:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._senses: dict[tuple[str, ...], list[Sense]] = {}
        spellings: set[str] = set()
        for text, sense in (pair for fact in facts for pair in _phrases(fact)):
            words = words_of(text)
            weak = all(w.text in FUNCTION_WORDS or len(w.text) == 1 or w.text.isdigit() for w in words)
            phrase, needed = phrase_of(text), [word.stem for word in words[:-1] if word.text not in ARTICLES]
            lead = tuple(needed) if len(phrase) == 1 and words[-1].text not in FILLERS else ()
            sense = sense._replace(weak=weak and len(words) == 1, lead=lead)
            if words and sense not in self._senses.setdefault(phrase, []):
                self._senses[phrase].append(sense)
            spellings.update(word.text for word in words if len(word.text) >= SHORTEST_MISSPELLING)
        self._spellings = sorted(spellings)
        self._stems = {stem for phrase in self._senses for stem in phrase}
        self._longest = max(map(len, self._senses), default=0)

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """In order. A phrase inside a longer one is no mention: "car" in "broke into my car"."""
        places = [n for n, word in enumerate(words) if word.text not in FILLERS or len(words) == 1]
        stems = [self._stem(words[n]) for n in places]
        found = [
            Mention(sense, places[start], places[stop - 1])
            for start in range(len(places))
            for stop in range(start + 1, min(start + self._longest, len(places)) + 1)
            for sense in self._senses.get(tuple(stems[start:stop]), ())
            if _holds_together(words[places[start] : places[stop - 1] + 1]) and _is_led(sense, words[: places[start]])
        ]
        whole = [m for m in found if not any(_is_inside(m, other) for other in found)]
        return [_in_context(mention, words, whole) for mention in whole]

    def _stem(self, word: Word) -> str:
        if word.stem in self._stems or len(word.text) < SHORTEST_MISSPELLING:
            return word.stem
        near = process.extract(word.text, self._spellings, scorer=OSA.distance, score_cutoff=1)
        stems = {stem_of(spelling) for spelling, _, _ in near if spelling[0] == word.text[0]}
        meanings = {tuple(self._senses.get((stem,), [stem])) for stem in stems}
        return min(stems) if len(meanings) == 1 else word.stem


def _phrases(fact: Fact) -> Iterator[tuple[str, Sense]]:
    names = [spoken(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", fact.name)), *fact.also]
    if fact.type == "boolean":
        # An analyst who lists the words knows better than a one-word name: "drunk" may be the other driver.
        names = names[1:] if fact.words.get("yes") and " " not in names[0] else names
        yield from ((text, Sense(fact, True)) for text in (*names, *fact.words.get("yes", ())))
        yield from ((text, Sense(fact, False)) for text in fact.words.get("no", ()))
        yield from ((text, Sense(fact, None)) for text in fact.words.get(MAYBE, ()))
        return
    yield from ((name, Sense(fact, None)) for name in names)
    for value in fact.values:
        yield from ((text, Sense(fact, value)) for text in (spoken(value), *fact.words.get(value, ())))


def _holds_together(words: Sequence[Word]) -> bool:
    """No punctuation parts them. The "and" of "wear and tear" starts a clause too, but is one of the words."""
    return words[-1].clause - words[0].clause <= sum(word.text in ("and", "if", "when") for word in words[1:])


def _is_led(sense: Sense, before: Sequence[Word]) -> bool:
    return not sense.lead or tuple(w.stem for w in before if w.text not in ARTICLES)[-len(sense.lead) :] == sense.lead


def _is_inside(inner: Mention, outer: Mention) -> bool:
    is_shorter = inner.last - inner.first < outer.last - outer.first
    return is_shorter and outer.first <= inner.first and inner.last <= outer.last


def _in_context(mention: Mention, words: Sequence[Word], others: Sequence[Mention]) -> Mention:
    clause = words[mention.first].clause
    before = [n for n in range(mention.first) if words[n].clause == clause and words[n].text not in FILLERS]
    spoken_for = {n for other in others if not other.sense.weak for n in range(other.first, other.last + 1)}
    negated = False
    for n in reversed(before[-_NEGATION_REACH:]):
        # A negation belongs to the first thing after it, unless "or" carries it on: "no fire or flood".
        if n in spoken_for and words[before[-1]].text not in ("or", "nor"):
            break
        negated ^= words[n].text in NEGATORS and n not in spoken_for
    after = [word.text for word in words[mention.last + 1 :] if word.clause == words[mention.last].clause]
    negated ^= [text for text in after if text not in FILLERS] in (["no"], ["false"], ["none"], ["n"])
    # "if" opens a clause of its own, so the hedge in "not sure if it was" stands just before the clause.
    opening = next((n for n, word in enumerate(words) if word.clause == clause), 0)
    reach = words[max(0, opening - 1) if words[opening].text == "if" else opening : mention.first]
    return mention._replace(negated=negated, hedged=any(word.text in _HEDGES for word in reach))
