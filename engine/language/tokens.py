"""Splits an expression into tokens. FEEL names may hold spaces, so the known names steer the split."""

import json
import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from engine.errors import MistakeError
from engine.facts.numbers import GROUPED, SCALE, not_a_number

MOST_TOKENS = 500

_UNSUPPORTED = {
    "instance": '"instance of"',
    "{": "a context",
    "@": "an @ literal",
    "?": 'the placeholder "?"',
}
_UNSUPPORTED_IN_DMN = {
    **_UNSUPPORTED,
    "for": "a for loop",
    "some": 'the quantifier "some"',
    "every": 'the quantifier "every"',
    "function": "a function definition",
}
_DECIMALS = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
_FEEL_NUMBER = re.compile(rf"(?:{_DECIMALS})(?:[eE][-+]?[0-9]+)?")
_TYPED_NUMBER = re.compile(
    rf"[₹$€£]?(?:(?:{GROUPED})(?![0-9])(?:\.[0-9]+)?|{_DECIMALS})(?:%|\s?(?:{SCALE})\b)?", re.IGNORECASE
)
_COMMA_AND_DIGITS = re.compile(r"(?<=[0-9])(?:,[0-9]+)+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"|“[^”]*”')
_WORD = re.compile(r"[^\W\d]\w*")
_SYMBOL = re.compile(r"\*\*|<=|>=|!=|\.\.|[-+*/<>=()\[\],.{@?]")
_SKIPPED = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*", re.DOTALL)


class Token(NamedTuple):
    kind: Literal["number", "date", "string", "word", "symbol", "end"]
    text: str


def unsupported(construct: str) -> MistakeError:
    return MistakeError("unsupported", f"{construct[:1].upper()}{construct[1:]} is not supported.")


def tokenize(text: str, names: Collection[str], *, dmn: bool) -> list[Token]:
    """Splits an expression into tokens, the last of which marks the end.

    In a DMN file, numbers are written as in FEEL: a comma always separates, and a bare date is a subtraction.
    """
    phrases = sorted((name for name in names if name in text), key=len, reverse=True)
    refused = _UNSUPPORTED_IN_DMN if dmn else _UNSUPPORTED
    tokens: list[Token] = []
    position = 0
    while (position := _SKIPPED.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        token = _token_at(text, position, phrases, dmn)
        if token.text in refused and token.text not in names:
            raise unsupported(refused[token.text])
        position += len(token.text)
        tokens.append(Token("string", unquote(token.text)) if token.kind == "string" else token)
        if len(tokens) > MOST_TOKENS:
            raise MistakeError("syntax", f"An expression has at most {MOST_TOKENS} parts. Split it into steps.")
    return [*tokens, Token("end", "")]


def _token_at(text: str, position: int, phrases: list[str], dmn: bool) -> Token:
    for phrase in phrases:
        if text.startswith(phrase, position) and not text[position + len(phrase) :][:1].isalnum():
            word = _WORD.match(text, position)
            if not word or len(word[0]) <= len(phrase):
                return Token("word", phrase)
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
    if text[0] != '"':
        return text[1:-1]
    try:
        return str(json.loads(text.replace("\\'", "'"), strict=False))
    except ValueError:
        raise MistakeError("syntax", f"{text} holds a backslash that escapes nothing.") from None
