"""Says which columns a score must not use, and why."""

from collections.abc import Collection
from decimal import Decimal
from typing import Literal, NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score

from agents.analysis.learning.bands import FEWEST_IN_A_BAND, Banded, Numbers
from agents.analysis.learning.sample import Column, Outcomes, words_of
from engine.facts.values import AS_OF, fold
from engine.loading.patterns import RECORD_FIELDS
from engine.roles import Roles

Why = Literal["id", "protected", "leak", "unusable", "weak"]
_LEAKING_AUC = 0.95
_NEARLY_ALL = 0.98


class LeftOut(NamedTuple):
    column: str
    why: Why
    because: str


def objection(banded: Banded, outcomes: Outcomes, roles: Roles, included: Collection[str]) -> LeftOut | None:
    """The reason to leave a column out, if there is one. The analyst can overrule all but `unusable` by `included`."""
    column, header = banded.column, banded.column.header
    if fold(header) not in included:
        if _is_an_id(column, roles):
            return LeftOut(header, "id", "It is taken for an id, by its name or because nearly all its values differ.")
        if is_protected(column, roles):
            return LeftOut(header, "protected", "It is a protected characteristic.")
        if _gives_the_answer_away(banded.of_rows, outcomes):
            return LeftOut(header, "leak", "It seems to leak the answer. Was it filled in after the outcome was known?")
    problem = _why_unusable(column, roles)
    return LeftOut(header, "unusable", problem) if problem else None


def is_protected(column: Column, roles: Roles) -> bool:
    if roles.is_in("protected", words_of(column.header)):
        return True
    words = {fold(value.rstrip(".")) for value in set(column.values) if isinstance(value, str)}
    return len(words) <= 10 and (words == {"m", "f"} or len(roles.among("protected_value", words)) >= 2)


def _is_an_id(column: Column, roles: Roles) -> bool:
    if roles.is_in("identifier", words_of(column.header)):
        return True
    known = [value for value in column.values if value is not None]
    if len(set(known)) < 0.9 * len(column.values) or column.fact.type == "date":
        return False
    numbers = [value for value in known if isinstance(value, Decimal)]
    if not numbers:
        return True
    # Whole numbers that all differ are ids if they leave few gaps, or are all of one length as account numbers are.
    is_dense = max(numbers) - min(numbers) < 2 * len(numbers)
    is_of_one_length = min(numbers).adjusted() == max(numbers).adjusted() >= 6
    return all(number == number.to_integral_value() for number in numbers) and (is_dense or is_of_one_length)


def _gives_the_answer_away(bands: Numbers, outcomes: Outcomes) -> bool:
    """Whether the column by itself sorts nearly all rows, or is sure of the rarer answer for many that have it."""
    rarer = outcomes if outcomes.mean() <= 0.5 else ~outcomes
    rows, hits = np.bincount(bands), np.bincount(bands, rarer)
    rates = hits / np.maximum(rows, 1)
    sure = hits[(rates >= _NEARLY_ALL) & (rows >= FEWEST_IN_A_BAND)].sum()
    return bool(roc_auc_score(rarer, rates[bands]) >= _LEAKING_AUC or sure >= 0.25 * rarer.sum())


def _why_unusable(column: Column, roles: Roles) -> str | None:
    fact = column.fact
    if fact.type in ("date", "datetime") or fold(column.header) == AS_OF:
        return "It is a date, and later dates will all lie outside it. Give a number of days or months instead."
    if fact.many or fact.structured:
        return "It holds lists or objects. Give each of their values a column."
    if not column.is_declared and (fold(column.header) in RECORD_FIELDS or roles.plays("status", column.header)):
        return "Its header means something else in stored records. Give the column another header."
    if column.unreadable > 0.05 * len(column.values):
        return f"Its cells do not fit the fact {fact.name}. Correct them, or give the column another header."
    if sum(value is not None for value in column.values) < FEWEST_IN_A_BAND:
        return "It is empty in nearly all rows that have an answer."
    return None
