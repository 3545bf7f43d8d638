"""`check`, scenarios, mutation, `diff` and export, on decisions that go through a list or refer a case."""

import pytest

from engine.decisions.case import Case
from engine.diff.changes import difference
from engine.proof.check import check
from engine.scenarios.feature import read_feature
from engine.scenarios.mutation import mutate
from engine.scenarios.run import run_all
from engine.scenarios.suggest import suggest
from engine.writing.as_sheet import as_csv, as_xlsx
from engine.writing.as_yaml import as_yaml
from engine.writing.written import written
from tests.workspaces import DAY, as_bytes, case, rule_files, rulebook_of

FACTS = """
facts:
  drivers: {many: yes, fields: {age: {type: integer, min: 16}, points: {type: integer, min: 0}}}
  cover: {values: [own, third_party]}
  loading: number
  young: boolean
"""
LOADING = """
decision: driver_loading
for_each: drivers
rules:
  - {id: young, when: {age: "< 25", points: "< 9"}, then: {loading: 0.5}}
  - {id: older, when: {age: ">= 25", points: "< 9"}, then: {loading: 0}}
  - {id: banned, when: {points: ">= 9"}, refer: Too many points}
"""
POLICY = """
decision: policy
steps: [{id: total, value: "= sum(driver_loading.loading)"}]
---
decision: household
rules: [{id: young, when: {drivers.age: "< 21"}, then: {young: yes}}]
otherwise: {then: {young: no}}
"""


def files(loading=LOADING, policy=POLICY):
    return {"rules/facts.yaml": FACTS, "rules/loading.yaml": loading, "rules/policy.yaml": policy}


def errors(*changes):
    return [one for one in check(rule_files(files(*changes))) if one.severity != "note"]


def test_a_rule_that_refers_leaves_no_gap():
    assert errors() == []


@pytest.mark.parametrize(
    ("old", "new", "code", "status"), [(">= 25", "> 25", "gap", "no_rule"), ("< 25", "<= 25", "overlap", "conflict")]
)
def test_a_fault_in_one_items_table_comes_with_a_list_that_shows_it(old, new, code, status):
    changed = LOADING.replace(old, new)
    [finding] = errors(changed)
    assert (finding.code, "drivers.age 25" in finding.message) == (code, True)
    rulebook = rulebook_of(files(changed))
    assert rulebook.decide("policy", case(rulebook, finding.example)).status == status


def test_a_gap_in_a_test_of_every_item_is_found_too():
    [finding] = errors(LOADING, POLICY.rpartition("otherwise")[0])
    assert (finding.code, list(finding.example)) == ("gap", ["drivers"])


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            "decision: d\nsteps: [{id: x, value: '= age'}]",
            'Write drivers.age for every item\'s, or add "for_each: drivers"',
        ),
        ("decision: d\nfor_each: driver\nsteps: [{id: x, value: 1}]", 'Did you mean "drivers"?'),
        ("decision: d\nfor_each: loading\nsteps: [{id: x, value: 1}]", "loading is neither"),
        ("decision: d\nfor_each: drivers.age\nsteps: [{id: x, value: 1}]", "drivers.age is neither"),
        ("decision: d\nfor_each: [cover, cover]\nsteps: [{id: x, value: 1}]", "names cover twice"),
        ("decision: d\nsteps: [{id: x, value: '= driver_loading.loading + 1'}]", "cannot take a list and a number"),
        ("decision: d\nsteps: [{id: x, value: '= sum(drivers[agee > 1].age)'}]", 'No fact is called "agee"'),
        ("decision: d\nfor_each: drivers\nsteps: [{id: x, value: '= x + 1'}]", 'No fact is called "x"'),
        ("decision: d\nfor_each: drivers\nsteps: [{id: x, value: '= so_far(cover)'}]", "cover is not one"),
        ("decision: d\nfor_each: drivers\nrules: [{then: {age: 1}}]", '"age" is a field'),
        ("decision: d\nrules: [{when: {drivers: 2}, then: {young: no}}]", "as in drivers.age"),
        ("decision: d\nrules: [{refer: Why, then: {young: no}}]", 'both "then" and "refer"'),
        ("facts: {cars: {many: yes, fields: {a: {same_as: nothing}}}}", 'No fact is called "nothing"'),
        (
            "facts: {a: {fields: {b: {fields: {c: {fields: {d: {fields: {e: {fields: {f: text}}}}}}}}}}}",
            "at most 4 deep",
        ),
        ("product: p\ncurrency: EUR\nlines: driver_loading.nothing", "as in driver_loading.loading"),
        (
            "product: p\nbase: 1\neligibility: {decision: household, accept: {yung: no}}",
            'Did you mean "household.young"',
        ),
    ],
)
def test_a_mistake_gets_one_finding_with_advice(rules, message):
    [finding] = errors(LOADING, f"{POLICY}---\n{rules}")
    assert message in finding.message


def results(rulebook, text):
    return run_all(read_feature("a.feature", as_bytes(text)), rulebook)


def test_suggested_scenarios_pass_pin_every_rule_and_catch_the_changes_to_a_threshold():
    rulebook = rulebook_of(files())
    drafts = suggest(rulebook, results(rulebook, "Feature: None").unpinned)
    assert "Given the drivers are:" in drafts
    run = results(rulebook, drafts.replace("@draft", ""))
    assert (run.failures, run.unpinned_names) == ([], [])
    assert [
        one.change
        for one in mutate(rulebook, run.results).survived
        if "shift" in one.change and "age" in one.change.split()
    ] == []


def test_a_change_that_no_scenario_catches_is_reported_with_a_list():
    rulebook = rulebook_of(files())
    scenario = """
    Feature: Loadings
      Scenario: A young driver and an older one
        Given these drivers:
          | age | points |
          | 19  | 0      |
          | 50  | 0      |
        When driver_loading is decided
        Then loading is 0.5, 0
    """
    run = results(rulebook, scenario)
    assert "driver_loading.banned" in run.unpinned_names and "driver_loading.older" not in run.unpinned_names
    survived = {one.change: one.example for one in mutate(rulebook, run.results).survived}
    assert survived['shift the test age from "< 25" to "< 24"']["drivers"][0]["age"] == 24


@pytest.mark.parametrize(
    ("loading", "policy", "changed"),
    [
        (LOADING.replace("25", "26"), POLICY, {"driver_loading", "policy"}),
        (LOADING.replace("refer: Too many points", "then: {loading: 2}"), POLICY, {"driver_loading", "policy"}),
        (LOADING, POLICY.replace("< 21", "< 22"), {"household"}),
        (LOADING, POLICY.replace("sum(driver_loading.loading)", "sum(driver_loading[age > 20].loading)"), {"policy"}),
    ],
)
def test_each_difference_has_an_example_that_a_caller_could_send(loading, policy, changed):
    old, new = rulebook_of(files()), rulebook_of(files(loading, policy))
    changes = difference(old, new, DAY).changes
    assert {change.decision for change in changes} == changed
    for change in changes:
        before, after = (
            book.decide(change.decision, Case(book.vocabulary.read(change.example), DAY)) for book in (old, new)
        )
        assert (before.status, before.outputs) != (after.status, after.outputs)


@pytest.mark.parametrize(("suffix", "write"), [("yaml", as_yaml), ("csv", as_csv), ("xlsx", as_xlsx)])
def test_an_exported_decision_reads_back_the_same(suffix, write):
    original = written(rulebook_of(files()).decision("driver_loading"))
    back = rulebook_of({"rules/facts.yaml": FACTS, f"rules/driver_loading.{suffix}": write(original)})
    assert written(back.decision("driver_loading")) == original
    assert (original.settings["for_each"], original.rules[2].refer) == (("drivers",), "Too many points")
