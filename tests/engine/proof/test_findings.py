"""What `check` tells an analyst about a table."""

from decimal import Decimal

from engine.proof.check import check
from tests.workspaces import rule_files

FACTS = """
facts:
  age: {type: integer, min: 0}
  limit: integer
  start: date
  smoker: boolean
  plan: {type: choice, values: [gold, silver]}
  loading: number
---
decision: loading
"""


def findings(*tests, hit="unique", more=""):
    rules = "".join(f"  - {{id: r{n}, when: {{{when}}}, then: {{loading: {n}}}}}\n" for n, when in enumerate(tests))
    return check(rule_files(f"{FACTS}hit: {hit}\nrules:\n{rules}{more}"))


def test_bands_that_share_an_end_overlap_there():
    [found] = findings('age: "< 18"', "age: 18-25", "age: 25-35", "age: 36+")
    assert found.example == {"age": 25}
    assert str(found) == (
        "rules/rules.yaml:14: overlap\n"
        '  Rules "r1" and "r2" both match age 25, and give different results.\n'
        '  Narrow "r2", or set the hit policy to first.'
    )


def test_a_gap_is_found_in_spite_of_blank_cells_and_names_only_the_fact_that_matters():
    [found] = findings('smoker: yes, age: "< 31"', 'smoker: no, age: "< 31"', 'age: "> 31", plan: "-"')
    assert (found.code, found.severity, found.example["age"]) == ("gap", "error", 31)
    assert found.message.splitlines()[0] == "No rule of loading matches age 31."


def test_a_gap_between_amounts_is_found_where_whole_numbers_leave_none():
    assert findings('age: "<= 30"', 'age: ">= 31"') == []
    [found] = findings('loading: "<= 30"', 'loading: ">= 31"')
    assert found.example == {"loading": Decimal("30.5")}


def test_ranges_of_dates_are_proven_like_ranges_of_numbers():
    [found] = findings("start: before 2026-01-01", "start: 2026-01-01 to 2026-03-30", "start: after 2026-03-31")
    assert "matches start 2026-03-31." in found.message


def test_a_gap_that_otherwise_absorbs_is_one_short_note():
    [found] = findings("age: 1, smoker: yes, plan: gold", "age: 5", more="otherwise: {then: {loading: 0}}")
    assert found.severity == "note"
    assert found.message == '"otherwise" answers where no rule of loading matches, as for age 0.'


def test_a_dead_rule_names_the_rule_that_wins():
    [found] = findings('age: ">= 0"', "age: 5, smoker: yes", hit="first")
    assert (found.code, found.location) == ("dead_rule", "rules/rules.yaml:13")
    assert 'For age 5 and smoker yes, that is "r0".' in found.message


def test_a_test_that_compares_two_facts_is_not_proven_and_its_gap_is_still_shown():
    found = findings('age: "> limit + 7"', 'age: "< limit + 7"')
    assert [finding.code for finding in found] == ["gap", "not_proven"]
    assert found[0].example["age"] == found[0].example["limit"] + 7


def test_a_table_with_too_many_combinations_is_not_passed(monkeypatch):
    monkeypatch.setattr("engine.proof.prover._BUDGET", 2)
    monkeypatch.setattr("engine.proof.prover._BUDGET_PER_RULE", 0)
    [found] = findings("age: 1, smoker: yes", "plan: gold")
    assert (found.code, found.severity) == ("not_proven", "warning")


def test_testing_an_output_where_its_decision_was_meant_is_a_warning():
    other = '---\ndecision: next\nrules: [{when: {loading: "> 0"}, then: {limit: 1}}]\notherwise: {then: {limit: 0}}'
    assert "write loading.loading" in findings('age: "-"', more=other)[0].message
