"""Reduces text to the stems that keyword search compares."""

import re
from functools import lru_cache

import Stemmer

from datamgr.accents import unaccented

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_STOP_WORDS = """
a about after all also am an and any are as at be been being both but by can could d did do does doing don
during each for from get gets got had has have having he her here him his how i if in into is it its just
know ll m many may me mean means might much must my of on onto or our ours please re s say says shall she
should so some such t tell than that the their them then there these they this those to under until up upon
us ve was we were what when where whether which while who whom whose why will with would you your yours
"""
_STOP = frozenset(_STOP_WORDS.split())


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def words_with_ends(text: str) -> list[tuple[str, int]]:
    """Returns each word in its plain form, with the place in the text at which it ends."""
    return [(unaccented(word[0][:40]) or word[0], word.end()) for word in _WORD.finditer(text)]


def terms_of(text: str) -> list[str]:
    """Returns the stems of a text's words, without stop words."""
    plain = unaccented(text)
    return [stem(word[:40]) for word in words_in(plain) if word not in _STOP]


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "")
    # A stemmer keeps its work in itself, so threads cannot share one.
    stemmed: str = Stemmer.Stemmer("english").stemWord(re.sub(r"(?<=\w{3})iz(?=[aei])", "is", word))
    return stemmed
