"""Turns the evaluation of a case into rulings."""

from collections.abc import Iterable

from engine.decisions.calculation import Calculation
from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.index import numbers_in
from engine.decisions.rule import Rule
from engine.decisions.ruling import Citation, Line, Need, Origin, Ruling
from engine.decisions.table import Table
from engine.evaluation.evaluator import Evaluation, narrow
from engine.evaluation.logic import Logic
from engine.facts.values import AS_OF, Value, show, spoken
from engine.language.expression import Expression
from engine.language.operators import ExpressionError
from engine.unknowns.diagram import TooManyBranchesError
from engine.unknowns.needs import PartialEvaluation, evaluate_partially
from engine.unknowns.outcome import Outcome
from engine.unknowns.solver import Solver

SEARCH_BUDGET = 300_000
"""The most work that a search through missing facts may take, which is about half a second.

Past it, a ruling asks for every missing fact that its rules read.
"""


class Judge:
    """Makes the rulings for one case. Where facts are missing, it works out which of them to ask for."""

    def __init__(self, logic: Logic, case: Case) -> None:
        self.logic, self.case = logic, case
        self.evaluation = Evaluation(logic, case)
        self._partial: dict[Decision, PartialEvaluation] = {}

    def rule(self, decision: Decision) -> Ruling:
        """Makes the ruling of a decision, with the rulings of its chained decisions as steps."""
        partial = self.evaluate(decision)
        return self.ruling(decision, partial)._replace(steps=self.steps(but=decision))

    def steps(self, but: Decision | None = None) -> tuple[Ruling, ...]:
        """The rulings of the decisions that have been reached so far."""
        reached = dict.fromkeys([*self._partial, *self.evaluation.reached])
        named = [d for d in reached if d is not but and self.logic.decisions.get(d.name) is d]
        if len(named) > 1:
            named.sort(key=lambda decision: len(self.logic.chain(decision)))
        return tuple(self.ruling(d, self.evaluate(d), self.logic.inputs_of(d)) for d in named)

    def evaluate(self, decision: Decision) -> PartialEvaluation:
        """Evaluates a decision. If it reaches a missing fact, this searches through the values it could have."""
        if decision in self._partial:
            return self._partial[decision]
        try:
            return PartialEvaluation(Outcome("decided", *self.evaluation.conclusion(decision)))
        except NoOutputsError as failure:
            return PartialEvaluation(Outcome.of_failure(failure))
        except MissingFactError:
            pass
        try:
            solver = Solver(self.evaluation, [decision], SEARCH_BUDGET)
            self._partial[decision] = evaluate_partially(solver, decision)
            for link in list(solver.decided):
                if link not in self._partial and link.name in self.logic.decisions:
                    self._partial[link] = evaluate_partially(solver, link)
        except (TooManyBranchesError, RecursionError):
            self._partial.setdefault(decision, self._everything_missing(decision))
        return self._partial[decision]

    def _everything_missing(self, decision: Decision) -> PartialEvaluation:
        """Asks for every missing fact that a rule still standing reads, where a search costs too much."""
        rules = decision.all_rules
        if isinstance(decision, Table):
            standing = numbers_in(decision.standing(*narrow(decision, self.case.facts)))
            rules = tuple(decision.rules[number] for number in standing)
            if decision.otherwise:
                rules += (decision.otherwise,)
        needs = self.missing(name for rule in rules for name in rule.reads())
        return PartialEvaluation(Outcome("needs_facts"), rules, needs, exact=False, complete=False)

    def missing(self, names: Iterable[str]) -> tuple[str, ...]:
        """The facts behind these names that nobody gave and that nothing works out."""
        needs = []
        scratch = Evaluation(self.logic, self.case)
        waiting, seen = list(dict.fromkeys(names)), {AS_OF}
        for name in waiting:
            if name in seen:
                continue
            seen.add(name)
            try:
                scratch.value(name)
            except MissingFactError as stop:
                fact = self.logic.facts[name]
                if name in stop.facts or (name in self.logic.derivations and fact.ask):
                    needs.append(name)
                else:
                    waiting += self.logic.behind(name)
            except NoOutputsError:
                continue
        return tuple(needs)

    def ruling(self, decision: Decision, partial: PartialEvaluation, only: Iterable[str] | None = None) -> Ruling:
        """Turns an evaluation into a ruling. `only` limits the facts that the ruling lists."""
        status, rules, outputs, cause = partial.outcome
        decided = status == "decided"
        cited, candidates = tuple(map(self._cite, rules)), tuple(map(self._cite, partial.candidates))
        lines: tuple[Line, ...] = ()
        if decided and isinstance(decision, Calculation) and not decision.heading.foreign:
            lines = tuple(Line("step", step.because, outputs[step.rule], step.rule) for step in cited)
        return self.blank(decision.name, only)._replace(
            status=status,
            outputs=outputs if decided else None,
            fired=cited if decided else (),
            candidates=candidates if decided else cited + candidates,
            lines=lines,
            needs=self.questions(partial.needs),
            needs_exact=partial.exact,
            depends=partial.depends,
            depends_complete=partial.complete,
            cause=cause,
            stand_ins=tuple(map(self._cite, partial.stand_ins)),
        )

    def blank(self, name: str, only: Iterable[str] | None = None) -> Ruling:
        """A ruling that so far holds just the facts used."""
        facts = dict(self.case.facts)
        origins: dict[str, Origin] = dict(self.case.origins or dict.fromkeys(facts, "caller"))
        for fact, (value, origin) in self.evaluation.worked_out.items():
            if fact not in self.logic.unnamed:
                facts[fact], origins[fact] = value, origin
        if only is not None:
            facts = {fact: facts[fact] for fact in only if fact in facts}
        origins = {fact: origins[fact] for fact in facts}
        return Ruling(name, "no_rule", None, (), facts, origins, self.case.as_of, self.logic.hash)

    def questions(self, needs: Iterable[str]) -> tuple[Need, ...]:
        return tuple(Need(name, self.logic.facts[name].question) for name in dict.fromkeys(needs))

    def _cite(self, rule: Rule) -> Citation:
        def value(name: str) -> Value:
            """Looks up a name in the rule's reason, where the name of an output stands for this rule's result."""
            if name in rule.results:
                result = rule.results[name]
                return result.run(self.evaluation.value) if isinstance(result, Expression) else result
            if name not in self.logic.facts:
                raise MissingFactError(name)
            return self.evaluation.value(name)

        def shown(expression: Expression) -> str:
            try:
                return show(expression.run(value))
            except (MissingFactError, NoOutputsError, ExpressionError):
                return f"the {spoken(expression.text.rpartition('.')[2])}"

        return Citation(rule.id, rule.because.fill(shown), rule.source, rule.location)
