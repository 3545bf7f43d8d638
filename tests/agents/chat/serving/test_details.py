from datetime import date

import pytest

from agents.chat.chat import Message, chat
from agents.tools.rulings.cases import Subject


def told(service, customer_id, *messages):
    conversation = None
    for text in messages:
        message = Message(text, conversation, Subject(customer_id), as_of=date(2026, 12, 20))
        reply = chat(service.live.current(), message)
        conversation = reply.conversation_id
    return reply


@pytest.mark.parametrize(
    ("customer_id", "message", "expected"),
    [
        ("C-1003", "When is my insurance up?", "P-2005 (home): the next renewal is on 15 September 2027"),
        ("C-1003", "What am I paying at the moment?", "P-2005 (home): premium ₹1,500."),
        ("C-1002", "How much is my health policy for?", "P-2004 (family health): sum insured ₹5,00,000."),
        ("C-1003", "What's my excess?", "The customer bears the first ₹2,000 of the loss."),
        ("C-1010", "Do I have a co-pay?", "Patient share: 20%."),
        ("C-1022", "How much cover have I got left?", "₹1,12,800 is left of ₹3,00,000"),
        ("C-1012", "How much cover have I got left?", "Claim CL-3012 has no final payment on record"),
        (
            "C-1002",
            "What else do you need for my claim?",
            "CL-3016 is waiting for: police report and proof of purchase",
        ),
    ],
)
def test_a_question_on_the_customers_own_policy_is_answered_from_it(starter, customer_id, message, expected):
    reply = told(starter, customer_id, message)
    assert (reply.intent, reply.status) == ("look_up", "answered")
    assert expected in reply.answer


def test_a_claim_of_an_earlier_policy_year_uses_up_nothing(starter):
    assert "₹5,00,000 is left of ₹5,00,000" in told(starter, "C-1002", "What is left of my health cover?").answer


def test_the_excess_of_the_loss_in_hand_is_ruled(starter):
    reply = told(starter, "C-1003", "Cash was taken in a burglary", "What's my excess?")
    assert reply.rulings[0].ruling.outputs == {"deductible": 0}


def test_with_no_customer_it_asks_who_and_then_answers(starter):
    asked = starter.say("What's my excess?")
    assert (asked["status"], asked["sources"]) == ("needs_facts", [])
    answered = starter.say("Kavita Nair", conversation_id=asked["conversation_id"])
    assert {source["document"] for source in answered["sources"]} == {"home/conditions"}


def test_with_no_customer_a_clause_that_answers_is_quoted_below_the_question(starter):
    asked = starter.say("When does a policy renew?")
    assert (asked["status"], asked["answer"].startswith("Which customer")) == ("needs_facts", True)
    assert "The policy runs for one year" in asked["answer"]
    assert "next renewal" in starter.say("Kavita Nair", conversation_id=asked["conversation_id"])["answer"]


def test_what_the_record_lacks_is_no_answer(starter):
    assert told(starter, "C-1003", "How much cover have I got left this year?").status == "no_ruling"


def test_clauses_come_only_from_the_products_that_the_customer_holds(starter):
    documents = [
        {source.document for source in told(starter, customer_id, "What is the grace period?").sources}
        for customer_id in ("C-1003", "C-1010")
    ]
    assert documents == [{"home/conditions"}, {"senior_health/wording"}]


def test_a_clause_on_the_same_subject_that_does_not_answer_is_no_answer(starter):
    reply = starter.say("Does the claim form need a witness to sign it?")
    assert reply["status"] == "no_ruling"
    assert "no clause that answers it" in reply["answer"]
