"""Finds listed phrases in a question, whatever the endings of its words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from datamgr.documents.index.terms import stem, words_with_ends

Meaning = TypeVar("Meaning")
_ENDINGS = ("ed", "ing", "s")


class PhraseList(Generic[Meaning]):
    """Phrases, each with what it stands for.

    A word that is listed with an ending must be said with it, so that "fire" is not taken for "fired".
    """

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], Meaning]]] = defaultdict(list)
        for phrase, meaning in entries:
            if forms := [word if word.endswith(_ENDINGS) else stem(word) for word, _ in words_with_ends(phrase)]:
                self._by_first[forms[0]].append((forms, meaning))

    def found_in(self, text: str) -> list[tuple[int, Meaning]]:
        """Lists where each phrase ends in the text, with its meaning. One inside a longer phrase is left out."""
        words = words_with_ends(text)
        found = list(self._places([(word, stem(word)) for word, _ in words]))
        spans = {(start, stop) for start, stop, _ in found}
        inner = {one for one in spans for other in spans if one != other and other[0] <= one[0] and one[1] <= other[1]}
        return [(words[stop - 1][1], meaning) for start, stop, meaning in found if (start, stop) not in inner]

    def _places(self, said: list[tuple[str, str]]) -> Iterator[tuple[int, int, Meaning]]:
        for start, first in enumerate(said):
            for form in dict.fromkeys(first):
                for forms, meaning in self._by_first.get(form, ()):
                    run = said[start : start + len(forms)]
                    if len(run) == len(forms) and all(map(tuple.__contains__, run, forms)):
                        yield start, start + len(forms), meaning
