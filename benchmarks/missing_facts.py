"""Times a ruling that lacks facts, as nearly every chat turn makes, for each decision of the starter that chat opens.

Each case gives a random part of the facts that are never assumed, from none to all but one.
"""

import random
from statistics import median
from time import perf_counter

from benchmarks.rulebooks import ROOT
from benchmarks.tables import DAY
from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook
from engine.unknowns.cuts import constant_cuts
from engine.unknowns.samples import values_to_try

CASES = 40


def cases_for(rulebook: Rulebook, decision: Decision) -> list[Case]:
    chance, cuts = random.Random(decision.name), constant_cuts(rulebook.logic, [decision])
    facts = [rulebook.logic.facts[name] for name in rulebook.inputs(decision)]
    asked = [fact for fact in facts if not (fact.assume or fact.many or fact.name in rulebook.logic.derivations)]
    options = {
        fact.name: values for fact in asked if (values := values_to_try(fact, sorted(cuts.get(fact.name, ()), key=str)))
    }
    given = (chance.sample(sorted(options), chance.randrange(len(options) or 1)) for _ in range(CASES))
    return [Case({name: chance.choice(options[name]) for name in names}, DAY) for names in given]


def milliseconds(rulebook: Rulebook, decision: Decision, case: Case) -> float:
    start = perf_counter()
    rulebook.decide(decision.name, case).to_json()
    return (perf_counter() - start) * 1000


def main() -> None:
    rulebook, everything = read_rulebook(RuleFiles.in_folder(ROOT)), []
    for decision in (one for one in rulebook.decisions.values() if one.heading.examples):
        lacking = [case for case in cases_for(rulebook, decision) if rulebook.decide(decision.name, case).needs]
        if times := [min(milliseconds(rulebook, decision, case) for _ in range(2)) for case in lacking]:
            print(f"{decision.name:<28} median {median(times):5.1f} ms, slowest {max(times):5.1f} ms")
            everything += times
    print(f"{len(everything)} rulings: median {median(everything):.1f} ms, slowest {max(everything):.1f} ms")


if __name__ == "__main__":
    main()
