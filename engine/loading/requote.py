"""Puts in the quotes that a line of YAML lacks, to show the analyst what to write."""

import json
import re

from engine.facts.numbers import GROUPED

LONGEST_LINE = 500
_BLOCK_ENTRY = re.compile(r"(\s*(?:- )?[\w .]+:\s+)(.*?)(\s+#.*)?\s*")
_FLOW_KEY = re.compile(r"((?:\{\s*|,\s*)[^\W\d][\w .]*:\s+)")
_PLAIN_LIST = re.compile(r"\[[^\[\]()<>!]*\]")


def requoted(line: str) -> str | None:
    """Adds the quotes that a line of YAML lacks. Gives None where nothing in the line needs them."""
    if len(line) > LONGEST_LINE:
        return None
    entry = _BLOCK_ENTRY.fullmatch(line)
    if entry and not _FLOW_KEY.match(entry[2]):
        mended = entry[1] + _quoted(entry[2], in_braces=False) + (entry[3] or "")
    else:
        pieces = _FLOW_KEY.split(line.rstrip())
        for number in range(2, len(pieces), 2):
            value, closers = re.fullmatch(r"(.*?)([\s}]*(?:\s#.*)?)", pieces[number]).groups()  # type: ignore[union-attr]
            pieces[number] = _quoted(value, in_braces=True) + closers
        mended = "".join(pieces)
    return mended if mended.rstrip() != line.rstrip() else None


def _quoted(value: str, *, in_braces: bool) -> str:
    if not value or value[0] in "\"'":
        return value
    if _PLAIN_LIST.fullmatch(value) and not ("," in value and ".." in value):
        return re.sub(rf"(?<![\d\"])[₹$€£]?(?:{GROUPED})(?:\.\d+)?", lambda number: f'"{number[0]}"', value)
    risky = value[0] in "!>|[]{*&%@`" or value == "-" or ": " in value or (in_braces and re.search(r"[,\[\]]", value))
    return json.dumps(value, ensure_ascii=False) if risky else value
