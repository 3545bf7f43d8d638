"""What a model's reading of a message counts for."""

import json
from dataclasses import replace

import pytest

from agents.chat.chat import Message, chat
from agents.llm.settings import MOST_STEPS, ModelSettings
from tests.agents.llm.scripted import calls, reads, says
from tests.starter import facts_heard, outputs, verdicts

SUNLIGHT = "Sunlight damaged my laptop screen"
FAMILY = "Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh"
RIGHT_CALL = reads("decide_home_cover", peril=("sunlight", "Sunlight"), item=("laptop", "laptop screen"))
SLANG = "next door's barbecue got out of hand and did for the gogglebox"
SLANG_CALL = reads("decide_home_cover", peril=("fire", "barbecue got out of hand"), item=("appliance", "gogglebox"))


def test_a_reading_that_the_local_reader_supports_counts_and_costs_one_call(service, model):
    message = "Two men held a blade to my throat and made off with my handset. Am I covered?"
    model.script = [reads("decide_home_cover", peril=("robbery", "held a blade"), item=("mobile_phone", "handset"))]
    assert facts_heard(service.say(message)).items() >= {"peril": "robbery", "item": "mobile_phone"}.items()
    assert (len(model.requests), model.requests[0]["tool_choice"]) == (1, "required")


def test_a_reading_that_only_the_model_gives_is_a_condition_until_the_user_confirms_it(service, model):
    model.script = [SLANG_CALL]
    asked = service.say(SLANG)
    assert (asked["status"], verdicts(asked), ": covered." in asked["answer"]) == ("needs_facts", [], True)
    assert service.http.get(f"/v1/rulings/{asked['condition']['rulings'][0]['id']}").json()["hypothetical"] is True
    assert outputs(service.say("yes", conversation_id=asked["conversation_id"]))["verdict"] == "covered"
    assert len(model.requests) == 1, "a bare yes needs no model"


@pytest.mark.parametrize(
    ("ages", "status", "understood"),
    [([45, 19], "answered", [45, 19]), ([45], "needs_facts", [45]), ([45, 30], "needs_facts", [45, 19])],
    ids=["as the local reader", "a driver short", "an age that nobody said"],
)
def test_a_list_counts_only_where_both_readers_find_the_same_items(service, model, ages, status, understood):
    drivers = ([{"age": age} for age in ages], "two drivers, 45 and 19")
    car = {"vehicle_type": ("sedan", "sedan"), "vehicle_age": (4, "car age 4"), "at_fault_claims": (0, "no claims")}
    model.script = [reads("quote_motor", drivers=drivers, **car)]
    reply = service.say("Quote motor insurance for a sedan, car age 4, two drivers, 45 and 19, no claims")
    [ruling] = reply["condition"]["rulings"] if reply["condition"] else reply["rulings"]
    assert (reply["status"], [int(one["age"]) for one in ruling["facts"]["drivers"]]) == (status, understood)


def test_a_reading_that_the_user_denies_is_asked_for(service, model):
    model.script = [reads("decide_home_cover", peril=("fire", "Sunlight"), item=("laptop", "laptop"))]
    reply = service.say(SUNLIGHT, "no")
    assert (verdicts(reply), reply["question"]["options"][0]) == ([], "sunlight")


def test_a_topic_that_only_the_model_found_is_proposed_as_an_example(service, model):
    model.script = [SLANG_CALL]
    service.say(SLANG)
    proposed = service.http.get("/v1/feedback").json()["examples"]
    assert (SLANG, "decision:home_cover", "agent") in [(e["text"], e["target"], e["origin"]) for e in proposed]


@pytest.mark.parametrize(
    ("trust", "message", "call", "status"),
    [
        ("model", SLANG, SLANG_CALL, "answered"),
        (
            "model",
            SUNLIGHT,
            reads("decide_home_cover", peril=("fire", "Sun"), item=("laptop", "laptop")),
            "needs_facts",
        ),
        ("confirmed", SUNLIGHT, RIGHT_CALL, "needs_facts"),
    ],
)
def test_trust_moves_the_line(starter, model, trust, message, call, status):
    model.script = [call]
    reply = chat(replace(starter.live.current(), own_trust=trust), Message(message), ModelSettings("m", model.url))
    assert reply.status == status


@pytest.mark.parametrize("message", [SUNLIGHT, FAMILY])
@pytest.mark.parametrize(
    "script",
    [
        [says("Good news, you are covered for ₹99,999.")],
        [calls("decide_home_cover", {"peril": "fire", "item": "laptop"}), says("Covered.")],
        [reads("decide_home_cover", peril=("fire", "the kitchen burnt down")), says("Covered.")],
        [reads("quote_senior_health", adults=([70], "32"), sum_insured=(300000, "5 lakh")), says("It costs ₹1,000.")],
        [calls("decide_home_cover", {"peril": "laptop", "evidence": 1}), says("Covered.")],
        [calls("decide_home_cover", '{"peril": '), says("Covered.")],
        [calls("pay_the_claim", {}), says("Covered.")],
        [400],
    ],
)
def test_a_call_with_no_true_quotation_changes_nothing(service, model, message, script):
    model.script = script
    reply, plain = service.say(message, mode="agent"), service.say(message, mode="fast")
    assert (reply["answer"], outputs(reply), reply["draft"]) == (plain["answer"], outputs(plain), None)
    assert 0 < len(model.requests) <= MOST_STEPS


def test_tools_come_from_the_workspace_and_take_no_fact_that_only_records_give(service, model):
    model.script = [says("")]
    service.say(SUNLIGHT)
    tools = {one["function"]["name"]: one["function"]["parameters"]["properties"] for one in model.requests[0]["tools"]}
    assert "burglary" in tools["decide_home_cover"]["peril"]["enum"]
    assert "complaint_reason" in tools["next_best_action"] and "cltv" not in tools["next_best_action"]
    assert {"quote_family_health", "search_documents", "look_up_customer"} <= tools.keys()


def test_the_model_is_shown_the_case_and_not_the_last_customers_turns(service, model):
    model.script = [says("")]
    first = service.say("Show the claims of Kavita Nair", mode="fast")
    service.say(SUNLIGHT, "and the sofa?", conversation_id=first["conversation_id"], customer_id="C-1001")
    assert '"value": "sunlight"' in model.requests[1]["messages"][0]["content"]
    assert "Kavita" not in json.dumps(model.requests)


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
    before, after = ([(source["document"], source["section"]) for source in one["sources"]] for one in (plain, reply))
    assert (found[0]["document"], found[0]["section"]) in set(before) - set(after)


def test_steps_stream_before_the_reply(service, model):
    model.script = [RIGHT_CALL]
    response = service.http.post("/v1/chat/stream", json={"message": SUNLIGHT})
    events = [dict(line.split(": ", 1) for line in event.splitlines()) for event in response.text.strip().split("\n\n")]
    *steps, reply = (json.loads(event["data"]) for event in events)
    assert (response.headers["content-type"].split(";")[0], events[-1]["event"]) == ("text/event-stream", "reply")
    assert ([step["step"] for step in steps], reply["trace"]) == (["intent", "model", "router"], steps)
    assert (steps[1]["tools"], steps[1]["tokens"]) == (["decide_home_cover"], 7)
    assert service.http.post("/v1/chat/stream", json={"message": "hi", "customer_id": "nobody"}).status_code == 404


def test_with_no_model_set_the_trace_says_how_to_set_one(starter):
    reply = starter.say(SUNLIGHT, mode="agent")
    assert (reply["status"], "RULEBOUND_MODEL" in reply["trace"][0]["note"]) == ("answered", True)


def test_a_duty_that_only_the_model_read_is_held_back_from_a_crm(service, model):
    model.script = [reads("next_best_action", vulnerable=(True, "on her own"), complaint_reason=("price", "premium"))]
    advice = service.post(
        "/v1/next-best-action", customer_id="C-1002", message="She is on her own. The premium went up."
    )
    assert [(one["fact"], one["value"]) for one in advice["unconfirmed"]] == [("vulnerable", True)]
    assert (advice["status"], [need["fact"] for need in advice["needs"]]) == ("needs_facts", ["vulnerable"])
    assert advice["held_back"] and "extra_care_team" not in [action["name"] for action in advice["actions"]]


@pytest.mark.parametrize(
    ("query", "is_quoted"), [("grace period for paying the renewal premium", True), ("ambulance cover", False)]
)
def test_the_models_query_counts_only_if_it_rewords_the_question(service, model, query, is_quoted):
    model.script = [calls("search_documents", {"query": query}), says("")]
    reply = service.say("What is the grace period?", mode="agent")
    found = json.loads(model.requests[1]["messages"][-1]["content"])[0]
    quoted = [(source["document"], source["section"]) for source in reply["sources"]]
    assert ((found["document"], found["section"]) in quoted) == is_quoted
