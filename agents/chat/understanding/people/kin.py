"""Finds the words for people in a message, such as "wife", "two kids" or "2A"."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from agents.chat.dialogue.people import ADULTS, CHILDREN
from agents.chat.language.markers import shipped
from agents.chat.language.quantities import Quantity
from agents.chat.language.words import Word
from agents.chat.understanding.utterance import Span, Utterance, span_of

SELF = "self"
MOST_COUNTED = 6
_SHAPE = {"a": ADULTS, "c": CHILDREN}


class Kin(NamedTuple):
    """A word for one or more people."""

    who: str
    group: str
    size: int
    span: Span = Span(0, 0)
    counted_by: Quantity | None = None


@cache
def _listed() -> Any:
    return shipped(Path(__file__).with_name("kin.yaml"))


@cache
def _by_word() -> Mapping[str, Kin]:
    listed = _listed()
    found: dict[str, Kin] = {}
    for group in (ADULTS, CHILDREN):
        found |= {word: Kin(who, group, 1) for who, words in listed[group].items() for word in words}
        found |= dict.fromkeys(listed["one"][group], Kin("", group, 1))
        found |= dict.fromkeys(listed["several"][group], Kin("", group, 2))
    return found


def is_about_people(word: Word) -> bool:
    """Whether kin.yaml lists the word, as a word for people or as one that links them to their ages."""
    return word.text in _by_word() or word.text in _listed()["linking"]


def kin_in(utterance: Utterance, numbers: Sequence[Quantity]) -> list[Kin]:
    """The words for people in a message, in order. The father of "his father's policy" is not among them."""
    counts = [number for number in numbers if (number.amount or 0) <= MOST_COUNTED]
    found = [Kin("", _SHAPE[n.glued], int(n.amount or 0), span_of(n), n) for n in counts if n.glued in _SHAPE]
    for at, word in enumerate(utterance.words):
        after = utterance.words[at + 1 : at + 3]
        is_an_owner = len(after) == 2 and after[0].text == "s" and after[1].is_content
        if word.text in _by_word() and not is_an_owner:
            lead = [other for other in utterance.words[max(0, at - 2) : at] if other.clause == word.clause]
            found.append(_counted(_by_word()[word.text]._replace(span=Span(word.start, word.end)), lead, counts))
    return sorted(found, key=lambda kin: kin.span)


def _counted(kin: Kin, lead: Sequence[Word], counts: Sequence[Quantity]) -> Kin:
    """Sets how many people a word stands for, by the number in "two little girls" or the "no" of "no kids"."""
    lead = lead if lead and lead[-1].text in _listed()["linking"] else lead[-1:]
    number = next((one for one in counts if one.is_bare and any(one.end == word.end for word in lead)), None)
    if number and kin.who != SELF and (number.amount == 1 or kin.size > 1):
        return kin._replace(size=int(number.amount or 0), counted_by=number)
    return kin._replace(size=0) if lead and lead[-1].text == "no" else kin
