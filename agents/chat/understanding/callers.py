"""Notices that somebody else is calling, so that the last caller's records do not answer for them."""

import re

from agents.chat.understanding.utterance import Utterance
from agents.language.markers import has_marker
from agents.language.spelling import Speller

_TWO_WORDS = re.compile(r"(?=\b([^\W\d_]{2,}) ([^\W\d_]{2,})\b)")


def is_a_new_caller(utterance: Utterance) -> bool:
    return utterance.has("changing_the_caller")


def stranger_in(utterance: Utterance, speller: Speller) -> str | None:
    """A full name that is introduced or that opens the message. The caller has checked that no record has it."""
    for found in _TWO_WORDS.finditer(utterance.text):
        names, start, end = found.groups(), found.start(1), found.end(2)
        before, after = utterance.between(0, start)[-3:], utterance.between(end, end + 20)[:2]
        is_introduced = (has_marker(before, "introducing") and not before[-1].is_content) or has_marker(
            before[-1:], "introducing"
        )
        is_introduced = is_introduced or has_marker(after, "announcing")
        is_a_name = all(name.istitle() for name in names) or (is_introduced and any(map(speller.is_a_name, names)))
        if (
            is_a_name
            and (is_introduced or not before)
            and not all(map(speller.knows, names))
            and not speller.knows(names[0])
        ):
            return " ".join(names)
    return None
