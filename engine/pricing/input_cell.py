"""Enters a fact in a calculator's cell, in the form that its formulas expect."""

from collections.abc import Collection, Mapping, Sequence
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

_WORDS_FOR_TRUTH = ((["Yes"], ["No"]), (["Y"], ["N"]))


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
        for word in sorted({*words, saved} if isinstance(saved, str) else words):
            spellings.setdefault(fold(word), []).append(word)
        return cls(fact, saved, workbook.is_percent(address), spellings)

    def entry(self, value: Value) -> object:
        if isinstance(value, bool):
            return self._truth(value)
        if isinstance(value, Decimal):
            return float(value / 100 if self.fact.unit == "percent" and self.is_percent else value)
        return self._word(value) if isinstance(value, str) else value

    @property
    def fault(self) -> str | None:
        """Why the formulas would take every value of the fact for the same one."""
        fact, saved = self.fact, self.saved
        values: Sequence[Value] = (True, False) if fact.type == "boolean" else fact.values
        if not values or not isinstance(saved, str) or not saved.strip():
            return None
        if any(fold(str(self.entry(value))) in self.spellings for value in values):
            return None
        value = "yes" if fact.type == "boolean" else values[0]
        return (
            f'The cell holds "{saved}", and the workbook has no word for any value of {fact.name}.\n'
            f"Declare the workbook's word for each, as in values: {{{value}: [its word]}}."
        )

    @property
    def doubt(self) -> str | None:
        is_fraction = isinstance(self.saved, float) and 0 < self.saved < 1
        if self.fact.unit != "percent" or self.is_percent or not is_fraction:
            return None
        return (
            f"The cell holds {self.saved}, and is not formatted as a percentage, so 20% is entered as 20.\n"
            f'If the formulas expect 0.2, format it so, or take "unit: percent" off {self.fact.name}.'
        )

    @property
    def _holds_number(self) -> bool:
        return isinstance(self.saved, int | float) and not isinstance(self.saved, bool)

    def _truth(self, value: bool) -> object:
        if self._holds_number:
            return int(value)
        name, words = self.fact.name, self.fact.words
        used = set(self.spellings) if self.saved is None else {fold(str(self.saved))}
        own = [*words.get("yes", ()), name], [*words.get("no", ()), *(f"{n} {name}" for n in ("non", "not", "no"))]
        for yes, no in (*_WORDS_FOR_TRUTH, own) if isinstance(self.saved, str) else _WORDS_FOR_TRUTH:
            if used & set(map(fold, (*yes, *no))):
                return self._spelt(yes if value else no)
        return value

    def _word(self, word: str) -> object:
        if self._holds_number and (number := number_in(word)) is not None:
            return float(number)
        return self._spelt((word, *self.fact.words.get(word, ())))

    def _spelt(self, words: Sequence[str]) -> str:
        """The first that the workbook has. A formula that looks for "Non-metro " would pass over non_metro."""
        word = next((word for word in words if fold(word) in self.spellings), words[0])
        spellings = self.spellings.get(fold(word), [word])
        if word in spellings:
            return word
        # The text that the cell was saved with may be the only place where it is spelt so.
        return min(spellings, key=lambda spelling: spelling == self.saved)
