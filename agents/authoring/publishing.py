"""Publishes rule files, once they pass `check` and their scenarios."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from agents.authoring.citations.findings import citation_findings
from agents.authoring.reverting import brought_back
from agents.chat.rehearsal import rehearsals
from agents.tools.documents.citations import cited_texts, wordings_of
from agents.tools.documents.policies import index_policies
from datamgr.documents.parsing.wordings import Wordings
from datamgr.rulebooks.store import Publication, Signature
from datamgr.store import Store
from engine.errors import UnavailableError
from engine.loading.assembly import Assembly, read_rulebook
from engine.loading.files import RuleFiles
from engine.proof.check import check_assembled
from engine.scenarios.feature import Scenario, scenarios_in
from engine.scenarios.run import run_all
from engine.unreviewed import why_not_publishable

_HELD_BY_A_ROLLBACK = (
    "A release was rolled back, so the files are not published by themselves. Run `rulebound revert` to put the live "
    "files back, or `rulebound publish` to publish these."
)


class Candidate(NamedTuple):
    """The files that are to be published."""

    files: RuleFiles
    scenarios: Sequence[Scenario]
    wordings: Wordings


class Published(NamedTuple):
    """The outcome of an attempt to publish. Its `str` is the message for the user."""

    rulebook: str
    obstacles: Sequence[str]
    """The reasons why nothing was published. It is empty where the rulebook is now live."""
    warnings: Sequence[str] = ()
    share: int | None = None
    awaits_review: bool = False

    def __str__(self) -> str:
        if self.obstacles:
            return "\n\n".join([*self.obstacles, "Nothing was published."])
        if self.share is None:
            role = ""
        elif self.share:
            role = f" as a challenger, for {self.share}% of customers"
        else:
            role = " in shadow"
        return "\n\n".join([*self.warnings, f"Published rulebook {self.rulebook[:12]}{role}."])


def publish(
    store: Store,
    signed: Signature | None = None,
    *,
    on_purpose: bool = True,
    share: int | None = None,
    drafted: Candidate | None = None,
) -> Published:
    """Checks the rule files, runs their scenarios and, if both pass, makes them the live rulebook.

    With a `share`, they become the challenger of the live rulebook. `drafted` stands in for the workspace's files.

    A publish that is not `on_purpose`, as on a save, neither undoes a rollback nor accepts a changed clause.
    """
    after, known = store.rulebooks.live_number(), store.rulebooks.published_clauses()
    root = store.root
    files, scenarios, wordings = drafted or Candidate(RuleFiles.in_folder(root), scenarios_in(root), wordings_of(root))
    if not on_purpose and store.rulebooks.withdrawn():
        return Published(files.hash, [_HELD_BY_A_ROLLBACK])
    assembly = Assembly(files)
    rulebook = assembly.rulebook()
    findings = check_assembled(assembly, rulebook, partial(citation_findings, wordings, known))
    errors = [str(finding) for finding in findings if finding.severity == "error"]
    if marks := rulebook.notes.unreviewed:
        return Published(files.hash, [*errors, why_not_publishable(marks)], awaits_review=True)
    if errors:
        return Published(files.hash, errors)
    with rehearsals() as conversations:
        run = run_all(scenarios, rulebook, conversations)
    # A workspace whose rules need no pin, or that has no rules, may have no scenarios.
    unpinned = run.gates(rulebook.settings.min_pinned).get("pinned")
    if obstacles := [*map(str, run.failures), *filter(None, [unpinned])]:
        return Published(rulebook.hash, obstacles)
    returning = brought_back(store, rulebook.files)
    signed = _with_authors(signed or Signature(), returning.values())
    warnings = [str(finding) for finding in findings if finding.severity == "warning"]
    warnings += [f"{path} held a change that was rolled back, and is published again." for path in returning]
    if share is None:
        store.rulebooks.publish(
            rulebook, cited_texts(wordings, rulebook) | ({} if on_purpose else known), signed, after
        )
    else:
        store.rulebooks.challenge(rulebook, share, signed)
    if on_purpose and not drafted and store.library.documents():
        warnings += index_published(store)
    return Published(rulebook.hash, (), warnings, share)


def publish_nothing(store: Store, signed: Signature) -> None:
    """Gives a new store a rulebook with no rules, so that the studio can open while its own still await review."""
    store.rulebooks.publish(read_rulebook(RuleFiles({})), {}, signed, None)


def promote_challenger(store: Store, live: Publication, signed: Signature) -> str:
    """Makes the challenger of this publication live for everybody, and gives its hash."""
    rulebook = store.rulebooks.read(live.challenger or "")
    clauses = cited_texts(wordings_of(store.root), rulebook) | live.clauses
    store.rulebooks.publish(rulebook, clauses, signed, live.number)
    return rulebook.hash


def _with_authors(signed: Signature, releases: Iterable[Publication]) -> Signature:
    """The signature, with the authors of the rolled-back releases whose changes are published again."""
    written = (signed.author, *(release.author for release in releases))
    names = dict.fromkeys(name for authors in written if authors for name in authors.split(", "))
    return signed._replace(author=", ".join(names) or None)


def index_published(store: Store) -> list[str]:
    """Indexes policies/, so that answers quote the clauses as they were just published."""
    try:
        return index_policies(store)
    except UnavailableError as error:
        return [f"{error} Until `rulebound ingest` is run, answers quote the clauses as they were."]
