"""An assumption never stands against a stored column."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.tools.context import Context
from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.decide import trial
from datamgr.records.importing import import_rows
from datamgr.records.layouts import LAYOUTS
from datamgr.store import open_store
from engine.sheets.tabular import Row
from tests.workspaces import DAY, rulebook_of

RULES = """
    facts:
      policy_status: {values: {active: [], lapsed: [expired]}, assume: active, also: [state of cover]}
      claim_reopened: {type: boolean, assume: no}
      start: date
      months: {type: integer, derive: "months_between(start, as_of)", assume: 99}
      paid: money
      left: money
      covered: boolean
    ---
    decision: cover
    hit: first
    rules:
      - {when: {policy_status: lapsed}, then: {covered: no}}
      - {when: {claim_reopened: yes}, then: {covered: no}}
      - {when: {months: under 2}, then: {covered: no}}
      - {then: {covered: yes}}
    ---
    pattern: used
    match: {claim: {record: claim, status: paid, policy_id: "= policy_id"}}
    sum: claim.paid
    ---
    decision: limit
    rules: [{then: {left: "= 1000 - used"}}]
"""
RULEBOOK, EARLIER = rulebook_of(RULES), rulebook_of("facts: {paid: money}")
NUMBERS = count()


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("evidence"), {}) as store:
        yield store


def stored(store, policy=(), claim=()):
    """The records were imported before the facts were declared, so no cell was checked."""
    subject = Subject(f"C{(n := next(NUMBERS))}", f"P{n}", None, f"K{n}")
    owner = {"customer_id": subject.customer_id}
    for kind, cells in {
        "customers": {"id": subject.customer_id},
        "policies": {"id": subject.policy_id, **owner, **dict(policy)},
        "claims": {
            "id": subject.claim_id,
            "policy_id": subject.policy_id,
            "date": "2026-01-01",
            **owner,
            **dict(claim),
        },
    }.items():
        assert not import_rows(store.records, EARLIER, LAYOUTS[kind], [Row(1, cells)]).refused
    return subject


def ruling(store, name, subject):
    return trial(Context(RULEBOOK, store), RULEBOOK.decision(name), Request(subject=subject, as_of=DAY))[1].ruling


COLUMNS = [
    *(("policy", header, "policy_status") for header in ("status", "Status", "Policy Status", "state of cover")),
    *(("claim", header, "claim_reopened") for header in ("reopened", "CLAIM_REOPENED")),
    ("policy", "start", "months"),
]


@settings(max_examples=60)
@given(st.sampled_from(COLUMNS), st.sampled_from(["lapsed", "Expired", "active", "yes", "N", "2026-02-20", "?", "7"]))
def test_no_fact_is_assumed_where_a_record_of_the_case_has_a_column_for_it(store, column, cell):
    kind, header, fact = column
    found = ruling(store, "cover", stored(store, **{kind: {header: cell}}))
    assert fact in found.facts or found.status == "needs_facts"
    assert found.origins.get(fact) != "assumed"


def test_a_lapsed_policy_is_not_covered_though_only_the_customer_is_named(store):
    subject = Subject(stored(store, {"status": "lapsed"}).customer_id)
    assert ruling(store, "cover", subject).outputs == {"covered": False}


def test_an_import_names_the_assumptions_that_no_column_replaces(store):
    row = Row(1, {"id": "P", "customer_id": stored(store).customer_id, "status": "lapsed"})
    report = import_rows(store.records, RULEBOOK, LAYOUTS["policies"], [row])
    assert (report.facts, report.assumed) == ({"status": "policy_status"}, ["claim_reopened", "months"])


def test_a_pattern_compares_with_the_cases_own_policy_with_no_declaration(store):
    subject = stored(store, claim={"status": "paid", "paid": "900"})
    for named in (subject, Subject(policy_id=subject.policy_id), Subject(subject.customer_id)):
        assert ruling(store, "limit", named).outputs == {"left": 100}
