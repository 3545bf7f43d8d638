import random
from decimal import Decimal
from functools import partial

import pytest

from engine.decisions.case import Case
from engine.explanation import explain
from tests.engine import reference
from tests.engine.reference import DAYS, DOMAINS, PLAIN, SINGLE
from tests.workspaces import case, rulebook_of

VOUCHER = """
    facts:
      percentile: {type: integer, min: 0, max: 100}
      policies: integer
      income: money
      voucher: boolean
    ---
    decision: goodwill
    hit: first
    rules:
      - {id: valued, when: {percentile: at least 60, policies: at least 2}, then: {voucher: yes}}
    otherwise: {then: {voucher: no}}
    ---
    decision: score
    steps:
      - {id: total, value: "= income / 100 + policies"}
    ---
    decision: scored
    rules:
      - {id: rich, when: {score.total: ">= 500"}, then: {voucher: yes}}
    otherwise: {then: {voucher: no}}
"""


def explained(rulebook, name, given):
    ruling = rulebook.decide(name, given)
    return explain(rulebook.logic, rulebook.decision(name), given, ruling, partial(rulebook.decide, name))


def explanation(name, **facts):
    rulebook = rulebook_of(VOUCHER)
    return explained(rulebook, name, case(rulebook, facts)).to_json()


def test_a_rule_that_did_not_fire_shows_its_failing_tests_and_the_nearest_change():
    found = explanation("goodwill", percentile=55, policies=3)
    assert [(rule["rule"], rule["failed"]) for rule in found["not_fired"]] == [
        ("valued", [{"fact": "percentile", "test": "at least 60", "value": "55"}])
    ]
    assert found["would_change"] == {"fact": "percentile", "to": "60", "outputs": {"voucher": True}}


def test_nothing_would_change_where_two_facts_must():
    assert explanation("goodwill", percentile=55, policies=1)["would_change"] is None


def test_a_threshold_behind_a_calculation_is_found_in_terms_of_the_fact():
    found = explanation("scored", income=30_000, policies=2)
    changes = {change["fact"]: Decimal(change["to"]) for change in [found["would_change"], *found["other_changes"]]}
    assert changes == {"income": 49_800, "policies": 200}


def test_a_threshold_of_the_largest_size_is_found():
    rulebook = rulebook_of(VOUCHER.replace("at least 2", f"at least {'9' * 30}"))
    [change] = explained(rulebook, "goodwill", case(rulebook, {"percentile": 60, "policies": 1})).changes
    assert change.to == 10**30 - 1


def is_one_edit(now, then):
    return not then or (len(now - then) <= 1 and len(then - now) <= 1)


@pytest.mark.parametrize("seed", range(4))
def test_each_fact_that_could_change_the_outputs_is_given_its_nearest_such_value(seed):
    chance = random.Random(seed)
    for _ in range(40):
        names = chance.sample(PLAIN, 3)
        model = reference.generate_chain(chance, names, [*SINGLE, "collect"])
        facts = {name: chance.choice(DOMAINS[name]) for name in names}
        before, story = reference.decide(model, facts), (reference.text_of(model), facts)
        changes = {c.fact: c for c in explained(reference.compiled(model), "main", Case(facts, DAYS[0])).changes}
        for name, now in facts.items():
            near = [v for v in DOMAINS[name] if name != "tags" or is_one_edit(set(now), set(v))]
            verdicts = {value: reference.decide(model, facts | {name: value}) for value in near}
            others = [value for value, v in verdicts.items() if v.status == "decided" and v.outputs != before.outputs]
            assert (name in changes) == bool(others), story
            if not others:
                continue
            _, to, outputs = changes[name]
            assert reference.decide(model, facts | {name: to}).outputs == outputs != before.outputs, story
            if name in ("age", "rate", "day"):
                assert abs(to - now) <= min(abs(value - now) for value in others), story


def test_a_list_changes_as_a_whole_where_no_one_item_is_enough():
    book = rulebook_of("""
        facts: {conditions: {type: choice, values: [hip, eye], many: yes}, accept: boolean}
        ---
        decision: d
        rules: [{when: {conditions: [hip, eye]}, then: {accept: no}}]
        otherwise: {then: {accept: yes}}
    """)
    assert explained(book, "d", case(book, {"conditions": "hip,eye"})).changes[0][:2] == ("conditions", ())
