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
from engine.proof.examples import as_facts
from engine.rulebook import Rulebook
from engine.unknowns.outcome import frozen

Example = Mapping[str, Value]


class Side(NamedTuple):
    """What one of the two rulebooks makes of an example."""

    status: str
    """The ruling's status. It is `absent` if there is no such decision, and `refused` if a fact is not allowed."""
    outputs: Outputs | None = None
    rules: tuple[str, ...] = ()
    meaning: Hashable = None
    """The outputs in a form that can be compared. The order of a `collect` table's results does not count."""

    def to_json(self) -> Json:
        return {"status": self.status, "outputs": to_json(self.outputs), "rules": list(self.rules)}


class Change(NamedTuple):
    """An example, with what the old and the new rulebook make of it."""

    decision: str
    example: Example
    before: Side
    after: Side
    records: Sequence[Record] | None = None

    @property
    def is_real(self) -> bool:
        """Whether the status or the outputs differ between the two rulebooks."""
        return (self.before.status, self.before.meaning) != (self.after.status, self.after.meaning)

    @property
    def identity(self) -> Hashable:
        """A key that tells this change from others.

        For two lists of results, it is the rules of the results that they do not share.
        """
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
            {"record": kind, **{name: to_json(value) for name, value in fields.items()}}
            for kind, fields in self.records or ()
        ]
        body = {"decision": self.decision, "example": to_json(self.example)}
        sides = {"before": self.before.to_json(), "after": self.after.to_json()}
        return body | sides | ({} if self.records is None else {"records": records})


class Trial(NamedTuple):
    """One decision or product in two rulebooks, on which examples can be run."""

    old: Rulebook
    new: Rulebook
    one: Decision | Product | None
    """The old version, or None if it was added."""
    other: Decision | Product | None
    """The new version, or None if it was removed."""
    today: date
    """The date to use for an example that states none."""

    @property
    def name(self) -> str:
        return next(asked.name for asked in (self.other, self.one) if asked)

    def run(self, example: Example, records: Sequence[Record] | None = None) -> Change:
        before = self._side(self.old, self.one, example, records)
        after = self._side(self.new, self.other, example, records)
        return Change(self.name, example, before, after, records)

    def after(self, example: Example) -> Side:
        """Runs the example on the new rulebook alone."""
        return self._side(self.new, self.other, example, None)

    def as_reported(self, change: Change) -> Change:
        """Gives a change the facts that a caller could send, in place of single items' fields."""
        rulebook, asked = (self.new, self.other) if self.other else (self.old, self.one)
        assert asked
        return change._replace(example=_real(rulebook, asked, change.example))

    def trimmed(self, change: Change) -> Change:
        """Drops from a change's example the facts that make no difference to either side."""
        for name in list(change.example):
            fewer = self.run({n: v for n, v in change.example.items() if n != name}, change.records)
            is_same = fewer.is_real and fewer.identity == change.identity and name != AS_OF
            has_same_sides = (fewer.before, fewer.after) == (change.before, change.after)
            if is_same and (isinstance(change.after.outputs, tuple) or has_same_sides):
                change = fewer
        return change

    def _side(
        self, rulebook: Rulebook, asked: Decision | Product | None, example: Example, records: Sequence[Record] | None
    ) -> Side:
        if asked is None:
            return Side("absent")
        facts, day = rulebook.logic.facts, example.get(AS_OF)
        example = _real(rulebook, asked, example)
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


def _real(rulebook: Rulebook, asked: Decision | Product, example: Example) -> Example:
    """Puts the example's fields into their lists, and gives an item to each list that the ruling goes through."""
    logic = rulebook.logic
    roots = [asked] if isinstance(asked, Decision) else asked.decisions
    lists = {name for root in roots for link in logic.chain(root) for name in link.heading.lists}
    return as_facts(logic, example, lists - example.keys())


def _decided(rulebook: Rulebook, decision: Decision, case: Case) -> Side:
    evaluation = Evaluation(rulebook.logic, case)
    try:
        rules, outputs = evaluation.conclusion(decision)
    except NoOutputsError as failure:
        return Side(failure.status)
    except (MissingFactError, UndatedError):
        return Side("needs_facts")
    is_unordered = isinstance(decision, Table) and decision.hit is Hit.COLLECT and not decision.heading.each
    is_list = isinstance(outputs, tuple)
    meaning = frozenset(Counter(map(frozen, outputs)).items()) if is_unordered and is_list else frozen(outputs)
    return Side("decided", outputs, tuple(rule.id for rule in rules), meaning)
