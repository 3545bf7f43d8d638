"""Times one decision table in Rulebound and in zen-engine's fastest mode, on the same rules and the same facts.

    python benchmarks/tables.py [--json] [--rules 10 200]

Rulebound's time includes validating the facts. It leaves out the explanation, which is built only when it is
read. The engines take turns, and each keeps its best round, since other work may share the cores.
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from datetime import date
from time import perf_counter
from typing import Any, NamedTuple

import zen

from engine.decisions.case import Case
from engine.decisions.ruling import Ruling
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles

SIZES = (10, 200, 2_000, 16_000)
CASES = 1_000
ROUNDS = 60
DAY = date(2026, 3, 1)
YEARS_IN_BAND, AMOUNT_IN_BAND = 5, 10_000

Facts = dict[str, str | int]


class Row(NamedTuple):
    region: str
    age: int
    amount: int
    """The lower ends of the bands."""


class Timing(NamedTuple):
    """Microseconds for a decision."""

    ours: float
    zen: float

    @property
    def ratio(self) -> float:
        return round(self.zen / self.ours, 2)


def rows_of(count: int) -> list[Row]:
    """Ten rules to a region. ZEN indexes a column of codes, so this is the shape that suits it best."""
    return [Row(f"region{n // 10}", n % 5 * YEARS_IN_BAND, n // 5 % 2 * AMOUNT_IN_BAND) for n in range(count)]


def cases_for(rows: Sequence[Row]) -> list[Facts]:
    chance = random.Random(0)
    return [
        {
            "region": region,
            "age": age + chance.randrange(YEARS_IN_BAND),
            "amount": amount + chance.randrange(AMOUNT_IN_BAND),
        }
        for region, age, amount in chance.choices(rows, k=CASES)
    ]


def _tests(row: Row) -> dict[str, str]:
    """Both engines read these very texts."""
    return {
        "region": f'"{row.region}"',
        "age": f"[{row.age}..{row.age + YEARS_IN_BAND})",
        "amount": f"[{row.amount}..{row.amount + AMOUNT_IN_BAND})",
    }


def in_rulebound(rows: Sequence[Row]) -> Callable[[Facts], Ruling]:
    facts = {
        "region": {"type": "choice", "values": sorted({row.region for row in rows})},
        "age": {"type": "integer", "min": 0},
        "amount": {"type": "money", "min": 0},
        "rate": {"type": "number"},
    }
    rules = [{"id": f"r{n}", "when": _tests(row), "then": {"rate": n}} for n, row in enumerate(rows)]
    text = json.dumps({"facts": facts, "decision": "rating", "hit": "first", "rules": rules}, indent=1)
    rulebook = read_rulebook(RuleFiles({"rules/rating.yaml": text.encode()}))
    return lambda raw: rulebook.decide("rating", Case(rulebook.vocabulary.read(raw), DAY))


def in_zen(rows: Sequence[Row]) -> Callable[[Facts], Any]:
    table = {
        "hitPolicy": "first",
        "inputs": [{"id": name, "name": name, "field": name} for name in Row._fields],
        "outputs": [{"id": "rate", "name": "rate", "field": "rate"}],
        "rules": [{"_id": f"r{n}", **_tests(row), "rate": str(n)} for n, row in enumerate(rows)],
    }
    graph = {
        "nodes": [
            {"id": "in", "name": "in", "type": "inputNode"},
            {"id": "table", "name": "table", "type": "decisionTableNode", "content": table},
            {"id": "out", "name": "out", "type": "outputNode"},
        ],
        "edges": [
            {"id": "a", "sourceId": "in", "targetId": "table"},
            {"id": "b", "sourceId": "table", "targetId": "out"},
        ],
    }
    options: Any = {"loader": {"type": "static", "content": {"rating": graph}}}
    engine = zen.ZenEngine(options)
    return lambda raw: engine.evaluate("rating", raw)


def microseconds_each(decide: Callable[[Any], object], cases: Sequence[object]) -> float:
    start = perf_counter()
    for facts in cases:
        decide(facts)
    return (perf_counter() - start) / len(cases) * 1e6


def measure(count: int) -> Timing:
    rows = rows_of(count)
    ours, theirs, cases = in_rulebound(rows), in_zen(rows), cases_for(rows)
    for facts in cases:
        ruling, result = ours(facts), theirs(facts)["result"]
        if ruling.outputs != result or ruling.fired[0].rule != f"r{result['rate']}":
            raise AssertionError(f"For {facts}, Rulebound gives {ruling.outputs} and ZEN gives {result}.")
    rounds = [Timing(microseconds_each(ours, cases), microseconds_each(theirs, cases)) for _ in range(ROUNDS)]
    return Timing(min(timing.ours for timing in rounds), min(timing.zen for timing in rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description="Times a decision table beside zen-engine.")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--rules", type=int, nargs="+", default=SIZES, help="the sizes of table to time")
    arguments = parser.parse_args()
    timings = {count: measure(count) for count in arguments.rules}
    if arguments.json:
        times = {count: {"rulebound": round(t.ours, 2), "zen": round(t.zen, 2)} for count, t in timings.items()}
        print(json.dumps({"ratios": {count: t.ratio for count, t in timings.items()}, "microseconds": times}))
        return
    print(f"{'rules':>7} {'Rulebound, µs':>14} {'ZEN, µs':>9} {'ratio':>6}")
    for count, timing in timings.items():
        print(f"{count:>7,} {timing.ours:>14.2f} {timing.zen:>9.2f} {timing.ratio:>6.2f}")


if __name__ == "__main__":
    main()
