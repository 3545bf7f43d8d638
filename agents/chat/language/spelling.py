"""Mends the slips and shorthand of a hurried message, word by word."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agents.chat.language.words import FUNCTION_WORDS, Word, stem_of, words_of

if TYPE_CHECKING:
    from spellchecker import SpellChecker

SHORTEST_MENDED, SHORTEST_NAME_MENDED, TWO_SLIPS_FROM, LONGEST_MENDED = 4, 6, 9, 20
_FAR_COMMONER = 5
_SHORTHAND: dict[str, str] = dict(
    re.findall(
        r"(\S+)=(\S+)",
        """ur=your cust=customer pax=customer pls=please plz=please frm=from thru=through wat=what hw=how hv=have
        bcoz=because coz=because abt=about dmg=damage hosp=hospital nite=night canx=cancel diff=difference
        docs=documents prem=premium pol=policy amt=amount ins=insurance ext=extension""",
    )
)


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker  # Loading takes 0.4 s, which a message with no odd word need not spend.

    return SpellChecker(distance=1)


class Speller:
    """Corrects typing slips and shorthand to the words that the workspace uses."""

    def __init__(self, texts: Iterable[str]) -> None:
        """Learns the words of these texts.

        A slip is mended only to one of them, and only if it is no English word itself.
        """
        self._known = {word for text in texts for word in re.findall(r"[^\W\d_]+", text.lower())} | FUNCTION_WORDS
        self._targets = sorted(word for word in self._known if len(word) >= SHORTEST_MENDED)
        self._mended = lru_cache(maxsize=20_000)(self._nearest)

    def prepare(self) -> None:
        _dictionary()

    def knows(self, word: str) -> bool:
        return word.lower() in self._known

    def words(self, text: str) -> Sequence[Word]:
        """The words of a text as they were meant, each in the place where it was typed."""
        meant = [self._meant(word, is_name=word.start > 0 and text[word.start].isupper()) for word in words_of(text)]
        return [w._replace(text=one, stem=stem_of(one)) for w, one in zip(words_of(text), meant, strict=True)]

    def tidied(self, text: str) -> str:
        """The text with its slips and shorthand replaced by the words that were meant."""
        for typed, meant in reversed(list(zip(words_of(text), self.words(text), strict=True))):
            if meant.text != typed.text:
                text = text[: typed.start] + meant.text + text[typed.end :]
        return text

    def _meant(self, word: Word, *, is_name: bool) -> str:
        if word.text in _SHORTHAND:
            return _SHORTHAND[word.text]
        shortest = SHORTEST_NAME_MENDED if is_name else SHORTEST_MENDED
        if word.text in self._known or not word.text.isalpha() or not shortest <= len(word.text) <= LONGEST_MENDED:
            return word.text
        return self._mended(word.text) or word.text

    def _nearest(self, word: str) -> str | None:
        """The known word that this one is a slip for. None if it is an English word, or could as well be another."""
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        found = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=slips, limit=None)
        near = {target: distance for target, distance, _ in found if target[0] == word[0]}
        if not near or word in (dictionary := _dictionary()):
            return None
        best = min(near, key=lambda target: (near[target], sorted(target) != sorted(word), -dictionary[target]))
        if len(word) >= SHORTEST_NAME_MENDED or sorted(word) == sorted(best):
            return best
        # "Floo" is as near to "floor" as to "flood".
        others = dictionary.known(dictionary.edit_distance_1(word))
        rivals = (o for o in others if o[0] == word[0] and len(o) >= len(best) and stem_of(o) != stem_of(best))
        return None if any(dictionary[rival] * _FAR_COMMONER > dictionary[best] for rival in rivals) else best
