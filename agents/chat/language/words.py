"""Splits a message into words that can be compared: stemmed, with contractions opened and clauses numbered."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import Stemmer

from datamgr.accents import unaccented


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the my our your his her their its")
FILLERS = ARTICLES | word_set("was were is are am be been being got has have had s")
"""Words that are passed over when a phrase is matched, so that "forced the door" is found in "forced my door"."""
NEGATORS = word_set("no not never without nobody none nothing neither nor non pas jamais aucun aucune")
FUNCTION_WORDS = FILLERS | NEGATORS | word_set(
    """about after all also and any as at because before but by can could d did do does during each for from get he
    here him how i if in it just ll m may me might must now of off ok okay on only or other out over please re she
    should so some still such t than that them then there these they this those to too up us ve very we what when
    where which while who whom why will with would yes you"""
)  # fmt: skip
_PAST = word_set(
    "blew broke broken burnt burst came cut fell hit kept left lost sent spilt stole stolen struck taken took torn went"
)
_NEW_CLAUSE = word_set("and but because if when while although though so whereas however")
_AFTER_A_REPLY = word_set("actually just sorry wait i we he she it they that there the my our")
"""Before these, "no" is a reply and negates nothing."""
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+?(?=n['’]t\b)|n['’]t\b|[^\W\d_]+|[.,;!?\n]|\s[-–—]\s")
_UNMARKED_CONTRACTION = re.compile(r"\b(do|does|did|is|was|were|are|has|have|had|would|could|ca|wo)nt\b", re.IGNORECASE)
_SAME_WORD = {
    **dict.fromkeys(["n't", "n’t", "nt", "cannot"], "not"),
    **dict.fromkeys(["broke", "broken"], "break"),
    **dict.fromkeys(["stole", "stolen"], "steal"),
    **dict.fromkeys(["took", "taken"], "take"),
    **dict.fromkeys(["fell", "fallen"], "fall"),
    **dict.fromkeys(["complaint", "complaints"], "complain"),
    "into": "in",
    "onto": "on",
    "burnt": "burn",
    "lost": "lose",
    "went": "go",
    "gone": "go",
    "blew": "blow",
    "blown": "blow",
    "came": "come",
    "threw": "throw",
    "torn": "tear",
    "tore": "tear",
    "kept": "keep",
    "made": "make",
    "told": "tell",
    "ate": "eat",
    "eaten": "eat",
    "spilt": "spill",
    "paid": "pay",
    "bought": "buy",
    "held": "hold",
    "ca": "can",
    "wo": "will",
    "ll": "will",
    "children": "child",
}


class Word(NamedTuple):
    """One word of a text, with its stem, its place in the text and the number of its clause."""

    text: str
    """The word in lower case, without accents."""
    stem: str
    start: int
    end: int
    clause: int

    @property
    def is_content(self) -> bool:
        return self.text not in FUNCTION_WORDS and self.text[0].isalpha()


@lru_cache(maxsize=50_000)
def stem_of(word: str) -> str:
    # A stemmer keeps its work in itself, so threads cannot share one.
    return str(Stemmer.Stemmer("english").stemWord(_SAME_WORD.get(word, word)[:40]))


@lru_cache(maxsize=512)  # Each topic reads the same message.
def words_of(text: str) -> Sequence[Word]:
    """Splits a text into words. Punctuation and words such as "but" start a new clause."""
    words: list[Word] = []
    clause = 0
    for token in _TOKEN.finditer(text):
        plain = unaccented(token[0])
        if not plain[:1].isalnum():
            clause += 1
            continue
        if plain in _NEW_CLAUSE:
            clause += 1
        if plain in _AFTER_A_REPLY and words and (words[-1].text, words[-1].clause) == ("no", clause):
            clause += 1
        for part in [plain[:-2], "not"] if _UNMARKED_CONTRACTION.fullmatch(plain) else [plain]:
            part = _SAME_WORD[part] if _SAME_WORD.get(part) in FUNCTION_WORDS else part
            words.append(Word(part, stem_of(part), token.start(), token.end(), clause))
    return tuple(words)


@lru_cache(maxsize=512)
def phrase_of(text: str) -> tuple[str, ...]:
    """The stems of a text without its fillers, by which phrases are compared. A text of only fillers keeps them."""
    words = words_of(text)
    return tuple(word.stem for word in words if word.text not in FILLERS) or tuple(word.stem for word in words)


def holds_phrase(phrase: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return bool(part) and any(phrase[n : n + len(part)] == part for n in range(len(phrase)))


def is_event(words: Sequence[Word]) -> bool:
    """Whether the words tell of something that happened, which a verb in the past tense shows."""
    return any(word.text in _PAST or (word.text.endswith("ed") and len(word.text) > 4) for word in words)


def content_stems(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words if word.is_content}
