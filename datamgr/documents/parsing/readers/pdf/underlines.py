"""Gives an underlined line the weight of a bold one, since either may be a heading."""

import re
from collections.abc import Sequence
from dataclasses import replace

from datamgr.documents.parsing.readers.pdf.geometry import Box
from datamgr.documents.parsing.readers.pdf.layout import Line

_LINK = re.compile(r"@|www\.|://")


def stressed(line: Line, rules: Sequence[Box]) -> Line:
    """Returns the line in bold if it is underlined from end to end, and otherwise as it is."""
    under = [rule for rule in rules if rule[1] == rule[3] and 0.75 * line.size < rule[1] - line.top < 1.15 * line.size]
    if not under or len(line.stretches) > 1 or _LINK.search(line.text):
        return line
    ends = min(rule[0] for rule in under) - line.left, max(rule[2] for rule in under) - line.right
    if max(map(abs, ends)) > line.size or sum(rule[2] - rule[0] for rule in under) < 0.9 * (line.right - line.left):
        return line
    return replace(line, words=tuple(replace(word, bold=True) for word in line.words))
