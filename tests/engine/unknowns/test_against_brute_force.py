"""With facts missing, a ruling says just what trying every value of those facts shows."""

import random

import pytest

from engine.facts.values import to_json
from engine.language.names import Names
from engine.language.unary_parser import parse_test
from tests.engine import reference
from tests.engine.reference import DAYS, DOMAINS, PLAIN, SEVERAL, SINGLE


def situations(seed):
    chance = random.Random(seed)
    for _ in range(40):
        names = chance.sample([*PLAIN, "insured", "senior"], 3)
        model = reference.generate_chain(chance, names, SINGLE * 2 + SEVERAL, dated=chance.random() < 0.2)
        inputs = [name for name in names if name in PLAIN]
        inputs = list(dict.fromkeys(inputs + ["age", "smoker"] * ("senior" in names)))
        rulebook = reference.compiled(model)
        for _ in range(3):
            missing = chance.sample(inputs, chance.randint(1, min(3, len(inputs))))
            given = {name: chance.choice(DOMAINS[name]) for name in inputs if name not in missing}
            given |= {"as_of": chance.choice(DAYS)} | ({"insured": False} if chance.random() < 0.2 else {})
            worlds = [(rest, reference.decide(model, given | rest)) for rest in reference.every_case(missing)]
            yield reference.ruling_for(rulebook, given), rulebook, missing, worlds, (reference.text_of(model), given)


def can_change_the_outcome(name, worlds):
    meanings = {}
    for facts, verdict in worlds:
        meanings.setdefault(tuple(v for n, v in facts.items() if n != name), set()).add(verdict.meaning)
    return any(len(found) > 1 for found in meanings.values())


@pytest.mark.parametrize("seed", range(6))
def test_a_ruling_is_settled_or_asks_for_just_the_facts_that_could_change_it(seed):
    for ruling, _, missing, worlds, story in situations(seed):
        deciding = {name for name in missing if can_change_the_outcome(name, worlds)}
        assert {need.fact for need in ruling.needs} == deciding, story
        assert ruling.needs_exact, story
        if deciding:
            assert (ruling.status, ruling.outputs, ruling.fired) == ("needs_facts", None, ()), story
            continue
        assert reference.verdict_of(ruling).meaning == worlds[0][1].meaning, story
        if ruling.status == "decided":
            fired = [set(verdict.fired) for _, verdict in worlds]
            assert {cited.rule for cited in ruling.fired} == set.intersection(*fired), story
            assert {cited.rule for cited in ruling.candidates} == set.union(*fired) - set.intersection(*fired), story


@pytest.mark.parametrize("seed", range(6, 10))
def test_every_way_to_fill_in_the_facts_lies_in_one_branch_which_gives_its_outcome(seed):
    for ruling, rulebook, _, worlds, story in situations(seed):
        branches = [
            (branch, [(name, parse_test(part, rulebook.vocabulary[name], Names({})))
                      for name, text in branch.when.items() for part in text.split(" and ")])
            for branch in ruling.depends
        ]  # fmt: skip
        for facts, verdict in worlds if ruling.needs and ruling.depends_complete else ():
            [branch] = [b for b, tests in branches if all(test.passes(facts[name]) for name, test in tests)]
            assert (branch.status, to_json(branch.outputs)) == (verdict.status, to_json(verdict.outputs)), story
            assert set(verdict.fired) <= set(branch.rules), story
