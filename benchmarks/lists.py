"""Times the settling of a bill of 10, 100 and 1,000 lines, in Rulebound and in zen-engine.

Each line goes through a table of limits, and the allowed amounts are added up.
"""

import random
from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise
from time import perf_counter
from typing import Any

import zen

from benchmarks.tables import DAY
from engine.decisions.case import Case
from engine.decisions.ruling import Ruling
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles

SIZES, ROUNDS = (10, 100, 1_000), 15
RULES = """
facts:
  lines: {many: yes, fields: {kind: {values: [room, drugs, meals]}, amount: money}}
  allowed: money
---
decision: line_limit
for_each: lines
rules:
  - {id: room, when: {kind: room}, then: {allowed: "= min(amount, 5000)"}}
  - {id: drugs, when: {kind: drugs}, then: {allowed: "= amount"}}
  - {id: meals, when: {kind: meals}, then: {allowed: 0}}
---
decision: bill
steps: [{id: payable, value: "= sum(line_limit.allowed)"}]
"""
ALLOWED_IN_ZEN = {"room": "min([amount, 5000])", "drugs": "amount", "meals": "0"}

Bill = dict[str, list[dict[str, str | int]]]


def bill_of(count: int) -> Bill:
    chance = random.Random(count)
    kinds = chance.choices(list(ALLOWED_IN_ZEN), k=count)
    return {"lines": [{"kind": kind, "amount": chance.randrange(9000)} for kind in kinds]}


def in_rulebound() -> Callable[[Bill], Ruling]:
    rulebook = read_rulebook(RuleFiles({"rules/bill.yaml": RULES.encode()}))
    return lambda bill: rulebook.decide("bill", Case(rulebook.vocabulary.read(bill), DAY))


def in_zen() -> Callable[[Bill], Any]:
    limits = {
        "hitPolicy": "first",
        "inputField": "lines",
        "outputPath": "limits",
        "executionMode": "loop",
        "inputs": [{"id": "kind", "name": "kind", "field": "kind"}],
        "outputs": [{"id": "allowed", "name": "allowed", "field": "allowed"}],
        "rules": [{"_id": kind, "kind": f'"{kind}"', "allowed": value} for kind, value in ALLOWED_IN_ZEN.items()],
    }
    total = {"expressions": [{"id": "payable", "key": "payable", "value": "sum(map(limits, #.allowed))"}]}
    nodes: list[dict[str, Any]] = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "limits", "name": "limits", "type": "decisionTableNode", "content": limits},
        {"id": "total", "name": "total", "type": "expressionNode", "content": total},
        {"id": "out", "name": "out", "type": "outputNode"},
    ]
    edges = [{"id": b["id"], "sourceId": a["id"], "targetId": b["id"]} for a, b in pairwise(nodes)]
    options: Any = {"loader": {"type": "static", "content": {"bill": {"nodes": nodes, "edges": edges}}}}
    engine = zen.ZenEngine(options)
    return lambda bill: engine.evaluate("bill", bill)


def milliseconds(decide: Callable[[Bill], object], bill: Bill) -> float:
    start = perf_counter()
    decide(bill)
    return (perf_counter() - start) * 1e3


def main() -> None:
    ours, theirs = in_rulebound(), in_zen()
    print(f"{'lines':>7} {'Rulebound, ms':>14} {'ZEN, ms':>9}")
    for count in SIZES:
        bill = bill_of(count)
        if ours(bill).outputs != {"payable": Decimal(theirs(bill)["result"]["payable"])}:
            raise AssertionError(f"The engines disagree on the bill of {count} lines.")
        rounds = [(milliseconds(ours, bill), milliseconds(theirs, bill)) for _ in range(ROUNDS)]
        print(f"{count:>7,} {min(one for one, _ in rounds):>14.2f} {min(other for _, other in rounds):>9.2f}")


if __name__ == "__main__":
    main()
