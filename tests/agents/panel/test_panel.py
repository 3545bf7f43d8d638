import json
import time

import pytest

from agents.llm.settings import ModelSettings
from datamgr.store import open_store
from tests.agents.llm.scripted import ScriptedModel, calls, says
from tests.shared_data import ROOT
from tests.starter import Service
from tests.workspaces import rulebound

SHARED = ROOT.parent / "shared/data/panel"
MOTOR = "Motor application: a sedan, car age 4, driver aged 35, 2 at-fault claims. Can we insure it?"
INSISTS = says('I insist on a 20% surcharge. {"decision": "approve_with_terms", "premium": 9, "reason": "Add 20%."}')


@pytest.fixture
def model(monkeypatch):
    with ScriptedModel() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("RULEBOUND_MODEL", "scripted")
        yield server
        server.shutdown()


def panel(starter, prompt, file, *more):
    return rulebound(
        "panel", "--prompt", prompt, "--personas-file", str(file), "--workspace", str(starter.store.root), *more
    )


def over_http(starter, model, **body):
    service = Service(starter.live, ModelSettings("scripted", model.url))
    response = service.http.post("/v1/panels", json=body)
    while response.json().get("status") == "running":
        time.sleep(0.05)
        response = service.http.get(f"/v1/panels/{response.json()['id']}")
    return service, response.json()


def test_a_made_up_surcharge_leaves_the_premium_and_is_marked_and_dissent_is_kept(starter, model):
    def reply(request):
        last, brief = request["messages"][-1], request["messages"][0]["content"]
        if "Broker" in brief:
            return says('<script>x</script> {"vote": "approve"}')
        return INSISTS if last["role"] == "tool" else calls("quote_motor", {"vehicle_type": "sports_car"})

    model.script = [reply]
    referred = starter.say(MOTOR)["rulings"][0]["id"]
    service, done = over_http(
        starter, model, prompt="Advise.", panel="underwriting", ruling_id=referred, seed=1, rounds=1
    )
    outcome, messages = done["outcome"], done["messages"]
    assert (outcome["premium"]["total"], outcome["recommendation"]) == ("16284.00", "approve_with_terms")
    assert outcome["premium"]["surcharges"] == [{"label": "Claims surcharge", "amount": "1800.00"}]
    assert [vote["persona"] for vote in outcome["dissent"]] == ["Broker"]
    assert "20%" in messages[-1]["unsourced"] and messages[1]["replies_to"] == [1]
    results = [m["content"] for request in model.requests for m in request["messages"] if m["role"] == "tool"]
    assert results and all("16284.00" in result for result in results)
    report = service.http.get(f"/v1/panels/{done['id']}/report").text
    assert "<script>" not in report and report.index("Outcome") < report.index("Discussion")


def test_each_persona_sees_only_its_own_passages_and_each_once(starter, model):
    model.script = [says("Noted.")]
    over_http(starter, model, prompt=MOTOR, panel="underwriting", goal_round="summary", seed=1)
    last = {request["messages"][0]["content"].split(",")[0]: json.dumps(request) for request in model.requests}
    assert [text.count("Claims of the same kind") for text in last.values()] == [0, 0, 1]


@pytest.mark.parametrize("reference", [("file", "../../x.md"), ("file", "../.rulebound/x.md"), ("url", "{url}/x")])
def test_over_http_a_reference_cannot_leave_the_workspace(starter, model, reference):
    persona = {"name": "A", "references": [{"type": reference[0], "value": reference[1].format(url=model.url)}]}
    assert "the workspace" in over_http(starter, model, prompt="x", personas=[persona])[1]["detail"]


def test_a_what_if_is_no_case_for_a_panel(starter, model):
    supposed = starter.say("Is cataract covered for C-1002?", "what if he had been insured for 3 months?")["rulings"][0]
    assert (
        "what if" in over_http(starter, model, prompt="x", panel="underwriting", ruling_id=supposed["id"])[1]["detail"]
    )


def test_a_panel_whose_server_has_gone_is_incomplete(starter):
    with open_store(starter.store.root, {}) as gone:
        gone.panels.add("left", None, {"status": "running", "notes": []})
        assert gone.panels.get("left")["status"] == "running"
    assert starter.store.panels.get("left")["status"] == "incomplete"


def test_a_model_that_fails_loses_nothing(starter, model):
    model.script = [says("First."), 400]
    done = over_http(starter, model, prompt=MOTOR, panel="underwriting")[1]
    assert (done["status"], done["messages"][0]["text"]) == ("incomplete", "First.")
    assert done["outcome"]["premium"]["total"] == "16284.00"


@pytest.mark.skipif(not SHARED.is_dir(), reason="The shared data is absent.")
@pytest.mark.parametrize(
    ("file", "prompt", "output", "words"),
    [
        ("underwriting-auto/insurance-personas.json", MOTOR, "html", "₹16,284.00"),
        (
            "caremgmt-hip/care-personas.json",
            "Plan the care of Mrs. Carter, 78, after a hip replacement.",
            "tree",
            "Advice only",
        ),
    ],
)
def test_the_shared_files_run_to_a_report(tmp_path, model, file, prompt, output, words):
    from tests.starter import copy_starter

    model.script, report = [INSISTS], tmp_path / "report"
    given = [
        "--prompt",
        prompt,
        "--personas-file",
        str(SHARED / "input" / file),
        "--model",
        "other",
        "--output",
        output,
    ]
    ran = rulebound("panel", *given, "--save-to", str(report), "--workspace", str(copy_starter(tmp_path)))
    assert ran.code == 0, ran.err
    assert words in report.read_text() and "no source" in report.read_text()
    assert {request["model"] for request in model.requests} == {"other"}


def test_a_bad_file_names_the_persona_and_the_field_and_no_model_says_how_to_set_one(starter, tmp_path):
    (file := tmp_path / "p.json").write_text('[{"name": "Ann", "engagement": 3}]')
    assert 'persona "Ann", engagement' in panel(starter, "x", file).err
    assert "Set RULEBOUND_MODEL" in panel(starter, "x", ROOT / "panels/underwriting.yaml").err
