"""Picks the part of a customer's history that counts against a limit: one policy's, one member's, or one year's."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from engine.decisions.case import Record
from engine.decisions.decision import MissingFactError
from engine.facts.values import AS_OF, Value, show
from engine.language.running import Lookup

POLICY_ID, MEMBER_ID, CLAIM_ID = "policy_id", "member_id", "claim_id"


def last_anniversary(start: date, day: date) -> date:
    """The first day of the policy year in which a day lies."""
    return start + relativedelta(years=max(relativedelta(day, start).years, 0))


class History(NamedTuple):
    """How a pattern narrows a customer's records before it matches them."""

    by_member: bool = False
    before_this_claim: bool = False
    policy_start: str | None = None
    """The fact that holds the policy's first day, if a record must lie within the policy year."""

    @property
    def reads(self) -> list[str]:
        named = [MEMBER_ID if self.by_member else None, CLAIM_ID if self.before_this_claim else None, self.policy_start]
        return [name for name in named if name]

    def narrowed(self, records: Sequence[Record], lookup: Lookup) -> tuple[Sequence[Record], Lookup]:
        """Gives the records that count, and the lookup to match them with.

        For a stored claim, the date of the ruling becomes the claim's own, so that deciding it again gives the same.
        """
        if self.by_member:
            records = _of_member(records, lookup(MEMBER_ID))
        claim_id = lookup(CLAIM_ID) if self.before_this_claim else None
        this = next((one for one in records if one.kind == "claim" and one.fields.get("id") == claim_id), None)
        if claim_id is None or this is None:
            return records, lookup
        day = this.fields["date"]
        earlier = [one for one in records if one.kind != "claim" or _order(one) < _order(this)]
        return earlier, lambda name: day if name == AS_OF else lookup(name)

    def year_start(self, records: Sequence[Record], lookup: Lookup) -> date:
        """The first day of the policy year. If the case does not say when the policy started, its record may."""
        assert self.policy_start
        try:
            start = lookup(self.policy_start)
        except MissingFactError:
            policies = [fields for kind, fields in records if kind == "policy"]
            if len(policies) > 1:
                policies = [fields for fields in policies if fields.get("id") == lookup(POLICY_ID)]
            if not policies or (start := policies[0].get(self.policy_start)) is None:
                raise
        day = lookup(AS_OF)
        return last_anniversary(start, day) if isinstance(start, date) and isinstance(day, date) else date.min


def _order(claim: Record) -> tuple[str, str]:
    return show(claim.fields.get("date")), show(claim.fields.get("id"))


def _of_member(records: Sequence[Record], member: Value) -> list[Record]:
    """Keeps one member's claims and events. Where no member is named, they are the policyholder's own."""
    holder = {None, *(fields.get("id") for kind, fields in records if kind == "customer")}
    same = holder if member in holder else {member}
    return [one for one in records if one.kind not in ("claim", "event") or one.fields.get(MEMBER_ID) in same]
