"""Tries one decision or product in both rulebooks, and works out only once what they have in common."""

from typing import Any

from agents.analysis.simulation.populations import Cases
from agents.analysis.simulation.results import Measure, Result
from agents.tools.rulings.ruling import asked_together
from datamgr.records.percentiles import ranked_facts
from engine.decisions.decision import Decision
from engine.diff.likeness import Likeness


class Pair:
    """One decision or product as it is in the old rulebook and in the new."""

    def __init__(self, likeness: Likeness, name: str, amount: str | None) -> None:
        old, new = likeness.old, likeness.new
        self.before = Measure(old, asked_together(old, name), amount)
        self.after = Measure(new, asked_together(new, name), amount)
        self._has_one_case = (
            likeness.reads_alike
            and _needs(self.before) == _needs(self.after)
            and not any(map(likeness.differs, ranked_facts(new)))
        )
        # Of two lists that differ only in their order, an expression could take different items.
        ordered = {name for name, (decision, _) in old.logic.links.items() if decision.gives_list}
        unchanged = (name for name in old.logic.facts if name in new.logic.facts and not likeness.differs(name))
        plain = (name for name in unchanged if not old.logic.facts[name].fields)
        self._same_names = {name for name in plain if ordered.isdisjoint(old.logic.reach([name]))}

    def results(self, cases: Cases, source: Any) -> tuple[Result, Result]:
        """One member's result before and after. What the change cannot affect is worked out only once."""
        before, after = self.before, self.after
        case = cases(source, before.rulebook, before.asked)
        later = case if self._has_one_case else cases(source, after.rulebook, after.asked)
        first, worked_out = before(case, {})
        known = self._same_names.intersection(worked_out) if later is case or later == case else ()
        return first, after(later, {name: worked_out[name] for name in known})[0]


def _needs(measure: Measure) -> object:
    """What a case for this measure must hold. Where the two rulebooks agree on it, one case serves both."""
    first, rulebook = measure.asked[0], measure.rulebook
    inputs = {fact for asked in measure.asked for fact in rulebook.inputs(asked)}
    return inputs, inputs & rulebook.logic.patterns.keys(), isinstance(first, Decision) and first.heading.products
