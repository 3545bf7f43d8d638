"""Enters a fact in a calculator's cell, in the form that its formulas expect."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.sheets.cells import number_in

if TYPE_CHECKING:
    from engine.sheets.formulas import Address, Formulas
    from engine.sheets.workbook import Workbook

_WORDS_FOR_TRUTH = (("Yes", "No"), ("Y", "N"))


class InputCell(NamedTuple):
    fact: Fact
    saved: object
    is_percent: bool
    spellings: Mapping[str, list[str]]
    """The workbook's own words, by their folded form."""

    @classmethod
    def of(
        cls, fact: Fact, address: "Address", workbook: "Workbook", formulas: "Formulas", words: Collection[str]
    ) -> "InputCell":
        saved = None
        with suppress(InputError):  # An error that was left in the cell is written over.
            saved = formulas.value(address)
        spellings: dict[str, list[str]] = {}
        for word in sorted(words):
            spellings.setdefault(fold(word), []).append(word)
        return cls(fact, saved, workbook.is_percent(address), spellings)

    def entry(self, value: Value) -> object:
        if isinstance(value, bool):
            return self._truth(value)
        if isinstance(value, Decimal):
            return float(value / 100 if self.fact.unit == "percent" and self.is_percent else value)
        return self._word(value) if isinstance(value, str) else value

    @property
    def _holds_number(self) -> bool:
        return isinstance(self.saved, int | float) and not isinstance(self.saved, bool)

    def _truth(self, value: bool) -> object:
        if self._holds_number:
            return int(value)
        used = self.spellings.keys() if self.saved is None else {fold(str(self.saved))}
        for yes, no in _WORDS_FOR_TRUTH:
            if fold(yes) in used or fold(no) in used:
                return self._word(yes if value else no)
        return value

    def _word(self, word: str) -> object:
        """A formula that looks for "Non-metro " would pass over non_metro, and price some other case."""
        if self._holds_number and (number := number_in(word)) is not None:
            return float(number)
        spellings = self.spellings.get(fold(word), [word])
        if word in spellings:
            return word
        # The text that the cell was saved with may be the only place where it is spelt so.
        return min(spellings, key=lambda spelling: spelling == self.saved)
