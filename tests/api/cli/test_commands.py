import subprocess
import sys
from importlib.metadata import version

import openpyxl
import pytest

from tests.workspaces import rulebound, write

FAMILY = ("family_health", "adults=32,45", "children=8", "sum_insured=5L")


@pytest.fixture
def demo(tmp_path):
    assert rulebound("init", tmp_path / "demo").code == 0
    return tmp_path / "demo"


def test_init_never_writes_over_a_workspace(demo):
    (demo / "rules/settings.yaml").write_text("format: 1")
    assert (rulebound("init", demo).code, (demo / "rules/settings.yaml").read_text()) == (2, "format: 1")


def test_the_starter_is_sound_and_its_scenarios_catch_every_change(demo):
    findings = rulebound("check", "--json", "--workspace", demo).json["findings"]
    assert {finding["severity"] for finding in findings} == {"note"}
    ran = rulebound("test", "--mutate", "--json", "--workspace", demo)
    assert (ran.code, ran.json["failed"], ran.json["unpinned"], ran.json["mutants"]["survived"]) == (0, 0, [], [])
    assert ran.json["mutants"]["total"] > 300


def test_changing_the_cell_changes_the_quote(demo, monkeypatch):
    monkeypatch.setenv("RULEBOUND_WORKSPACE", str(demo))
    before = rulebound("quote", *FAMILY, "--json").json
    assert (before["id"], before["outputs"]["total"]) == (None, "19544.34")
    sheet, cell = before["cells"][0].split("!")
    workbook = openpyxl.load_workbook(demo / "rules/products/family_health.xlsx")
    workbook[sheet][cell] = 17000
    workbook.save(demo / "rules/products/family_health.xlsx")
    assert rulebound("quote", *FAMILY, "--json").json["outputs"]["total"] == "20060.00"


def test_a_conversation_goes_on_across_commands_without_an_embedder(demo, monkeypatch):
    monkeypatch.setenv("RULEBOUND_EMBEDDER", str(demo / "absent"))
    asked = rulebound("ask", "My cash is gone, am I covered?", "--json", "--workspace", demo)
    assert "set RULEBOUND_EMBEDDER" in asked.err
    going_on = ("--conversation", asked.json["conversation_id"], "--workspace", demo)
    assert ": covered." in rulebound("ask", "a break-in", *going_on).out
    told = rulebound("ask", "yes", *going_on)
    assert told.out.startswith("Covered.")
    assert "H.1.1" in told.out


def test_an_import_reports_each_refused_row(demo):
    file = write(demo, {"new.csv": "id,cltv\nN-1,5000\nN-2,plenty\n"}) / "new.csv"
    ran = rulebound("import", "customers", file, "--workspace", demo)
    assert "1 added, 0 updated, 1 refused" in ran.out
    assert 'row 3: cltv: "plenty" is not a number' in ran.out


@pytest.mark.parametrize(
    ("files", "command", "cause"),
    [
        ({"rules/x.yaml": "decision: x\nrules:\n  - when: {loss: >8}\n"}, ["decide", "home_cover"], "rules/x.yaml:3"),
        ({"rules/products/family_health.xlsx": b"PK broken"}, ["quote", *FAMILY], "rules/products/family_health.xlsx"),
        ({"bad.pdf": b"%PDF-1.4 broken"}, ["ingest", "bad.pdf"], "bad.pdf"),
        ({}, ["import", "customers", "absent.csv"], "absent.csv"),
        ({}, ["import", "people", "records/customers.csv"], "customers"),
        ({}, ["decide", "home_cover", "peril"], "fact=value"),
        ({}, ["ask", "hello", "--customer", "nobody"], "nobody"),
        ({".rulebound/rulebound.db": b"not a database" * 100}, ["ask", "hello"], "rulebound.db"),
    ],
)
def test_bad_input_exits_2_and_names_the_place(demo, monkeypatch, files, command, cause):
    monkeypatch.chdir(write(demo, files))
    monkeypatch.setenv("RULEBOUND_EMBEDDER", str(demo / "absent"))
    ran = rulebound(*command)
    assert (ran.code, cause in ran.err) == (2, True), ran.err


@pytest.mark.parametrize("command", [["decide", "home_cover"], ["quote", *FAMILY], ["check"]])
def test_the_analysts_commands_load_no_model_index_or_database(demo, command):
    script = "import sys, atexit; from api.cli import main; atexit.register(lambda: print(*sys.modules)); main()"
    ran = subprocess.run([sys.executable, "-c", script, *command], cwd=demo, capture_output=True, text=True, check=True)
    loaded = set(ran.stdout.splitlines()[-1].split())
    assert "engine.rulebook" in loaded
    assert not loaded & {"langchain", "langchain_core", "chromadb", "sqlalchemy", "fastapi"}


def test_plain_pytest_runs_a_workspaces_features_and_fails_on_a_wrong_one(demo):
    steps = "Given peril is fire\nAnd item is laptop\nWhen home_cover is decided\nThen verdict is"
    write(
        demo,
        {"features/new.feature": f"Feature: F\n@draft\nScenario: A\n{steps} covered\nScenario: B\n{steps} refer\n"},
    )
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "features/new.feature"], cwd=demo, capture_output=True, text=True
    )
    assert "1 failed, 1 passed" in ran.stdout
    assert "verdict is covered, not refer" in ran.stdout


def test_the_release_is_named():
    assert version("rulebound") in rulebound("--version").out
