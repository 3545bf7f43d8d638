"""Reads what a customer's own policy says: a detail by its role, the policy year, and what is left of a limit."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from datamgr.records.values import Claim, History, Policy, Stored
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.numbers import read_number
from engine.facts.values import fold
from engine.patterns.history import last_anniversary
from engine.roles import Roles
from engine.rulebook import Rulebook


class PolicyYear(NamedTuple):
    start: date
    renewal: date
    """The first day of the next policy year."""


class LimitLeft(NamedTuple):
    """A policy's yearly limit, with the claims that count against it this year."""

    limit: Decimal
    year: PolicyYear
    paid: Sequence[tuple[Claim, Decimal]]
    unsettled: Sequence[Claim]
    """The year's claims that are still open, or whose payment cannot be read. They may use up more."""

    @property
    def amount(self) -> Decimal:
        return max(self.limit - sum(amount for _, amount in self.paid), Decimal(0))


def cell_of(roles: Roles, role: str, record: Stored) -> str | None:
    """The text of the record's column that plays this role."""
    header = roles.find(role, record.columns)
    return record.columns[header] if header else None


def amount_of(roles: Roles, role: str, record: Stored) -> Decimal | None:
    """The number in the record's column that plays this role, or None if there is no readable one."""
    with suppress(InputError):
        return read_number(cell_of(roles, role, record) or "")
    return None


def has_ended(roles: Roles, policy: Policy) -> bool:
    return roles.plays("ended_policy", cell_of(roles, "status", policy))


def is_closed(roles: Roles, claim: Claim) -> bool:
    return roles.plays("closed_claim", cell_of(roles, "status", claim))


def policy_year(roles: Roles, policy: Policy, today: date) -> PolicyYear | None:
    """Finds the current policy year, from the last anniversary of the start. None if the record has no start."""
    try:
        first_day = read_date(cell_of(roles, "policy_start", policy) or "")
    except InputError:
        return None
    start = last_anniversary(first_day, today)
    return PolicyYear(start, first_day + relativedelta(years=start.year - first_day.year + 1))


def limit_left(roles: Roles, history: History, policy: Policy, today: date) -> LimitLeft | None:
    """The yearly limit, less what the claims of this policy year were paid. None if the policy has no such limit."""
    limit, year = amount_of(roles, "yearly_limit", policy), policy_year(roles, policy, today)
    if limit is None or year is None:
        return None
    paid, unsettled = [], []
    for claim in history.claims:
        if claim.policy_id == policy.id and year.start <= claim.date < year.renewal:
            amount = amount_of(roles, "paid", claim)
            if amount:
                paid.append((claim, amount))
            if amount is None or not is_closed(roles, claim):
                unsettled.append(claim)
    return LimitLeft(limit, year, paid, unsettled)


def decision_giving(rulebook: Rulebook, role: str, product: str | None) -> Decision | None:
    """Finds the product's decision with an output that plays this role.

    Of several, it takes the one with the fewest outputs.
    """
    giving = [
        decision
        for decision in rulebook.decisions.values()
        if product and fold(product) in map(fold, decision.heading.products)
        if rulebook.settings.roles.find(role, decision.outputs)
    ]
    return min(giving, key=lambda decision: len(decision.outputs), default=None)
