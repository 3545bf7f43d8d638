"""Turns the evaluation of a case into rulings."""

from collections.abc import Iterable, Mapping

from engine.decisions.calculation import Calculation
from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.decisions.evaluation import Evaluation, narrow
from engine.decisions.index import numbers_in
from engine.decisions.logic import Logic
from engine.decisions.rule import Rule
from engine.decisions.ruling import Citation, Line, Need, Origin, Outputs, Ruling
from engine.decisions.table import Table
from engine.facts.values import Value, show, spoken
from engine.language.expression import Expression
from engine.language.operators import ExpressionError
from engine.unknowns.diagram import TooManyBranchesError
from engine.unknowns.needs import Prospect, prospect_of
from engine.unknowns.outcome import Outcome
from engine.unknowns.solver import Solver

SEARCH_BUDGET = 300_000
"""About half a second of work. Past it, a ruling asks for every missing fact that its rules read."""


class Judge:
    def __init__(self, logic: Logic, case: Case) -> None:
        self.logic, self.case = logic, case
        self.evaluation = Evaluation(logic, case)
        self._prospects: dict[Decision, Prospect] = {}

    def rule(self, decision: Decision) -> Ruling:
        prospect = self.prospect(decision)
        return self.ruling(decision, prospect)._replace(steps=self.steps(but=decision))

    def steps(self, but: Decision | None = None) -> tuple[Ruling, ...]:
        """The rulings of the decisions that have been reached so far."""
        reached = dict.fromkeys([*self._prospects, *self.evaluation.reached])
        named = [d for d in reached if d is not but and self.logic.decisions.get(d.name) is d]
        if len(named) > 1:
            named.sort(key=lambda decision: len(self.logic.chain(decision)))
        return tuple(self.ruling(d, self.prospect(d), self.logic.inputs(d.reads)) for d in named)

    def prospect(self, decision: Decision) -> Prospect:
        if decision in self._prospects:
            return self._prospects[decision]
        try:
            return Prospect(Outcome("decided", *self.evaluation.conclusion(decision)))
        except NoOutputsError as failure:
            return Prospect(Outcome.of_failure(failure))
        except MissingFactError:
            pass
        try:
            solver = Solver(self.evaluation, [decision], SEARCH_BUDGET)
            self._prospects[decision] = prospect_of(solver, decision)
            for link in list(solver.decided):
                if link not in self._prospects and link.name in self.logic.decisions:
                    self._prospects[link] = prospect_of(solver, link)
        except (TooManyBranchesError, RecursionError):
            self._prospects.setdefault(decision, self._everything_missing(decision))
        return self._prospects[decision]

    def _everything_missing(self, decision: Decision) -> Prospect:
        rules = decision.all_rules
        if isinstance(decision, Table):
            standing = numbers_in(decision.standing(*narrow(decision, self.case.facts)))
            rules = (*(decision.rules[number] for number in standing), *rules[len(decision.rules) :])
        needs = self.missing(name for rule in rules for name in rule.reads())
        return Prospect(Outcome("needs_facts"), rules, needs, exact=False, complete=False)

    def missing(self, names: Iterable[str]) -> tuple[str, ...]:
        """The facts behind these names that nobody gave and that nothing works out."""
        needs = []
        aside = Evaluation(self.logic, self.case)
        waiting, seen = list(dict.fromkeys(names)), set()
        for name in waiting:
            if name in seen:
                continue
            seen.add(name)
            try:
                aside.value(name)
            except MissingFactError as stop:
                fact = self.logic.facts[name]
                if name in stop.facts or (name in self.logic.derivations and fact.ask):
                    needs.append(name)
                else:
                    waiting += self.logic.behind(name)
            except NoOutputsError:
                continue
        return tuple(needs)

    def ruling(self, decision: Decision, prospect: Prospect, only: Iterable[str] | None = None) -> Ruling:
        status, rules, outputs, cause = prospect.outcome
        decided = status == "decided"
        results = outputs if decision.listed and decided and not prospect.candidates else [outputs] * len(rules)
        cited = tuple(map(self._cite, rules, results))
        candidates = tuple(self._cite(rule, None) for rule in prospect.candidates)
        lines: tuple[Line, ...] = ()
        if decided and isinstance(decision, Calculation) and not decision.heading.foreign:
            lines = tuple(Line("step", step.because, outputs[step.rule], step.rule) for step in cited)
        return self.blank(decision.name, only)._replace(
            status=status,
            outputs=outputs if decided else None,
            fired=cited if decided else (),
            candidates=candidates if decided else cited + candidates,
            lines=lines,
            needs=self.questions(prospect.needs),
            needs_exact=prospect.exact,
            depends=prospect.depends,
            depends_complete=prospect.complete,
            cause=cause,
            stand_ins=tuple(self._cite(rule, None) for rule in prospect.stand_ins),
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

    def _cite(self, rule: Rule, outputs: Outputs | None) -> Citation:
        own: Mapping[str, Value] = outputs if isinstance(outputs, Mapping) else {}

        def shown(expression: Expression) -> str:
            try:
                return show(expression.run(lambda n: own[n] if n in own and n in rule.results else value(n)))
            except (MissingFactError, NoOutputsError, ExpressionError):
                return f"the {spoken(expression.text.rpartition('.')[2])}"

        value = self.evaluation.value
        return Citation(rule.id, rule.because.fill(shown), rule.source, rule.location)
