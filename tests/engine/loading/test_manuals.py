"""Sheets whose column or whose very sheet a fact picks, and amounts past the end of a table."""

import pytest

from engine.facts.values import to_json
from engine.proof.check import check
from tests.engine.sheets.workbooks import xlsx
from tests.workspaces import case, rule_files, rulebook_of

FACTS = """
facts:
  coverage: {values: [BI, PD, COMP]}
  amount: {type: money, min: 0}
  age: integer
  excess: integer
  zone: text
  factor: number
  stay: {type: number, derive: "= hours_between(admitted, discharged)"}
  admitted: datetime
  discharged: date and time
"""
MANUAL = xlsx(
    {
        "amounts": [["Home rates"], [], ["Amount", "bi", "PD_"], [100, 1, 10], [200, 2, 30], [400, 3, 40]],
        "by_excess": [["Age from", "Age to", "Excess 250", "Excess 500"], [0, 29, 5, 4], [30, "*", 3, 2]],
        "zones": [["zone", "Factor"], ["*", 9], ["north", 1]],
        "limit_BI": [["Age", "BI"], [1, 7]],
        "limit_PD": [["Age", "PD"], [1, 8]],
    }
)


def files(tables):
    rules = f"{FACTS}---\nworkbook: manual.xlsx\nthen: {{factor: '{{coverage}}'}}\ntables:\n  {tables}"
    return {"rules/rules.yaml": rules, "rules/manual.xlsx": MANUAL}


def factor(tables, **facts):
    rulebook = rulebook_of(files(tables))
    ruling = rulebook.decide(tables.partition(":")[0], case(rulebook, facts))
    return (
        to_json(ruling.outputs["factor"].normalize())
        if ruling.outputs
        else [n.fact for n in ruling.needs] or ruling.status
    )


@pytest.mark.parametrize(
    ("keys", "amount", "found"),
    [
        ("between: interpolate", 150, "20"),
        ("between: interpolate", 500, "no_rule"),
        ("between: interpolate, above: extrapolate", 600, "50"),
        ("between: interpolate, above: extrapolate", 50, "no_rule"),
        ("between: interpolate, below: extrapolate", 75, "5"),
        ("between: lower, above: nearest, below: nearest", 9000, "40"),
        ("between: lower, above: nearest, below: nearest", 0, "10"),
    ],
)
def test_an_amount_that_is_not_listed(keys, amount, found):
    assert factor(f"amounts: {{when: [amount], {keys}}}", amount=amount, coverage="PD") == found


def test_the_fact_that_picks_a_column_is_asked_for_and_a_value_without_one_is_a_gap():
    assert factor("amounts: [amount]", amount=100) == ["coverage"]
    assert factor("amounts: [amount]", amount=100, coverage="COMP") == "no_rule"
    gaps = check(rule_files(files("amounts: {when: [amount], between: lower, above: nearest, below: nearest}")))
    assert [finding.example["coverage"] for finding in gaps] == ["COMP"]


@pytest.mark.parametrize(("excess", "found"), [(500, "2"), (250, "3"), (300, "no_rule")])
def test_a_number_picks_a_column(excess, found):
    assert factor("by_excess: {when: [age], then: {factor: 'Excess {excess}'}}", age=40, excess=excess) == found


@pytest.mark.parametrize(("coverage", "found"), [("BI", "7"), ("PD", "8"), ("COMP", "no_rule")])
def test_a_choice_picks_a_sheet(coverage, found):
    assert factor("limit: {sheet: 'limit_{coverage}', when: [age]}", age=1, coverage=coverage) == found


@pytest.mark.parametrize(("zone", "found"), [("North", "1"), ("east", "9")])
def test_a_wildcard_row_can_be_the_last_resort(zone, found):
    assert factor("zones: {when: [zone], then: {factor: Factor}, wildcard_rows: last}", zone=zone) == found


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ("amounts: [age]", 'has no column "age"'),
        ("amounts: {then: {factor: 'x {coverage}'}}", 'has no column "x {coverage}"'),
        ("amounts: {then: {factor: '{covrage}'}}", 'Did you mean "coverage"?'),
        ("amounts: {when: [amount], above: nearest}", 'need a "between"'),
        ("limit: {sheet: 'limits_{coverage}'}", "for any value of the choice coverage"),
    ],
)
def test_a_mistake_names_its_cause(tables, message):
    [finding] = check(rule_files(files(tables)))
    assert message in finding.message


def test_a_stay_is_the_time_that_passed_even_across_a_change_of_the_clocks():
    rules = "decision: d\nrules: [{when: {stay: at least 24}, then: {factor: 1}}]\notherwise: {then: {factor: 0}}"
    rulebook = rulebook_of({"rules/a.yaml": f"{FACTS}---\n{rules}", "rules/settings.yaml": "timezone: Europe/London"})

    def stay(**facts):
        return rulebook.decide("d", case(rulebook, facts)).facts["stay"]

    assert stay(admitted="2026-03-28 10:00", discharged="29 March 2026 10am") == 23
    assert stay(admitted="2026-06-01T10:00Z", discharged="2026-06-02 11:30") == 24.5
