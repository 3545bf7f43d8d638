"""`check` finds the faults that trying every case finds, and no others."""

import itertools
import random
import re

import pytest

from engine.proof.check import check
from tests.engine import reference
from tests.engine.reference import PLAIN, SINGLE, Verdict


def proofs(seed, hits):
    chance = random.Random(seed)
    for _ in range(40):
        dated = chance.random() < 0.25
        names = chance.sample([*PLAIN, "insured", "senior"], 2 if dated else 3)
        model = reference.generate_chain(chance, names, hits, dated=dated)
        text = reference.text_of(model)
        start = text[: text.index('"decision": "main"')].count("\n")
        found = [f for f in check(reference.files(model)) if int(f.location.rpartition(":")[2]) > start]
        assert {finding.code for finding in found} <= {"gap", "overlap", "dead_rule"}, (text, found)
        yield model, reference.every_case(names + ["as_of"] * dated), found, text


def filled(example, cases):
    """An example leaves out the facts that no rule reads."""
    return cases[0] | example


def rules_named(finding):
    return tuple(re.findall(r'"(r\d)"', finding.message.splitlines()[0]))


@pytest.mark.parametrize("seed", range(3))
def test_a_gap_is_found_just_when_some_facts_match_no_rule(seed):
    for model, cases, found, text in proofs(seed, SINGLE):
        gaps = [finding for finding in found if finding.code == "gap"]
        assert bool(gaps) == any(reference.matching(model, facts) == [] for facts in cases), text
        for gap in gaps:
            assert reference.matching(model, filled(gap.example, cases)) == [], (text, gap)
            assert gap.severity == ("note" if model.otherwise else "error")


@pytest.mark.parametrize("seed", range(3, 6))
def test_each_pair_of_rules_that_clash_is_found_once(seed):
    def clashes(model, facts):
        rows = reference.matching(model, facts)
        pairs = itertools.combinations(() if isinstance(rows, Verdict) else rows, 2)
        return {(a.id, b.id) for a, b in pairs if model.hit == "unique" or a.then != b.then}

    for model, cases, found, text in proofs(seed, ["unique", "any"]):
        overlaps = [finding for finding in found if finding.code == "overlap"]
        assert sorted(map(rules_named, overlaps)) == sorted(set().union(*(clashes(model, f) for f in cases))), text
        for overlap in overlaps:
            assert rules_named(overlap) in clashes(model, filled(overlap.example, cases)), (text, overlap)


@pytest.mark.parametrize("seed", range(6, 9))
def test_a_rule_is_dead_just_when_no_facts_fire_it(seed):
    for model, cases, found, text in proofs(seed, [*SINGLE, "first", "priority", "collect"]):
        alive = set()
        for facts in cases:
            if model.hit not in ("first", "priority"):
                alive |= {row.id for row in model.rows if reference.matches(model, row, facts) is True}
            elif isinstance(reference.matching(model, facts), Verdict):
                # A rule that only a failed chain holds up is not at fault, unless nothing passes its tests.
                waiting = (row for row in model.rows if reference.matches(model, row, facts))
                alive |= {r.id for r in waiting if any(reference.matches(model, r, other) is True for other in cases)}
            else:
                alive |= set(reference.decide(model, facts).fired)
        dead = {rules_named(finding)[0] for finding in found if finding.code == "dead_rule"}
        assert dead == {row.id for row in model.rows} - alive, text
