from datetime import timedelta
from decimal import Decimal

import pytest

from engine.decisions.case import Record
from tests.workspaces import DAY, case, rulebook_of

RULEBOOK = """
    facts:
      paid: money
      policy_start: date
      answer: boolean
      amount: number
    ---
    pattern: repeat_complaint
    match:
      first: {record: event, kind: complaint, within: 30 days}
      second: {record: event, kind: complaint, date: "> first.date"}
    unless: {record: event, kind: callback, date: ">= second.date"}
    ---
    pattern: paid_this_year
    match:
      claim: {record: claim, status: paid, date: ">= policy_start"}
    sum: claim.paid
    ---
    pattern: growing_claims
    match:
      earlier: {record: claim}
      later: {record: claim, date: ">= earlier.date", paid: "> earlier.paid * 2"}
    count: later
    ---
    decision: repeat
    rules: [{then: {answer: "= repeat_complaint"}}]
    ---
    decision: total
    rules: [{then: {amount: "= paid_this_year"}}]
    ---
    decision: growing
    rules: [{then: {amount: "= growing_claims"}}]
"""


@pytest.fixture(scope="module")
def decide():
    rulebook = rulebook_of(RULEBOOK)
    return lambda name, records, **facts: rulebook.decide(name, case(rulebook, facts, records=records))


def event(kind, days_ago):
    return Record("event", {"kind": kind, "date": DAY - timedelta(days_ago)})


def claim(paid, days_ago, status="paid"):
    fields = {"paid": paid and Decimal(paid), "status": status, "date": DAY - timedelta(days_ago)}
    return Record("claim", {name: value for name, value in fields.items() if value is not None})


@pytest.mark.parametrize(
    ("complaints", "callbacks", "repeats"),
    [
        pytest.param([], [], False, id="no history"),
        pytest.param([3], [], False, id="one complaint"),
        pytest.param([30, 0], [], True, id="both end days of the window"),
        pytest.param([31, 0], [], False, id="a day too early"),
        pytest.param([3, -1], [], False, id="after as_of"),
        pytest.param([9, 3], [3], False, id="called back since"),
        pytest.param([9, 3], [4], True, id="called back before"),
        pytest.param([9, 3], [-1], True, id="called back after as_of"),
        pytest.param([9, 5, 1], [4], True, id="complained again"),
    ],
)
def test_a_pattern_joins_records_and_tests_for_absence(decide, complaints, callbacks, repeats):
    records = [*(event("complaint", n) for n in complaints), *(event("callback", n) for n in callbacks)]
    ruling = decide("repeat", records)
    assert (ruling.outputs, ruling.origins) == ({"answer": repeats}, {"repeat_complaint": "record"})


def test_with_no_customer_a_pattern_is_asked_for_and_a_caller_may_give_it(decide):
    assert [need.fact for need in decide("repeat", None).needs] == ["repeat_complaint"]
    assert decide("repeat", [], repeat_complaint="yes").outputs == {"answer": True}


def test_a_sum_is_exact_and_takes_each_record_once(decide):
    records = [claim("0.1", 1), claim("0.1", 1), claim(10**22, 2), claim(5, 1, "open"), claim(7, 400)]
    assert decide("total", records, policy_start="2026-01-01").outputs == {"amount": 10**22 + Decimal("0.2")}


def test_a_count_is_of_records_and_not_of_the_ways_to_join_them(decide):
    assert decide("growing", [claim(1, 9), claim(2, 8), claim(9, 1)]).outputs == {"amount": 1}


@pytest.mark.parametrize(
    ("records", "facts", "needed"),
    [
        pytest.param([claim(5, 1)], {}, "policy_start", id="a fact of the case"),
        pytest.param([claim(None, 1)], {"policy_start": "2026-01-01"}, "paid_this_year", id="the amount"),
        pytest.param([claim(5, 1, None)], {"policy_start": "2026-01-01"}, "paid_this_year", id="a tested field"),
    ],
)
def test_what_a_pattern_lacks_is_unknown_and_never_zero(decide, records, facts, needed):
    assert [need.fact for need in decide("total", records, **facts).needs] == [needed]


def test_ten_thousand_records_are_joined_by_what_tells_them_apart(decide):
    complaints = [event("complaint", days % 3000) for days in range(9000)]
    callbacks = [event("callback", 1 + days * 3) for days in range(1000)]
    assert decide("repeat", complaints + callbacks).outputs == {"answer": True}
    assert decide("repeat", [*complaints, *callbacks, event("callback", 0)]).outputs == {"answer": False}


def test_records_that_are_alike_are_all_counted(decide):
    assert decide("growing", [claim(10, 9), *[claim(50, 3)] * 5000, claim(15, 2)]).outputs == {"amount": 5000}


def test_a_join_of_too_many_different_records_is_refused_by_its_limit(decide):
    ruling = decide("growing", [claim(n + 1, n * 7 % 3000) for n in range(3000)])
    assert (ruling.status, "100,000 combinations" in ruling.cause) == ("error", True)
