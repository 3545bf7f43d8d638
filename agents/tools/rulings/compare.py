"""Sets products side by side: premiums from their calculators, and features from the rules."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from agents.tools.context import Context
from agents.tools.rulings.cases import Request, Subject, prepare
from agents.tools.rulings.decide import log
from agents.tools.rulings.ruling import Ruled, rule_on
from engine.actions import NEXT_BEST_ACTION, SUPPRESS
from engine.decisions.case import Case
from engine.decisions.decision import Decision, MissingFactError, NoOutputsError
from engine.evaluation.evaluator import Evaluation
from engine.facts.fact import Fact
from engine.facts.values import Json, Value, fold, to_json
from engine.pricing.product import Product
from engine.rulebook import Rulebook

PRODUCT = "product"


class Compared(NamedTuple):
    """One product in a comparison, with its quote and its features."""

    product: Product
    quote: Ruled | None
    """The product's quote. None if the case has facts that the product cannot take, such as a second adult."""
    features: Mapping[str, tuple[Fact, Value]]
    rulings: Sequence[Ruled]
    """The rulings that gave the features."""

    @property
    def total(self) -> Decimal | None:
        total = self.quote.ruling.results[0]["total"] if self.quote and self.quote.ruling.results else None
        return total if isinstance(total, Decimal) else None

    def to_json(self) -> Json:
        return {
            "product": self.product.name,
            "title": self.product.title,
            "total": to_json(self.total),
            "currency": self.product.currency,
            "ruling_id": self.quote.id if self.quote else None,
            "features": {name: to_json(value) for name, (_, value) in self.features.items()},
        }


def compare(context: Context, quotes: Sequence[tuple[Product, Ruled | None]], request: Request) -> list[Compared]:
    """Adds each product's features to its quote, and lists the cheapest first.

    The cheapest first. A feature is an output of any decision that the product and these facts settle.
    """
    found: dict[str, list[Ruled]] = {product.name: [] for product, _ in quotes}
    for decision in feature_decisions(context.rulebook):
        cases = {
            product.name: prepare(context, decision, replace(request, facts=facts, subject=Subject()))
            for product, _ in quotes
            if (facts := _as_facts(context.rulebook, decision, product)) is not None
        }
        if not any(_lacks_a_fact(context.rulebook, decision, prepared.case) for prepared in cases.values()):
            trials = {name: rule_on(context.rulebook, decision, prepared.case) for name, prepared in cases.items()}
            for name, trial in trials.items():
                if trial.ruling.status == "decided":
                    found[name].append(log(context, decision, cases[name], trial))
    compared = [Compared(p, quote, _features(context.rulebook, found[p.name]), found[p.name]) for p, quote in quotes]
    return sorted(compared, key=lambda one: (one.total is None, one.product.currency, one.total or 0))


def feature_decisions(rulebook: Rulebook) -> list[Decision]:
    """Lists the decisions that tell products apart and are no part of a price."""
    parts = (part for product in rulebook.products.values() for v in product.versions for part in v.decisions)
    pricing = {link for part in parts for link in rulebook.logic.chain(part)}
    return [
        decision
        for name, decision in rulebook.decisions.items()
        if decision not in pricing and name not in (NEXT_BEST_ACTION, SUPPRESS) and not decision.gives_list
        if decision.heading.products or PRODUCT in rulebook.inputs(decision)
    ]


def _lacks_a_fact(rulebook: Rulebook, decision: Decision, case: Case) -> bool:
    """Whether the decision reaches a missing fact. This is far quicker than a ruling, which works out every branch."""
    try:
        with suppress(NoOutputsError):
            Evaluation(rulebook.logic, case).conclusion(decision)
    except MissingFactError:
        return True
    return False


def _as_facts(rulebook: Rulebook, decision: Decision, product: Product) -> dict[str, Value] | None:
    """Gives the facts that tell the decision which product is meant. None if the decision is not for this product."""
    listed = decision.heading.products
    if listed and fold(product.name) not in map(fold, listed):
        return None
    if PRODUCT not in rulebook.inputs(decision):
        return {}
    fact = rulebook.logic.facts[PRODUCT]
    values = [value for value in fact.values or [product.name] if fold(value) == fold(product.name)]
    return {PRODUCT: values[0]} if values else None


def _features(rulebook: Rulebook, rulings: Sequence[Ruled]) -> dict[str, tuple[Fact, Value]]:
    """Collects the outputs of the rulings by name.

    An output that several decisions have, such as a verdict, is named with its decision.
    """
    features = {}
    shared = [name for decision in feature_decisions(rulebook) for name in decision.outputs]
    for ruling in (ruled.ruling for ruled in rulings):
        decision = rulebook.decisions[ruling.decision]
        for name, value in ruling.results[0].items():
            is_own = shared.count(name) == 1 or len(decision.heading.products) == 1
            features[name if is_own else f"{decision.name} {name}"] = decision.outputs[name], value
    return features
