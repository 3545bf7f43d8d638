import pytest

from tests.agents.llm.scripted import calls, says
from tests.agents.llm.test_model_reader import RIGHT_CALL, SUNLIGHT


def test_a_draft_that_agrees_is_offered_apart_from_the_answer(service, model):
    model.script = [RIGHT_CALL, says("I'm sorry, sun damage isn't covered.")]
    reply = service.say(SUNLIGHT, mode="agent")
    assert (reply["draft"], "sorry" in reply["answer"]) == ("I'm sorry, sun damage isn't covered.", False)
    assert model.requests[1]["messages"][-1]["content"] == reply["answer"]


@pytest.mark.parametrize(("body", "count"), [({}, 1), ({"draft": True}, 2), ({"mode": "agent", "draft": False}, 1)])
def test_a_draft_costs_a_second_call_and_is_written_only_when_wanted(service, model, body, count):
    model.script = [RIGHT_CALL, says("I'm sorry, that is not covered.")]
    reply = service.say(SUNLIGHT, **body)
    assert (len(model.requests), bool(reply["draft"])) == (count, count == 2)


@pytest.mark.parametrize(
    ("message", "prose"),
    [
        (SUNLIGHT, "You are covered."),
        (SUNLIGHT, "It is not covered, but we will pay for it anyway."),
        (SUNLIGHT, "It is not covered. We will send you a voucher."),
        (SUNLIGHT, "It is not covered, and we will ring you on Friday."),
        (SUNLIGHT, "It is not covered. See https://example.com/appeal."),
        (SUNLIGHT, "It is not covered until 3 March 2027."),
        ("Burglars took my cash", "It is covered, but we cannot pay."),
        ("Burglars took my cash", "It is covered up to thirty thousand."),
        ("Burglars took ₹80,000 in cash, how much is paid?", "It is covered, and the payment is 80,000."),
        ("What is the grace period?", "Yes, you are insured whatever happens."),
        ("Show the claims of Kavita Nair", "All is approved."),
    ],
)
def test_a_draft_that_adds_or_opposes_anything_is_withheld(service, model, message, prose):
    model.script = [says(prose)]
    reply = service.say(message, mode="agent")
    assert (reply["draft"], reply["trace"][-1]["note"][:9]) == (None, "Withheld:")


def test_a_french_draft_is_checked_in_french(service, model):
    texts = ["C'est couvert, jusqu'à 25 000 ₹.", "Ce n'est pas couvert.", "Couvert : 30 000 ₹."]
    model.script = list(map(says, texts))
    drafts = [service.say("Burglars took my cash", mode="agent", locale="fr")["draft"] for _ in texts]
    assert drafts == [texts[0], None, None]
    assert "français" in model.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize("message", ["What is the grace period?", "tell me a joke"])
def test_a_models_search_on_another_subject_is_no_answer(service, model, message):
    model.script = [calls("search_documents", {"query": "cash in a burglary"}), says("All is approved.")]
    reply = service.say(message, mode="agent")
    assert (reply["draft"], reply["answer"]) == (None, service.say(message, mode="fast")["answer"])
