"""Tables that share a sheet, and workbooks in .xls and .ods."""

from datetime import date

import pytest

from engine.facts.values import to_json
from engine.proof.check import check
from tests.engine.sheets.workbooks import Shown, saved_by_libreoffice, xlsx
from tests.workspaces import case, rule_files, rulebook_of

ROWS = [
    ["Zone", "Code", "Age", "Since", "Loading"],
    ["North", Shown(7, "000"), "18, 24", date(2026, 1, 1), Shown(0.18, "0%")],
    [None, Shown(7, "000"), "25,99", date(2026, 1, 1), Shown(0.05, "0%")],
    [],
    [],
    ["Fees by the way of paying"],
    ["Card", 2],
]
BINDING = """
facts: {zone: text, code: text, age: integer, since: date, loading: {type: number, unit: percent}}
decision: d
table:
  workbook: manual.%s
  range: A1:E3
  when: {zone: Zone, code: column B, age: {column: Age, holds: "from,to"}, since: {column: Since, holds: from}}
  then: {loading: Loading}
"""
WORKBOOK = xlsx({"Rates": ROWS}, merged=["A2:A3"])


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_every_kind_of_workbook_keeps_its_percentages_zeros_dates_and_merges(kind, tmp_path):
    content = WORKBOOK if kind == "xlsx" else saved_by_libreoffice({"m.xlsx": WORKBOOK}, tmp_path, kind)["m.xlsx"]
    rulebook = rulebook_of({"rules/d.yaml": BINDING % kind, f"rules/manual.{kind}": content})
    cases = [
        {"zone": zone, "code": "007", "age": age, "since": "2026-01-01"}
        for zone, age in [("North", 24), ("North", 25), ("South", 25)]
    ]
    outputs = [to_json(rulebook.decide("d", case(rulebook, facts)).outputs) for facts in cases]
    assert outputs == [{"loading": "18"}, {"loading": "5"}, None]


@pytest.mark.parametrize(("above", "suggested"), [(0, "range: A1:E3"), (60, "range: A61:E63")])
def test_without_a_range_an_error_suggests_it(above, suggested):
    binding = (BINDING % "xlsx").replace("  range: A1:E3\n", "").replace("column B", "Code")
    files = {"rules/d.yaml": binding, "rules/manual.xlsx": xlsx({"Rates": [[]] * above + ROWS})}
    assert any(suggested in finding.message for finding in check(rule_files(files)))


def test_a_band_without_two_ends_is_refused_at_its_cell():
    files = {
        "rules/d.yaml": BINDING % "xlsx",
        "rules/manual.xlsx": xlsx({"Rates": [ROWS[0], ["a", "b", 18, "", 1], ROWS[1]]}),
    }
    assert [(one.code, one.location[-2:]) for one in check(rule_files(files)) if one.code != "gap"] == [
        ("bad_cell", "C2")
    ]
