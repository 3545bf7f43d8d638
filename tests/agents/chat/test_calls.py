"""Whole calls: what a later turn keeps of the earlier ones, and what it must not."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from agents.chat.chat import LONGEST_MESSAGE, Message, chat
from tests.starter import facts_heard, outputs, verdicts

FAMILY = "me 45, wife 40, son 10, 5 lakh premium"


@pytest.mark.parametrize(
    ("turns", "payable"),
    [
        (
            ["Kavita Nair", "status of claim CL-3003", "Last night burglars broke in and took my TV worth 40,000"],
            "40000",
        ),
        (["Rohan Mehta", "status of claim CL-3016", "Yesterday a fire destroyed my sofa, worth 30,000"], "30000"),
    ],
)
def test_a_loss_after_a_look_up_is_a_new_case(starter, turns, payable):
    reply = starter.agree(*turns)
    assert (outputs(reply)["payable"], "claim_id" in reply["rulings"][0]) == (payable, False)


def test_a_stored_claim_takes_no_amount_from_an_earlier_loss(starter):
    loss = "Rohan Mehta lost a TV worth ₹42,000 in a fire, how much will he get?"
    ruling = starter.agree(loss, "status of claim CL-3016", "is it covered?")["rulings"][0]
    assert (ruling["claim_id"], ruling["origins"]["loss"]) == ("CL-3016", "record")


def test_a_condition_stays_open_until_it_is_answered(starter):
    asked = starter.say("We were in Dubai for 119 days and burglars took the TV")
    reply = starter.say("It is worth 40,000", conversation_id=asked["conversation_id"])
    assert (verdicts(reply), "days_unoccupied" in reply["condition"]["facts"]) == ([], True)


@pytest.mark.parametrize(
    ("turns", "total"),
    [
        ([FAMILY, "just me, 45"], "10454.80"),
        ([FAMILY, "what about just me and my wife, 45 and 40"], "16204.94"),
        ([FAMILY, "I have diabetes", "and for my parents, 68 and 65?"], "58661.34"),
        (["me 45, son 10, 5 lakh premium", "add my wife", "she is 33"], "19544.34"),
    ],
)
def test_a_quote_follows_the_people(starter, turns, total):
    reply = starter.agree(*turns)
    assert [one["outputs"]["total"] for one in reply["rulings"] if one["decision"] == "family_health"] == [total]


@pytest.mark.parametrize(
    ("turns", "children", "sum_insured"),
    [
        (["add my daughter", "she is 6"], ["10", "6"], "500000"),
        (["what about 15?", "I have diabetes"], ["10"], "1500000"),
        (["increase the sum insured to 15 lakh"], ["10"], "1500000"),
        (["can you do 15 lakh"], ["10"], "1500000"),
        (["and for 10 lakh?", "lower the sum insured to 5 lakh"], ["10"], "500000"),
    ],
)
def test_a_change_to_a_quote_keeps_the_rest(starter, turns, children, sum_insured):
    heard = facts_heard(starter.agree(FAMILY, *turns))
    assert (heard["adults"], heard["children"], heard["sum_insured"]) == (["45", "40"], children, sum_insured)


@pytest.mark.parametrize("change", ["new caller", "This is John Smith, burglars took my ring"])
def test_the_next_caller_gets_nothing_of_the_last(starter, change):
    first = starter.say("A fire destroyed the laptop", customer_id="C-1001")
    reply = starter.agree(change, "Burglars took my ring", conversation_id=first["conversation_id"])
    assert ("customer_id" in reply["rulings"][0], "Ananya" in reply["answer"]) == (False, False)


def test_a_corrected_age_reprices_every_product_of_a_comparison(starter):
    compared = starter.agree("compare plans for a 40 year old non smoker in Pune, 5 lakh")
    click = Message("Age: 62", compared["conversation_id"], facts={"age": 62})
    totals = chat(starter.live.current(), click).to_json()["comparison"]
    afresh = starter.agree("compare plans for a 62 year old non smoker in Pune, 5 lakh")["comparison"]
    assert [(one["product"], one["total"]) for one in totals] == [(one["product"], one["total"]) for one in afresh]


def test_two_items_are_settled_together_and_told_one_by_one(starter):
    reply = starter.agree("Somebody broke in and took my laptop worth 60,000 and my necklace worth 80,000")
    assert [one["payable"] for one in verdicts(reply)] == ["110000"]
    assert all(amount in reply["answer"] for amount in ("₹60,000", "₹50,000", "₹1,10,000"))


def test_two_messages_at_once_are_both_kept(starter):
    conversation = starter.say("Family Health premium please")["conversation_id"]
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda text: starter.agree(text, conversation_id=conversation), ["5 lakh", "I am 45"]))
    reply = starter.agree("how much is it?", conversation_id=conversation)
    assert facts_heard(reply) == {"adults": ["45"], "sum_insured": "500000"}


def test_a_message_that_was_not_read_to_its_end_gets_no_firm_answer(starter, monkeypatch):
    monkeypatch.setattr("agents.chat.understanding.candidates.SECONDS_TO_READ", 0)
    reply = starter.say(f"Burglars broke in and took my TV. {'It has been a long week. ' * 150}"[:LONGEST_MESSAGE])
    assert (verdicts(reply), "nothing else in that long message" in reply["answer"]) == ([], True)
