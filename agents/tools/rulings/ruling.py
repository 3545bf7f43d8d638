"""Rules on one case: a decision or a quote, with its explanation if that is wanted."""

from datetime import date, datetime
from functools import partial
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from agents.tools.rulings.delegation import with_inputs_asked, with_replies
from datamgr.outside import Outside
from engine.actions import NEXT_BEST_ACTION
from engine.advice import advising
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
    """A ruling, with its explanation and what the log adds to it."""

    ruling: Ruling
    explanation: Explanation | None = None
    id: str | None = None
    """The ruling's id in the log. None for a trial, which is not logged."""
    about: dict[str, Json] | None = None
    """Whose records supplied facts, and whether a "what if" overrode one."""
    body: dict[str, Json] | None = None
    """The ruling's JSON as it was logged."""

    def to_json(self) -> dict[str, Json]:
        if self.body:
            return self.body
        body = self.ruling.to_json()
        body["id"] = self.id
        return body | (self.about or {}) | (self.explanation.to_json() if self.explanation else {})


def today(rulebook: Rulebook) -> date:
    """Today's date in the rulebook's time zone."""
    return datetime.now(ZoneInfo(rulebook.settings.timezone)).date()


def asked_together(rulebook: Rulebook, name: str) -> list[Asked]:
    """Lists the decision or product of this name, if any. The next best action comes with its suppression."""
    names = advising(rulebook) if name == NEXT_BEST_ACTION and name in rulebook.decisions else [name]
    return [found for one in names if (found := rulebook.decisions.get(one) or rulebook.products.get(one))]


def rule_on(rulebook: Rulebook, asked: Asked, case: Case, *, explain: bool = False) -> Ruled:
    """Decides or quotes a case, without logging it or calling any outside service."""
    rule = rulebook.decide_in_full if isinstance(asked, Decision) else rulebook.quote
    ruling = with_inputs_asked(rulebook, case, rule(asked.name, case))
    if not explain:
        return Ruled(ruling)
    return Ruled(ruling, explain_ruling(rulebook.logic, asked, case, ruling, partial(rule, asked.name)))


def rule_with_replies(
    rulebook: Rulebook, outside: Outside, asked: Asked, case: Case, *, explain: bool = False
) -> tuple[Case, Ruled]:
    """Rules on a case, having asked any outside service whose answer matters. The case comes back with the answers."""
    rule = partial(rule_on, rulebook, asked, explain=explain)
    return with_replies(rulebook, outside, case, rule, lambda ruled: ruled.ruling.needs)
