"""A batch whose lists, or further columns, are on other sheets or in other files."""

import json

import pytest

from tests.engine.sheets.workbooks import xlsx
from tests.workspaces import rulebound, write

RULES = """
facts:
  lines: {many: yes, fields: {amount: money, day: date}}
  share: {type: number, assume: 1}
---
decision: bill
steps: [{id: total, value: "= sum(lines.amount) * share"}]
"""
CLAIMS = [["Claim no", "Plan"], ["A", "gold"], ["B", "basic"], ["C", "gold"]]
LINES = [
    ["Hospital bills"],
    [],
    ["CLAIM NO", "Amount", "Note"],
    ["a", 100, "x"],
    ["B", 50],
    ["A", "1,200"],
    ["Total", 1350],
]
PLANS = [["Plan", "Share"], ["gold", 1], ["basic", 0.5]]


def csv(rows, separator=";"):
    return "\n".join(separator.join(map(str, row)) for row in rows)


@pytest.fixture
def decide(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        write(tmp_path, {"rules/rules.yaml": RULES, **files})
        return rulebound("decide", "bill", "--batch", next(iter(files)), "--json", *options)

    return run


def totals(ran):
    rulings = map(json.loads, ran.out.splitlines())
    return [(one.get("outputs") or {}).get("total") or one.get("error") or one["needs"][0]["fact"] for one in rulings]


@pytest.mark.parametrize("order", [("Claims", "Lines", "Plans"), ("Lines", "Claims", "Plans")])
def test_the_sheets_of_a_workbook_are_joined_and_a_list_with_no_rows_is_unknown(decide, order):
    sheets = {"Claims": CLAIMS, "Lines": LINES, "Plans": PLANS}
    assert totals(decide({"book.xlsx": xlsx({name: sheets[name] for name in order})})) == ["1300", "25.0", "lines"]


@pytest.mark.parametrize(("file", "given"), [("march lines.csv", "march lines.csv"), ("other.csv", "lines=other.csv")])
def test_files_are_joined_by_name(decide, file, given):
    files = {"claims.csv": csv(CLAIMS), file: csv(LINES, "\t"), "plans.csv": csv(PLANS, ",")}
    assert totals(decide(files, "--join", given, "--join", "plans.csv")) == ["1300", "25.0", "lines"]


def test_a_bad_item_spoils_only_its_own_case_and_one_with_no_case_is_reported(decide):
    lines = [["Claim no", "Amount"], ["A", "lots"], ["B", 5], ["Z", 7]]
    bad, good, _, stray = totals(decide({"claims.csv": csv(CLAIMS), "lines.csv": csv(lines)}, "--join", "lines.csv"))
    assert ("lines[1].amount" in bad, good, '"z" matches none of the main rows' in stray) == (True, "5", True)


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("lines.csv", [["Bill", "Amount"], ["A", 1]], "shares no column"),
        ("lines.csv", [["Claim no", "Amount"], ["A", 1], ["", 2]], "row 3: Claim no is empty"),
        ("plans.csv", [*PLANS, ["gold", 2]], 'Rows 2 and 4 both have Plan "gold"'),
        ("other.csv", [["Claim no", "Amount"], ["A", 1]], "is not named after a list. The lists are: lines"),
    ],
)
def test_a_file_that_cannot_be_joined_says_why(decide, name, rows, message):
    ran = decide({"claims.csv": "Claim no,Plan,as_of\nA,gold,2026-01-01", name: csv(rows)}, "--join", name)
    assert (ran.code, ran.out) == (2, "") and message in ran.err


def test_a_list_may_also_be_columns_or_json(decide):
    assert totals(decide({"wide.csv": "lines[1].amount,lines[2].amount\n1,2\n5,"})) == ["3", "5"]
    assert totals(decide({"rows.jsonl": '{"lines": [{"amount": 1.5}, {"amount": 2}]}'})) == ["3.5"]
