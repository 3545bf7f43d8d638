"""Turns the evaluation of a case into rulings."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter

from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.index import numbers_in
from engine.decisions.ruling import Need, Origin, Ruling
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation, narrow
from engine.evaluation.logic import Logic
from engine.facts.places import Place
from engine.facts.values import Value
from engine.reasons import main_reasons, reasons_for
from engine.unknowns.diagram import TooManyBranchesError
from engine.unknowns.missing import missing_behind
from engine.unknowns.needs import PartialEvaluation, evaluate_partially, joined
from engine.unknowns.outcome import Outcome
from engine.unknowns.solver import Solver

SEARCH_BUDGET = 300_000
"""The most work that a search through missing facts may take, which is about half a second.

Past it, a ruling asks for every missing fact that its rules read.
"""
_WORKED_OUT = attrgetter("worked_out")


class Judge:
    """Makes the rulings for one case. Where facts are missing, it works out which of them to ask for."""

    def __init__(self, logic: Logic, case: Case) -> None:
        self.logic, self.case = logic, case
        self.evaluation = Evaluation(logic, case)
        self._partial: dict[tuple[Place, Decision], PartialEvaluation] = {}
        self._gathered = -1
        self._known: tuple[Mapping[str, Value], Mapping[str, Origin]] = {}, {}
        self._fields: Sequence[tuple[str, str]] = ()
        """The known facts that are fields, each with the list or object that it lies in."""

    def rule(self, decision: Decision) -> Ruling:
        """Makes the ruling of a decision, with the rulings of its chained decisions as steps."""
        partial = self.evaluate(decision)
        ruling = self.ruling(decision, partial)
        ruling.steps = self.steps(but=decision)
        if decision.heading.reasons_from:
            ruling.main_reasons = main_reasons(self.logic.decisions[decision.heading.reasons_from], ruling)
        return ruling

    def steps(self, but: Decision | None = None) -> tuple[Ruling, ...]:
        """The rulings of the decisions that have been reached so far, for the whole case or for some of its items."""
        places: dict[Decision, dict[Place, None]] = {}
        evaluations = self.evaluation.items.values() or [self.evaluation]
        for place, decision in [*self._partial, *((one.place, d) for one in evaluations for d in one.reached)]:
            if decision is not but and self.logic.decisions.get(decision.name) is decision:
                places.setdefault(decision, {})[place] = None
        named = sorted(places, key=lambda decision: len(self.logic.chain(decision))) if len(places) > 1 else places
        return tuple(ruling for decision in named for ruling in self._steps_of(decision, places[decision]))

    def _steps_of(self, decision: Decision, places: Collection[Place]) -> Iterator[Ruling]:
        inputs = self.logic.inputs_of(decision)
        if () in places:
            yield self.ruling(decision, self.evaluate(decision), inputs)
        if any(places) and not (() in places and decision.heading.each):
            order = {name: number for number, name in enumerate(decision.heading.each)}
            in_order = sorted(filter(None, places), key=lambda place: sorted((order.get(n, -1), at) for n, at in place))
            items = [(self.evaluation.at(place), self._of_item(place, decision)) for place in in_order]
            yield self._told(decision, joined(decision, [partial for _, partial in items]), items, inputs)

    def evaluate(self, decision: Decision) -> PartialEvaluation:
        """Evaluates a decision. If it reaches a missing fact, this searches through the values it could have."""
        if found := self._partial.get(((), decision)):
            return found
        try:
            return _concluded(self.evaluation, decision)
        except MissingFactError:
            return self._searched(decision)

    def _searched(self, decision: Decision) -> PartialEvaluation:
        key = (), decision
        try:
            solver = Solver(self.evaluation, [decision], SEARCH_BUDGET)
            self._partial[key] = evaluate_partially(solver, decision)
            solver.diagrams.allow(SEARCH_BUDGET)  # The steps of a ruling that was found must not be left out.
            for place, item in list(solver.items.items()):
                for link in list(item.decided):
                    if (place, link) not in self._partial and link.name in self.logic.decisions:
                        self._partial[place, link] = evaluate_partially(item, link)
        except (TooManyBranchesError, RecursionError):
            if key not in self._partial:
                self._partial[key] = self._everything_missing(decision)
        return self._partial[key]

    def items(self, decision: Decision) -> list[tuple[Evaluation, PartialEvaluation]]:
        """Gives what is known of a decision for each item, up to the first that fails. Call `evaluate` first.

        A decision without `for_each` has the whole case as its one item.
        """
        if not decision.heading.each:
            return [(self.evaluation, self.evaluate(decision))]
        found = []
        with suppress(MissingFactError, NoOutputsError):
            for item in self.evaluation.each(decision.heading.each):
                found.append((item, self._of_item(item.place, decision)))
                if found[-1][1].outcome.is_failure:
                    break
        return found

    def known(self, item: Evaluation, decision: Decision) -> Outcome:
        """What a decision that has been evaluated came to, for this item or for the whole case."""
        owner = item.owner(self.logic.dimensions_of(decision))
        return self._of_item(owner.place, decision).outcome

    def _of_item(self, place: Place, decision: Decision) -> PartialEvaluation:
        if (place, decision) in self._partial:
            return self._partial[place, decision]
        try:
            return _concluded(self.evaluation.at(place), decision)
        except MissingFactError as stop:
            return PartialEvaluation(Outcome("needs_facts"), needs=stop.facts, exact=False, complete=False)

    def _everything_missing(self, decision: Decision) -> PartialEvaluation:
        """Asks for every missing fact that a rule still standing reads, where a search costs too much."""
        rules = decision.all_rules
        if isinstance(decision, Table) and not decision.heading.each:
            standing = numbers_in(decision.standing(*narrow(decision, self.evaluation.facts)))
            rules = tuple(decision.rules[number] for number in standing)
            if decision.otherwise:
                rules += (decision.otherwise,)
        needs = self.missing((name for rule in rules for name in rule.reads()), decision.heading.each)
        return PartialEvaluation(Outcome("needs_facts"), rules, needs, exact=False, complete=False)

    def missing(self, names: Iterable[str], each: Sequence[str] = ()) -> tuple[str, ...]:
        """The facts behind these names that nobody gave and that nothing works out, for each item of these lists."""
        return missing_behind(Evaluation(self.logic, self.case), names, each)

    def ruling(self, decision: Decision, partial: PartialEvaluation, only: Iterable[str] | None = None) -> Ruling:
        """Turns an evaluation into a ruling. `only` limits the facts that the ruling lists."""
        items = self.items(decision) if decision.heading.each else [(self.evaluation, partial)]
        return self._told(decision, partial, items, only)

    def _told(
        self,
        decision: Decision,
        whole: PartialEvaluation,
        items: Sequence[tuple[Evaluation, PartialEvaluation]],
        only: Iterable[str] | None,
    ) -> Ruling:
        status, _, outputs, cause = whole.outcome
        reasons = reasons_for(decision, status, items)
        is_by_item = decision.heading.each or items[0][0].place
        facts, origins = self._facts_used(only)
        return Ruling(
            decision.name,
            status,
            outputs if status == "decided" else None,
            reasons.fired,
            facts,
            origins,
            self.case.as_of,
            self.logic.hash,
            candidates=reasons.candidates,
            lines=reasons.lines,
            needs=self.questions(whole.needs) if whole.needs else (),
            needs_exact=whole.exact,
            depends=whole.depends,
            depends_complete=whole.complete,
            cause=cause,
            stand_ins=reasons.stand_ins,
            items=reasons.items if is_by_item and status == "decided" else None,
        )

    def blank(self, name: str) -> Ruling:
        """A ruling that so far holds just the facts used."""
        return Ruling(name, "no_rule", None, (), *self._facts_used(None), self.case.as_of, self.logic.hash)

    def _facts_used(self, only: Iterable[str] | None) -> tuple[dict[str, Value], dict[str, Origin]]:
        """The facts that were given or worked out, and where each came from."""
        facts, origins = self._facts_known()
        if only is None:
            return dict(facts), dict(origins)
        wanted = dict.fromkeys(only)
        for field, whole in self._fields:
            if whole in wanted:
                wanted[field] = None
        names = [name for name in wanted if name in facts]
        return {name: facts[name] for name in names}, {name: origins[name] for name in names}

    def _facts_known(self) -> tuple[Mapping[str, Value], Mapping[str, Origin]]:
        """All facts so far. They are gathered anew only if more have been worked out."""
        evaluations = self.evaluation.items.values() or [self.evaluation]
        if (count := sum(map(len, map(_WORKED_OUT, evaluations)))) != self._gathered:
            facts, given = dict(self.case.facts), self.case.origins
            origins: dict[str, Origin] = {name: given[name] if given else "caller" for name in facts}
            for evaluation in evaluations:
                for fact, (value, origin) in evaluation.worked_out.items():
                    if (placed := evaluation.placed(fact)) != fact or not evaluation.place:
                        facts[placed], origins[placed] = value, origin
            paths = (name for name in facts if "." in name or "[" in name) if self.logic.objects else ()
            self._fields = [(name, self.logic.outermost(name)) for name in paths]
            self._known, self._gathered = (facts, origins), count
        return self._known

    def questions(self, needs: Iterable[str]) -> tuple[Need, ...]:
        return tuple(Need(name, self.logic.facts[name].question) for name in dict.fromkeys(needs))


def _concluded(evaluation: Evaluation, decision: Decision) -> PartialEvaluation:
    try:
        return PartialEvaluation(Outcome("decided", *evaluation.conclusion(decision)))
    except NoOutputsError as failure:
        return PartialEvaluation(Outcome.of_failure(failure))
