"""Notices that somebody else is calling, so that the last caller's records do not answer for them."""

import re
from collections.abc import Sequence

from agents.chat.language.markers import has_marker
from agents.chat.language.spelling import Speller
from agents.chat.language.words import Word
from agents.chat.understanding.utterance import Utterance

_TWO_WORDS = re.compile(r"(?=\b([^\W\d_]{2,}) ([^\W\d_]{2,})\b)")


def after_a_change_of_caller(utterance: Utterance) -> Sequence[Word] | None:
    """The words that follow "new caller" or the like. None if the message has no such words."""
    words = utterance.words
    ends = (at for at in range(2, len(words) + 1) if has_marker(words[max(0, at - 3) : at], "changing_the_caller"))
    end = next(ends, None) if utterance.has("changing_the_caller") else None
    return None if end is None else words[end:]


def is_only_an_introduction(utterance: Utterance) -> bool:
    """Whether a message that names a record says nothing else."""
    words = (word for word in utterance.words if word.is_content or word.text[0].isdigit())
    return all(has_marker([word], "record_words") for word in words)


def stranger_in(utterance: Utterance, speller: Speller) -> str | None:
    """A full name that is introduced, or that opens the message. Call it only once no record was found for the name."""
    for found in _TWO_WORDS.finditer(utterance.text):
        names, start, end = found.groups(), found.start(1), found.end(2)
        before = utterance.between(0, start)
        after = utterance.between(end, end + 20)[:2]
        is_introduced = has_marker(before[-2:], "introducing") or has_marker(after, "announcing")
        if speller.knows(names[0]) or not (is_introduced or not before):
            continue
        is_given_as_a_name = is_introduced and not speller.knows(names[1]) and has_marker(before[-2:], "giving_a_name")
        if all(name.istitle() for name in names) or is_given_as_a_name:
            return " ".join(names)
    return None
