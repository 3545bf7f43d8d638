import json

import pytest

from agents.llm.settings import MOST_STEPS, model_settings
from benchmarks.servers import until
from tests.agents.llm.scripted import ScriptedModel, calls, says
from tests.starter import Service, outputs

SUNLIGHT = "Sunlight damaged my laptop screen"
FAMILY = "Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh"
WINDOW = "Somebody helped himself while we slept and my cash is gone, am I covered?"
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
    assert (
        json.loads(model.requests[1]["messages"][-1]["content"].splitlines()[0])["outputs"]["verdict"] == "not_covered"
    )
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


def test_a_complaint_and_a_question_on_the_wording_get_different_tools(service, model):
    model.script = [says("")]
    service.say("I want to complain", mode="agent")
    service.say("What is the grace period?", mode="agent")
    complaint, wording = ({tool["function"]["name"] for tool in request["tools"]} for request in model.requests)
    assert complaint == {"next_best_action", "look_up_customer"}
    assert {"search_documents", "search_section", "outline", "drop_passage"} <= wording - complaint


@pytest.mark.parametrize(("draft", "count"), [(False, 1), (True, 2)])
def test_a_question_for_one_tool_costs_one_call_or_two_with_a_draft(service, model, draft, count):
    model.script = [RIGHT_CALL, says("I'm sorry, that is not covered.")]
    reply = service.say(SUNLIGHT, mode="agent", draft=draft)
    assert (len(model.requests), bool(reply["draft"])) == (count, draft)
    assert all(step["tokens"] == 7 and step["ms"] > 0 for step in reply["trace"] if step["step"] == "model")


@pytest.mark.parametrize(
    ("message", "prose"),
    [
        (SUNLIGHT, "It is not covered, but we will pay for it anyway."),
        (SUNLIGHT, "It is not covered. We will send you a voucher."),
        (SUNLIGHT, "It is not covered, and we will ring you on Friday."),
        (SUNLIGHT, "It is not covered. See https://example.com/appeal."),
        (SUNLIGHT, "It is not covered until 3 March 2027."),
        ("Burglars took my cash", "It is covered, but we cannot pay."),
        ("Burglars took my cash", "It is covered up to thirty thousand."),
        ("Burglars took 80,000 in cash, how much is paid?", "It is covered, and the payment is 80,000."),
        ("What is the grace period?", "Yes, you are insured whatever happens."),
    ],
)
def test_a_draft_that_adds_or_opposes_anything_is_withheld(service, model, message, prose):
    model.script = [says(prose)]
    reply = service.say(message, mode="agent")
    assert (reply["draft"], reply["trace"][-1]["note"][:9]) == (None, "Withheld:")


def test_a_french_draft_is_checked_in_french(service, model):
    model.script = [
        says("C'est couvert, jusqu'à 25 000 ₹."),
        says("Ce n'est pas couvert."),
        says("Couvert : 30 000 ₹."),
    ]
    drafts = [service.say("Burglars took my cash", mode="agent", locale="fr")["draft"] for _ in model.script]
    assert drafts == ["C'est couvert, jusqu'à 25 000 ₹.", None, None]
    assert "français" in model.requests[0]["messages"][0]["content"]


def test_a_fifth_search_is_refused(service, model):
    model.script = [*[calls("search_documents", {"query": "grace period"})] * 5, says("")]
    reply = service.say("What is the grace period?", mode="agent")
    assert [step["refused"] for step in reply["trace"] if step["step"] == "tool"] == [False] * 4 + [True]


def test_the_model_can_read_an_outline_search_a_section_and_drop_a_passage(service, model):
    within = {"query": "grace period", "document": "family_health/wording", "section": "7"}
    model.script = [
        calls("outline", {"document": "family_health/wording"}),
        calls("search_section", within),
        calls("drop_passage", {"passage": 1}),
        says(""),
    ]
    reply, plain = (service.say("What is the grace period?", mode=mode) for mode in ("agent", "fast"))
    outline, found = (json.loads(request["messages"][-1]["content"]) for request in model.requests[1:3])
    assert {"section": "7", "title": "Renewal and cancellation"} in outline
    assert all(passage["section"].startswith("7") for passage in found)
    dropped = (found[0]["document"], found[0]["section"])
    assert [dropped in [(s["document"], s["section"]) for s in one["sources"]] for one in (plain, reply)] == [
        True,
        False,
    ]


def test_a_model_that_hangs_leaves_the_routers_answer_with_a_note(starter, model):
    model.script, model.delay = [says("Covered.")], 3
    settings = {"RULEBOUND_MODEL": "m", "OPENAI_BASE_URL": model.url, "RULEBOUND_MODEL_TIMEOUT": "0.7"}
    reply = Service(starter.live, model_settings(settings)).say(SUNLIGHT, mode="agent")
    until(lambda: len(model.requests) > 1, 20)
    assert (outputs(reply)["verdict"], len(model.requests)) == ("not_covered", 2)
    assert "Timeout" in reply["trace"][-1]["note"]


def test_steps_stream_before_the_reply(service, model):
    model.script = [RIGHT_CALL, says("")]
    response = service.http.post("/v1/chat/stream", json={"message": SUNLIGHT, "mode": "agent"})
    events = [dict(line.split(": ", 1) for line in event.splitlines()) for event in response.text.strip().split("\n\n")]
    *steps, reply = (json.loads(event["data"]) for event in events)
    assert (response.headers["content-type"].split(";")[0], events[-1]["event"]) == ("text/event-stream", "reply")
    assert [step["step"] for step in steps] == ["intent", "router", "model", "tool", "model"]
    assert reply["trace"] == steps
    assert service.http.post("/v1/chat/stream", json={"message": "hi", "customer_id": "nobody"}).status_code == 404


def test_a_verdict_on_a_topic_that_only_the_model_saw_is_conditional(service, model):
    model.script = [RIGHT_CALL, says("")]
    asked = service.say("recommend a blind for the office, sunlight on the laptop gives me a headache, which shop")
    assert (asked["status"], asked["rulings"]) == ("needs_facts", [])
    assert asked["answer"].startswith('If the question is "Is this household loss covered?": Not covered.')
    assert outputs(service.say("yes", conversation_id=asked["conversation_id"]))["verdict"] == "not_covered"


def test_what_the_router_is_sure_of_costs_no_model_call(service, model):
    assert (service.say(SUNLIGHT)["status"], model.requests) == ("answered", [])


def test_a_models_reading_is_a_condition_until_the_user_confirms_it(service, model):
    model.script = [calls("decide_home_cover", {"peril": "burglary", "item": "cash"}), says("You are covered.")]
    asked = service.say(WINDOW)
    assert (asked["status"], outputs(asked), asked["draft"]) == ("needs_facts", None, None)
    assert asked["answer"].startswith("If peril is burglary: Covered.")
    assert len(model.requests) == 1
    condition = asked["condition"]["rulings"][0]["id"]
    assert service.http.get(f"/v1/rulings/{condition}").json()["hypothetical"] is True
    assert outputs(service.say("yes", conversation_id=asked["conversation_id"]))["verdict"] == "covered"


def test_a_reading_that_the_user_denies_is_dropped(service, model):
    model.script = [calls("decide_home_cover", {"peril": "burglary", "item": "cash"}), says("")]
    reply = service.say("no", conversation_id=service.say(WINDOW)["conversation_id"], mode="fast")
    assert (reply["status"], "peril" in reply["rulings"][0]["facts"]) == ("needs_facts", False)


def test_the_model_can_find_a_topic_that_the_router_missed(service, model):
    message = "next door's barbecue got out of hand and did for the gogglebox"
    assert service.say(message, mode="fast")["rulings"] == []
    model.script = [calls("decide_home_cover", {"peril": "fire", "item": "appliance"}), says("")]
    reply = service.say(message)
    assert reply["status"] == "needs_facts"
    assert reply["answer"].startswith("If peril is fire and item is appliance: Covered.")
    proposed = service.http.get("/v1/feedback").json()["examples"]
    assert (message, "decision:home_cover", "agent") in [(e["text"], e["target"], e["origin"]) for e in proposed]


@pytest.mark.parametrize("message", ["Show the claims of Kavita Nair", "What is the grace period?", "tell me a joke"])
def test_with_no_ruling_a_promise_is_withheld_and_a_models_search_is_no_answer(service, model, message):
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
