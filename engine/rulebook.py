"""A rulebook: everything under rules/, compiled, under one content hash."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, TypeVar

from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.decisions.table import Table
from engine.errors import NotFoundError, nearest
from engine.evaluation.compiled.route import STOPS, Route, route_of
from engine.evaluation.logic import Logic
from engine.facts.values import fold
from engine.facts.vocabulary import Vocabulary
from engine.findings import Finding
from engine.judge import Judge
from engine.pricing.product import Product
from engine.requests import RequestType
from engine.settings import Settings
from engine.unreviewed import Unreviewed

Named = TypeVar("Named")
_unfilled = object.__new__


class SetAside(NamedTuple):
    """A clause that needs no rule, and an analyst's reason for saying so."""

    source: str
    reason: str
    location: str


class Fitted(NamedTuple):
    """What a score was fitted on, so that its predictions and its population can be watched."""

    decision: str
    target: str
    """The column that the score predicts."""
    outcome: str
    """The value of that column whose probability it gives."""
    shares: Mapping[str, Decimal]
    """For each row of its scorecard, the share of the training rows that it matched."""


class Notes(NamedTuple):
    """What the rule files say of the analysts' work, and what is wrong in them without keeping them from loading."""

    unreviewed: Sequence[Unreviewed] = ()
    set_aside: Sequence[SetAside] = ()
    findings: Sequence[Finding] = ()
    fitted: Sequence[Fitted] = ()


class Rulebook:
    def __init__(
        self,
        logic: Logic,
        vocabulary: Vocabulary,
        products: Mapping[str, Product],
        settings: Settings,
        files: Mapping[str, bytes],
        requests: Mapping[str, RequestType],
        notes: Notes,
    ) -> None:
        self.notes = notes
        self.logic, self.vocabulary, self.products = logic, vocabulary, products
        self.settings, self.files, self.requests = settings, files, requests
        self.decisions, self.hash = logic.decisions, logic.hash
        self._routes: dict[str, Route] = {}

    def decision(self, name: str) -> Decision:
        return _named("decision", name, self.decisions)

    def product(self, name: str) -> Product:
        return _named("product", name, self.products)

    def request(self, name: str) -> RequestType:
        return _named("request", name, self.requests)

    def decide(self, name: str, case: Case) -> Ruling:
        """Makes the ruling of a decision. Where the fast path can decide it, it is explained only if that is read."""
        try:
            values_of, outputs_of = self._routes[name]
        except KeyError:
            name = self.decision(name).name
            if name not in self._routes:
                self._routes[name] = route_of(self.logic, self.decisions[name])
            values_of, outputs_of = self._routes[name]
        if case.as_of is None:  # Its explanation might read the date, which must fail now and not later.
            return self.decide_in_full(name, case)
        try:
            outputs = outputs_of(values_of(case))
        except STOPS:
            return self.decide_in_full(name, case)
        ruling = _unfilled(Ruling)
        ruling.decision, ruling.status, ruling.outputs = name, "decided", outputs
        ruling.pending = self, case
        return ruling

    def decide_in_full(self, name: str, case: Case) -> Ruling:
        """Makes the same ruling as `decide`. It is the quicker way where the explanation is sure to be read."""
        return Judge(self.logic, case).rule(self.decision(name))

    def decide_among(self, name: str, rules: Sequence[str], case: Case) -> Ruling:
        """Makes the ruling of a table from only the rules with these ids, and without its `otherwise`."""
        table = self.decision(name)
        assert isinstance(table, Table)
        part = table.with_rules([rule for rule in table.rules if rule.id in rules], None)
        return replace(Judge(self.logic, case).rule(part), among=tuple(rules))

    def quote(self, name: str, case: Case) -> Ruling:
        from engine.pricing.quote import quote

        return quote(self.product(name), Judge(self.logic, case))

    def replacing(self, old: Decision, new: Decision) -> "Rulebook":
        """This rulebook with one decision changed, for trying the change out."""
        logic = replace(self.logic, decisions={**self.decisions, old.name: new})
        products = {name: product.replacing(old, new) for name, product in self.products.items()}
        return Rulebook(logic, self.vocabulary, products, self.settings, self.files, self.requests, self.notes)

    def vocabulary_of(self, subject: Decision | Product) -> Vocabulary:
        """The vocabulary in which to read facts for a decision or product, where `excess` may mean `motor.excess`."""
        products = subject.heading.products if isinstance(subject, Decision) else (subject.name,)
        return self.vocabulary.of_product(products[0] if len(products) == 1 else None)

    def inputs(self, subject: Decision | Product) -> Sequence[str]:
        """The facts that a ruling on this decision or product could use."""
        return (
            self.logic.inputs_of(subject)
            if isinstance(subject, Decision)
            else self.logic.inputs(subject.reads, subject.each)
        )


def _named(what: str, name: str, known: Mapping[str, Named]) -> Named:
    """Finds an item by its exact or folded name. `what` says in the error what was looked for."""
    found = [known[name]] if name in known else [item for key, item in known.items() if fold(key) == fold(name)]
    if not found:
        advice = nearest(name, known) or " This workspace has none under rules/."
        raise NotFoundError(f'No {what} is called "{name[:60]}".{advice}')
    return found[0]
