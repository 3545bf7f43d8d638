from unittest.mock import ANY

import openpyxl
import pytest

from tests.workspaces import rulebound, write

DECISION = """
decision: loading
hit: first
rules:
  - {id: young, when: {age: 1-5}, then: {factor: "= min(age, 3)"}}
  - {id: rest, then: {factor: 1}}
"""


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path, {"rules/facts.yaml": "facts: {age: integer, factor: number}", "rules/a.yaml": DECISION})


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "yaml"])
def test_an_export_can_take_the_place_of_its_decision(workspace, suffix):
    ran = rulebound("export", "loading", f"rules/new/copy.{suffix}", "--json")
    assert ran.json == {"decision": "loading", "file": f"rules/new/copy.{suffix}", "rules": 2, "notes": ANY}
    (workspace / "rules/a.yaml").unlink()
    assert rulebound("decide", "loading", "age=5", "--json").json["outputs"] == {"factor": "3"}


@pytest.mark.parametrize("arguments", [["loading"], ["Loading", "."], ["rules/a.yaml", "loading.xlsx"]])
def test_a_sheet_holds_text_that_excel_will_neither_calculate_nor_take_for_a_date(arguments):
    assert rulebound("export", *arguments).code == 0
    rows = list(openpyxl.load_workbook("loading.xlsx")["loading"].iter_rows(max_col=3))
    assert [[cell.value for cell in row] for row in rows[-2:]] == [
        ["young", "1-5", "= min(age, 3)"],
        ["rest", None, "1"],
    ]
    assert {(cell.data_type, cell.number_format) for cell in rows[-2]} == {("s", "@")}


def test_a_file_is_written_over_only_by_force(workspace):
    write(workspace, {"mine.csv": "mine"})
    assert rulebound("export", "loading", "mine.csv").code == 2
    assert (workspace / "mine.csv").read_text() == "mine"
    assert rulebound("export", "loading", "mine.csv", "--force").code == 0
    assert "when age" in (workspace / "mine.csv").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["loadng"], 'Did you mean "loading"?'),
        (["loading", "a.pdf"], "must end in .xlsx, .csv, .yaml or .dmn"),
        (["rules/facts.yaml"], "holds no decision"),
    ],
)
def test_a_wrong_argument_is_refused_with_advice(arguments, message):
    ran = rulebound("export", *arguments)
    assert ran.code == 2
    assert message in ran.err
