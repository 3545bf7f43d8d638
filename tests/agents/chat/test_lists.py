"""Lists in a conversation: several drivers, a pasted bill, and several things that were lost together."""

from datetime import date

import pytest

from agents.chat.understanding.lists.agreeing import lists_in
from engine.facts.values import show
from tests.starter import outputs, verdicts

MOTOR, BILL = "quote:motor", "decision:health_settlement"


def read(starter, topic, message):
    router = starter.live.current().router
    found = lists_in(router.utterance(message, date(2026, 3, 1)), router.topics[topic])
    return "; ".join(f"{fact.name} {show(listed.items)}" for fact, listed in found.items())


@pytest.mark.parametrize(
    ("topic", "message", "found"),
    [
        (MOTOR, "two drivers, 45 and 19", "drivers {age: 45}, {age: 19}"),
        (MOTOR, "drivers aged 52, 48 and 17 on a hatchback", "drivers {age: 52}, {age: 48}, {age: 17}"),
        (MOTOR, "3 named drivers, one is 30", "drivers {age: 30}, {}, {}"),
        (MOTOR, "drivers 45 and 19, a 4 year old car, no claims", "drivers {age: 45}, {age: 19}"),
        (
            MOTOR,
            "two drivers: 45 with no claims, 19 with 1 claim",
            "drivers {at_fault_claims: 0, age: 45}, {age: 19, at_fault_claims: 1}",
        ),
        (MOTOR, "two cars, a sedan, 4 years old, and an SUV", "vehicles {type: sedan, age: 4}, {type: suv}"),
        (MOTOR, "a sedan, car age 4, driver aged 35, 2 claims", ""),
        (
            BILL,
            "1. Ward 2 days @ 4,000  8,000\n2. Drugs Rs. 900\nTotal 8,900",
            "lines {kind: room, amount: 8000, days: 2}, {kind: medicines, amount: 900}",
        ),
        (
            BILL,
            "9,000 for the surgeon, physio 700 and 1,200 for a scan",
            "lines {kind: surgery, amount: 9000}, {amount: 700}, {kind: tests, amount: 1200}",
        ),
        (
            BILL,
            "room 500 a day for 3 days; lab 900; drugs 400",
            "lines {kind: room, days: 3, amount: 1500}, {kind: tests, amount: 900}, {kind: medicines, amount: 400}",
        ),
        (BILL, "The operation cost 2 lakh and the room was 6,000 a day", ""),
        (BILL, "The surgery bill is 55,000, room 5,000, sum insured 5 lakh", ""),
    ],
)
def test_the_local_reader_finds_a_list_and_leaves_a_single_case_alone(starter, topic, message, found):
    assert read(starter, topic, message) == found


def test_a_list_is_confirmed_before_it_counts_and_a_gap_is_asked_for_by_its_item(starter):
    asked = starter.say("Quote motor insurance for a sedan, car age 4, two drivers, 45 and 19")
    assert asked["question"]["fact"] == "drivers[1].at_fault_claims"
    conditional = starter.say("none", "1", conversation_id=asked["conversation_id"])
    assert verdicts(conditional) == [] and "the drivers are (age 45 years), (age 19 years)" in conditional["answer"]
    assert outputs(starter.say("yes", conversation_id=asked["conversation_id"]))["total"] == "17700.00"


def test_a_change_that_could_be_any_items_is_never_ignored(starter):
    quoted = starter.agree("Quote motor insurance for a sedan, car age 4, two drivers, 45 and 19, no claims")
    assert quoted["status"] == "answered"
    assert verdicts(starter.say("what if the driver is 30", conversation_id=quoted["conversation_id"])) == []


def test_a_pasted_bill_is_settled_line_by_line(starter):
    bill = "Room 2 days 12,000\nSurgeon 30,000\nPharmacy 1,500\nTotal 43,500"
    reply = starter.agree("How much will you pay for my hernia operation?", bill, customer_id="C-1002")
    assert (reply["rulings"][0]["decision"], outputs(reply)["payable"]) == ("health_settlement", "36500.00")
    assert "| Line 2, surgery" in reply["answer"]


def test_things_that_were_lost_together_bear_one_deductible(starter):
    reply = starter.agree("The flood ruined my sofa worth 60,000 and my laptop worth 30,000, how much will you pay?")
    assert [(one["deductible_borne"], one["payable"]) for one in verdicts(reply)] == [("5000", "85000")]
