"""Finds the most that a caller will pay for a policy."""

from datetime import date

from agents.router import cues
from agents.router.quantities import Quantity, quantities
from engine.pricing.grid_labels import OLDEST


def budget_in(text: str, today: date) -> Quantity | None:
    """Unlike the sum insured in "more than 10 lakh of cover", or the age in "over 60"."""
    for quantity in quantities(text, today):
        before = cues.BEFORE_BUDGET.search(text[: quantity.start])
        is_amount = quantity.money or (quantity.is_bare and (quantity.amount or 0) > OLDEST)
        is_limit = (is_amount and (before or quantity.bound)) or (quantity.is_bare and before and before["plain"])
        if is_limit and not cues.OF_COVER.match(text, quantity.end):
            return quantity
    return None
