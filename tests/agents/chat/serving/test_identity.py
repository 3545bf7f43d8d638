import pytest

from agents.chat.chat import Message, chat
from datamgr.log.rulings import Search
from tests.starter import copy_starter, serving

CHECK = """
facts:
  date_of_birth: {type: date, origin: record}
  stated_date_of_birth: {type: date, ask: "What is the caller's date of birth?"}
  identity: {type: choice, values: [passed, failed]}
---
decision: caller_identity
rules:
  - {id: matches, when: {stated_date_of_birth: "= date_of_birth"}, then: {identity: passed}}
otherwise: {then: {identity: failed}}
"""
SETTING = """
min_pinned: 0
identity_check:
  decision: caller_identity
  accept: {identity: passed}
  products: [family_health, senior_health, flexi_health]
"""


def with_the_check(folder):
    root = copy_starter(folder)
    (root / "rules/identity.yaml").write_text(CHECK)
    with (root / "rules/settings.yaml").open("a") as settings:
        settings.write(SETTING)
    return root


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with serving(with_the_check(tmp_path_factory.mktemp("guarded"))) as service:
        service.http.patch("/v1/customers/C-1002", json={"date_of_birth": "1984-03-17"})
        yield service


@pytest.mark.parametrize(
    "message",
    [
        "show my claims",
        "status of CL-3016",
        "why was CL-3002 paid?",
        "Rohan Mehta",
        "What is my health sum insured?",
        "How much cover is left?",
        "Is a cataract operation covered?",
        "Please update my address",
    ],
)
def test_nothing_private_is_shown_before_the_check(guarded, message):
    reply = guarded.say(message, customer_id="C-1002")
    assert (reply["question"]["fact"], reply["rulings"]) == ("stated_date_of_birth", [])
    assert "CL-" not in reply["answer"]


def test_a_product_that_is_not_private_needs_no_check(guarded):
    assert guarded.agree("Cash was taken in a burglary", customer_id="C-1002")["answer"].startswith("Covered")


def test_a_pass_is_logged_with_who_checked_opens_the_records_and_ends_with_the_call(guarded):
    def say(message):
        return chat(guarded.live.current().for_caller("desk-4"), Message(message, "c")).to_json()

    def claims_in_the_pane():
        return guarded.http.get("/console/customer", params={"id": "C-1002", "conversation_id": "c"}).json()["claims"]

    say("status of CL-3016")
    assert "does not pass" in say("1 May 1990")["answer"]
    assert claims_in_the_pane() == []
    passed = say("17 March 1984")
    assert "awaiting documents" in passed["answer"]
    assert len(claims_in_the_pane()) == 2
    assert "1984" not in str(passed) + str(guarded.store.conversations.last_turns("c", 9))
    checks = [one.to_json() for one in guarded.store.rulings.page(Search("C-1002", "caller_identity"))[:2]]
    assert [(one["outputs"]["identity"], one["by"]) for one in checks] == [("passed", "desk-4"), ("failed", "desk-4")]
    say("new caller")
    assert say("status of CL-3016")["question"]["fact"] == "stated_date_of_birth"


def test_after_three_failures_even_the_right_answer_is_refused(guarded):
    locked = guarded.say("status of CL-3016", "1 May 1990", "2 May 1990", "3 May 1990")
    right = {"action": "check_identity", "facts": {"stated_date_of_birth": "1984-03-17"}}
    assert "failed 3 times" in guarded.post("/v1/chat", conversation_id=locked["conversation_id"], **right)["answer"]


def test_a_customer_whose_record_lacks_the_answer_does_not_pass(guarded):
    assert "does not pass" in guarded.say("status of CL-3001", "17 March 1984")["answer"]
