"""Finds where a message uses the workspace's own words for a fact or one of its values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from agents.chat.language.words import (
    ARTICLES,
    FILLERS,
    FUNCTION_WORDS,
    NEGATORS,
    Word,
    is_event,
    phrase_of,
    word_set,
    words_of,
)
from engine.facts.fact import MAYBE, Fact
from engine.facts.values import spoken

_NEGATION_REACH, _WIDEST_GAP = 3, 3
_PASSED_OVER = FILLERS | {"to"}
"""Words that do not count towards the reach of a negation."""
_HAVING = word_set("have has had got")
_JOINTS = word_set("by of to with it i me")
_PREFIXES = word_set("pre non anti co post ex")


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


class Lexicon:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._senses: dict[tuple[str, ...], list[Sense]] = {}
        self._loose: dict[str, dict[tuple[str, ...], list[Sense]]] = {}
        """Phrases that tell of an event, which people word in many ways, by their first word."""
        for text, sense in (pair for fact in facts for pair in phrases_of(fact)):
            words = words_of(text)
            weak = all(w.text in FUNCTION_WORDS or len(w.text) == 1 or w.text.isdigit() for w in words)
            phrase, needed = phrase_of(text), [word.stem for word in words[:-1] if word.text not in ARTICLES]
            lead = tuple(needed) if len(phrase) == 1 and words[-1].text not in FILLERS else ()
            lead = ("have",) if words and words[0].text in _HAVING and not lead else lead
            sense = sense._replace(weak=weak and len(words) == 1, lead=lead)
            if words and sense not in self._senses.setdefault(phrase, []):
                self._senses[phrase].append(sense)
            for order in _orders(words) if sense.value is not None else ():
                self._loose.setdefault(order[0], {}).setdefault(order, []).append(sense)
        self._longest = max(map(len, self._senses), default=0)

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """In order. A phrase inside a longer one is no mention: "car" in "broke into my car"."""
        places = [n for n, word in enumerate(words) if word.text not in FILLERS or len(words) == 1]
        stems = [words[n].stem for n in places]
        found = [
            Mention(sense, places[start], places[stop - 1])
            for start in range(len(places))
            for stop in range(start + 1, min(start + self._longest, len(places)) + 1)
            for sense in self._senses.get(tuple(stems[start:stop]), ())
            if _holds_together(words[places[start] : places[stop - 1] + 1]) and _is_led(sense, words[: places[start]])
        ]
        whole = [m for m in found if not any(_is_inside(m, other) for other in found)]
        for mention, used in self._loosely(words, places):
            own = {n for n in used if words[n].text not in NEGATORS}
            touched = [m for m in whole if own & set(range(m.first, m.last + 1))]
            # Its words may be those of shorter phrases, but may not be taken from a phrase as long.
            if all(m.first == m.last or m.sense.value is None for m in touched):
                whole = [m for m in whole if m not in touched or m.sense.fact is not mention.sense.fact] + [mention]
        told: list[Mention] = []
        for mention in (_in_context(one, words, whole) for one in sorted(whole, key=lambda m: m.first)):
            last = told[-1] if told else None
            if (
                last
                and last.first < mention.first <= last.last
                and last.sense.fact is mention.sense.fact
                and last.sense.value is False
            ):
                continue  # "Non-network hospital" holds "network hospital".
            between = {word.text for word in words[last.last + 1 : mention.first]} - FILLERS if last else set()
            is_carried = last and last.negated and between in ({"or"}, {"nor"})
            told.append(mention._replace(negated=True) if is_carried else mention)
        return told

    def _loosely(self, words: Sequence[Word], places: Sequence[int]) -> Iterator[tuple[Mention, set[int]]]:
        """Finds "forced the door" in "forced the back door" and in "the door had been forced"."""
        for at, first in enumerate(places):
            for order, senses in self._loose.get(words[first].stem, {}).items():
                near = (
                    n for n in places[at + 1 : at + len(order) + _WIDEST_GAP] if words[n].clause == words[first].clause
                )
                used = [first, *(next((n for n in near if words[n].stem == stem), -1) for stem in order[1:])]
                if -1 not in used:
                    denied = any(words[n].text in NEGATORS and n not in used for n in range(first, used[-1]))
                    yield from ((Mention(sense, first, used[-1], denied), set(used)) for sense in senses)


class Lexicons:
    """A lexicon for each group of facts, so that a phrase of one topic hides no shorter phrase of another."""

    def __init__(self, groups: Iterable[Sequence[Fact]]) -> None:
        distinct = {frozenset(group): group for group in groups}
        self._each = [Lexicon(group) for key, group in distinct.items() if not any(key < other for other in distinct)]

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        found = dict.fromkeys(mention for lexicon in self._each for mention in lexicon.mentions(words))
        return sorted(found, key=lambda mention: mention.first)


def _orders(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    """The name "gold chain" has no other order. Nor has "stolen from the car": a car can be stolen from a drive."""
    kept = [word for word in words if word.text not in FILLERS | _JOINTS]
    is_denial = len(kept) > 2 and any(word.text in NEGATORS for word in kept)
    if is_denial or (is_event(kept) and sum(word.is_content for word in kept) >= 2):
        yield tuple(word.stem for word in kept)
        if len(kept) == 2:
            yield kept[1].stem, kept[0].stem


def phrases_of(fact: Fact) -> Iterator[tuple[str, Sense]]:
    names = [spoken(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", fact.name)), *fact.also]
    if fact.type == "boolean":
        # An analyst who lists the words knows better than a one-word name: "drunk" may be the other driver.
        if fact.words.get("yes") and " " not in names[0]:
            name, *names = names
            yield from [(name, Sense(fact, None))] * bool(fact.assume)  # But it must not be assumed away.
        yield from ((text, Sense(fact, True)) for text in (*names, *fact.words.get("yes", ())))
        yield from ((text, Sense(fact, False)) for text in fact.words.get("no", ()))
        yield from _with_prefixes(fact, [spoken(fact.name), *fact.also])
        yield from ((text, Sense(fact, None)) for text in fact.words.get(MAYBE, ()))
        return
    yield from ((name, Sense(fact, None)) for name in names)
    for value in fact.values:
        yield from ((text, Sense(fact, value)) for text in (spoken(value), *fact.words.get(value, ())))


def _with_prefixes(fact: Fact, names: Sequence[str]) -> Iterator[tuple[str, Sense]]:
    """A fact called vaccinated is denied by "unvaccinated", and pre-existing may be typed as one word."""
    for words in map(words_of, names):
        if len(words) == 1 and words[0].text.endswith("ed") and not words[0].text.startswith("un"):
            yield f"un{words[0].text}", Sense(fact, False)
        elif len(words) == 2 and words[0].text in _PREFIXES:
            yield words[0].text + words[1].text, Sense(fact, True)


def places_of(phrase: tuple[str, ...], words: Sequence[Word]) -> Iterator[int]:
    """The position of its first word, wherever it stands."""
    places = [at for at, word in enumerate(words) if word.text not in FILLERS]
    stems = tuple(words[at].stem for at in places)
    return (at for n, at in enumerate(places) if phrase and stems[n : n + len(phrase)] == phrase)


def is_denied(words: Sequence[Word], at: int) -> bool:
    """Whether a negation stands shortly before this word, in its clause."""
    before = [word for word in words[:at] if word.clause == words[at].clause and word.text not in _PASSED_OVER]
    return any(word.text in NEGATORS for word in before[-_NEGATION_REACH:])


def _holds_together(words: Sequence[Word]) -> bool:
    """No punctuation parts them. The "and" of "wear and tear" starts a clause too, but is one of the words."""
    return words[-1].clause - words[0].clause <= sum(word.text in ("and", "if", "when") for word in words[1:])


def _is_led(sense: Sense, before: Sequence[Word]) -> bool:
    if sense.lead == ("have",):
        return any(word.text in _HAVING or word.text == "ve" for word in before[-4:])
    return not sense.lead or tuple(w.stem for w in before if w.text not in ARTICLES)[-len(sense.lead) :] == sense.lead


def _is_inside(inner: Mention, outer: Mention) -> bool:
    if isinstance(inner.sense.value, bool) and isinstance(outer.sense.value, str):
        return False  # "Chest infection" names a treatment, and its "infection" still says that this was no accident.
    is_shorter = inner.last - inner.first < outer.last - outer.first
    return is_shorter and outer.first <= inner.first and inner.last <= outer.last


def _in_context(mention: Mention, words: Sequence[Word], others: Sequence[Mention]) -> Mention:
    clause = words[mention.first].clause
    before = [n for n in range(mention.first) if words[n].clause == clause and words[n].text not in _PASSED_OVER]
    spoken_for = {n for other in others if not other.sense.weak for n in range(other.first, other.last + 1)}
    negated = False
    for n in reversed(before[-_NEGATION_REACH:]):
        # A negation belongs to the first thing after it, unless "or" carries it on: "no fire or flood".
        if n in spoken_for and words[before[-1]].text not in ("or", "nor"):
            break
        negated ^= words[n].text in NEGATORS and n not in spoken_for
    after = [word.text for word in words[mention.last + 1 :] if word.clause == words[mention.last].clause]
    negated ^= [text for text in after if text not in FILLERS] in (["no"], ["false"], ["none"], ["n"])
    return mention._replace(negated=negated != mention.negated)
