"""The index, and the fast path, give what reading the rules row by row gives."""

import random
import tracemalloc
from decimal import Decimal

import pytest

from engine.decisions.case import Case
from engine.decisions.index import MOST_DENSE_CELLS, Column, numbers_in
from engine.facts.fact import Fact
from engine.judge import Judge
from engine.language.unary import Span, UnaryTest
from tests.engine import reference
from tests.engine.reference import DAYS, PLAIN, SEVERAL, SINGLE


@pytest.mark.parametrize("hit", SINGLE + SEVERAL)
def test_a_table_gives_what_its_rows_give(hit):
    chance = random.Random(hit)
    for _ in range(25):
        names = chance.sample(PLAIN, 3)
        model = reference.generate_chain(chance, names, [hit], dated=chance.random() < 0.3)
        rulebook, cases = reference.compiled(model), reference.every_case([*names, "as_of"])
        for facts in chance.sample(cases, 50):
            ruling = reference.ruling_for(rulebook, facts)
            assert reference.verdict_of(ruling) == reference.decide(model, facts), (reference.text_of(model), facts)


@pytest.mark.parametrize("room", [50_000, 3], ids=["roomy", "full"])
def test_the_fast_path_decides_as_the_judge_does(room, monkeypatch):
    monkeypatch.setattr("engine.evaluation.compiled.tree.MOST_NODES", room)
    chance, taken = random.Random(room), 0
    for hit in (SINGLE + SEVERAL) * 5:
        names = chance.sample(PLAIN, 3)
        rulebook = reference.compiled(reference.generate_chain(chance, names, [hit], dated=chance.random() < 0.3))
        decision = rulebook.decision("main")
        for given in (names, names[:2]):
            cases = reference.every_case(given)
            for facts in chance.sample(cases, min(len(cases), 20)):
                case = Case(facts, chance.choice(DAYS))
                ruling = Judge(rulebook.logic, case).rule(decision)
                quick = rulebook.decide("main", case)
                taken += quick.pending is not None
                assert (quick.status, quick.outputs) == (ruling.status, ruling.outputs)
                assert quick == ruling
    assert taken > 500


def _selective_test(chance):
    low = Decimal(chance.randrange(3000))
    high, ends = low + chance.choice([1, 3, 40, 2000]), (chance.random() < 0.5, chance.random() < 0.5)
    spans = chance.choice([(), (Span(low, high, *ends),), (Span(None, low, *ends),), (Span(low, None, *ends),)])
    values = (chance.choice([high + 7, None]),) if not spans or chance.random() < 0.2 else ()
    return UnaryTest(values, spans, negated=chance.random() < 0.1)


def _column(fact, tests):
    numbers = {}
    for number, test in enumerate(tests):
        if test:
            numbers.setdefault(test, []).append(number)
    return Column(fact, numbers, len(tests))


def test_a_selective_column_of_numbers_accepts_the_rules_whose_tests_pass():
    chance = random.Random(2)
    tests = [_selective_test(chance) if chance.random() < 0.95 else None for _ in range(1200)]
    assert len({constant for test in tests if test for constant in test.constants}) > MOST_DENSE_CELLS
    column = _column(Fact("amount", "number", optional=True), tests)
    for value in [None, Decimal(-1), Decimal(9000), *(Decimal(chance.randrange(6200)) / 2 for _ in range(150))]:
        assert list(numbers_in(column.mask(value))) == [n for n, t in enumerate(tests) if not t or t.passes(value)]


def test_a_selective_column_of_texts_accepts_the_rules_whose_tests_pass():
    chance = random.Random(3)
    tests = [UnaryTest((f"c{chance.randrange(2500)}", f"c{n}"), negated=n % 50 == 0) for n in range(1500)]
    column = _column(Fact("code", "text"), tests)
    for value in (f"c{chance.randrange(2600)}" for _ in range(100)):
        assert list(numbers_in(column.mask(value))) == [n for n, test in enumerate(tests) if test.passes(value)]


@pytest.mark.parametrize(
    "test_for",
    [
        lambda n: UnaryTest((Decimal(n),)),
        lambda n: UnaryTest(spans=(Span(Decimal(10 * n), Decimal(10 * n + 9)),)),
        lambda n: UnaryTest(spans=(Span(Decimal(n), None),)),
    ],
    ids=["codes", "bands", "thresholds"],
)
def test_ten_times_the_rules_take_about_ten_times_the_memory(test_for):
    def size(count):
        tracemalloc.start()
        column = _column(Fact("amount", "number"), [test_for(n) for n in range(count)])
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert column.mask(Decimal(0)) == 1
        return held

    assert size(16_000) < 14 * size(1_600)
