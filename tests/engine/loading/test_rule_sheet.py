from datetime import date
from decimal import Decimal

import pytest

from engine.proof.check import check
from tests.engine.sheets.workbooks import Shown, xlsx
from tests.workspaces import case, rule_files, rulebook_of

FACTS = {
    "rules/facts.yaml": """
    facts: {age: {type: integer, also: [years, smoker]}, smoker: boolean, start: date, rate: number, note: text}
    """
}
HEADER = ["id", "when age", "when smoker", "then rate", "because"]
YOUNG, SMOKER, OTHER = ["young", "< 36", None, 0.05], ["smoker", "36+", "yes", 0.18], ["other", "36+", "no", 0.1]


def sheet(*rows, merged=(), title="loading", file="rules/loadings.xlsx"):
    return FACTS | {file: xlsx({title: rows}, merged)}


def csv(text):
    return FACTS | {"rules/loading.csv": text}


def decide(files, name="loading", **facts):
    rulebook = rulebook_of(files)
    return rulebook.decide(name, case(rulebook, facts))


SAVED_BY_PEOPLE = {
    "clean": sheet(HEADER, YOUNG, SMOKER, OTHER),
    "a title": sheet(["When to load a premium"], [], HEADER, YOUNG, SMOKER, OTHER, merged=["A1:E1"]),
    "merged cells": sheet(HEADER, YOUNG, OTHER, ["smoker", None, "yes", 0.18], merged=["B3:B4"]),
    "blank rows and notes": sheet(HEADER, [], YOUNG, ["Older people"], SMOKER, OTHER, [], [None, "See memo"]),
    "a margin": sheet([], *([None, None, *row] for row in (HEADER, YOUNG, SMOKER, OTHER)), ["Draft"]),
    "notes beside": sheet([*HEADER, "Remarks"], [*YOUNG, None, "ok"], [*SMOKER, None, None, None, "check"], OTHER),
    "a percent format": sheet(HEADER, YOUNG, ["smoker", "36+", True, Shown(0.18, "0%")], OTHER),
    "a number as text": sheet(HEADER, YOUNG, ["smoker", "36+", "Y", " 0.18 "], OTHER),
    "an unsaved formula": sheet(HEADER, YOUNG, ["smoker", "36+", "yes", "=D4+0.08"], OTHER),
    "our formula, taken for Excel's": sheet(HEADER, YOUNG, ["smoker", "36+", "yes", "=MIN(age,0.18)"], OTHER),
    "loose headers": sheet(["ID", "When\nAge", "when_smoker", "Then: Rate"], YOUNG, SMOKER, OTHER),
    "another name of a fact": sheet(["id", "when Years", "when smoker", "then rate"], YOUNG, SMOKER, OTHER),
    "an unnamed sheet": sheet(HEADER, YOUNG, SMOKER, OTHER, title="Tabelle1", file="rules/loading.xlsx"),
    "among the products": sheet(HEADER, YOUNG, SMOKER, OTHER, file="rules/products/factors.xlsx"),
    "CSV": csv("id,when age,when smoker,then rate\nyoung,< 36,,5%\nsmoker,36+,yes,18%\nother,36+,no,10%\n"),
    "CSV from Excel": csv("\ufeffLoadings;;\r\nwhen age;when smoker;then rate\r\n<36;-;5%\r\n36+;y;18%\r\n36+;n;10%"),
}


@pytest.mark.parametrize("layout", SAVED_BY_PEOPLE)
def test_a_sheet_gives_the_clean_files_rulings_however_it_was_saved(layout):
    files = SAVED_BY_PEOPLE[layout]
    assert check(rule_files(files)) == []
    assert decide(files, age=40, smoker="yes").outputs == {"rate": Decimal("0.18")}
    assert decide(files, age=20).outputs == {"rate": Decimal("0.05")}


@pytest.mark.parametrize(
    "row", [["hit", "first"], ["Hit policy:", "F"], ["hit | first"], ["title", "title", None], ["Owner", "Ann"]]
)
def test_a_row_above_the_header_can_set_the_hit_policy(row):
    status = decide(sheet(row, HEADER, ["any", None, None, 0], YOUNG), age=20).status
    assert status == ("decided" if row[0].lower().startswith("hit") else "conflict")


def test_two_settings_may_share_a_row():
    rows = [["valid_from", "then rate"], [date(2026, 1, 1), 2], [None, 1]]
    assert decide(sheet(["hit", "first", "dated_by", "start"], *rows), start="2025-12-31").outputs == {"rate": 1}


def test_a_range_of_dates_works_like_a_range_of_numbers():
    files = sheet(["id", "when start", "then rate"], ["a", "[2026-01-01..2026-03-31]", 1], ["otherwise", "-", 0])
    days = ["2025-12-31", "2026-01-01", "2026-03-31", "2026-04-01"]
    assert [decide(files, start=day).outputs["rate"] for day in days] == [0, 1, 1, 0]


def test_a_sheet_named_with_spaces_is_a_decision_with_underscores():
    assert list(rulebook_of(sheet(HEADER, YOUNG, title="Age loading")).decisions) == ["age_loading"]


def test_a_calculation_can_be_a_sheet():
    files = sheet(["id", "label", "value", "round"], ["third", "A third", "=age/3", 2], ["twice", None, "=third*2"])
    assert decide(files, age=10).outputs == {"third": Decimal("3.33"), "twice": Decimal("6.66")}


def test_bands_that_share_an_age_overlap_at_its_row():
    found = check(rule_files(sheet(HEADER, ["a", "18-25", None, 1], ["b", "25-35", None, 2])))
    [overlap] = [finding for finding in found if finding.code == "overlap"]
    assert (overlap.location, overlap.example["age"]) == ("rules/loadings.xlsx, sheet loading, A3", 25)


def test_a_gap_is_found_in_spite_of_blank_cells():
    [gap] = check(rule_files(sheet(HEADER, ["a", "< 31", None, 1], ["b", "> 31", None, 2])))
    assert (gap.code, gap.example["age"]) == ("gap", 31)


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        ([HEADER, ["a", "#REF!", None, 1]], "B2"),
        ([HEADER, ["a", "=B9/0", None, 1]], "B2"),
        ([HEADER, ["a", date(2026, 5, 1), None, 1]], "B2"),
        ([HEADER, ["a", 18, "maybe", 1]], "C2"),
        ([HEADER, YOUNG, [None, "36+"]], "A3"),
        ([HEADER, YOUNG, ["Total", None, None, 0.05]], "A3"),
        ([HEADER, YOUNG, ["otherwise", "36+", None, 0]], "B3"),
        ([["id", "when age", None, "then rate"], YOUNG, SMOKER], "C3"),
        ([["id", "when age", "smoker", "then rate"], YOUNG], "C1"),
        ([["id", "when age", "When Age", "then rate"], YOUNG], "C1"),
        ([["id", "when age", "when smoker", "than rate"], YOUNG], "D1"),
        ([["dated_bye", "start"], HEADER, YOUNG], "A1"),
        ([["hit", "first"], ["hit", "any"], HEADER, YOUNG], "B2"),
    ],
)
def test_what_could_be_misread_is_a_finding_with_its_cell(rows, cell):
    errors = [finding.location for finding in check(rule_files(sheet(*rows)))]
    assert f"rules/loadings.xlsx, sheet loading, {cell}" in errors


@pytest.mark.parametrize(
    ("path", "content", "advice"),
    [
        ("rules/loading.csv", "when note,then rate\né,1\n".encode("cp1252"), "UTF-8"),
        ("rules/loading.csv", "age,rate\n1,2\n", '"table:"'),
        ("rules/loading.xls", b"old", "not a readable workbook"),
        ("rules/loading.xlsx", b"broken", "not a readable workbook"),
    ],
)
def test_a_file_that_holds_no_table_is_the_only_finding(path, content, advice):
    user = 'decision: price\nrules: [{then: {rate: "= loading.rate"}}]'
    [finding] = check(rule_files(FACTS | {path: content, "rules/price.yaml": user}))
    assert finding.location == path
    assert advice in finding.message
