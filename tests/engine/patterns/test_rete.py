import itertools
import operator
import os
import random
import subprocess
import sys

from engine.patterns.rete import Join, Rete, Slot
from tests.shared_data import ROOT

OPERATORS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


def random_slots(chance):
    present, slots = chance.randint(1, 3), []
    for number in range(present + chance.randint(0, 2)):
        joins = [
            Join(chance.choice("ab"), chance.choice(list(OPERATORS)), other, chance.choice("ab"))
            for other in chance.choices(range(min(number, present)), k=chance.randint(0, 2) if number else 0)
        ]
        slots.append(Slot(joins, absent=number >= present))
    return slots


def nested_loops(slots, rows):
    def joins(slot, row, way):
        return all(OPERATORS[j.operator](row[j.key], rows[j.other][way[j.other]][j.other_key]) for j in slot.joins)

    present = [(slot, found) for slot, found in zip(slots, rows, strict=True) if not slot.absent]
    absent = [(slot, row) for slot, found in zip(slots, rows, strict=True) if slot.absent for row in found]
    return [
        way
        for way in itertools.product(*(range(len(found)) for _, found in present))
        if all(joins(slot, found[number], way) for (slot, found), number in zip(present, way, strict=True))
        and not any(joins(slot, row, way) for slot, row in absent)
    ]


def test_the_network_joins_as_nested_loops_do():
    chance = random.Random(1)
    for _ in range(150):
        slots = random_slots(chance)
        rete = Rete(slots)
        for _ in range(6):
            rows = [[{key: chance.randrange(4) for key in "ab"} for _ in range(chance.randint(0, 5))] for _ in slots]
            ways = nested_loops(slots, rows)
            assert sorted(rete.matches(rows, 10**6)) == ways, (slots, rows)
            assert bool(rete.matches(rows, 1)) == bool(ways), (slots, rows)


def test_the_library_is_never_led_to_read_memory_that_it_has_not_set():
    """glibc fills fresh memory with this byte, which turns such a read into a crash."""
    script = f"import {__name__} as tests; tests.{test_the_network_joins_as_nested_loops_do.__name__}()"
    environment = {**os.environ, "MALLOC_PERTURB_": "165"}
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr
