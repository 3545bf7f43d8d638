"""Regression tests on messages that chat was tuned on. They show no target: benchmarks/chat.py measures those."""

import shutil
from dataclasses import replace

import pytest

from agents.analysis.evaluation.battery import read_battery
from agents.analysis.evaluation.conversations import Caller, apart, report
from agents.analysis.evaluation.scripted import READERS, scripted_model
from tests.agents.llm.scripted import ScriptedModel, says
from tests.shared_data import ROOT
from tests.starter import serving
from tests.workspaces import rulebound, write

ORDINARY = ROOT / "evals/ordinary.yaml"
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


def run(service, files, reader=None, trust=None, every=1):
    """A whole battery takes minutes, so `every` samples it."""
    with apart(replace(service.live.current(), own_trust=trust)) as desk:
        caller = Caller(desk, lambda case: reader and scripted_model(reader, case, desk.router.topics))
        cases, calls = read_battery(files, desk.context.rulebook)
        return report(list(map(caller.converse, cases[::every])), list(map(caller.call, calls[::every])))


@pytest.mark.parametrize(
    ("reader", "trust", "settled", "with_one_yes"),
    [(None, None, 0.1, 0.5), ("labelled", None, 0.5, 0.9), ("labelled", "model", 0.8, 0.9)],
)
def test_chat_has_not_got_worse_on_a_sample_of_its_tuning_messages(starter, reader, trust, settled, with_one_yes):
    figures = run(starter, [ORDINARY], reader, trust, every=8)
    assert figures["wrong"] == 0
    assert figures["settled"] >= settled * figures["complete"]
    assert figures["settled_with_one_yes"] >= with_one_yes * figures["complete"]


@pytest.mark.parametrize("reader", [name for name in READERS if name != "labelled"])
def test_a_misreading_model_still_gets_no_wrong_answer_through_on_that_sample(starter, reader):
    figures = run(starter, [ORDINARY], reader, every=8)
    assert (figures["wrong"], figures["model_calls"]) == (0, figures["cases"])


def test_no_call_of_a_sample_ends_in_a_wrong_answer(starter):
    figures = run(starter, [ROOT / "evals/calls.yaml"], every=20)
    assert (figures["calls"], figures["wrong_calls"]) == (2, 0)


def test_another_line_of_business_is_read_as_well(tmp_path):
    with serving(shutil.copytree(ROOT / "tests/travel", tmp_path / "travel")) as travel:
        figures = run(travel, [ROOT / "tests/travel/evals/callers.yaml"], "labelled", every=16)
    assert (figures["wrong"], figures["settled_with_one_yes"]) == (0, figures["complete"])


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
    assert "Cash is covered." in model.requests[-1]["messages"][0]["content"] and "tools" not in model.requests[-1]


def test_a_bad_label_is_refused_with_its_line(workspace):
    write(workspace, {"evals/b.yaml": BATTERY.replace("item: cash", "itme: cash", 1)})
    ran = rulebound("eval", "--workspace", workspace)
    assert (ran.code, "b.yaml:" in ran.err, 'Did you mean "item"' in ran.err) == (2, True, True)
    assert "RULEBOUND_MODEL" in rulebound("eval", "--without-rules", "--workspace", workspace).err
