"""The client: which API it calls, and what it makes of a server that fails."""

import pytest

from agents.llm.settings import ModelSettings, model_settings
from api.mcp.tools import tools_of
from benchmarks.servers import until
from engine.errors import InputError
from tests.agents.llm.scripted import says
from tests.agents.llm.test_model_reader import RIGHT_CALL, SUNLIGHT
from tests.starter import Service, outputs, serving
from tests.workspaces import write


def notes(reply):
    return " ".join(step["note"] for step in reply["trace"] if "note" in step)


@pytest.mark.parametrize(
    ("settings", "path"),
    [
        ({}, "/chat/completions"),
        ({"RULEBOUND_MODEL": "gpt-5-pro"}, "/responses"),
        ({"RULEBOUND_MODEL": "gpt-5-pro", "RULEBOUND_MODEL_API": "chat"}, "/chat/completions"),
        ({"RULEBOUND_MODEL_API": "Responses"}, "/responses"),
    ],
)
def test_the_library_chooses_the_api_unless_a_setting_does(service_with, model, settings, path):
    model.script = [400]
    service_with(**settings).say(SUNLIGHT)
    assert model.paths == [path]


def test_an_unknown_api_is_refused():
    with pytest.raises(InputError, match='Did you mean "responses"'):
        model_settings({"RULEBOUND_MODEL": "m", "RULEBOUND_MODEL_API": "response"})


def test_azure_is_reached_at_its_deployment(service_with, model):
    model.script = [says("")]
    service_with(RULEBOUND_MODEL="desk", AZURE_OPENAI_ENDPOINT=model.url, AZURE_OPENAI_API_KEY="k").say(SUNLIGHT)
    assert model.paths[0].startswith("/openai/deployments/desk/chat/completions")


def test_reasoning_goes_back_with_the_tools_result(service_with, model):
    call = {"type": "function_call", "id": "fc_1", "call_id": "call_1", **RIGHT_CALL["tool_calls"][0]["function"]}
    model.script = [{"output": [{"type": "reasoning", "id": "rs_1", "summary": []}, call]}, {"output": []}]
    service_with(RULEBOUND_MODEL_API="responses").say(SUNLIGHT, draft=True)
    sent = [item.get("type") for item in model.requests[1]["input"]]
    assert sent[-3:] == ["reasoning", "function_call", "function_call_output"]


def test_a_failure_keeps_its_cause_and_not_the_key(service_with, model, caplog):
    model.script = [401]
    reply = service_with(OPENAI_API_KEY="scripted").say(SUNLIGHT)
    assert outputs(reply)["verdict"] == "not_covered"
    assert all("401" in told and "[key]" in told and "scripted'" not in told for told in (notes(reply), caplog.text))


@pytest.mark.parametrize(("wait", "requests"), [("0.1", 2), ("20", 1)])
def test_a_server_is_not_waited_for_beyond_the_timeout(service_with, model, wait, requests):
    model.script, model.headers = [429], {"Retry-After": wait}
    reply = service_with(RULEBOUND_MODEL_TIMEOUT="10").say(SUNLIGHT)
    assert (len(model.requests), "429" in notes(reply)) == (requests, True)


def test_a_model_that_hangs_leaves_the_local_readers_answer_with_a_note(service_with, model):
    model.script, model.delay = [says("Covered.")], 3
    reply = service_with(RULEBOUND_MODEL_TIMEOUT="0.7").say(SUNLIGHT)
    until(lambda: len(model.requests) > 1, 20)
    assert (outputs(reply)["verdict"], "Timeout" in notes(reply)) == ("not_covered", True)


def test_a_reply_that_a_filter_cut_short_is_not_used(service, model):
    model.script = [RIGHT_CALL, says("I'm sorry, that is not covered, but") | {"finish_reason": "content_filter"}]
    reply = service.say(SUNLIGHT, draft=True)
    assert (reply["draft"], "content_filter" in notes(reply)) == (None, True)


def decisions(names):
    each = (f"decision: {name}\nrules: [{{then: {{number: '= size + {n}'}}}}]" for n, name in enumerate(names))
    return "\n---\n".join(["facts: {size: integer, number: integer}", *each])


def test_a_large_workspace_offers_only_its_likeliest_topics(tmp_path, model):
    files = {"rules/r.yaml": decisions(f"case_{n}" for n in range(130)), "rules/settings.yaml": "min_pinned: 0%"}
    model.script = [says("")]
    with serving(write(tmp_path, files), {"RULEBOUND_EMBEDDER": str(tmp_path / "absent")}) as plain:
        Service(plain.live, ModelSettings("m", model.url)).say("The size is 3, what does case 77 give?")
    names = [tool["function"]["name"] for tool in model.requests[0]["tools"]]
    assert (20 <= len(names) <= 128, "decide_case_77" in names) == (True, True)


def test_names_outside_ascii_get_a_tool_each(tmp_path):
    rules = decisions(["пожар", "кража"])
    with serving(write(tmp_path, {"rules/r.yaml": rules, "rules/settings.yaml": "min_pinned: 0%"})) as service:
        tools = [tool for tool in tools_of(service.live.current()) if tool.topics]
    assert len({tool.name for tool in tools if tool.name.isascii()}) == 2
