"""Runs one example on both rulebooks."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from engine.decisions.case import Case, Record
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.hit import Hit
from engine.decisions.ruling import Outputs
from engine.decisions.table import Table
from engine.errors import InputError
from engine.evaluation.evaluator import Evaluation
from engine.facts.values import AS_OF, Json, Value, to_json
from engine.pricing.product import Product
from engine.rulebook import Rulebook
from engine.unknowns.outcome import frozen

Example = Mapping[str, Value]


class Side(NamedTuple):
    status: str
    """A ruling's; or `absent` where there is no such decision, or `refused` where a fact is outside its declaration."""
    outputs: Outputs | None = None
    rules: tuple[str, ...] = ()
    meaning: Hashable = None

    def to_json(self) -> Json:
        return {"status": self.status, "outputs": to_json(self.outputs), "rules": list(self.rules)}


class Change(NamedTuple):
    decision: str
    example: Example
    before: Side
    after: Side
    records: Sequence[Record] | None = None

    @property
    def is_one(self) -> bool:
        return (self.before.status, self.before.meaning) != (self.after.status, self.after.meaning)

    @property
    def essence(self) -> Hashable:
        """What tells this change from another. Of two lists of results, that is the part that they do not share."""
        before, after = self.before, self.after
        if (
            isinstance(before.meaning, frozenset)
            and isinstance(before.outputs, tuple)
            and isinstance(after.outputs, tuple)
        ):
            was, now = (
                {(rule, frozen(r)) for rule, r in zip(s.rules, s.outputs or (), strict=False)} for s in (before, after)
            )
            return frozenset(rule for rule, _ in was - now), frozenset(rule for rule, _ in now - was)
        return before.status, before.rules, after.status, after.rules

    def to_json(self) -> dict[str, Json]:
        records = [
            {"record": kind, **dict(zip(f, map(to_json, f.values()), strict=True))} for kind, f in self.records or ()
        ]
        body = {"decision": self.decision, "example": to_json(self.example)}
        sides = {"before": self.before.to_json(), "after": self.after.to_json()}
        return body | sides | ({} if self.records is None else {"records": records})


class Trial(NamedTuple):
    old: Rulebook
    new: Rulebook
    one: Decision | Product | None
    other: Decision | Product | None
    today: date
    """For an example that states no date."""

    @property
    def name(self) -> str:
        return next(asked.name for asked in (self.other, self.one) if asked)

    def run(self, example: Example, records: Sequence[Record] | None = None) -> Change:
        sides = (self._side(*pair, example, records) for pair in ((self.old, self.one), (self.new, self.other)))
        return Change(self.name, example, next(sides), next(sides), records)

    def after(self, example: Example) -> Side:
        return self._side(self.new, self.other, example, None)

    def trimmed(self, change: Change) -> Change:
        """Without the facts that make no difference to either side."""
        for name in list(change.example):
            fewer = self.run({n: v for n, v in change.example.items() if n != name}, change.records)
            is_same = fewer.is_one and fewer.essence == change.essence and name != AS_OF
            if is_same and (isinstance(change.after.outputs, tuple) or fewer[2:4] == change[2:4]):
                change = fewer
        return change

    def _side(
        self, rulebook: Rulebook, asked: Decision | Product | None, example: Example, records: Sequence[Record] | None
    ) -> Side:
        if asked is None:
            return Side("absent")
        facts, day = rulebook.logic.facts, example.get(AS_OF)
        try:
            given = {n: facts[n].read(value) for n, value in example.items() if n in facts and n != AS_OF}
        except InputError:
            return Side("refused")
        case = Case(given, day if isinstance(day, date) else self.today, None, records)
        if isinstance(asked, Product):
            quote = rulebook.quote(asked.name, case)
            rules = (*quote.cells, *(cited.rule for step in quote.steps for cited in step.fired))
            return Side(quote.status, quote.outputs, rules, frozen(quote.outputs))
        return _decided(rulebook, asked, case)


def _decided(rulebook: Rulebook, decision: Decision, case: Case) -> Side:
    evaluation = Evaluation(rulebook.logic, case)
    try:
        rules, outputs = evaluation.conclusion(decision)
    except NoOutputsError as failure:
        return Side(failure.status)
    except (MissingFactError, UndatedError):
        return Side("needs_facts")
    is_unordered = isinstance(decision, Table) and decision.hit is Hit.COLLECT and isinstance(outputs, tuple)
    meaning = frozenset(Counter(map(frozen, outputs)).items()) if is_unordered else frozen(outputs)
    return Side("decided", outputs, tuple(rule.id for rule in rules), meaning)
