"""Mistakes in rules that must never pass in silence."""

import random
from datetime import date
from decimal import Decimal

import pytest

from engine.loading.files import RuleFiles
from engine.proof.check import check
from engine.scenarios.feature import read_feature
from tests.workspaces import case, rule_files, rulebook_of, write


def test_a_premium_of_nothing_is_no_price():
    rulebook = rulebook_of('facts: {factor: number}\n---\nproduct: p\ncurrency: EUR\nbase: "= 100 * factor"')
    quotes = [rulebook.quote("p", case(rulebook, {"factor": factor})) for factor in ("0", "0.00001", "1")]
    assert [quote.status for quote in quotes] == ["no_rule", "no_rule", "decided"]


def test_the_advice_for_two_numbers_with_a_comma_offers_the_band():
    rules = 'facts: {age: integer, x: integer}\n---\ndecision: d\nrules: [{when: {age: "20,29"}, then: {x: 1}}]'
    assert '"20 to 29" for a band' in check(rule_files(rules))[0].message


@pytest.mark.parametrize(
    ("day", "ages"), [("2026-02-28", [26, 25]), ("2026-03-01", [26, 26]), ("2028-02-29", [28, 28])]
)
def test_a_leap_day_birthday_falls_on_either_day(day, ages):
    then = '{a: "= years_between(born, as_of)", b: "= completed_years(born, as_of)"}'
    rulebook = rulebook_of(
        f"facts: {{born: date, a: integer, b: integer}}\n---\ndecision: d\nrules: [{{then: {then}}}]"
    )
    ruling = rulebook.decide("d", case(rulebook, {"born": "2000-02-29"}, date.fromisoformat(day)))
    assert list(ruling.outputs.values()) == list(map(Decimal, ages))


def test_a_doc_string_fails_its_scenario():
    (scenario,) = read_feature(
        "a.feature", b'Feature: F\n Scenario: S\n  Given age is 4\n   """\n   loss is 5\n   """\n'
    )
    assert "doc string" in scenario.problem


def test_a_file_that_is_not_read_is_named(tmp_path):
    write(tmp_path, {"rules/churn.pmml": "<PMML/>", "rules/README.md": "Notes", "rules/.DS_Store": ""})
    assert [(f.code, f.location) for f in check(RuleFiles.in_folder(tmp_path))] == [("unread_file", "rules/churn.pmml")]


def test_a_pattern_that_compares_with_an_unknown_name_is_warned_of():
    (finding,) = check(rule_files('pattern: p\nmatch: {c: {record: claim, status: "= wanted_status"}}'))
    assert (finding.code, finding.severity) == ("unknown_fact", "warning")


def test_many_dead_rules_of_one_sheet_are_counted_and_not_listed():
    binding = "decision: d%d\ntable: {workbook: t.csv, when: {age: Age}, then: {f: F}}"
    files = {
        "rules/a.yaml": "\n---\n".join(
            ["facts: {age: {type: integer, min: 0, max: 1}, f: number}", binding % 1, binding % 2]
        ),
        "rules/t.csv": "Age,F\n" + "".join(f"{age} to {age},1\n" for age in range(42)),
    }
    found = [finding.message for finding in check(rule_files(files)) if finding.code == "dead_rule"]
    assert (len(found), sum(message.startswith("35 more") for message in found)) == (6, 1)


def tangled() -> str:
    """Sixty rules over forty yes-or-no facts, which no diagram of a useful size can hold."""
    chance = random.Random(0)
    tests = [", ".join(f"b{n}: {chance.choice(['yes', 'no'])}" for n in chance.sample(range(40), 4)) for _ in range(60)]
    facts = ", ".join(f"b{n}: boolean" for n in range(40))
    rules = "".join(f"  - {{when: {{{test}}}, then: {{x: {n}}}}}\n" for n, test in enumerate(tests))
    return f"facts: {{{facts}, x: integer}}\n---\ndecision: d\nhit: first\nrules:\n{rules}"


def test_check_gives_up_on_a_tangled_table_and_says_so(monkeypatch):
    monkeypatch.setattr("engine.proof.prover._BUDGET", 20_000)
    assert [finding.code for finding in check(rule_files(tangled()))] == ["not_proven"]
