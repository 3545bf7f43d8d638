"""Messages whose words invite a wrong reading. Each may get a question, but never a wrong firm answer."""

import pytest

from tests.starter import facts_heard, verdicts


def firm_facts(reply):
    return [ruling["facts"] for ruling in reply["rulings"] if ruling["outputs"]]


@pytest.mark.parametrize(
    ("message", "peril"),
    [
        ("He fired our maid because she took the gold chain from the drawer", "simple_theft"),
        ("The burglar alarm went off and fell on my TV and cracked it", "accidental_damage"),
        ("Our neighbour's flat was burgled, and I'm worried. My ring has gone missing too.", None),
        (
            "my laptop was not in the house when the fire happened, it got stolen later from my desk at work",
            "simple_theft",
        ),
    ],
)
def test_a_listed_word_in_another_sense_gives_no_verdict(starter, message, peril):
    reply = starter.say(message)
    assert reply["intent"] == "decision"
    assert all(facts["peril"] == peril for facts in firm_facts(reply))


def test_things_in_general_are_no_list_of_items(starter):
    reply = starter.say("We had a break-in last night and some things were taken. Am I covered?")
    assert (verdicts(reply), reply["status"]) == ([], "needs_facts")


@pytest.mark.parametrize(
    ("message", "adults", "children"),
    [
        ("Family Health, 5 lakh, for me, 35. My father died at 60", ["35"], None),
        ("Family Health, 10 lakh, he is 39 works in a bank, wife 37, one child 8", ["39", "37"], ["8"]),
        (
            "Family Health, 10 lakh. I'm 41, my wife is 38, and we have two little ones, 9 and 6",
            ["41", "38"],
            ["9", "6"],
        ),
    ],
)
def test_a_quote_is_for_those_who_are_to_be_insured(starter, message, adults, children):
    heard = facts_heard(starter.agree(message))
    assert (heard["adults"], heard.get("children")) == (adults, children)


def test_a_count_of_drivers_is_no_age(starter):
    reply = starter.say("Can we insure two drivers, aged 45 and 47?")
    assert (verdicts(reply), "driver age 2" in reply["answer"]) == ([], False)


def test_a_limit_is_no_second_item(starter):
    reply = starter.agree("Burglars took jewellery worth 3 lakh, her jewellery limit is 2L. How much will she get?")
    assert [outputs["payable"] for outputs in verdicts(reply)] == ["200000"]


def actions(reply):
    return [action["action"] for outputs in verdicts(reply)[:1] for action in outputs]


def test_a_formal_complaint_that_is_not_wanted_is_not_opened(starter):
    reply = starter.agree("I don't want to make a formal complaint", customer_id="C-1002")
    assert (reply["intent"], "open_formal_complaint" in actions(reply)) == ("next_best_action", False)


def test_a_no_that_opens_a_reply_negates_nothing(starter):
    reply = starter.agree("No actually just cancel the home policy", customer_id="C-1002")
    assert facts_heard(reply)["intends_to_leave"] is True


def test_a_question_that_complains_of_nothing_gets_no_firm_action(starter):
    reply = starter.say("Will you drop me at renewal because I made a claim this year?", customer_id="C-1002")
    assert verdicts(reply) == []


def test_no_branch_is_told_that_rests_on_an_unconfirmed_reading(starter):
    reply = starter.say("laptop stolen, is it covered")
    assert (reply["status"], "not covered" in reply["answer"].lower()) == ("needs_facts", False)


def test_a_question_offers_a_few_values_with_the_likeliest_first(starter):
    question = starter.say("My cash is gone, am I covered?")["question"]
    assert (question["fact"], len(question["options"])) == ("peril", 4)
    assert question["options"][0] in ("mislaid", "simple_theft")
