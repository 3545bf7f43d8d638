import json

import pytest

from agents.agent.settings import MOST_STEPS, model_settings
from tests.agents.agent.scripted import ScriptedModel, calls, says
from tests.starter import Service, outputs

SUNLIGHT = "Sunlight damaged my laptop screen"
FAMILY = "Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh"
WINDOW = "They came through the window and my cash is gone, am I covered?"
RIGHT_CALL = calls("decide_home_cover", {"peril": "sunlight", "item": "laptop"})


@pytest.fixture
def model():
    with ScriptedModel() as server:
        yield server
        server.shutdown()


@pytest.fixture
def service(starter, model):
    return Service(starter.live, model_settings({"RULEBOUND_MODEL": "m", "OPENAI_BASE_URL": f"{model.url}/v1"}))


@pytest.mark.parametrize("message", [SUNLIGHT, FAMILY])
@pytest.mark.parametrize(
    "script",
    [
        [says("Good news, you are covered for ₹99,999.")],
        [RIGHT_CALL, says("You are covered.")],
        [RIGHT_CALL, says("We will gladly pay for it.")],
        [calls("decide_home_cover", {"peril": "fire", "item": "laptop"}), says("Covered.")],
        [calls("quote_senior_health", {"adults": [70], "sum_insured": 300000}), says("It costs ₹1,000.")],
        [
            calls("quote_family_health", {"adults": [32, 45], "children": [8], "claim_free_years": 9}),
            says("₹17,589.91"),
        ],
        [calls("decide_home_cover", {"peril": "laptop", "nonsense": 1}), says("Covered.")],
        [calls("decide_home_cover", '{"peril": '), says("Covered.")],
        [calls("pay_the_claim", {}), says("Covered.")],
        [RIGHT_CALL],
        [400],
    ],
)
def test_no_model_changes_the_answer(service, model, message, script):
    model.script = script
    reply, plain = service.say(message, mode="agent"), service.say(message, mode="fast")
    assert model.requests
    assert (reply["answer"], outputs(reply), len(reply["rulings"])) == (plain["answer"], outputs(plain), 1)
    assert reply["draft"] is None
    assert len(model.requests) <= MOST_STEPS


def test_a_draft_that_agrees_is_offered_apart_from_the_answer(service, model):
    model.script = [RIGHT_CALL, says("I'm sorry, sun damage isn't covered.")]
    reply = service.say(SUNLIGHT, mode="agent")
    assert reply["draft"] == "I'm sorry, sun damage isn't covered."
    assert "sorry" not in reply["answer"]
    assert json.loads(model.requests[1]["messages"][-1]["content"])["outputs"]["verdict"] == "not_covered"
    assert [step["tools"] for step in reply["trace"] if step["step"] == "model"] == [["decide_home_cover"], []]


def test_tools_come_from_the_workspace_and_take_no_fact_that_only_records_give(service, model):
    model.script = [says("")]
    service.say(SUNLIGHT, mode="agent")
    tools = {
        tool["function"]["name"]: tool["function"]["parameters"]["properties"] for tool in model.requests[0]["tools"]
    }
    assert "burglary" in tools["decide_home_cover"]["peril"]["enum"]
    assert "complaint_reason" in tools["next_best_action"] and "cltv" not in tools["next_best_action"]
    assert {"quote_family_health", "search_documents", "look_up_customer"} <= tools.keys()


def test_what_the_router_is_sure_of_costs_no_model_call(service, model):
    assert (service.say(SUNLIGHT)["status"], model.requests) == ("answered", [])


def test_a_models_reading_is_a_condition_until_the_user_confirms_it(service, model):
    model.script = [calls("decide_home_cover", {"peril": "burglary", "item": "cash"}), says("You are covered.")]
    asked = service.say(WINDOW)
    assert (asked["status"], outputs(asked), asked["draft"]) == ("needs_facts", None, None)
    assert asked["answer"].startswith("If peril is burglary: Covered.")
    condition = next(step["ruling_id"] for step in asked["trace"] if step["step"] == "condition")
    assert service.http.get(f"/v1/rulings/{condition}").json()["hypothetical"] is True
    assert outputs(service.say("yes", conversation_id=asked["conversation_id"]))["verdict"] == "covered"


def test_a_reading_that_the_user_denies_is_dropped(service, model):
    model.script = [calls("decide_home_cover", {"peril": "burglary", "item": "cash"}), says("")]
    reply = service.say("no", conversation_id=service.say(WINDOW)["conversation_id"], mode="fast")
    assert (reply["status"], "peril" in reply["rulings"][0]["facts"]) == ("needs_facts", False)


def test_the_model_can_find_a_topic_that_the_router_missed(service, model):
    message = "the neighbour's barbecue got out of hand and took the telly with it"
    assert service.say(message, mode="fast")["rulings"] == []
    model.script = [calls("decide_home_cover", {"peril": "fire", "item": "appliance"}), says("")]
    reply = service.say(message)
    assert reply["status"] == "needs_facts"
    assert reply["answer"].startswith("If peril is fire and item is appliance: Covered.")


@pytest.mark.parametrize("message", ["Show the claims of Kavita Nair", "What is the grace period?", "tell me a joke"])
def test_with_no_ruling_there_is_no_draft_and_a_models_search_is_no_answer(service, model, message):
    model.script = [calls("search_documents", {"query": "cash in a burglary"}), says("All is approved.")]
    reply = service.say(message, mode="agent")
    assert (reply["draft"], reply["answer"]) == (None, service.say(message, mode="fast")["answer"])


def test_the_model_is_not_shown_the_last_customers_turns(service, model):
    model.script = [says("")]
    first = service.say("Show the claims of Kavita Nair", mode="fast")
    service.say("hello", "thanks", conversation_id=first["conversation_id"], customer_id="C-1001", mode="agent")
    assert "hello" in json.dumps(model.requests[1]) and "Kavita" not in json.dumps(model.requests)


def test_azure_is_reached_at_its_deployment(starter, model):
    model.script = [says("")]
    settings = {"RULEBOUND_MODEL": "desk", "AZURE_OPENAI_ENDPOINT": model.url, "AZURE_OPENAI_API_KEY": "k"}
    Service(starter.live, model_settings(settings)).say(SUNLIGHT, mode="agent")
    assert model.paths[0].startswith("/openai/deployments/desk/chat/completions")


def test_with_no_model_set_the_router_answers_and_the_trace_says_how_to_set_one(starter):
    reply = starter.say(SUNLIGHT, mode="agent")
    assert (reply["status"], "RULEBOUND_MODEL" in reply["trace"][-1]["note"]) == ("answered", True)
