import csv
import random

import pytest

from tests.shared_data import shared
from tests.starter import facts_heard, outputs, verdicts

FAMILY = "Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh"


@pytest.mark.parametrize(
    ("message", "verdict", "section"),
    [
        ("Cash was stolen when they broke into my flat", "covered", "H.1.1"),
        ("Sunlight damaged my laptop screen", "not_covered", "B.6"),
        ("My cash was pickpocketed", "not_covered", "D.7.2"),
    ],
)
def test_a_verdict_comes_first_with_its_clause_and_a_logged_ruling(starter, message, verdict, section):
    reply = starter.say(message)
    assert (reply["status"], outputs(reply)["verdict"]) == ("answered", verdict)
    assert reply["answer"].lower().startswith(verdict.replace("_", " "))
    assert reply["sources"][0]["section"] == section
    assert reply["sources"][0]["text"] in reply["answer"]
    assert starter.http.get(f"/v1/rulings/{reply['rulings'][0]['id']}").json() == reply["rulings"][0]


def test_a_missing_fact_is_asked_for_and_the_next_message_settles_it(starter):
    asked = starter.say("My cash is gone, am I covered?")
    assert (asked["status"], outputs(asked)) == ("needs_facts", None)
    assert asked["answer"].startswith("How did the loss happen?")
    settled = starter.say("They forced the door", conversation_id=asked["conversation_id"])
    assert (outputs(settled)["verdict"], facts_heard(settled)) == ("covered", {"item": "cash", "peril": "burglary"})


def test_a_loss_that_no_rule_settles_gets_no_verdict_on_cover(starter):
    reply = starter.say("A meteorite hit my sofa, am I covered?", "something else")
    assert outputs(reply)["verdict"] == "refer"
    assert "No rule settles" in reply["answer"]


def test_a_new_question_inherits_nothing_from_the_last(starter):
    reply = starter.say("Cash was stolen in a burglary", "My bicycle is gone, am I covered?")
    assert (reply["status"], facts_heard(reply)) == ("needs_facts", {"item": "bicycle"})


def test_a_follow_up_keeps_the_facts_and_moves_on_to_the_payout(starter):
    reply = starter.say("Cash was stolen in a burglary", "how much will I get?", "40,000")
    assert (reply["rulings"][0]["decision"], outputs(reply)["payable"]) == ("home_payout", "25000")


@pytest.mark.parametrize(
    ("change", "loss"),
    [("what if the loss was 2,000 more", "12000"), ("the loss went down by 25", "9975"), ("it was 500 more", "10500")],
)
def test_a_change_to_an_amount_is_never_taken_for_the_amount(starter, change, loss):
    reply = starter.agree("Cash was stolen in a burglary", "how much will I get?", "10,000", change)
    assert facts_heard(reply)["loss"] == loss


def test_several_items_get_a_ruling_each(starter):
    reply = starter.agree("My cash and my phone were snatched from my flat")
    assert [(r["facts"]["item"], r["outputs"]["verdict"]) for r in reply["rulings"]] == [
        ("cash", "not_covered"),
        ("mobile_phone", "covered"),
    ]


def test_the_reason_given_is_one_that_holds_without_the_missing_facts(starter):
    reply = starter.say("Is cataract surgery covered?", customer_id="C-1001")
    assert outputs(reply)["verdict"] == "covered"
    assert "accident" not in reply["answer"]


def test_a_quote_gives_the_total_its_parts_and_the_cell(starter):
    reply = starter.say(FAMILY)
    assert outputs(reply) == {"base": "16563.00", "tax": "2981.34", "total": "19544.34", "currency": "INR"}
    assert all(text in reply["answer"] for text in ("₹19,544.34", "₹16,563.00", "₹2,981.34", "sheet 2A+1C, C7"))


def test_a_quote_follows_changes_of_cover_family_and_product(starter):
    assert facts_heard(starter.say(FAMILY, "and for 10 lakh?"))["sum_insured"] == "1000000"
    assert facts_heard(starter.say(FAMILY, "add a son aged 2"))["children"] == ["8", "2"]
    assert starter.say(FAMILY, "what if my wife is 50?")["status"] == "needs_facts", "either adult may be the wife"
    named = "Family Health for me 32, wife 30, son 4, 10L"
    assert facts_heard(starter.say(named, "what if my wife is 50?"))["adults"] == ["32", "50"]
    assert facts_heard(starter.say(named, "leave out my wife"))["adults"] == ["32"]
    assert facts_heard(starter.agree(named, "make it 15"))["sum_insured"] == "1500000"
    other = starter.say("Family Health premium for a couple aged 65 and 62, 5 lakh", "and on Senior Health?")
    assert [(r["decision"], r["status"]) for r in other["rulings"]] == [("senior_health", "decided")]


def test_children_with_no_ages_are_asked_for_rather_than_left_out(starter):
    reply = starter.say("Quote for adults aged 40 and 38 and two kids, 5 lakh")
    assert (verdicts(reply), reply["question"]["ask"]) == ([], "How old is each child?")


def test_what_the_workbook_does_not_price_gets_no_price(starter):
    reply = starter.say("Quote Family Health for a 40 year old, 7 lakh")
    assert (reply["status"], outputs(reply)) == ("no_ruling", None)


def test_a_general_question_gets_the_branches_and_the_clause(starter):
    reply = starter.say("What is the waiting period for cataract?")
    assert "only after 24 months" in reply["answer"]
    assert reply["sources"][0]["section"] == "3.2"


def test_a_question_on_the_wording_is_quoted_and_not_ruled(starter):
    reply = starter.say("What is the grace period?")
    assert (reply["intent"], reply["rulings"]) == ("wording", [])
    assert "grace period" in reply["sources"][0]["text"].lower()


def test_two_customers_of_one_name_are_told_apart_before_anything_is_ruled(starter):
    asked = starter.say("Priya Sharma is complaining that her premium went up")
    assert asked["rulings"] == []
    assert "C-1005" in asked["answer"] and "C-1009" in asked["answer"]
    for choice in ("C-1009", "the second one", "the one with flexi"):
        ruling = starter.say("Priya Sharma is complaining that her premium went up", choice)["rulings"][0]
        assert (ruling["customer_id"], ruling["facts"]["complaint_reason"]) == ("C-1009", "price")


def test_a_namesake_cannot_take_the_place_of_the_customer_that_the_caller_gave(starter):
    asked = starter.say("Priya Sharma is complaining that her premium went up")
    reply = starter.say("the second one", conversation_id=asked["conversation_id"], customer_id="C-1002")
    assert "C-1009" not in str(reply["rulings"]) + reply["answer"]


def test_a_product_that_is_named_rules_out_the_decisions_of_another(starter):
    reply = starter.say("I was burnt when the cooker exploded and need surgery. Flexi Health, 2 weeks in. Covered?")
    assert reply["rulings"][0]["decision"] == "health_cover"


def test_claims_are_found_by_id_and_by_customer(starter):
    assert "paid" in starter.say("status of claim cl-3001")["answer"].splitlines()[0]
    assert "CL-3003" in starter.say("What is the status of my claim?", "Kavita Nair")["answer"]
    assert "There is no claim CL-9999" in starter.say("status of claim CL-9999")["answer"]


def test_a_record_overrides_a_message_unless_it_is_a_what_if(starter):
    said = starter.say(
        "Is cataract surgery covered? She has been insured for 10 months, no accident", customer_id="C-1001"
    )
    assert (outputs(said)["verdict"], said["rulings"][0]["origins"]["months_insured"]) == ("covered", "derived")
    assert "in place of what was said" in said["answer"]
    supposed = starter.say("what if she was insured for 10 months?", conversation_id=said["conversation_id"])
    assert (outputs(supposed)["verdict"], supposed["rulings"][0]["hypothetical"]) == ("not_covered", True)


def test_a_message_cannot_give_a_customers_value(starter):
    reply = starter.say("I want to complain, what if my lifetime value is 90,000?", customer_id="C-1003")
    assert (reply["rulings"][0]["facts"]["cltv"], reply["rulings"][0]["origins"]["cltv"]) == ("2300", "record")


def test_facts_are_not_carried_from_one_customer_to_another(starter):
    reply = starter.say("C-1002 dropped a laptop, is it covered?", "Is Ananya Iyer's sofa covered?")
    assert (reply["rulings"][0]["customer_id"], facts_heard(reply)) == ("C-1001", {"item": "furniture"})


def test_a_message_cannot_move_the_conversation_off_the_callers_customer(starter):
    reply = starter.say("Show the claims of Rohan Mehta", customer_id="C-1001")
    assert reply["answer"].startswith("This conversation is about Ananya Iyer")


def test_requests_that_are_not_about_insurance_get_no_ruling(starter):
    with shared("utterances/clinc150.csv").open() as file:
        texts = [row["text"] for row in csv.DictReader(file) if "insurance" not in row["intent"]]
    ruled = [text for text in random.Random(1).sample(texts, 50) if starter.say(text)["rulings"]]
    assert len(ruled) <= 1, ruled


def test_one_items_amount_is_never_used_for_another(starter):
    both = starter.agree("Burglars took 4000 cash and a necklace worth 80000, how much do we pay?")
    assert [ruling["outputs"]["payable"] for ruling in both["rulings"]] == ["54000"]
    later = starter.say("A laptop worth 30000 was lost in a fire, how much will I get?", "and the sofa?")
    assert facts_heard(later) == {"peril": "fire", "item": "furniture"}


def test_a_stored_claim_is_ruled_by_its_own_product_facts_and_day(starter):
    ruling = starter.say("how much will we pay on CL-3014")["rulings"][0]
    assert (ruling["decision"], ruling["claim_id"], ruling["origins"]["loss"]) == ("home_payout", "CL-3014", "record")
    assert starter.say("why was CL-3003 rejected")["rulings"][0]["as_of"] == "2026-04-22"


@pytest.mark.parametrize(
    ("message", "replies"),
    [
        ("Someone set fire to the sofa on purpose", ["no"]),
        ("Burglars took the TV when the house was empty for 2 months", ["61"]),
        ("We were in Dubai for three months and burglars took the TV", ["no", "90"]),
    ],
)
def test_an_assumption_that_the_message_puts_in_doubt_is_asked_about(starter, message, replies):
    asked = starter.say(message)
    assert (asked["status"], verdicts(asked)) == ("needs_facts", [])
    assert outputs(starter.say(*replies, conversation_id=asked["conversation_id"]))["verdict"] == "not_covered"


def test_having_no_such_policy_is_said_before_the_verdict(starter):
    reply = starter.say("A fire destroyed the laptop, is it covered?", customer_id="C-1005")
    assert reply["answer"].startswith("Priya Sharma (C-1005) has no home policy")


def test_a_new_caller_starts_with_nobodys_records(starter):
    reply = starter.say("Rohan Mehta's TV was lost in a fire", "new caller: my laptop was dropped, covered?")
    assert "customer_id" not in reply["rulings"][0]


def test_a_case_is_ruled_as_of_the_day_that_it_happened(starter):
    reply = starter.say("Cataract surgery on 3 March 2024, no accident, covered?", customer_id="C-1002")
    assert (outputs(reply)["verdict"], reply["rulings"][0]["as_of"]) == ("not_covered", "2024-03-03")
    assert "Ruled as of 3 March 2024." in reply["answer"]


def test_a_date_that_no_rule_takes_is_not_passed_over_in_silence(starter):
    reply = starter.say("My laptop, bought on 3 March 2024, was lost in a fire")
    assert "(3 March 2024) was not used" in reply["answer"]


def test_a_likely_reading_is_a_condition_until_the_user_agrees(starter):
    asked = starter.say("The monsoon blew in and ruined my sofa, am I covered?")
    assert (asked["status"], outputs(asked)) == ("needs_facts", None)
    assert asked["answer"].startswith("If there was a storm")
    assert asked["condition"]["rulings"][0]["hypothetical"] is True
    assert outputs(starter.say("yes", conversation_id=asked["conversation_id"]))["verdict"] == "covered"


def test_a_reply_with_no_new_fact_does_not_repeat_the_verdict_as_if_it_had_been_read(starter):
    reply = starter.say("Cash was stolen in a burglary", "and if it was a Tuesday?")
    assert (reply["status"], reply["rulings"]) == ("no_ruling", [])


def test_a_lapse_that_no_record_shows_is_not_answered_as_a_policy_in_force(starter):
    reply = starter.say("The policy lapsed, and then a fire burnt the sofa. Covered?")
    assert (reply["status"], verdicts(reply)) == ("needs_facts", [])
    assert "only the records" in reply["answer"]


def test_why_not_gives_the_change_that_would_alter_the_verdict(starter):
    ruled = starter.agree("Hernia on Family Health, 14 months in, no accident, not pre-existing")
    reply = starter.say("why not?", conversation_id=ruled["conversation_id"])
    assert "- If months insured is 24: Covered." in reply["answer"]
    assert reply["rulings"][0]["would_change"]


def test_two_requests_in_one_message_keep_their_own_facts(starter):
    reply = starter.say(f"Burglars took my laptop worth 40000, is it covered? Also: {FAMILY}")
    assert (outputs(reply)["payable"], outputs(reply, 1)["total"]) == ("40000", "19544.34")


def test_another_line_of_business_is_out_of_scope_though_it_holds_our_facts(starter):
    assert starter.say("quote for life insurance, 35, non smoker, Mumbai, 10 lakh")["status"] == "out_of_scope"


def test_no_complaint_is_no_complaint(starter):
    assert starter.say("No complaint, he wants a health quote", customer_id="C-1002")["intent"] == "quote"


@pytest.mark.parametrize(
    ("messages", "verdict"),
    [
        (["laptop bought 2 years ago was stolen in a burglary, covered?"], "covered"),
        (["customer for 5 years, burglars took the TV"], "covered"),
        (["we were away for 3 months and burglars took the TV", "sorry 3 weeks"], "covered"),
        (["C-1011 is maternity covered?", "the senior one", "and on the family policy?"], "covered"),
        (["C-1011 is maternity covered on the family policy?", "what about P-2018?"], "not_covered"),
        (["status of claim CL-3003", "why was it rejected?"], "not_covered"),
        (["Hernia on Senior Health, insured for more than 2 years, not pre-existing"], "covered"),
    ],
)
def test_what_is_said_last_and_of_the_case_itself_decides(starter, messages, verdict):
    assert outputs(starter.agree(*messages))["verdict"] == verdict


@pytest.mark.parametrize(
    "message", ["Ramesh Gupta dropped his laptop, covered?", "her friend asks too, he dropped a TV"]
)
def test_another_person_does_not_get_the_last_customers_cover(starter, message):
    reply = starter.say("Ananya Iyer dropped her laptop, covered?", message)
    assert not any("customer_id" in ruling and ruling["outputs"] for ruling in reply["rulings"])


def test_a_correction_that_is_not_read_does_not_bring_back_the_old_verdict(starter):
    assert starter.say("Burglars took the TV", "no wait, it was the gardener")["status"] != "answered"


@pytest.mark.parametrize(
    ("first", "correction", "adults"),
    [("me 35 and my wife 33", "actually my wife is 42", ["35", "42"]), ("me 35", "sorry I'm 45", ["45"])],
)
def test_a_corrected_age_is_not_taken_for_the_sum_insured(starter, first, correction, adults):
    reply = starter.say(f"family health quote, {first}, 10 lakh", correction)
    assert facts_heard(reply) == {"adults": adults, "sum_insured": "1000000"}


@pytest.mark.parametrize(("was", "correction", "age"), [(35, "sorry he's 22", "22"), (70, "sorry I'm 21", "21")])
def test_a_corrected_age_is_not_taken_for_the_cars(starter, was, correction, age):
    heard = facts_heard(starter.agree(f"motor quote sedan, car age 4, driver aged {was}, no claims", correction))
    assert (heard["driver_age"], heard["vehicle_age"]) == (age, "4")
