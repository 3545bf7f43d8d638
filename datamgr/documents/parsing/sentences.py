"""Finds where the sentences of a text start and end."""

import re

_BREAK = re.compile(r"""[.!?]["”’)]*\s+(?=["“‘(]?[^\Wa-z_])|\n+""")
_ABBREVIATED = re.compile(
    r"(?:\b(?:rs|no|nos|art|sec|para|mr|mrs|ms|dr|st|co|pvt|viz|vs|approx|max|min|fr|cf|incl|excl)"
    r"|\b[a-z]\.[a-z]|^\(?[\w.]{1,7}(?<![a-z]{4}))$",
    re.IGNORECASE,
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Returns the start and end of each sentence. A line's end closes one too, so a list item or a row is one."""
    spans = []
    start = 0
    for found in _BREAK.finditer(text):
        if "\n" not in found[0] and _ABBREVIATED.search(text[max(start, found.start() - 12) : found.start()]):
            continue
        spans.append((start, found.start() + len(found[0].rstrip())))
        start = found.end()
    spans.append((start, len(text.rstrip())))
    return [(start, end) for start, end in spans if text[start:end].strip()]
