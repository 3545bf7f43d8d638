"""Lets offers learn for ten weeks, from customers whose true acceptance rates are hidden from the rules.

Each week 500 new customers get an offer and answer it, and then the proposed propensities are accepted unread.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from agents.authoring.drafting.reviewing import accepted, pending
from agents.authoring.learning.propensities import proposal
from agents.authoring.studio.bench import Bench
from agents.tools.context import Context
from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.next_best_action import next_best_action, trial_advice
from agents.tools.rulings.outcomes import Outcome, record_outcome
from datamgr.records.importing import import_file
from datamgr.store import open_store

SEGMENTS = ("high", "middle", "low")
VALUES = {"voucher": 800, "discount": 1000, "upgrade": 1500, "adviser": 1200}
Rates = Mapping[tuple[str, str], float]


def rule_files(random: Random, explore: int) -> dict[str, bytes]:
    """Rules whose propensities are guesses."""
    lines = [
        f"facts: {{segment: {{values: [{', '.join(SEGMENTS)}]}}}}",
        "decision: next_best_action",
        "hit: collect",
        "rules:",
    ]
    for action, value in VALUES.items():
        then = f"{{action: {action}, group: offer, propensity: {random.randint(5, 60)}%, value: {value}}}"
        lines += [f"  - id: {action}", f"    when: {{segment: [{', '.join(SEGMENTS)}]}}", f"    then: {then}"]
    return {
        "rules/actions.yaml": "\n".join([*lines, ""]).encode(),
        "rules/settings.yaml": f"offers: {{explore: {explore}%}}".encode(),
    }


def share_of_the_best(context: Context, rates: Rates) -> float:
    """The expected value of the offers that the rules rank first, as a share of the most that could be had."""
    chosen = best = 0.0
    for segment in SEGMENTS:
        worth = {action: rates[segment, action] * value for action, value in VALUES.items()}
        choice = trial_advice(context, Request({"segment": segment})).advice.choice
        chosen += sum(worth[action.name] for action in (choice.actions if choice else ()))
        best += max(worth.values())
    return chosen / best


def learning(folder: Path, seed: int, weeks: int = 10, weekly: int = 500, explore: int = 20) -> Iterator[float]:
    """Yields the share of the best value at the start, and after each week."""
    random = Random(seed)
    rates = {(segment, action): random.uniform(0.05, 0.6) for segment in SEGMENTS for action in VALUES}
    bench = Bench(folder, rule_files(random, explore), {})
    customers = [(f"C{number}", random.choice(SEGMENTS)) for number in range(weeks * weekly)]
    file = folder / "customers.csv"
    file.write_text("\n".join(["id,segment", *map(",".join, customers)]))
    with open_store(folder, {}) as store:
        import_file(store.records, bench.rulebook, "customers", file)
        for week in range(weeks):
            context = Context(bench.rulebook, store)
            yield share_of_the_best(context, rates)
            for customer, segment in customers[week * weekly : (week + 1) * weekly]:
                advised = next_best_action(context, Request(subject=Subject(customer)))
                for action in advised.advice.choice.actions if advised.advice.choice else ():
                    is_taken = random.random() < rates[segment, action.name]
                    record_outcome(
                        context, Outcome(advised.ruling_id() or "", action.name, "accepted" if is_taken else "declined")
                    )
            bench = bench.with_files(proposal(store, bench).files)
            bench = bench.with_files(accepted(bench, [one.seen for one in pending(bench)]))
        yield share_of_the_best(Context(bench.rulebook, store), rates)


def main() -> None:
    runs = []
    for seed in range(8):
        with TemporaryDirectory() as folder:
            runs.append(list(learning(Path(folder), seed)))
        print(f"seed {seed}:", *(f"{share:.1%}" for share in runs[-1]))
    first, last = [run[0] for run in runs], [run[-1] for run in runs]
    print(f"From {mean(first):.1%} of the best value to {mean(last):.1%}. The worst ends at {min(last):.1%}.")


if __name__ == "__main__":
    main()
