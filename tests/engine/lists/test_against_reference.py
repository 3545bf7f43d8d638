"""The engine against a plain reference, on generated tables over generated lists, with and without missing fields."""

import random

import pytest

from engine.decisions.case import Case
from tests.engine.lists import reference
from tests.engine.reference import verdict_of
from tests.workspaces import DAY


def trials(seed, most_missing):
    chance = random.Random(seed)
    for _ in range(25):
        model = reference.generate(chance)
        rulebook = reference.compiled(model)
        for name in ("main", "total") * 6:
            things, flat, missing = reference.random_case(chance, most_missing)
            ruling = rulebook.decide(name, Case({**flat, "things": tuple(things)}, DAY))
            found = reference.meanings(model, name, things, flat, missing)
            yield ruling, found, reference.places_that_matter(found, missing), (model, name, things, flat)


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_list_is_decided_as_the_reference_decides_it(seed):
    statuses = set()
    for ruling, found, _, trial in trials(seed, most_missing=0):
        status, outputs, is_from_the_fast_path = ruling.status, ruling.outputs, ruling.pending is not None
        assert verdict_of(ruling).meaning == found[()], trial
        assert (ruling.status, ruling.outputs, is_from_the_fast_path) == (status, outputs, status == "decided"), trial
        statuses.add(ruling.status)
    assert {"decided", "no_rule"} <= statuses


@pytest.mark.parametrize("seed", range(3))
def test_a_missing_field_is_asked_for_when_it_can_change_the_outcome_and_only_then(seed):
    exact = settled = 0
    for ruling, found, matter, trial in trials(seed, most_missing=3):
        needs = {need.fact for need in ruling.needs}
        if ruling.status != "needs_facts":
            assert set(found.values()) == {verdict_of(ruling).meaning}, trial
            settled += len(found) > 1
        elif ruling.needs_exact:
            assert needs == matter, trial
            exact += 1
        else:
            assert needs >= matter, trial
    assert exact > 20 and settled > 20
