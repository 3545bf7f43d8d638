"""Mutants and drafts, on generated tables."""

import random

import pytest

from engine.proof.check import check
from engine.proof.difference import difference
from engine.scenarios.feature import read_feature
from engine.scenarios.mutants import mutants_of
from engine.scenarios.run import run_all
from engine.scenarios.suggest import suggest
from tests.engine import reference
from tests.engine.reference import SEVERAL, SINGLE

# A shifted threshold stays inside these facts' domains, so trying the domain is still a proof.
BOUNDED = ["age", "colour", "smoker", "floor", "tags", "town"]


@pytest.mark.parametrize("seed", range(3))
def test_a_mutant_counts_just_when_some_facts_get_other_outputs_from_it(seed):
    chance = random.Random(seed)
    for _ in range(15):
        names = chance.sample(BOUNDED, 2)
        model = reference.generate(chance, names, SINGLE + SEVERAL)
        rulebook, cases = reference.compiled(model), reference.every_case(names)
        table = rulebook.decision("main")
        for mutant in mutants_of(table, table.all_rules):
            trial = rulebook.replacing(table, mutant.table)

            def differs(facts, model=model, trial=trial):
                after = reference.verdict_of(reference.ruling_for(trial, facts))
                return after.meaning != reference.decide(model, facts).meaning

            example = difference(rulebook.logic, table, mutant.table)
            assert (example is not None) == any(map(differs, cases)), (reference.text_of(model), mutant.change)
            assert example is None or differs(cases[0] | example)


@pytest.mark.parametrize("seed", range(3))
def test_drafts_pass_as_they_are_and_once_read_pin_every_rule_that_can_fire(seed):
    chance = random.Random(seed)
    for _ in range(15):
        names = chance.sample(reference.PLAIN, 2)
        model = reference.generate(chance, names, ["first", "priority", *SEVERAL], dated=chance.random() < 0.3)
        rulebook = reference.compiled(model)
        unpinned = run_all([], rulebook).unpinned
        drafts = suggest(rulebook, unpinned)
        run = run_all(read_feature("drafts.feature", drafts.encode()), rulebook)
        assert (list(map(str, run.failures)), run.unpinned) == ([], unpinned), drafts
        read = run_all(read_feature("drafts.feature", drafts.replace("@draft", "").encode()), rulebook)
        dead = {finding.location for finding in check(reference.files(model)) if finding.code == "dead_rule"}
        assert {rule.location for _, rule in read.unpinned} == dead, (reference.text_of(model), drafts)
