"""Reads the labels of a rate grid: a family shape, a band of ages, a sum insured."""

import re
from decimal import Decimal
from typing import NamedTuple

from engine.sheets.cells import number_in

OLDEST, OLDEST_CHILD = 120, 25
_SMALLEST_SUM = 1000
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_FILLERS = re.compile(r"\b(?:family|floater|rates?|premiums?|plan|table|chart|only)\b|[()]")
_ADULTS_IN_WORDS = [
    (re.compile(r"^(?:self\s*(?:[-+&,]|and)\s*spouse|couple)\b"), "2a"),
    (re.compile(r"^(?:individuals?|self|single)\b"), "1a"),
]
_SHAPE = re.compile(r"(\d)\s*(?:adults?|a)(?:\s*(?:[-+&,]|and|with)?\s*(\d)\s*(?:child(?:ren|s)?|kids?|ch|c|k))?")
_YEARS = r"(?:years?|yrs?)\.?"
_AGE = r"(\d{1,3})(?:\.0+)?\s*(years?|yrs?|y|months?|mths?|m|days?|d)?\.?"
_BETWEEN = re.compile(rf"(?:from )?{_AGE}\s*(?:[-‐‑‒–—−]|to|\.\.)\s*{_AGE}")
_FROM = re.compile(rf"(?:>=|=>|≥|from)\s*{_AGE}|{_AGE}\s*(?:\+|plus|onwards|(?:and|&|or) (?:above|over|older|more))")
_ABOVE = re.compile(rf"(?:>|above|over|more than)\s*{_AGE}")
_ABOVE_UP_TO = re.compile(rf"{_ABOVE.pattern},? (?:and |& )?(?:up ?to|to|<=|≤)\s*{_AGE}")
_UP_TO = re.compile(rf"(?:<=|=<|≤|up ?to)\s*{_AGE}|{_AGE}\s*(?:and|&|or) (?:below|under|younger|less)")
_BELOW = re.compile(rf"(?:<|below|under|less than)\s*{_AGE}")
_SUM_WORDS = re.compile(r"^(?:sum[ _](?:insured|assured)|s\.?i\.?|cover)[\s:_-]*|\s*(?:si|cover)$", re.IGNORECASE)


class Shape(NamedTuple):
    """A family shape: the numbers of adults and children who are insured together."""

    adults: int
    children: int

    def __str__(self) -> str:
        if self == (1, 0):
            return "Individual"
        return f"{self.adults}A+{self.children}C" if self.children else f"{self.adults}A"


def shape_of(name: str) -> Shape | None:
    """Reads a family shape from a sheet's name, such as "2A+1C" or "Couple". None if it names none."""
    name = re.sub(r"[a-z]+", lambda word: _COUNTS.get(word[0], word[0]), name.lower().replace("_", " "))
    name = _FILLERS.sub("", name).strip(" -")
    for words, adults in _ADULTS_IN_WORDS:
        name = words.sub(adults, name)
    found = _SHAPE.fullmatch(name)
    return Shape(int(found[1]), int(found[2] or 0)) if found else None


def ages_of(text: str) -> tuple[int, int] | None:
    """Reads the lowest and highest age from a band's label, such as "18-35" or "76+".

    Both ends are included. Ages are whole years, so a band that starts at 91 days holds age 0.
    """
    text = re.sub(r"^ages?\s*|\s*old$", "", " ".join(text.lower().rstrip("*†#").split()))
    text = re.sub(rf"(?<=[^\d\s])\s*{_YEARS}$|\s*\({_YEARS}\)$", "", text)
    if found := _BETWEEN.fullmatch(text):
        return _years(found[1], found[2] or found[4]), _years(found[3], found[4])
    if found := _ABOVE_UP_TO.fullmatch(text):
        return _years(found[1], found[2] or found[4], 1), _years(found[3], found[4])
    if found := _FROM.fullmatch(text):
        return _years(found[1] or found[3], found[2] or found[4]), OLDEST
    if found := _ABOVE.fullmatch(text):
        return _years(found[1], found[2], 1), OLDEST
    if found := _UP_TO.fullmatch(text):
        return 0, _years(found[1] or found[3], found[2] or found[4])
    if found := _BELOW.fullmatch(text):
        return 0, _years(found[1], found[2], -1)
    if found := re.fullmatch(_AGE, text):
        age = _years(found[1], found[2])
        return age, age
    return None


def _years(count: str, unit: str | None, step: int = 0) -> int:
    """Converts a count of days, months or years to whole years, after adding `step` to the count."""
    units_in_a_year = {"d": 365, "m": 12}.get((unit or "y")[0], 1)
    return (int(count) + step) // units_in_a_year


def sum_insured_of(text: str) -> Decimal | None:
    """Reads a sum insured from a column's title, such as "5L" or "SI 500000". None if it is not one."""
    number = number_in(_SUM_WORDS.sub("", text))
    return number if number and number >= _SMALLEST_SUM else None
