"""Mends words that were broken at the end of a line."""

import re
from collections.abc import Iterable

_WORD = r"[^\W\d_]+"


class OwnWords:
    """The document's own words, which tell `struc-ture` from `pre-existing`."""

    def __init__(self, lines: Iterable[str]) -> None:
        text = re.sub(rf"{_WORD}[-\xad]\n{_WORD}", " ", "\n".join(lines).casefold())
        self._words = {*re.findall(_WORD, text), *re.findall(rf"(?=\b({_WORD}-{_WORD}))", text)}

    def unwrap(self, lines: Iterable[str]) -> str:
        """Joins lines into one text, and mends the words that were broken between them."""
        text = re.sub(rf"\b({_WORD})-\n({_WORD})", self._mend, "\n".join(lines))
        return re.sub(r"(?<=\w-)\n|\xad\n?", "", text).replace("\n", " ")

    def _mend(self, broken: re.Match[str]) -> str:
        head, tail = broken[1].casefold(), broken[2].casefold()
        if f"{head}-{tail}" in self._words:
            is_compound = True
        elif head + tail in self._words:
            is_compound = False
        else:
            is_compound = broken[2][0].isupper() or (head in self._words and tail in self._words)
        return broken[1] + ("-" if is_compound else "") + broken[2]
