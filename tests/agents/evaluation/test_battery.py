import shutil

import pytest

from agents.evaluation.battery import read_battery
from agents.evaluation.conversations import apart, converse, summary
from tests.agents.llm.scripted import ScriptedModel, says
from tests.shared_data import ROOT
from tests.starter import serving
from tests.workspaces import rulebound, write

BATTERY = """
    - say: Burglars took my cash
      intent: decision
      about: home_cover
      facts: {peril: burglary, item: cash}
    - say: My cash was pickpocketed
      intent: decision
      about: home_cover
      facts: {peril: simple_theft, item: cash}
    - {say: hello, intent: small talk}
"""


def run(service, files):
    with apart(service.live.current()) as desk:
        return summary([converse(desk, case) for case in read_battery(files, desk.context.rulebook)])


def holds_the_targets(figures):
    assert figures["right_intent"] >= 0.95 * figures["cases"], figures
    assert figures["wrong"] < 0.01 * figures["cases"], figures
    assert figures["settled"] >= 0.8 * figures["complete"], figures


def test_the_starters_own_battery_holds_the_targets(starter):
    holds_the_targets(run(starter, sorted((ROOT / "evals").glob("*.yaml"))))


def test_so_does_that_of_another_line_of_business(tmp_path):
    with serving(shutil.copytree(ROOT / "tests/travel", tmp_path / "travel")) as travel:
        holds_the_targets(run(travel, [ROOT / "tests/travel/evals/messages.yaml"]))


def test_an_answer_that_differs_from_the_ruling_on_the_labelled_facts_fails_the_run(starter, tmp_path):
    write(tmp_path, {"b.yaml": BATTERY.replace("simple_theft", "robbery")})
    before = starter.say("hello")["turn_id"]
    figures = run(starter, [tmp_path / "b.yaml"])
    assert (figures["wrong"], figures["settled"], figures["complete"], figures["right_intent"]) == (1, 1, 2, 3)
    assert starter.say("hello")["turn_id"] == before + 1, "a battery leaves nothing in the store"


@pytest.fixture
def workspace(tmp_path):
    shutil.copytree(ROOT / "rules", tmp_path / "rules")
    return write(tmp_path, {"evals/b.yaml": BATTERY, "policies/home/terms.md": "# Terms\n\nCash is covered."})


def test_the_bare_model_is_shown_beside_the_rules(workspace, monkeypatch):
    with ScriptedModel() as model:
        model.script = [says("Covered. Cash is covered.")]
        monkeypatch.setenv("RULEBOUND_MODEL", "m")
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        ran = rulebound("eval", "--without-rules", "--json", "--workspace", workspace)
        model.shutdown()
    bare = ran.json["without_rules"]
    assert (ran.code, bare["questions"], bare["right_with_rules"], bare["right_without_rules"]) == (0, 2, 2, 1)
    assert "Cash is covered." in model.requests[0]["messages"][0]["content"] and "tools" not in model.requests[0]


def test_a_bad_label_is_refused_with_its_line(workspace):
    write(workspace, {"evals/b.yaml": BATTERY.replace("item: cash", "itme: cash", 1)})
    ran = rulebound("eval", "--workspace", workspace)
    assert (ran.code, "b.yaml:" in ran.err, 'Did you mean "item"' in ran.err) == (2, True, True)
    assert "RULEBOUND_MODEL" in rulebound("eval", "--without-rules", "--workspace", workspace).err
