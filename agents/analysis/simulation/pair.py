"""Tries one decision or product in both rulebooks, and works out only once what they have in common."""

from typing import Any

from agents.analysis.simulation.populations import Cases
from agents.analysis.simulation.results import Measure, Result
from agents.tools.rulings.ruling import asked_together
from datamgr.records.percentiles import ranked_facts
from engine.decisions.decision import Conclusion, Decision
from engine.diff.likeness import Likeness
from engine.evaluation.evaluator import Evaluation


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
        self._same_facts = {fact for fact in old.logic.facts if not likeness.differs(fact)}
        # Of two lists that differ only in their order, an expression could take different items.
        both = ((one, new.decisions.get(name)) for name, one in old.decisions.items() if not one.gives_list)
        self._same_decisions = {one: other for one, other in both if other and not likeness.may_differ(one, other)}

    def results(self, cases: Cases, source: Any) -> tuple[Result, Result]:
        """One member's result before and after. What the change cannot affect is worked out only once."""
        before, after = self.before, self.after
        case = cases(source, before.rulebook, before.asked)
        later = case if self._has_one_case else cases(source, after.rulebook, after.asked)
        old, new = Evaluation(before.rulebook.logic, case), Evaluation(after.rulebook.logic, later)
        first = before(old)
        if later is case or later == case:
            new.worked_out |= {name: value for name, value in old.worked_out.items() if name in self._same_facts}
            for decision, reached in old.reached.items():
                if isinstance(reached, Conclusion) and decision in self._same_decisions:
                    new.reached[self._same_decisions[decision]] = reached
        return first, after(new)


def _needs(measure: Measure) -> object:
    """What a case for this measure must hold. Where the two rulebooks agree on it, one case serves both."""
    first, rulebook = measure.asked[0], measure.rulebook
    inputs = {fact for asked in measure.asked for fact in rulebook.inputs(asked)}
    return inputs, inputs & rulebook.logic.patterns.keys(), isinstance(first, Decision) and first.heading.products
