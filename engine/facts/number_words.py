"""Reads a whole number below a thousand that is written in English words."""

import re

_ONES = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: n for n, word in enumerate(_ONES)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_SMALL = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_ONES[1:10])}))?|{'|'.join(_ONES)})\b"
SPELT = rf"{_SMALL}(?:[ ]hundred\b(?:[ ](?:and[ ])?{_SMALL})?)?"


def in_digits(text: str) -> str:
    """The text, with a number that opens it put into digits."""
    return re.sub(rf"^{SPELT}", lambda found: str(_value(found[0].casefold())), text, flags=re.IGNORECASE)


def _value(words: str) -> int:
    total = 0
    for word in re.split("[ -]", words):
        total = total * 100 if word == "hundred" else total + _VALUES.get(word, 0)
    return total
