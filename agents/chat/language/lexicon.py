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
    """What a listed phrase means: a fact, and usually one of its values."""

    fact: Fact
    value: str | bool | None
    """The value meant. None where the phrase is a name of the fact itself, or only raises the question of a boolean."""
    weak: bool = False
    """Whether it is a phrase such as "other" or "B", which means the value only where the fact is being discussed."""
    lead: tuple[str, ...] = ()
    """Words that must come first. Without them, "had a fall" would be any fall, even "fell ill"."""


class Mention(NamedTuple):
    """A place in a message where a listed phrase stands."""

    sense: Sense
    first: int
    last: int
    """The position of its last word among the message's words, as `first` is of its first."""
    negated: bool = False


class Lexicon:
    """An index of the phrases that are listed for some facts and their values."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._senses: dict[tuple[str, ...], list[Sense]] = {}
        self._loose: dict[str, dict[tuple[str, ...], list[Sense]]] = {}
        """Phrases that tell of an event, which people word in many ways, by their first word."""
        for text, sense in (pair for fact in facts for pair in phrases_of(fact)):
            words = words_of(text)
            phrase = phrase_of(text)
            sense = sense._replace(weak=_is_weak(words), lead=_lead_of(words, phrase))
            if words and sense not in self._senses.setdefault(phrase, []):
                self._senses[phrase].append(sense)
            for order in _orders(words) if sense.value is not None else ():
                self._loose.setdefault(order[0], {}).setdefault(order, []).append(sense)
        self._longest = max(map(len, self._senses), default=0)

    @property
    def phrases(self) -> Iterator[tuple[str, ...]]:
        """The stems of each phrase. It finds nothing in a text that lacks a stem of every one."""
        yield from filter(None, self._senses)
        yield from (order for orders in self._loose.values() for order in orders)

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """The listed phrases among these words, in order.

        A phrase inside a longer one is no mention: "car" in "broke into my car".
        """
        places = [n for n, word in enumerate(words) if word.text not in FILLERS or len(words) == 1]
        found = self._exactly(words, places)
        whole = [m for m in found if not any(_is_inside(m, other) for other in found)]
        for mention, used in self._loosely(words, places):
            own = {n for n in used if words[n].text not in NEGATORS}
            whole = _with_loose_mention(whole, mention, own)
        return _with_negations(whole, words)

    def _exactly(self, words: Sequence[Word], places: Sequence[int]) -> list[Mention]:
        """Finds the phrases that stand word for word. `places` are the positions of the words that are no fillers."""
        stems = [words[n].stem for n in places]
        return [
            Mention(sense, places[start], places[stop - 1])
            for start in range(len(places))
            for stop in range(start + 1, min(start + self._longest, len(places)) + 1)
            for sense in self._senses.get(tuple(stems[start:stop]), ())
            if _holds_together(words[places[start] : places[stop - 1] + 1]) and _is_led(sense, words[: places[start]])
        ]

    def _loosely(self, words: Sequence[Word], places: Sequence[int]) -> Iterator[tuple[Mention, set[int]]]:
        """Finds phrases whose words stand apart or in another order, each with the positions of those words.

        So "forced the door" is found in "forced the back door" and in "the door had been forced".
        """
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
        self._by_stem: dict[str, list[tuple[frozenset[str], int]]] = {}
        """Each phrase with the number of its lexicon, under its first stem."""
        for number, lexicon in enumerate(self._each):
            for phrase in lexicon.phrases:
                self._by_stem.setdefault(phrase[0], []).append((frozenset(phrase), number))

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        stems = {word.stem for word in words}
        numbers = {number for stem in stems for phrase, number in self._by_stem.get(stem, ()) if phrase <= stems}
        found = dict.fromkeys(mention for number in sorted(numbers) for mention in self._each[number].mentions(words))
        return sorted(found, key=lambda mention: mention.first)


def _is_weak(words: Sequence[Word]) -> bool:
    """Whether a phrase is a single function word, letter or number."""
    if len(words) != 1:
        return False
    text = words[0].text
    return text in FUNCTION_WORDS or len(text) == 1 or text.isdigit()


def _lead_of(words: Sequence[Word], phrase: tuple[str, ...]) -> tuple[str, ...]:
    """The stems that must stand before a listed phrase, although they are fillers: the "had" of "had a fall"."""
    is_one_stem = len(phrase) == 1 and words[-1].text not in FILLERS
    if is_one_stem and (lead := tuple(word.stem for word in words[:-1] if word.text not in ARTICLES)):
        return lead
    return ("have",) if words and words[0].text in _HAVING else ()


def _with_loose_mention(mentions: list[Mention], loose: Mention, own: set[int]) -> list[Mention]:
    """Adds a loosely matched mention, whose words are at `own`, in place of the same fact's mentions of those words.

    It may share words with one-word phrases and with facts' names. If it would take one from any other, it is dropped.
    """
    touched = [m for m in mentions if own & set(range(m.first, m.last + 1))]
    if not all(m.first == m.last or m.sense.value is None for m in touched):
        return mentions
    kept = [m for m in mentions if m not in touched or m.sense.fact is not loose.sense.fact]
    return [*kept, loose]


def _with_negations(mentions: Sequence[Mention], words: Sequence[Word]) -> list[Mention]:
    """The mentions in order, each marked as negated or not. An "or" carries a negation on: "no fire or flood"."""
    told: list[Mention] = []
    for one in sorted(mentions, key=lambda m: m.first):
        mention = _in_context(one, words, mentions)
        last = told[-1] if told else None
        if last and _starts_inside_a_no(mention, last):
            continue
        if last and last.negated:
            between = {word.text for word in words[last.last + 1 : mention.first]} - FILLERS
            if between in ({"or"}, {"nor"}):
                mention = mention._replace(negated=True)
        told.append(mention)
    return told


def _starts_inside_a_no(mention: Mention, last: Mention) -> bool:
    """Whether a mention starts inside a phrase that denies its fact: "network hospital" in "non-network hospital"."""
    starts_inside = last.first < mention.first <= last.last
    return starts_inside and last.sense.fact is mention.sense.fact and last.sense.value is False


def _orders(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    """The orders of stems in which a phrase may be matched loosely.

    Only an event or a denial has any. The name "gold chain" has no other order. Nor has "stolen from the car": a car
    can be stolen from a drive.
    """
    kept = [word for word in words if word.text not in FILLERS | _JOINTS]
    is_denial = len(kept) > 2 and any(word.text in NEGATORS for word in kept)
    if is_denial or (is_event(kept) and sum(word.is_content for word in kept) >= 2):
        yield tuple(word.stem for word in kept)
        if len(kept) == 2:
            yield kept[1].stem, kept[0].stem


def phrases_of(fact: Fact) -> Iterator[tuple[str, Sense]]:
    """Every phrase that names the fact or gives one of its values, with what it means."""
    names = [re.sub(r"(?<=[a-z])(?=[A-Z])", " ", fact.in_words), *fact.also]
    if fact.type == "boolean":
        # An analyst who lists the words knows better than a one-word name: "drunk" may be the other driver.
        if fact.words.get("yes") and " " not in names[0]:
            name, *names = names
            if fact.assume:  # The name still puts an assumption in doubt.
                yield name, Sense(fact, None)
        yield from ((text, Sense(fact, True)) for text in (*names, *fact.words.get("yes", ())))
        yield from ((text, Sense(fact, False)) for text in fact.words.get("no", ()))
        yield from _with_prefixes(fact, [fact.in_words, *fact.also])
        yield from ((text, Sense(fact, None)) for text in fact.words.get(MAYBE, ()))
        return
    yield from ((name, Sense(fact, None)) for name in names)
    for value in fact.values:
        yield from ((text, Sense(fact, value)) for text in (spoken(value), *fact.words.get(value, ())))


def _with_prefixes(fact: Fact, names: Sequence[str]) -> Iterator[tuple[str, Sense]]:
    """The forms of a yes-or-no fact's names that have a prefix.

    A fact called vaccinated is denied by "unvaccinated", and pre-existing may be typed as one word.
    """
    for words in map(words_of, names):
        if len(words) == 1 and words[0].text.endswith("ed") and not words[0].text.startswith("un"):
            yield f"un{words[0].text}", Sense(fact, False)
        elif len(words) == 2 and words[0].text in _PREFIXES:
            yield words[0].text + words[1].text, Sense(fact, True)


def places_of(phrase: tuple[str, ...], words: Sequence[Word]) -> Iterator[int]:
    """The position of the phrase's first word, for each place where the phrase stands."""
    places = [at for at, word in enumerate(words) if word.text not in FILLERS]
    stems = tuple(words[at].stem for at in places)
    return (at for n, at in enumerate(places) if phrase and stems[n : n + len(phrase)] == phrase)


def is_denied(words: Sequence[Word], at: int) -> bool:
    """Whether a negation stands shortly before this word, in its clause."""
    before = [word for word in words[:at] if word.clause == words[at].clause and word.text not in _PASSED_OVER]
    return any(word.text in NEGATORS for word in before[-_NEGATION_REACH:])


def _holds_together(words: Sequence[Word]) -> bool:
    """Whether no punctuation parts these words.

    The "and" of "wear and tear" starts a clause too, but is one of the words.
    """
    return words[-1].clause - words[0].clause <= sum(word.text in ("and", "if", "when") for word in words[1:])


def _is_led(sense: Sense, before: Sequence[Word]) -> bool:
    """Whether the words before a phrase end with the lead that its sense requires."""
    if sense.lead == ("have",):
        return any(word.text in _HAVING or word.text == "ve" for word in before[-4:])
    return not sense.lead or tuple(w.stem for w in before if w.text not in ARTICLES)[-len(sense.lead) :] == sense.lead


def _is_inside(inner: Mention, outer: Mention) -> bool:
    """Whether one mention is only a part of a longer one, and so does not count."""
    if isinstance(inner.sense.value, bool) and isinstance(outer.sense.value, str):
        return False  # "Chest infection" names a treatment, and its "infection" still says that this was no accident.
    is_shorter = inner.last - inner.first < outer.last - outer.first
    return is_shorter and outer.first <= inner.first and inner.last <= outer.last


def _in_context(mention: Mention, words: Sequence[Word], others: Sequence[Mention]) -> Mention:
    """The mention, negated if a negation stands shortly before it or a bare "no" follows it."""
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
