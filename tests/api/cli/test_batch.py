import json
import os
import subprocess
import sys

import pytest

from tests.engine.sheets.workbooks import xlsx
from tests.workspaces import rulebound, write

RULES = """
facts:
  age: {type: integer, min: 0, also: [years]}
  smoker: boolean
  factor: number
---
decision: loading
hit: first
rules:
  - {id: amnesty, valid_until: 2019-12-31, then: {factor: 0}}
  - {id: young, when: {age: "< 30"}, then: {factor: 1}}
  - {id: smoker, when: {smoker: yes}, then: {factor: 2}}
"""
ROWS = [["ref", "Years", "smoker", "factor"], ["a", 20, None, 9], ["b", -1, "no"], ["c", 40], ["d", 40, "yes"]]
FILES = {
    "cases.csv": "\n".join(",".join(str(cell or "") for cell in row) for row in ROWS),
    "cases.xlsx": xlsx({"Cases": ROWS}),
    "cases.jsonl": "\n".join(json.dumps(dict(zip(ROWS[0], row, strict=False))) for row in ROWS[1:]),
}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rates = xlsx({"Individual": [["Age", "5L"], ["18+", 100]], "2A": [["Age", "5L"], ["18+", 180]]})
    return write(tmp_path, {"rules/rules.yaml": RULES, "rules/products/plan.xlsx": rates, **FILES})


def lines(*arguments):
    ran = rulebound(*arguments, "--json")
    assert (ran.code, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]


@pytest.mark.parametrize("file", FILES)
def test_each_row_gets_a_line_in_order_and_a_bad_row_stops_nothing(file):
    found = lines("decide", "loading", "--batch", file)
    assert [line["status"] for line in found] == ["decided", "invalid", "needs_facts", "decided"]
    assert found[3]["outputs"] == {"factor": "2"}
    assert "-1 is below the least allowed" in found[1]["error"]


def test_facts_on_the_command_line_fill_in_for_empty_cells():
    found = lines("decide", "loading", "smoker=no", "--batch", "cases.csv")
    assert [line["status"] for line in found[2:]] == ["no_rule", "decided"]


def test_a_column_can_date_each_row(workspace):
    write(workspace, {"dated.csv": "As of,age\n2019-12-31,20\n,20\nsoon,20\n"})
    found = lines("decide", "loading", "--batch", "dated.csv", "--as-of", "2020-01-01")
    assert [line.get("as_of", line["status"]) for line in found] == ["2019-12-31", "2020-01-01", "invalid"]
    assert [line["fired"][0]["rule"] for line in found[:2]] == ["amnesty", "young"]


def test_a_json_line_that_gives_one_fact_two_values_is_invalid(workspace):
    write(workspace, {"twice.jsonl": '{"age": 20, "years": 40}'})
    assert "given twice" in lines("decide", "loading", "--batch", "twice.jsonl")[0]["error"]


def test_quotes_come_in_batches_too(workspace):
    write(workspace, {"families.csv": 'adults,Sum Insured\n30,5L\n"32,45","5,00,000"\n30,6L\n'})
    found = lines("quote", "plan", "--batch", "families.csv")
    assert [line["outputs"] and line["outputs"]["total"] for line in found] == ["100.00", "180.00", None]


def test_lines_are_utf8_whatever_the_locale_is(workspace):
    write(workspace, {"rupees.csv": "smoker\n₹\n"})
    command = [sys.executable, "-c", "from api.cli import main; main()", "decide", "loading", "--batch", "rupees.csv"]
    ran = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert '"₹" is not a value' in ran.stdout.decode()


def test_without_json_each_row_is_one_line_of_text():
    printed = rulebound("decide", "loading", "--batch", "cases.csv").out.splitlines()
    assert (len(printed), printed[0], printed[2]) == (4, "row 2\tdecided\tfactor 1", "row 4\tneeds_facts\tsmoker")


@pytest.mark.parametrize("file", ["absent.csv", "rules", "rules/rules.yaml"])
def test_a_file_that_holds_no_cases_is_bad_input(file):
    ran = rulebound("decide", "loading", "--batch", file)
    assert (ran.code, ran.out) == (2, "")
    assert file in ran.err


def test_the_rows_before_one_that_breaks_the_file_are_all_given(tmp_path):
    write(tmp_path, {"cases.csv": "age\n" + "20\n" * 2345 + '"never closed\n'})
    ran = rulebound("decide", "loading", "--batch", tmp_path / "cases.csv", "--workspace", tmp_path)
    assert (ran.code, len(ran.out.splitlines()), "cases.csv:2347" in ran.err) == (2, 2345, True), ran.err
