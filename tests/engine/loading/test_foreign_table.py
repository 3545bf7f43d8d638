from decimal import Decimal

import pytest

from engine.errors import InputError
from engine.proof.check import check
from tests.engine.sheets.workbooks import Shown, xlsx
from tests.workspaces import case, rule_files, rulebook_of

FACTS = "facts: {age: integer, amount: money, job: text, zone: {values: [north, south]}, factor: number}\n---\n"
HEADER, YOUNG, OLD = ["From", "To", "Other", "BI"], [18, 35, 9, 1.5], [36, "*", 9, 0.18]


def table(*rows, when="{age: [From, To]}", more="", merged=()):
    decision = f"decision: d\ntable: {{workbook: m.xlsx, sheet: rates, when: {when}, then: {{factor: BI}}{more}}}"
    return {"rules/d.yaml": FACTS + decision, "rules/m.xlsx": xlsx({"Rates": rows, "Cover": [["Manual"]]}, merged)}


def factors(files, name, values, **facts):
    rulebook = rulebook_of(files)
    rulings = [rulebook.decide("d", case(rulebook, {name: value, **facts})) for value in values]
    return [ruling.outputs["factor"] if ruling.outputs else ruling.status for ruling in rulings]


SAVED_BY_PEOPLE = {
    "clean": table(HEADER, YOUNG, OLD),
    "a title": table(["Age factors"], [], [" from", "TO", None, "bi"], YOUNG, OLD, merged=["A1:D1"]),
    "notes": table(HEADER, YOUNG, [], HEADER, OLD, ["Notes:"], ["Filed in 2019"], [None, None, None, "Provisional"]),
    "formats": table(HEADER, ["18", "35 ", 9, "1.50"], [36, None, "#N/A", Shown(0.18, "0%")]),
    "unsaved formulas": table(HEADER, YOUNG, ["=B2+1", None, 9, "=D2*0.12"]),
    "bands": table(["Age", "BI"], ["18 – 35", 1.5], ["36+", "18%"], when="{age: Age}"),
    "CSV": {
        "rules/d.yaml": FACTS + "decision: d\ntable: {workbook: m.csv, when: {age: [From, To]}, then: {factor: BI}}",
        "rules/m.csv": "From;To;BI\n18;35;1.5\n36;;18%\n",
    },
}


@pytest.mark.parametrize("layout", SAVED_BY_PEOPLE)
def test_somebody_elses_sheet_is_read_where_it_is(layout):
    expected = ["no_rule", Decimal("1.5"), Decimal("1.5"), Decimal("0.18")]
    assert factors(SAVED_BY_PEOPLE[layout], "age", [17, 18, 35, 36]) == expected


def test_a_label_that_is_written_once_for_several_rows_is_not_taken_for_anything():
    rows = [["north", "0-10", 1], [None, "11-99", 2], ["south", "0-10", 3], [None, "11-99", 4]]
    [finding] = check(rule_files(table(["Zone", "Age", "BI"], *rows, when="{zone: Zone, age: Age}")))
    assert (finding.severity, finding.location[-2:], "as above" in finding.message) == ("error", "A5", True)


def test_text_matches_in_any_letter_case_unless_the_rules_tell_two_spellings_apart():
    files = table(["Job", "BI"], ["Steeple Jack", 3], ["ab", 1], ["AB", 2], when="{job: Job}")
    assert factors(files, "job", ["STEEPLE JACK", "ab", "AB", "clerk"]) == [3, 1, 2, "no_rule"]
    with pytest.raises(InputError, match='tell "AB" from "ab"'):
        factors(files, "job", ["Ab"])


def test_a_ruling_cites_the_row():
    rulebook = rulebook_of(SAVED_BY_PEOPLE["a title"])
    [cited] = rulebook.decide("d", case(rulebook, {"age": 40})).fired
    assert (cited.rule, cited.location) == ("row-5", "rules/m.xlsx, sheet Rates, A5")


def test_text_in_the_sheet_is_a_value_and_never_a_test():
    jobs = ["Not stated", "Cook, chef", "< 1 year", 'The "boss"', "d.factor", "null"]
    files = table(["Job", "BI"], *([job, number] for number, job in enumerate(jobs)), when="{job: Job}")
    assert factors(files, "job", [*jobs, "Cook"]) == [*range(len(jobs)), "no_rule"]


AMOUNTS = [["Zone", "SI", "BI"], ["north", "10L", 1], ["North", "5L", 2], ["south", "5L", 7], ["south", "6L", 9]]


@pytest.mark.parametrize(
    ("more", "between"),
    [("", "no_rule"), (", between: lower", 2), (", between: upper", 1), (", between: interpolate", Decimal("1.8"))],
)
def test_between_listed_amounts_there_is_no_rule_unless_between_says_so(more, between):
    files = table(*AMOUNTS, when="{zone: Zone, amount: SI}", more=more)
    found = factors(files, "amount", ["4L", "5L", "6L", "10L", "11L"], zone="north")
    assert found == ["no_rule", 2, between, 1, "no_rule"]


def test_between_adds_no_dead_rule_for_neighbouring_whole_numbers():
    files = table(["Age", "BI"], [1, 1], [2, 2], [5, 3], when="{age: Age}", more=", between: lower")
    assert {finding.code for finding in check(rule_files(files))} == {"gap"}


def test_with_two_columns_of_amounts_between_names_its_own():
    rows, when = [["Age", "SI", "BI"], [1, 100, 1], [1, 200, 2]], "{age: Age, amount: SI}"
    assert factors(table(*rows, when=when, more=", between: {amount: upper}"), "amount", [150], age=1) == [2]
    with pytest.raises(InputError, match="Name the one column"):
        rulebook_of(table(*rows, when=when, more=", between: upper"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (table(HEADER, YOUNG, [36, 99, 9, None]), "sheet Rates, D3: .*\n.*is empty"),
        (table(HEADER, YOUNG, [36, 99, 9, "#REF!"]), "sheet Rates, D3: "),
        (table(HEADER, YOUNG, [99, 36, 9, 1]), "sheet Rates, A3: "),
        (table(["SI", "BI"], ["3 Lakh", 1], ["5 Lakh"], when="{amount: SI}"), "sheet Rates, B3: "),
        (table(["From", "To", "BI", "BI"], YOUNG), 'two columns "BI"'),
        (table(["Form", "To", "BI"], YOUNG), 'no column "From". Did you mean "Form"'),
        (table(HEADER, YOUNG, more="}\nrules: [{then: {factor: 1}}]\n#"), "in place of"),
    ],
)
def test_a_mistake_in_the_sheet_or_its_ties_is_named(files, message):
    with pytest.raises(InputError, match=message):
        rulebook_of(files)
