"""Splits an expression into tokens. FEEL names may hold spaces, so the known names steer the split."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from engine.errors import MistakeError
from engine.facts.numbers import GROUPED, SCALE, not_a_number

MOST_TOKENS = 500
MOST_TOKENS_IN_DMN = 20_000

_DECIMALS = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
_FEEL_NUMBER = re.compile(rf"(?:{_DECIMALS})(?:[eE][-+]?[0-9]{{1,4}})?")
_TYPED_NUMBER = re.compile(
    rf"[₹$€£]?(?:(?:{GROUPED})(?![0-9])(?:\.[0-9]+)?|{_DECIMALS})(?:%|\s?(?:{SCALE})\b)?", re.IGNORECASE
)
_COMMA_AND_DIGITS = re.compile(r"(?<=[0-9])(?:,[0-9]+)+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"|“[^”]*”', re.DOTALL)
_WORD = re.compile(r"(?:[^\W\d]|[\U00010000-\U000effff])[\w\U00010000-\U000effff]*|\?")
_SYMBOL = re.compile(r"\*\*|<=|>=|!=|\.\.|->|[-+*/<>=()\[\],.{}:@]")
_SKIPPED = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*", re.DOTALL)
_KEY = re.compile(r"[{,(]\s*([^\W\d][-\w +*/.'’?]{0,200}):")
_ESCAPE = re.compile(r"""\\(u[0-9a-fA-F]{4}|U(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|[nrtbf"'\\/])""")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}
_TYPE_NAMES = ("date and time", "days and time duration", "years and months duration")


class Token(NamedTuple):
    kind: Literal["number", "date", "string", "word", "symbol", "end"]
    text: str


def unsupported(construct: str) -> MistakeError:
    return MistakeError("unsupported", f"{construct[:1].upper()}{construct[1:]} is not supported.")


def tokenize(text: str, names: Collection[str], *, dmn: bool) -> list[Token]:
    """Splits an expression into tokens, the last of which marks the end.

    In a DMN file, numbers are written as in FEEL: a comma always separates, and a bare date is a subtraction.
    """
    keys = {" ".join(key.split()) for key in _KEY.findall(text) if not key.isidentifier()} if ":" in text else ()
    evenly_spaced = " ".join(text.split())
    used = sorted((name for name in (*names, *keys, *_TYPE_NAMES) if name in evenly_spaced), key=len, reverse=True)
    phrases = [re.compile(r"\s+".join(map(re.escape, name.split())) + r"(?![^\W_])") for name in used]
    most = MOST_TOKENS_IN_DMN if dmn else MOST_TOKENS
    tokens: list[Token] = []
    position = 0
    while (position := _SKIPPED.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        token = _token_at(text, position, phrases, dmn)
        position += len(token.text)
        tokens.append(
            Token(token.kind, unquote(token.text) if token.kind == "string" else " ".join(token.text.split()))
        )
        if len(tokens) > most:
            raise MistakeError("syntax", f"An expression has at most {most:,} parts. Split it into steps.")
    return [*tokens, Token("end", "")]


def _token_at(text: str, position: int, phrases: list[re.Pattern[str]], dmn: bool) -> Token:
    for phrase in phrases:
        if found := phrase.match(text, position):
            word = _WORD.match(text, position)
            if not word or word.end() <= found.end():
                return Token("word", found[0])
    if not dmn and (found := _DATE.match(text, position)):
        return Token("date", found[0])
    if found := (_FEEL_NUMBER if dmn else _TYPED_NUMBER).match(text, position):
        if not dmn and (stray := _COMMA_AND_DIGITS.match(text, found.end())):
            raise MistakeError("syntax", not_a_number(found[0] + stray[0]))
        return Token("number", found[0])
    if found := _STRING.match(text, position):
        return Token("string", found[0])
    if found := _WORD.match(text, position):
        return Token("word", found[0])
    if found := _SYMBOL.match(text, position):
        return Token("symbol", found[0])
    raise MistakeError("syntax", f'Cannot read "{text[position : position + 20]}" in "{text}".')


def is_quoted(text: str) -> bool:
    return _STRING.fullmatch(text) is not None


def unquote(text: str) -> str:
    """The text inside quotes, with its escapes read. A backslash that escapes nothing stays, as a pattern needs."""
    if text[0] != '"' or "\\" not in text:
        return text[1:-1]

    def read(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)

    try:
        return _ESCAPE.sub(read, text[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise MistakeError("syntax", f"{text} holds half of a character.") from None
