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
    """A workbook's cell that takes a fact, with what its saved value and format say of the form it expects."""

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
        """Converts a fact's value to what is written in the cell."""
        if isinstance(value, bool):
            return self._truth(value)
        if isinstance(value, Decimal):
            return float(value / 100 if self.fact.unit == "percent" and self.is_percent else value)
        return self._word(value) if isinstance(value, str) else value

    @property
    def fault(self) -> str | None:
        """The error to report if the workbook knows none of the fact's values, and so would treat them all alike."""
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
        """The warning to give if the fact is a percentage and the cell seems to expect a fraction."""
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
        """Writes true or false as the workbook does: as 1 and 0, as words such as Yes and No, or as it is."""
        if self._holds_number:
            return int(value)
        name, words = self.fact.name, self.fact.words
        used = set(self.spellings) if self.saved is None else {fold(str(self.saved))}
        pairs = list(_WORDS_FOR_TRUTH)
        if isinstance(self.saved, str):
            own_yes = [*words.get("yes", ()), name]
            own_no = [*words.get("no", ()), f"non {name}", f"not {name}", f"no {name}"]
            pairs.append((own_yes, own_no))
        for yes, no in pairs:
            if used & set(map(fold, (*yes, *no))):
                return self._spelt(yes if value else no)
        return value

    def _word(self, word: str) -> object:
        if self._holds_number and (number := number_in(word)) is not None:
            return float(number)
        return self._spelt((word, *self.fact.words.get(word, ())))

    def _spelt(self, words: Sequence[str]) -> str:
        """Gives the first of these words that the workbook has, in the workbook's spelling.

        A formula that looks for "Non-metro " would not match non_metro.
        """
        word = next((word for word in words if fold(word) in self.spellings), words[0])
        spellings = self.spellings.get(fold(word), [word])
        if word in spellings:
            return word
        # Another spelling is preferred to the cell's saved text, which no formula may be looking for.
        return min(spellings, key=lambda spelling: spelling == self.saved)
