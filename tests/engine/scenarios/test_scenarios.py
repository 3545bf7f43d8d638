import json
import random
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from engine.scenarios.feature import read_feature
from engine.scenarios.junit import junit_xml
from engine.scenarios.mutation import mutate
from engine.scenarios.run import run_all
from engine.scenarios.suggest import suggest
from engine.scenarios.world import Answered
from tests.engine.loading.test_mistakes import garbled
from tests.workspaces import rulebook_of

RULES = """
    facts:
      age: {type: integer, min: 0}
      car_is_insured: boolean
      loss: money
      note: text
      band: {type: choice, values: [young, grown_up]}
      amount: money
    ---
    decision: banding
    rules:
      - {id: young, when: {age: less than 25}, then: {band: young}}
      - {id: grown-up, when: {age: at least 25}, then: {band: grown_up}}
    ---
    decision: payout
    steps:
      - {id: excess, label: Young driver, when: {banding.band: young}, value: 500}
      - {id: paid, value: "= loss - excess"}
    ---
    decision: dated
    rules: [{id: new, valid_from: 2026-01-01, then: {amount: 1}}]
    ---
    pattern: complained
    match: {one: {record: event, kind: complaint, within: 30 days}}
    ---
    decision: next_best_action
    hit: collect
    rules:
      - {id: call, when: {complained: yes}, then: {action: call, duty: yes}}
      - {id: gift, when: {car_is_insured: yes}, then: {action: send_gift, group: gifts, amount: "5,000"}}
    ---
    decision: suppress
    hit: collect
    rules: [{id: no-gifts, when: {note: no gifts}, then: {action: send_gift}}]
"""
YOUNG = "Given age is 24; When banding is decided"
GIFT = "Given car is insured is yes; And the customer has no history; And note is fine"
CHOOSE = "When the next best action is chosen"


def echo(_):
    return lambda message, _: Answered(f"You said {message}", [])


def run(feature, rules=RULES):
    """Semicolons stand for line breaks."""
    scenarios = read_feature("features/a.feature", f"Feature: A\n{feature}".replace("; ", "\n").encode())
    return run_all(scenarios, rulebook_of(rules), echo)


@pytest.mark.parametrize(
    "steps",
    [
        f"{YOUNG}; Then band is young; And rule young fired; And Rule grown up Did Not Fire",
        f"{YOUNG}; Then Rule banding.young Fired; And the status is decided; And it does not ask for age",
        f"{YOUNG}; Then band is young; Given age is 25; When the banding is decided; Then the band is grown up",
        "* age is 24; * banding is decided; * band is young",
        "Given age is 24; And age is unknown; When payout is decided; Then it asks for age and loss",
        "Given age is 3; And loss is 5L; When payout is decided; Then paid is 4,99,500; And banding.band is young"
        '; And the line "Young driver" is 500',
        "Given the date is 2025-12-31; When dated is decided; Then the status is no rule",
        f"{GIFT}; {CHOOSE}; Then the action is send gift; And action send_gift has amount 5,000",
        f"{GIFT}; And note is no gifts; {CHOOSE}; Then action send_gift is suppressed; And the actions are none",
        f"{GIFT}; When next best action is decided; Then amount is 5,000; And action includes send_gift",
        f"{GIFT}; When next_best_action is decided; Then the results are:; | action | duty |; | send_gift | |",
        f"{GIFT}; When suppress is decided; Then there are no results",
        f"{GIFT}; And the date is 2026-03-01; And These Events:; | kind | date |; | complaint | 2026-02-01 |; {CHOOSE}"
        "; Then the actions are call, send_gift",
        'When the caller says "hello"; Then the answer contains "said Hello"; And the answer does not contain "bye"',
    ],
)
def test_a_scenario_that_holds_passes(steps):
    [result] = run(f"Scenario: S; {steps}").results
    assert result.failure is None


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (f"{YOUNG}; Then band is grown up", "band is young, not grown up: banding fired young."),
        (f"{YOUNG}; Then band is yung", 'Did you mean "young"?'),
        (f"{YOUNG}; Then bnad is young", 'Did you mean "band"?'),
        (f"{YOUNG}; Then band is", "The expected band is empty"),
        (f"{YOUNG}; Then rule yong did not fire", 'Did you mean "young"?'),
        (f"{YOUNG}; Then rule young Did Not Fire", "Rule young fired"),
        (f"{YOUNG}; Then rule young fried", 'Did you mean "Then rule <id> fired"?'),
        (f"{YOUNG}; Then the status is decidd", 'Did you mean "decided"?'),
        (f"{YOUNG}; Then it asks for age", "It does not ask for age"),
        (YOUNG, "has no Then"),
        ("Given age is 24; When banding is decidd; Then band is young", 'Did you mean "When <decision> is decided"?'),
        ("Given agge is 24; When banding is decided; Then band is young", 'Did you mean "age"?'),
        ("When banding is decided; Then band is young", "banding asks for age"),
        ("Given age is 1; Then it does not ask for age", "No When came first"),
        ("When dated is decided; Then amount is 1", "Given the date is"),
        (f"{GIFT}; When next_best_action is decided; Then there are no results", "The results are: action send_gift"),
        (f"{GIFT}; When suppress is decided; Then the results are:", "needs a table"),
        (f"{GIFT}; When next_best_action is decided; Then the results are:; | dutty |; | |", 'Did you mean "duty"?'),
        (f"{GIFT}; {CHOOSE}; Then action send_gift has amount 5", "has amount 5000"),
    ],
)
def test_a_scenario_that_does_not_hold_fails_and_says_why(steps, message):
    [result] = run(f"Scenario: S; {steps}").results
    assert message in result.failure


@pytest.mark.parametrize(
    ("feature", "message"),
    [
        ("Scenario Outline: S; Given age is <age>; When banding is decided; Then band is young", "no examples"),
        (f"Scenario Outline: S; {YOUNG}; Then band is <band>; Examples:; | band |", "no examples"),
        (
            f"Scenario Outline: S; Given note is <notes>; {YOUNG}; Then band is young; Examples:; | note |; | a |",
            '"note"?',
        ),
        ("Scenario: S; Gven age is 1; When banding is decided; Then it asks for age", "is not a step"),
        ("Background:; given age is 1; Scenario: S; When banding is decided; Then it asks for age", "is not a step"),
        (f"Scenaro: S; {YOUNG}; Then band is grown up", "does not start a scenario"),
        (f"{YOUNG}; Then band is grown up", "belong to no scenario"),
        (f"Scenario: S; {YOUNG}; Thne band is young", "not Gherkin"),
    ],
)
def test_what_gherkin_would_pass_over_in_silence_is_a_failure(feature, message):
    assert [message in result.failure for result in run(feature).failures] == [True]


def test_prose_below_a_title_is_only_a_description():
    prose = "When a driver is young, the excess is higher; and so the payout is lower."
    assert run(f"{prose}; Scenario: S; {prose.replace('When', 'Where')}; {YOUNG}; Then band is young").failures == []


def test_an_empty_example_cell_is_an_unknown_fact():
    outline = "Scenario Outline: S; Given age is <age>; When banding is decided; Then the status is <status>"
    ran = run(f"{outline}; Examples:; | age | status |; | | needs_facts |; | 3 | decided |")
    assert (len(ran.results), ran.failures) == (2, [])


@pytest.mark.parametrize(
    ("feature", "pinned"),
    [
        (f"Scenario: S; {YOUNG}; Then band is young", True),
        ("Scenario: S; Given age is 3; And loss is 600; When payout is decided; Then paid is 100", True),
        (f"@draft; Scenario: S; {YOUNG}; Then band is young", False),
        (f"Scenario: S; {YOUNG}; Then rule young fired; And age is 24", False),
        (f"Scenario: S; {YOUNG}; Then band is young; And it asks for age", False),
    ],
)
def test_a_rule_is_pinned_by_a_passing_scenario_that_asserts_its_result_and_is_no_draft(feature, pinned):
    assert ("banding.young" not in run(feature).unpinned_names) == pinned


def test_a_run_fails_when_nothing_ran_or_too_few_rules_are_pinned():
    assert list(run("").gates(Decimal(0))) == ["scenarios"]
    one_in_eight = run(f"Scenario: S; {YOUNG}; Then band is young")
    assert (list(one_in_eight.gates(Decimal("12.5"))), list(one_in_eight.gates(Decimal(13)))) == ([], ["pinned"])


def survivors(rules, feature):
    ran = run(feature, rules)
    assert ran.failures == []
    return mutate(ran.results[0].world.rulebook, ran.results).survived


def outline(steps, header, *rows):
    return "; ".join(["Scenario Outline: S", steps, "Examples:", *(f"| {row} |" for row in (header, *rows))])


def test_a_threshold_survives_until_a_scenario_stands_on_each_side_of_it():
    rules, steps = (
        "---".join(RULES.split("---")[:2]),
        "Given age is <age>; When banding is decided; Then band is <band>",
    )
    loose = survivors(rules, outline(steps, "age | band", "10 | young", "25 | grown up"))
    assert [(survivor.change, survivor.example) for survivor in loose] == [
        ('shift the test age from "less than 25" to "< 24"', {"age": 24}),
        ('shift the test age from "at least 25" to ">= 24"', {"age": 24}),
    ]
    assert survivors(rules, outline(steps, "age | band", "24 | young", "25 | grown up")) == []


def test_a_threshold_that_is_another_fact_survives_with_facts_right_at_it():
    rules = """
        facts: {days: integer, target: integer, late: boolean}
        decision: d
        rules: [{when: {days: "> target + 17"}, then: {late: yes}}]
        otherwise: {then: {late: no}}
    """
    steps = "Given days is <days>; And target is 5; When d is decided; Then late is <late>"
    found = survivors(rules, outline(steps, "days | late", "0 | no", "90 | yes"))
    assert [survivor.example["days"] - survivor.example["target"] for survivor in found] == [17, 18]


def test_mutants_are_found_in_a_collect_table_with_too_many_outcomes_to_list(monkeypatch):
    monkeypatch.setattr("engine.proof.difference.BUDGET", 2000)
    facts = ", ".join(f"f{n}: integer" for n in range(12))
    rows = ", ".join(f'{{when: {{f{n}: "> 77"}}, then: {{points: {n}}}}}' for n in range(12))
    given = "; ".join(f"Given f{n} is 0" for n in range(12))
    rules = f"facts: {{{facts}, points: integer}}\ndecision: d\nhit: collect\nrules: [{rows}]"
    assert len(survivors(rules, f"Scenario: S; {given}; When d is decided; Then there are no results")) == 3 * 12


@pytest.mark.parametrize(
    "text", ["plain", "unknown", "a | b", 'say "hi"', '"hi"', "two  spaces", "a\nb", "c:\\n", "x is y"]
)
@pytest.mark.parametrize("hit", ["first", "collect"])
def test_drafts_pass_whatever_text_the_rules_hold(text, hit):
    rule = {"id": "r", "when": {"note": [text], "age": "> 5"}, "then": {"said": text}, "because": "On {as_of}."}
    rules = json.dumps(
        {"facts": {"note": "text", "said": "text", "age": "integer"}, "decision": "d", "hit": hit, "rules": [rule]}
    )
    rulebook = rulebook_of(rules)
    drafts = suggest(rulebook, run_all([], rulebook).unpinned)
    ran = run_all(read_feature("drafts.feature", drafts.replace("@draft", "").encode()), rulebook)
    assert (len(ran.results), list(map(str, ran.failures)), ran.unpinned) == (2, [], [])


def test_drafts_pin_chains_calculations_patterns_and_dated_rules():
    rulebook = rulebook_of(RULES)
    drafts = suggest(rulebook, run_all([], rulebook).unpinned)
    assert "age 25 is just outside rule young" in drafts
    ran = run_all(read_feature("drafts.feature", drafts.replace("@draft", "").encode()), rulebook)
    assert (ran.failures, ran.unpinned) == ([], [])


def test_junit_holds_each_scenario_and_each_failure_of_the_whole_run():
    ran = run(f"Scenario: Good \x01; {YOUNG}; Then band is young; Scenario: <Bad>; {YOUNG}; Then band is grown up")
    suite = ElementTree.fromstring(junit_xml(ran.results, ran.gates(Decimal(100))))[0]
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")
    assert [(case.get("name"), len(case)) for case in suite] == [("Good ", 0), ("<Bad>", 1), ("pinned", 1)]


def test_no_garbled_feature_gives_a_traceback():
    steps = f"{GIFT}; And the date is 2026-03-01; And these events:; | kind | date |; | complaint | 2026-02-01 |"
    steps += f"; {CHOOSE}; Then the actions are <a>; And action send_gift has amount 5,000; And duty includes yes"
    feature = "Feature: A\n" + outline(steps, "a", "call, send_gift").replace("; ", "\n")
    chance, rulebook = random.Random(0), rulebook_of(RULES)
    oddities = ["", "\n", "|", '"', "(", "\\", "none", "is", "status", "@", '"""', "Rule:", "# language: xx\n"]
    features = (read_feature("a.feature", garbled(chance, feature, oddities).encode()) for _ in range(600))
    assert 300 < sum(bool(run_all(scenarios, rulebook).failures) for scenarios in features) < 600
