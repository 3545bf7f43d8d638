"""Times whole decisions in Rulebound and in zen-engine: a chain of tables, a household claim and a motor policy.

Rulebound's time includes validating the facts. The engines take turns, and each keeps its best round.
"""

import json
import random
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.tables import DAY, microseconds_each
from benchmarks.zen_graphs import formula_node, graph_of, in_zen, table_node
from engine.decisions.case import Case
from engine.decisions.ruling import Ruling
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook

ROOT = Path(__file__).parent.parent
CASES, ROUNDS, FACTORS, BANDS, WIDTH = 500, 20, 12, 20, 50
Facts = Mapping[str, Any]


class Work(NamedTuple):
    """One decision, the same graph in ZEN, the output to compare, and a maker of cases."""

    rulebook: Rulebook
    decision: str
    graph: Mapping[str, Any]
    output: str
    case: Callable[[random.Random], Facts]


def factor_table(name: str, fact: str, each: str | None = None) -> dict[str, Any]:
    chance = random.Random(name)
    bands = (f"[{band * WIDTH}..{(band + 1) * WIDTH})" for band in range(BANDS))
    rules = [{"when": {fact: band}, "then": {"factor": f"{chance.uniform(0.8, 1.3):.2f}"}} for band in bands]
    return {"decision": name, **({"for_each": each} if each else {}), "rules": rules}


def _rulebook(*parts: Mapping[str, Any]) -> Rulebook:
    return read_rulebook(RuleFiles({"rules/rating.yaml": "\n---\n".join(map(json.dumps, parts)).encode()}))


def _numbers(chance: random.Random, names: Sequence[str]) -> Facts:
    return {name: chance.randrange(BANDS * WIDTH) for name in names}


def chain() -> Work:
    """Twelve factor tables of twenty bands, and a formula that multiplies them."""
    names = [f"x{number}" for number in range(FACTORS)]
    formula = f"round(500 * {' * '.join(f'{name}_factor.factor' for name in names)}, 2)"
    rulebook = _rulebook(
        {"facts": {**dict.fromkeys(names, "integer"), "factor": "number", "premium": "money"}},
        *(factor_table(f"{name}_factor", name) for name in names),
        {"decision": "rating", "rules": [{"then": {"premium": f"= {formula}"}}]},
    )
    tables = [table_node(rulebook.decision(f"{name}_factor"), DAY) for name in names]
    graph = graph_of((tables, True), ([formula_node({"premium": formula})], False))
    return Work(rulebook, "rating", graph, "premium", lambda chance: _numbers(chance, names))


def household_claim() -> Work:
    """The starter's `home_payout`, for one item. ZEN is given every fact, and need not go through a list."""
    rulebook = read_rulebook(RuleFiles.in_folder(ROOT))
    cover, *parts = rulebook.logic.chain(rulebook.decision("home_cover"))
    formulas = {
        "verdict": "home_cover.verdict",
        "accepted_loss": '$.verdict == "covered" ? loss : 0',
        "deductible_borne": "min([$.accepted_loss, home_cover.deductible])",
        "payable": "min([$.accepted_loss - $.deductible_borne, home_cover.limit])",
        "above_limit": "$.accepted_loss - $.deductible_borne - $.payable",
    }
    tables = [table_node(part, DAY) for part in parts]
    graph = graph_of((tables, True), ([table_node(cover, DAY)], True), ([formula_node(formulas)], True))
    facts = [rulebook.logic.facts[name] for name in rulebook.inputs(cover)]
    assumed = {fact.name: fact.assume[0] for fact in facts if fact.assume}
    usual = {name: int(value) if isinstance(value, Decimal) else value for name, value in assumed.items()}

    def case(chance: random.Random) -> Facts:
        what = {name: chance.choice(rulebook.vocabulary[name].values) for name in ("peril", "item")}
        return {**usual, **what, "away_from_home": chance.random() < 0.3, "loss": chance.randrange(100_000)}

    return Work(rulebook, "home_payout", graph, "payable", case)


def motor_policy() -> Work:
    """Three drivers and two cars, with three factor tables for each. The worst driver loads every car."""
    fields = {"drivers": ("age", "points", "years"), "cars": ("group", "value", "mileage")}
    lists = {name: {"many": "yes", "fields": dict.fromkeys(keys, "integer")} for name, keys in fields.items()}
    rulebook = _rulebook(
        {"facts": {**lists, "factor": "number"}},
        *(factor_table(f"by_{key}", key, name) for name, keys in fields.items() for key in keys),
        *(
            {"decision": f"rated_{name}", "for_each": name, "steps": [{"id": "risk", "value": f"= {_product(keys)}"}]}
            for name, keys in fields.items()
        ),
        {
            "decision": "policy",
            "steps": [{"id": "premium", "value": "= 500 * max(rated_drivers.risk) * sum(rated_cars.risk)", "round": 2}],
        },
    )
    tables = [table_node(rulebook.decision(f"by_{key}"), DAY) for keys in fields.values() for key in keys]
    risks = {name: f"map([0..len(by_{keys[0]}) - 1], {_product(keys, '[#]')})" for name, keys in fields.items()}
    premium = f"round(500 * max({risks['drivers']}) * sum({risks['cars']}), 2)"
    graph = graph_of((tables, True), ([formula_node({"premium": premium})], False))

    def case(chance: random.Random) -> Facts:
        return {
            name: [_numbers(chance, keys) for _ in range(count)]
            for (name, keys), count in zip(fields.items(), (3, 2), strict=True)
        }

    return Work(rulebook, "policy", graph, "premium", case)


def _product(keys: Sequence[str], index: str = "") -> str:
    return " * ".join(f"by_{key}{index}.factor" for key in keys)


def measure(work: Work) -> list[float]:
    """The microseconds for a decision: ours, ours with its explanation read, and ZEN's."""
    rulebook, theirs = work.rulebook, in_zen(work.graph)
    vocabulary = rulebook.vocabulary_of(rulebook.decision(work.decision))

    def ours(facts: Facts) -> Ruling:
        return rulebook.decide(work.decision, Case(vocabulary.read(facts), DAY))

    chance = random.Random(0)
    cases = [work.case(chance) for _ in range(CASES)]
    for facts in cases:
        one, other = ours(facts).results[0][work.output], theirs(facts)["result"][work.output]
        if one != Decimal(str(other)):
            raise AssertionError(f"For {facts}, Rulebound gives {one} and ZEN gives {other}.")
    engines: list[Callable[[Facts], object]] = [ours, lambda facts: ours(facts).fired, theirs]
    rounds = [[microseconds_each(engine, cases) for engine in engines] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    print(f"{'work':<16} {'Rulebound, µs':>14} {'ZEN, µs':>8} {'ratio':>6} {'explained, µs':>14}")
    for make in (chain, household_claim, motor_policy):
        ours, explained, theirs = measure(make())
        print(f"{make.__name__:<16} {ours:>14.1f} {theirs:>8.1f} {theirs / ours:>6.2f} {explained:>14.0f}", flush=True)


if __name__ == "__main__":
    main()
