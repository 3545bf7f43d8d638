"""Patterns that work out how much of a limit earlier claims have used."""

from datetime import date
from decimal import Decimal

import pytest

from engine.decisions.case import Record
from engine.facts.values import show
from tests.workspaces import case, rulebook_of

CLAIMS = [
    ("CL-1", "P-1", None, "2025-02-27", 1),
    ("CL-2", "P-1", None, "2025-02-28", 10),
    ("CL-3", "P-1", "M-2", "2025-06-01", 100),
    ("CL-4", "P-1", "C-1", "2025-06-01", 1000),
    ("CL-5", "P-2", None, "2025-07-01", 10_000),
    ("CL-6", "P-1", None, "2026-02-28", 100_000),
]
RECORDS = [Record("customer", {"id": "C-1"}), Record("policy", {"id": "P-1", "policy_start": date(2024, 2, 29)})]
for claim, policy, member, day, paid in CLAIMS:
    fields = {"id": claim, "policy_id": policy, "date": date.fromisoformat(day), "paid": Decimal(paid)}
    RECORDS.append(Record("claim", fields | {"recovered": Decimal(1)} | ({"member_id": member} if member else {})))


def used(keys, day="2026-02-27", records=RECORDS, **facts):
    rulebook = rulebook_of(
        "facts: {paid: money, recovered: money, shown: text}\n---\n"
        f"pattern: used\nmatch: {{claim: {{record: claim}}}}\n{keys}\n---\n"
        "decision: d\nrules: [{then: {shown: '= string([used])'}}]"
    )
    given = {name: value for name, value in {"policy_id": "P-1", **facts}.items() if name in rulebook.vocabulary}
    ruling = rulebook.decide("d", case(rulebook, given, date.fromisoformat(day), records))
    return show(ruling.outputs["shown"]) if ruling.outputs else [need.fact for need in ruling.needs]


YEAR = "within: policy year\nsum: claim.paid"


@pytest.mark.parametrize(
    ("keys", "facts", "value"),
    [
        ("scope: policy\nsum: claim.paid", {}, "1111"),
        (f"scope: policy\n{YEAR}", {}, "1110"),
        (f"scope: policy\n{YEAR}", {"day": "2026-02-28"}, "100000"),
        (f"scope: policy\n{YEAR}", {"policy_start": "2020-06-01"}, "1100"),
        (f"scope: member\n{YEAR}", {}, "1010"),
        (f"scope: member\n{YEAR}", {"member_id": "C-1"}, "1010"),
        (f"scope: member\n{YEAR}", {"member_id": "M-2"}, "100"),
        (f"scope: policy\nexcept: this claim\n{YEAR}", {}, "1110"),
        (f"scope: policy\nexcept: this claim\n{YEAR}", {"claim_id": "CL-3"}, "10"),
        (f"scope: policy\nexcept: this claim\n{YEAR}", {"claim_id": "CL-4"}, "110"),
        (f"scope: policy\nexcept: this claim\n{YEAR}", {"claim_id": "CL-4", "day": "2031-01-01"}, "110"),
        ("max: claim.paid", {}, "10000"),
        ("min: claim.date", {}, "2025-02-27"),
        ("max: claim.paid", {"day": "2020-01-01"}, "none"),
        ("scope: policy\nsum: '= claim.paid - claim.recovered'", {}, "1107"),
    ],
)
def test_only_the_claims_in_scope_count(keys, facts, value):
    assert used(keys, **facts) == value


def test_what_says_which_claims_count_is_asked_for():
    assert used(f"scope: policy\n{YEAR}", policy_id=None)[0] == "policy_id"
    assert used(f"scope: policy\n{YEAR}", records=RECORDS[2:]) == ["policy_start"]


def test_a_claim_that_may_be_on_the_policy_leaves_the_total_unknown():
    unplaced = Record("claim", {"id": "CL-7", "date": date(2025, 8, 1), "paid": Decimal(5)})
    assert used(f"scope: policy\n{YEAR}", records=[*RECORDS, unplaced]) == ["used"]
