"""Tidies a hurried message: shorthand is written out, slips are mended, and a number that was taken back is dropped."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agents.router.words import FUNCTION_WORDS, stem_of
from engine.facts.numbers import CURRENCY, SCALE

if TYPE_CHECKING:
    from spellchecker import SpellChecker

SHORTEST_MENDED, SHORTEST_NAME_MENDED, TWO_SLIPS_FROM, LONGEST_MENDED = 4, 6, 9, 20
_FAR_COMMONER = 5
_SHORTHAND: dict[str, str] = dict(
    re.findall(
        r"(\S+)=(\S+)",
        """n=and u=you ur=your r=are w=with wo=without cust=customer pax=customer pls=please plz=please frm=from
        thru=through tht=that wat=what wats=what's whats=what's hw=how hv=have b4=before bcoz=because coz=because
        abt=about dmg=damage hosp=hospital nite=night thx=thanks im=I'm ive=I've hes=he's shes=she's canx=cancel
        diff=difference docs=documents prem=premium pol=policy amt=amount ins=insurance emerg=emergency
        ext=extension extn=extension""",
    )
)
_WORD = re.compile(r"(?<![\w@'’./-])[^\W\d_]+(?:\d|/o\b|/(?= ))?(?![\w@]|['’][tT]\b)")
_NUMBER = rf"(?:(?:{CURRENCY})\.?\s?)?\d(?:[\d,.]*\d)?"
_TAKEN_BACK = re.compile(
    rf"(?<![\w.,]){_NUMBER}(?P<scale>\s?(?:{SCALE})\b)?(?P<unit> [a-z]+)?[,.\s-]*"
    r"\b(?:sorry|oops|no wait|i meant?|actually|correction)[,\s]*(?:it'?s |it was |make that |i meant? )?"
    rf"(?P<meant>{_NUMBER})(?P<own>\s?(?:{SCALE})\b)?",
    re.IGNORECASE,
)
_DENIED = re.compile(rf"(?<=\w),? not {_NUMBER}(?:\s?(?:{SCALE})\b)?(?=[,.;?]|$)", re.IGNORECASE)
_YEARS_AND_MONTHS = re.compile(r"\b(?:(\d\d?)|a|one) ?(?:years?|yrs?),? (?:and )?(\d|1[01]) ?(?:months?|mths?)\b", re.I)
_IDIOMS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"(?<=\d) ?quid\b", " pounds"),
        (r"(?<=\d) ?bucks\b", " dollars"),
        (r"(?<=\d) ?grand\b", "k"),
        (r"\ba grand\b(?! total| piano)", "1k"),
        (r"\b(?:a |one )?fortnight\b", "2 weeks"),
        (r"\b(?:an?|one) (day|week|month|year|hour) and a half\b", r"1.5 \1s"),
        (r"\ba (?:whole|full) (day|week|month|year)\b", r"1 \1"),
        (r"(?<![\d,.])(\d{1,3})[ \u00a0\u202f](000)\b(?! \d)", r"\1\2"),
        (r"\bhalf an? (hour|day|year)\b", r"0.5 \1s"),
        (r"\b(?:in )?month (\d{1,3})\b", r"\1 months"),
        (r"(?<=\d) ?h\b", " hours"),
        (r"(?<=\d)(k?) ?(?:/|per |each |a )(?:day|night)\b", r"\1 a day"),
        (r"(?<=\d)(k?) ?[x×*] ?(?=\d+ ?(?:days?|nights?)\b)", r"\1 a day for "),
    )
]


@cache
def _dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker  # Loading takes 0.4 s, which a message with no odd word need not spend.

    return SpellChecker(distance=1)


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        """A slip is mended only to a word of these texts, and only if it is no English word itself."""
        self._known = {word for text in texts for word in re.findall(r"[^\W\d_]+", text.lower())} | FUNCTION_WORDS
        self._targets = sorted(word for word in self._known if len(word) >= SHORTEST_MENDED)
        self._mended = lru_cache(maxsize=20_000)(self._nearest)

    def prepare(self) -> None:
        _dictionary()

    def is_foreign(self, word: str) -> bool:
        """Whether it is no word of the workspace or of English, and so may be a name."""
        return word.lower() not in self._known and word.lower() not in _dictionary()

    def knows(self, word: str) -> bool:
        return word.lower() in self._known

    def tidied(self, text: str) -> str:
        text = _WORD.sub(self._word, text)
        for pattern, plain in _IDIOMS:
            text = pattern.sub(plain, text)
        text = _YEARS_AND_MONTHS.sub(lambda m: f"{12 * int(m[1] or 1) + int(m[2])} months", text)
        return _DENIED.sub("", _TAKEN_BACK.sub(_meant, text))

    def _word(self, found: re.Match[str]) -> str:
        word, plain = found[0], found[0].lower().replace("/", "")
        if plain in _SHORTHAND and _is_shorthand(found):
            return _SHORTHAND[plain]
        is_name = word[0].isupper() and found.start() > 0
        shortest = SHORTEST_NAME_MENDED if is_name else SHORTEST_MENDED
        is_contraction = plain.endswith("nt") and plain[:-2] in {*FUNCTION_WORDS, "ca", "wo"}
        if plain in self._known or is_contraction or not word.isalpha() or not shortest <= len(word) <= LONGEST_MENDED:
            return word
        return self._mended(plain) or word

    def _nearest(self, word: str) -> str | None:
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        found = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=slips, limit=None)
        near = {target: distance for target, distance, _ in found if target[0] == word[0]}
        if not near or word in (dictionary := _dictionary()):
            return None
        best = min(near, key=lambda target: (near[target], sorted(target) != sorted(word), -dictionary[target]))
        if len(word) >= SHORTEST_NAME_MENDED or sorted(word) == sorted(best):
            return best
        # "Floo" is as near to "floor" as to "flood".
        others = dictionary.known(dictionary.edit_distance_1(word))
        rivals = (o for o in others if o[0] == word[0] and len(o) >= len(best) and stem_of(o) != stem_of(best))
        return None if any(dictionary[rival] * _FAR_COMMONER > dictionary[best] for rival in rivals) else best


def _is_shorthand(found: re.Match[str]) -> bool:
    """Unlike the letter in "grade U", or the reply "n"."""
    after = found.string[found.end() :]
    is_initial = found[0].isupper() and not found.string.isupper()
    return not is_initial and not after.startswith(("'", "’")) and (len(found[0]) > 1 or any(map(str.isalnum, after)))


def _meant(found: re.Match[str]) -> str:
    """In "5 lakh, sorry 6" the lakhs still hold, and in "5 lakh, sorry 600000" they do not."""
    is_short = len(re.sub(r"\D", "", found["meant"])) <= 3
    scale = found["own"] or (found["scale"] if is_short else "") or ""
    repeats_unit = found["unit"] and found.string.startswith(found["unit"], found.end())
    return f"{found['meant']}{scale}{'' if repeats_unit else found['unit'] or ''}"
