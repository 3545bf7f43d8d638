from decimal import Decimal

import pytest

from agents.tools.context import Context
from agents.tools.records.seed import seed_records
from agents.tools.rulings.cases import Request, Subject, WhichPolicyError, prepare
from datamgr.store import open_store
from engine.errors import InputError
from tests.workspaces import rulebook_of, write

RULES = """
    facts:
      age: {type: integer}
      limit: {type: money}
      extension: {type: boolean, assume: no}
      score: {type: number, origin: record}
      ok: {type: boolean}
    ---
    decision: cover
    product: car
    hit: first
    rules:
      - {when: {age: "> 17", limit: "> 0", score: "> 0"}, then: {ok: yes}}
    ---
    decision: extra
    product: car
    rules:
      - {when: {extension: yes}, then: {ok: yes}}
"""
RECORDS = {
    "records/customers.csv": "id,age,member_of,email\nA,50,,a@example.com\nB,40,,\nKid,16,A1,\n",
    "records/policies.csv": "id,customer_id,product,limit,extension\nA1,A,car,100,\nA2,A,boat,900,\n"
    "B1,B,car,100,yes\nB2,B,car,200,no\n",
    "records/claims.csv": "id,customer_id,policy_id,date,age\nX,B,B2,2026-01-01,39\n",
}


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    with open_store(write(tmp_path_factory.mktemp("cases"), RECORDS), {}) as store:
        context = Context(rulebook_of(RULES), store)
        list(seed_records(context))
        yield context


def prepared(context, decision="cover", subject=None, **request):
    return prepare(context, context.rulebook.decision(decision), Request(subject=Subject(**subject), **request))


def test_a_caller_overrides_a_record_and_a_record_overrides_a_message(context):
    heard = {"age": Decimal(1), "limit": Decimal(1)}
    case = prepared(context, subject={"customer_id": "A"}, facts={"limit": Decimal(7)}, heard=heard).case
    assert (case.facts, case.origins) == ({"age": 50, "limit": 7}, {"age": "record", "limit": "caller"})


def test_a_message_never_gives_a_fact_that_only_records_may(context):
    assert prepared(context, subject={}, heard={"score": Decimal(9)}, supposed=frozenset({"score"})).case.facts == {}


def test_the_one_policy_of_the_decisions_product_is_used_and_named(context):
    found = prepared(context, subject={"customer_id": "A"})
    assert (found.case.facts["limit"], found.subject.policy_id) == (100, "A1")


def test_a_fact_on_which_two_policies_differ_stays_unknown(context):
    found = prepared(context, subject={"customer_id": "B"})
    assert ("limit" in found.case.facts, [policy.id for policy in found.unsettled]) == (False, ["B1", "B2"])


def test_such_a_fact_is_never_assumed_against_the_records(context):
    with pytest.raises(WhichPolicyError, match="B1, B2"):
        prepared(context, "extra", {"customer_id": "B"})


def test_a_claim_brings_its_policy_and_customer_and_overrides_both(context):
    found = prepared(context, subject={"claim_id": "X"})
    assert (found.subject, found.case.facts) == (Subject("B", "B2", None, "X"), {"age": 39, "limit": 200})


def test_a_members_facts_override_the_policyholders(context):
    assert prepared(context, subject={"policy_id": "A1", "member_id": "Kid"}).case.facts["age"] == 16


@pytest.mark.parametrize(
    "subject",
    [
        {"customer_id": "A", "policy_id": "B1"},
        {"customer_id": "A", "claim_id": "X"},
        {"policy_id": "B1", "claim_id": "X"},
        {"customer_id": "B", "member_id": "Kid"},
    ],
)
def test_records_of_different_people_or_policies_are_never_mixed(context, subject):
    with pytest.raises(InputError, match=r"another customer|is on the policy|not a member"):
        prepared(context, subject=subject)
