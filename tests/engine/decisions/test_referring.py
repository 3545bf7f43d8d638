"""Rules that refer a case to a person, in place of giving results."""

import pytest

from tests.workspaces import case, rulebook_of

RULES = """
facts: {age: integer, grade: {values: [high, low]}, points: number}
---
decision: d
hit: %s
rules:
  - {id: any-age, when: {age: ">= 0"}, then: {%s}}
  - {id: old, when: {age: ">= 80"}, refer: Too old to rate}
otherwise: {refer: No such age}
---
decision: outer
steps: [{id: one, value: "= string length(string(d.%s))"}]
"""


def decide(hit, name, facts):
    output = "points" if hit == "collect sum" else "grade"
    rulebook = rulebook_of(RULES % (hit, "points: 1" if output == "points" else "grade: high", output))
    return rulebook.decide(name, case(rulebook, facts))


@pytest.mark.parametrize(
    ("hit", "status"),
    [
        ("first", "decided"),
        ("unique", "conflict"),
        ("any", "conflict"),
        ("priority", "no_rule"),
        ("collect", "no_rule"),
        ("collect sum", "no_rule"),
    ],
)
def test_a_referral_beside_a_result_follows_the_hit_policy(hit, status):
    assert decide(hit, "d", {"age": 90}).status == status


def test_the_cause_is_the_rules_own_words_also_up_the_chain():
    ruling, outer = decide("priority", "d", {"age": 90}), decide("priority", "outer", {"age": -1})
    assert (ruling.cause, [cited.rule for cited in ruling.fired]) == ("Too old to rate", ["old"])
    assert (outer.status, outer.cause, outer.fired) == ("no_rule", "No such age", ())
    assert [cited.rule for cited in outer.steps[0].fired] == ["otherwise"]


def test_a_fact_that_could_refer_the_case_is_asked_for():
    ruling = decide("priority", "d", {})
    assert [(branch.when["age"], branch.status) for branch in ruling.depends] == [
        ("< 0, >= 80", "no_rule"),
        ("[0..79]", "decided"),
    ]
