"""Publishes rule files, once they pass `check` and their scenarios."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from agents.chat.rehearsal import rehearsals
from agents.citations.findings import citation_findings
from agents.citations.sources import cited_texts, wordings_of
from datamgr.rulebooks import Signature
from datamgr.store import Store
from engine.proof.check import check
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.scenarios.feature import Scenario, scenarios_in
from engine.scenarios.run import run_all


class Published(NamedTuple):
    rulebook: str
    obstacles: Sequence[str]
    """Empty where the rulebook is now live."""
    warnings: Sequence[str] = ()
    share: int | None = None

    def __str__(self) -> str:
        if self.obstacles:
            return "\n\n".join([*self.obstacles, "Nothing was published."])
        role = (
            ""
            if self.share is None
            else f" as a challenger, for {self.share}% of customers"
            if self.share
            else " in shadow"
        )
        return "\n\n".join([*self.warnings, f"Published rulebook {self.rulebook[:12]}{role}."])


def publish(
    store: Store,
    signed: Signature | None = None,
    *,
    accept_new_words: bool = True,
    share: int | None = None,
    drafted: tuple[RuleFiles, Sequence[Scenario]] | None = None,
) -> Published:
    """With a `share`, it becomes the challenger of the live rulebook. `drafted` stands in for the workspace's files.

    A publish that nobody asked for, on a save, must not accept a changed clause on the analyst's behalf.
    """
    after, known = store.rulebooks.live_number(), store.rulebooks.published_clauses()
    files, scenarios = drafted or (RuleFiles.in_folder(store.root), scenarios_in(store.root))
    wordings = wordings_of(store.root)
    findings = check(files, partial(citation_findings, wordings, known))
    if errors := [str(finding) for finding in findings if finding.severity == "error"]:
        return Published(files.hash, errors)
    rulebook = read_rulebook(files)
    with rehearsals() as conversations:
        run = run_all(scenarios, rulebook, conversations)
    # A workspace whose rules need no pin, or that has no rules, may have no scenarios.
    unpinned = run.gates(rulebook.settings.min_pinned).get("pinned")
    if obstacles := [*map(str, run.failures), *filter(None, [unpinned])]:
        return Published(rulebook.hash, obstacles)
    if share is None:
        clauses = cited_texts(wordings, rulebook) | ({} if accept_new_words else known)
        store.rulebooks.publish(rulebook, clauses, signed or Signature(), after)
    else:
        store.rulebooks.challenge(rulebook, share, signed or Signature())
    return Published(rulebook.hash, (), [str(finding) for finding in findings if finding.severity == "warning"], share)
