"""Reads what a binding says of how its column is written, and rewrites a cell of that column as a test."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.language.unary_parser import ANYTHING
from engine.tree import Entries, Node

_KEYS = ("column", "holds", "excludes")
_HOLDS = Fact("holds", "choice", values=("from,to", "from", "to", "list", "feel"))
_EXCLUDES = Fact("excludes", "choice", values=("from", "to", "both"))


class Notation(NamedTuple):
    """How a column is written. By default a cell holds one value, and two columns hold both ends of a range."""

    holds: object = None
    excludes: object = None


def bound_columns(binding: Node) -> tuple[Node, Notation]:
    """Splits a binding, such as `{column: Age, holds: "from,to"}`, into its columns' titles and their notation."""
    if not isinstance(binding, Entries):
        return binding, Notation()
    if not binding.entries.keys() <= set(_KEYS):
        example = '{column: Age, holds: "from,to"}'
        raise MistakeError("bad_format", f"Write a title, with quotes if it has braces, or else {example}.", binding.at)
    return binding["column"], Notation(binding.typed("holds", _HOLDS), binding.typed("excludes", _EXCLUDES))


def as_test(cells: Sequence[str], notation: Notation, *, is_text: bool) -> str:
    """Writes one cell, or the two ends of a range, as the text of a test.

    An empty cell or a `*` matches anything, and leaves its end of a range open.
    """
    cell = "" if cells[0] in ANYTHING else cells[0]
    if len(cells) == 2:
        return _range(cells[0], cells[1], notation)
    match notation.holds if cell else "feel":
        case "feel":
            return cell
        case "from":
            return _range(cell, "", notation)
        case "to":
            return _range("", cell, notation)
        case "from,to":
            if len(ends := re.split(r"\s*[,;]\s*", cell)) != 2:
                raise MistakeError("bad_cell", f'"{cell}" is not the two ends of a band, such as "18, 24".')
            return _range(ends[0], ends[1], notation)
        case "list":
            return ", ".join(_value(item.strip().strip('"'), is_text) for item in cell.split(","))
    return _value(cell, is_text)


def _value(cell: str, is_text: bool) -> str:
    # Somebody else's "Not stated" or "A, B" is one value, and is not written in our test language.
    return cell if not is_text or (cell.isalnum() and cell != "null") else json.dumps(cell, ensure_ascii=False)


def _range(low: str, high: str, notation: Notation) -> str:
    low, high = ("" if end in ANYTHING else end for end in (low, high))
    has_low, has_high = notation.excludes not in ("from", "both"), notation.excludes not in ("to", "both")
    if low and high:
        return f"{'[' if has_low else '('}{low}..{high}{']' if has_high else ')'}"
    if low:
        return f"{'>=' if has_low else '>'} {low}"
    return f"{'<=' if has_high else '<'} {high}" if high else ""
