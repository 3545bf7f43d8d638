"""Finds the decision that a product's drafted rules go into, and fits them to it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.draft import Declaration, Draft, DraftedRule, Example, Remark
from agents.authoring.drafting.writing import own_facts_part
from agents.authoring.studio.bench import Bench
from agents.chat.answers.verdicts import leaning_of
from datamgr.documents.parsing.citing import Text
from engine.decisions.decision import Decision
from engine.decisions.hit import Hit
from engine.decisions.table import Table
from engine.facts.values import fold
from engine.writing.written import written_rule

POLICY_STATUS = "policy_status"
_ON_THE_PERIOD = re.compile(
    r"(?i)^(?:policy period|period of (?:insurance|cover)|duration of (?:the )?(?:policy|cover))"
)


@dataclass(frozen=True)
class Host:
    """A product's decision on cover. It need not exist yet."""

    bench: Bench
    product: str
    name: str
    refusal: Mapping[str, str] | None = None
    """In a decision that an analyst wrote, the results with which it refuses a claim. None in a drafted one."""

    @property
    def decision(self) -> Decision | None:
        return self.bench.readable.decisions.get(self.name)

    @property
    def paths(self) -> Collection[str]:
        """The files that hold the product's drafted facts and decisions."""
        names = [name for name in (self.name, f"{self.product}_payout") if name in self.bench.written]
        facts = own_facts_part(self.bench, self.product)
        return {*(self.bench.grid(name).file for name in names), *(facts[:1] if facts else ())}

    @property
    def taken(self) -> set[str]:
        """The names that a new fact, value or rule must not have."""
        rulebook = self.bench.readable
        facts = rulebook.logic.facts
        own = [one for one in rulebook.decisions.values() if self.product in one.heading.products]
        benefit = facts.get(f"{self.product}.{v.BENEFIT}")
        names = {name.removeprefix(f"{self.product}.") for name in facts}
        return {*names, *(benefit.values if benefit else ()), *(fold(rule.id) for one in own for rule in one.rules)}

    @property
    def benefits(self) -> dict[str, str]:
        """The value of `benefit` that each cover was drafted with, by its source."""
        rules = self.decision.rules if self.decision and not self.refusal else ()
        return {
            source: str(test)
            for rule in rules
            for fact, test, _ in rule.conditions
            for source in rule.source
            if rule.results.get(v.VERDICT) == "covered" and fact.name == f"{self.product}.{v.BENEFIT}"
        }

    def fitted(self, draft: Draft) -> Draft:
        """The part of a draft that this decision can take.

        An analyst's own decision has its own facts for covers and waits, so it takes only the general exclusions.
        """
        if self.refusal is None:
            return draft
        kept = [rule for rule in draft.rules if rule.role == "exclusion" and v.BENEFIT not in rule.when]
        sources, tested = {rule.source for rule in kept}, {name for rule in kept for name in rule.when}
        why = f"It needs the facts of {self.name}, which was not drafted, so write its rule there."
        others = dict.fromkeys(Remark(rule.source, why) for rule in draft.rules if rule.source not in sources)
        return Draft(
            {name: one for name, one in draft.facts.items() if name in tested},
            [rule._replace(then=self.refusal) for rule in kept],
            [one._replace(expects=self.refusal) for one in draft.examples if one.source in sources],
            left_out=[*draft.left_out, *others],
        )

    def with_lapsed_policies(self, draft: Draft, text: Text) -> Draft:
        """Adds to a new decision the rule that an ended policy covers nothing, if a clause sets the policy's period."""
        rulebook = self.bench.readable
        status = rulebook.logic.facts.get(POLICY_STATUS)
        period = next((at for at, section in enumerate(text.sections) if _ON_THE_PERIOD.match(section.title)), None)
        roles = rulebook.settings.roles
        ended = [one for one in status.values if roles.plays("ended_policy", one)] if status else []
        ended = ended if status and status.values else list(roles.names("ended_policy"))
        if self.decision or period is None or not (draft.rules and ended) or (status and not status.assume):
            return draft
        source, because = text.source_of(period), "The policy is no longer in force."
        when = {POLICY_STATUS: ", ".join(ended)}
        rule = DraftedRule("cover", "in_force", "not-in-force", source, when, v.NOT_COVERED, because)
        example = Example("cover", source, "A policy that has ended", {POLICY_STATUS: ended[0]}, v.NOT_COVERED)
        declared: Declaration = {"type": "text", "assume": "active", "origin": "record"}
        shared = {} if status else {POLICY_STATUS: declared}
        return replace(draft + Draft(rules=[rule], examples=[example]), shared_facts=shared)


def host_of(bench: Bench, product: str) -> Host:
    names = [f"{product}_cover", f"{product}_wording"]
    decisions = bench.readable.decisions
    own = [one for one in decisions.values() if one.heading.products == (product,) and one.name in bench.written]
    own = [
        one for one in own if isinstance(one, Table) and one.hit is Hit.FIRST and bench.grid(one.name).form == "yaml"
    ]
    for decision in sorted(own, key=lambda one: (one.name not in names, -len(one.rules))):
        if decision.name in names and f"{product}.{v.VERDICT}" in bench.readable.logic.facts:
            return Host(bench, product, decision.name)
        if not decision.heading.each and (refusal := _refusal_in(bench, decision)):
            return Host(bench, product, decision.name, refusal)
    return Host(bench, product, next((name for name in names if name not in decisions), f"{product}_drafted"))


def _refusal_in(bench: Bench, decision: Decision) -> Mapping[str, str] | None:
    roles = bench.readable.settings.roles
    for rule in (rule for rule in decision.all_rules if not rule.formulas):
        then = written_rule(rule).then
        if any(roles.plays("verdict", name) and leaning_of(roles, one) == "adverse" for name, one in then.items()):
            return then
    return None
