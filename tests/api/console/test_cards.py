import pytest

from agents.chat.chat import Message, chat
from agents.tools.rulings.cases import Subject
from api.console.desk.cards import card


@pytest.fixture
def shown(starter):
    def last_card(*messages, customer=None):
        desk, conversation = starter.live.current(), None
        for message in messages:
            reply = chat(desk, Message(message, conversation, Subject(customer)))
            conversation = reply.conversation_id
        return card(desk, reply)

    return last_card


def test_only_the_lines_of_a_sum_are_set_out_as_amounts(shown):
    kinds = [block["kind"] for block in shown("Cash was taken in a burglary", "why?")["blocks"]]
    assert (kinds[0], "item" in kinds, "amount" in kinds) == ("verdict", True, False)
    quote = shown("Quote family health, me 32, wife 45, kid 8, 5L")["blocks"]
    assert [block["amount"] for block in quote if block["kind"] == "amount"] == ["₹16,563.00", "₹2,981.34"]


def test_of_two_answers_the_actions_lead_to_their_own_ruling(shown, starter):
    both = shown("Cash was taken in a burglary. Also she complains about the price", customer="C-1002")
    assert both["blocks"][0]["kind"] == "verdict"
    assert starter.store.rulings.get(both["advice"]["ruling_id"]).decision == "next_best_action"


def test_a_draft_names_each_item_and_is_not_offered_for_guidance_to_staff(shown):
    both = shown("A pickpocket at home stole my phone and my cash, am I covered?", "yes")["draft"]
    assert ("Mobile phone:" in both, "Cash: Not covered" in both) == (True, True)
    assert shown("What is the next best action?", customer="C-1002")["draft"] is None
