"""Proposes new propensities from the acceptance of offers, and simulates what they would change."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from agents.analysis.learning.acceptance import Acceptance, a_year_ago, acceptance, segment_fact
from agents.analysis.simulation.populations import logged_rulings
from agents.analysis.simulation.simulate import simulate
from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.editing import with_cells_set
from agents.tools.rulings.ruling import today
from datamgr.log.rulings import Search
from datamgr.store import Store
from engine.actions import NEXT_BEST_ACTION
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.unreviewed import UNREVIEWED

RULINGS_SIMULATED = 1000
_PROPENSITY = "then propensity"


class Change(NamedTuple):
    rule: str
    before: str
    after: str


class Proposal(NamedTuple):
    """What the outcomes show, and the rule files that follow from it."""

    segment: Fact | None
    since: date
    observed: Sequence[Acceptance]
    changes: Sequence[Change]
    files: Files

    def to_json(self) -> dict[str, Any]:
        return {
            "by": self.segment and self.segment.name,
            "since": self.since.isoformat(),
            "acceptance": [row for one in self.observed for row in one.rows()],
            "changes": [one._asdict() for one in self.changes],
        }


def proposal(store: Store, bench: Bench, by: str | None = None, since: date | None = None) -> Proposal:
    """Gives each rule with enough offers the propensity that was observed, and marks it unreviewed."""
    rulebook = bench.rulebook
    segment, since = segment_fact(rulebook, by), since or a_year_ago(rulebook)
    observed = acceptance(store, rulebook, segment, since)
    learnt = {(one.rule, fold(one.action)): _propensity(one, segment) for one in observed if one.is_enough}
    grid, changes, files = bench.grid(NEXT_BEST_ACTION), [], dict[str, bytes | None]()
    for number, (row, rule) in enumerate(zip(grid.rows, rulebook.decision(NEXT_BEST_ACTION).all_rules, strict=False)):
        title = next((title for title in row.cells if fold(title) == fold(_PROPENSITY)), _PROPENSITY)
        action, before = rule.results.get("action"), row.cells.get(title)
        after = learnt.get((rule.id, fold(action))) if isinstance(action, str) else None
        if before and after and after != before:
            changes.append(Change(rule.id, before, after))
            cells = {title: after, UNREVIEWED: "yes"}
            files[grid.file] = with_cells_set(bench.with_files(files), NEXT_BEST_ACTION, number, cells)
    return Proposal(segment, since, observed, changes, files)


def effect(store: Store, bench: Bench, proposed: Proposal) -> dict[str, Any]:
    """What the proposal changes in the latest logged rulings, and the scenarios that it makes fail."""
    if not proposed.files:
        return {"population": [], "failing": []}
    after = bench.with_files(proposed.files)
    rulebooks = [bench.rulebook, after.rulebook]
    latest = logged_rulings(
        store, rulebooks, store.rulings.page(Search(decision=NEXT_BEST_ACTION), limit=RULINGS_SIMULATED)
    )
    impact = simulate(bench.rulebook, after.rulebook, latest, today(bench.rulebook), names=[NEXT_BEST_ACTION])
    failed_before = {result.scenario.location for result in bench.run.failures} if after.run.failures else set()
    failing = (result.scenario for result in after.run.failures if result.scenario.location not in failed_before)
    return {"population": impact, "failing": [f"{one.name} ({one.location})" for one in failing]}


def _propensity(observed: Acceptance, segment: Fact | None) -> str:
    """The text of a rule's propensity: one figure, or one for each segment where they differ."""
    estimates = observed.estimates_by_segment
    if not (segment and estimates):
        return f"{observed.estimate}%"
    cases = (f"if {segment.name} = {json.dumps(value)} then {share}% else " for value, share in estimates.items())
    return f"= {''.join(cases)}{observed.estimate}%"
