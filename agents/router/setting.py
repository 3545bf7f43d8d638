"""The clause that a number stands in."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from agents.router.family import LABELS
from agents.router.lexicon import Mention
from agents.router.quantities import Quantity
from agents.router.words import Word, content_stems, is_event, words_of
from agents.tools.compare import PRODUCT


class Setting(NamedTuple):
    previous: str
    subject: str
    """The stem of the last word of substance before it."""
    following: Word | None
    cues: set[str]
    own_words: set[str]
    """The cues that it really holds, without the other words for its values."""
    other_words: set[str]
    """Those that belong to no fact."""
    beside_value: bool
    after_product: bool
    follows_product: bool
    """The clause before names the product."""
    stands_apart: bool
    """Unlike the number in "3 bedrooms"."""
    is_label: bool
    """As in "flat 302" and "TOM 4410"."""
    measured: str | None
    """What a span says the length of, as "flight" in "a 10 hour flight". None where that ends a fact's words."""

    @property
    def is_the_speakers(self) -> bool:
        """As in "I am 45"."""
        return self.previous in ("am", "m")

    @property
    def is_offset(self) -> bool:
        """As in "two days before we flew", which says when, and not how long."""
        return self.following is not None and self.following.text in ("before", "after")


def around(quantity: Quantity, words: Sequence[Word]) -> tuple[int, int]:
    """The positions of the word before the quantity and the word after it."""
    return sum(word.end <= quantity.start for word in words) - 1, sum(word.start < quantity.end for word in words)


def setting_of(quantity: Quantity, text: str, mentions: Sequence[Mention]) -> Setting:
    words = words_of(text)
    before, after = around(quantity, words)
    clause = words[before + 1].clause
    beside = [word for word in words if word.clause == clause and not quantity.start <= word.start < quantity.end]
    near = [mention for mention in mentions if words[mention.first].clause == clause]
    spoken_for = {words[n] for mention in near for n in range(mention.first, mention.last + 1)}
    # "Held up for 8 hours" is about hours_late, where "late" is another word for the same value.
    alike = [text for m in near if isinstance(m.sense.value, str) for text in m.sense.fact.words.get(m.sense.value, ())]
    previous = words[before] if before >= 0 and words[before].clause == clause else None
    following = words[after] if after < len(words) and words[after].clause == clause else None
    code = text[previous.start : previous.end] if previous and previous not in spoken_for else ""
    is_code = len(code) > 1 and code.isupper() and not text.isupper()
    products = [m for m in mentions if m.sense.fact.name == PRODUCT and m.sense.value is not None]
    return Setting(
        previous=previous.text if previous else "",
        subject=next((w.stem for w in beside[::-1] if w.is_content and w.end <= quantity.start), ""),
        following=following,
        cues=content_stems([*beside, *words_of(" ".join(alike))]),
        own_words=content_stems(beside),
        other_words=content_stems([word for word in beside if word not in spoken_for]),
        beside_value=any(m.sense.value is not None and m.first in (after, after + 1) for m in near),
        after_product=any(m.last == before or (m in near and 0 < before - m.last <= 3) for m in products),
        follows_product=any(words[m.last].clause == clause - 1 for m in products),
        stands_apart=following is None or not following.is_content or following in spoken_for,
        is_label=quantity.is_bare and (is_code or (previous is not None and previous.text in LABELS)),
        measured=_measured(quantity, words, near),
    )


def _measured(quantity: Quantity, words: Sequence[Word], mentions: Sequence[Mention]) -> str | None:
    first = around(quantity, words)[1]
    if not quantity.span or quantity.span.endswith("s") or quantity.old or quantity.amount == 1:
        return None
    clause = words[first - 1].clause
    nouns = list(takewhile(lambda w: w.clause == clause and w.is_content and not is_event([w]), words[first:]))
    return nouns[-1].stem if nouns and all(m.last != first + len(nouns) - 1 for m in mentions) else None
