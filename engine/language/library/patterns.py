"""FEEL's functions that take a regular expression.

Patterns are written as in XPath, and matched by RE2 in linear time, so that no text can make a rule hang.
"""

import re
from functools import lru_cache
from typing import Any

from engine.errors import InputError
from engine.language.budget import MOST_TURNS
from engine.language.errors import RefusedError

_PIECE = re.compile(r"\\[pP]\{[^}]*\}|\\.|\[(?:[^\]\\]|\\.)*\]|.", re.DOTALL)
_DIGIT_ESCAPE = re.compile(r"(?:[^\\]|\\\D)*\\\d")
_BEYOND_RE2 = {
    "a back-reference": re.compile(r"^\\[1-9]"),
    "the subtraction of a class": re.compile(r"^\[.*[^\\]-\[", re.DOTALL),
    "a Unicode block": re.compile(r"\\[pP]\{\s*I\s*s"),
}


@lru_cache(maxsize=1024)
def regular_expression(pattern: str, flags: str = "") -> Any:
    import re2

    if not set(flags) <= set("smixq"):
        raise ValueError(flags)
    options = re2.Options()
    options.log_errors = False
    modes = "".join(set(flags) & set("smi"))
    translated = (
        re2.escape(pattern) if "q" in flags else "".join(_for_re2(one, flags) for one in _PIECE.findall(pattern))
    )
    try:
        return re2.compile(f"(?{modes}){translated}" if modes else translated, options)
    except re2.error as error:
        raise InputError(f'"{pattern}" is not a pattern that can be matched: {error.args[0].decode()}.') from None


def _for_re2(piece: str, flags: str) -> str:
    for construct, sign in _BEYOND_RE2.items():
        if sign.search(piece):
            raise RefusedError(f"In a pattern, {construct} is not supported.")
    if _DIGIT_ESCAPE.match(piece):  # RE2 would take it for the code of a character.
        raise InputError(f"In a pattern, {piece} has a backslash before a digit, which means nothing there.")
    if "x" in flags and piece[0] != "[":
        piece = "".join(piece.split())
    return r"[^\n\r]" if piece == "." and "s" not in flags else piece


def matches(input_: str, pattern: str, flags: str | None = None) -> bool:
    return regular_expression(pattern, flags or "").search(input_) is not None


def replace(input_: str, pattern: str, replacement: str, flags: str | None = None) -> str:
    """Replaces each match. In the replacement, `$1` stands for the pattern's first group, and `\\$` for a dollar."""
    written = 0

    def expanded(found: Any) -> str:
        nonlocal written
        groups = (found.group(), *found.groups())
        text = re.sub(r"\$(\d)|\\([$\\])", lambda mark: mark[2] or groups[int(mark[1])] or "", replacement)
        if (written := written + len(text)) > MOST_TURNS:
            raise RefusedError(f"it makes a text of more than {MOST_TURNS:,} characters")
        return text

    return str(regular_expression(pattern, flags or "").sub(expanded, input_))


def split(string: str, delimiter: str) -> tuple[str, ...]:
    pattern = regular_expression(delimiter)
    return tuple(pattern.split(string)[:: pattern.groups + 1])
