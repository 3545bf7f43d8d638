"""Rules on one case: a decision or a quote, with its explanation if that is wanted."""

from datetime import date, datetime
from functools import partial
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from agents.tools.delegation import with_inputs_asked
from engine.decisions.case import Case
from engine.decisions.decision import Decision
from engine.decisions.ruling import Ruling
from engine.explanation import Explanation
from engine.explanation import explain as explain_ruling
from engine.facts.values import Json
from engine.pricing.product import Product
from engine.rulebook import Rulebook

Asked: TypeAlias = Decision | Product


class Ruled(NamedTuple):
    ruling: Ruling
    explanation: Explanation | None = None
    id: str | None = None
    """None for a trial, which is not logged."""
    about: dict[str, Json] | None = None
    """Whose records supplied facts, and whether a "what if" overrode one."""
    body: dict[str, Json] | None = None
    """As it was logged."""

    def to_json(self) -> dict[str, Json]:
        if self.body:
            return self.body
        body = self.ruling.to_json()
        body["id"] = self.id
        return body | (self.about or {}) | (self.explanation.to_json() if self.explanation else {})


def today(rulebook: Rulebook) -> date:
    return datetime.now(ZoneInfo(rulebook.settings.timezone)).date()


def rule_on(rulebook: Rulebook, asked: Asked, case: Case, *, explain: bool = False) -> Ruled:
    rule = rulebook.decide if isinstance(asked, Decision) else rulebook.quote
    ruling = with_inputs_asked(rulebook, case, rule(asked.name, case))
    if not explain:
        return Ruled(ruling)
    parts = [asked] if isinstance(asked, Decision) else [d for version in asked.versions for d in version.decisions]
    explanation = explain_ruling(rulebook.logic, list(dict.fromkeys(parts)), case, ruling, partial(rule, asked.name))
    return Ruled(ruling, explanation)
