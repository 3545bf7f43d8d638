"""What one rulebook gives one case, reduced to what a simulation counts."""

from collections.abc import Hashable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from agents.tools.rulings.ruling import Asked
from engine.actions import NEXT_BEST_ACTION, Choice, choose_among
from engine.advice import advise
from engine.decisions.calculation import Calculation
from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Outputs
from engine.evaluation.compiled.route import STOPS, framing
from engine.facts.values import Value, fold, show, spoken
from engine.pricing.product import Product
from engine.rulebook import Rulebook
from engine.unknowns.outcome import frozen

_MOST_KEPT = 2000


class Result(NamedTuple):
    """The outcome of one case under one rulebook."""

    label: str
    """The verdict or the actions, or the status where there is none."""
    meaning: Hashable = None
    """All the outputs, in a form that can be compared. It is None where the case is undecided."""
    benefit: Decimal | None = None
    """What the customer is paid, less what they pay. It is also what the insurer spends."""
    actions: frozenset[str] = frozenset()


class Measure:
    """Reads the results of one decision, one product, or the next best action with its suppression."""

    def __init__(self, rulebook: Rulebook, asked: Sequence[Asked], amount: str | None) -> None:
        self.rulebook, self.asked = rulebook, asked
        first = asked[0]
        self._decisions = [one for one in asked if isinstance(one, Decision)]
        self._frame_of = framing(rulebook.logic, *self._decisions)
        self._results: dict[str, Result] = {}
        self._is_advice = first.name == NEXT_BEST_ACTION and isinstance(first, Decision)
        if isinstance(first, Product):
            self.amounts = ["total"]
            self._signs = {"total": -1}
            self._verdicts: list[str] = []
        else:
            roles = rulebook.settings.roles
            self.amounts = _amounts_of(first, amount)
            self._signs = {name: -1 if roles.is_in("paid_by_customer", name) else 1 for name in self.amounts}
            self._verdicts = [
                name for name, fact in first.outputs.items() if fact.type in ("choice", "boolean", "text")
            ]

    def __call__(self, case: Case, known: Mapping[str, Value]) -> tuple[Result, Mapping[Any, Value]]:
        """The result of a case, and the values that were worked out on the way. Those in `known` need not be."""
        try:
            frame = self._frame_of(case)
            frame.update(known)
            outputs = [frame[decision] for decision in self._decisions]
        except STOPS:
            return self._of_a_ruling(case), {}
        if not outputs:
            return self._of_a_ruling(case), {}
        key = repr(outputs)  # Most members share their outputs with many others.
        if (result := self._results.get(key)) is None:
            result = (
                self._of_choice(choose_among(*outputs), "decided") if self._is_advice else self._of_outputs(*outputs)
            )
            if len(self._results) < _MOST_KEPT:
                self._results[key] = result
        return result, frame

    def _of_a_ruling(self, case: Case) -> Result:
        first, rulebook = self.asked[0], self.rulebook
        if self._is_advice:
            advice = advise(rulebook, case)
            return self._of_choice(advice.choice, advice.status)
        ruling = (rulebook.quote if isinstance(first, Product) else rulebook.decide_in_full)(first.name, case)
        return Result(spoken(ruling.status)) if ruling.outputs is None else self._of_outputs(ruling.outputs)

    def _of_outputs(self, outputs: Outputs) -> Result:
        results = outputs if isinstance(outputs, tuple) else (outputs,)
        labels = sorted(self._label(result) for result in results)
        return Result(" + ".join(labels) or "nothing", frozenset(map(frozen, results)), self._benefit(results))

    def _label(self, result: Mapping[str, Value]) -> str:
        name = next((name for name in self._verdicts if name in result), None)
        if name is None:
            return "priced" if isinstance(self.asked[0], Product) else "decided"
        return spoken(f"{name}: {show(result[name])}" if isinstance(result[name], bool) else show(result[name]))

    def _of_choice(self, choice: Choice | None, status: str) -> Result:
        actions = choice.actions if choice else ()
        names = [spoken(action.name) for action in actions]
        if status != "decided":
            names.append(spoken(status))
        meaning = status, frozenset((action.name, frozen(action.parameters)) for action in actions)
        benefit = self._benefit([action.parameters for action in actions]) if choice else None
        return Result(" + ".join(sorted(names)) or "no action", meaning, benefit, frozenset(a.name for a in actions))

    def _benefit(self, results: Sequence[Mapping[str, Value]]) -> Decimal | None:
        amounts = ((sign, result.get(name)) for result in results for name, sign in self._signs.items())
        return sum((sign * a for sign, a in amounts if isinstance(a, Decimal)), Decimal(0)) if self._signs else None


def _amounts_of(decision: Decision, wanted: str | None) -> list[str]:
    """The outputs that the cost adds up: the wanted one if the decision has it, or else the likeliest."""
    outputs = decision.outputs
    if named := [name for name in outputs if wanted and fold(name) == fold(wanted)]:
        return named
    money = [name for name, fact in outputs.items() if fact.type == "money"]
    if decision.name == NEXT_BEST_ACTION:
        return money
    if isinstance(decision, Calculation):
        return [name for name, fact in outputs.items() if fact.numeric][-1:]
    return money[:1]
