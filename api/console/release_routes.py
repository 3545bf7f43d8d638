"""The studio's routes that weigh the draft against the live rulebook, publish it and roll it back."""

from collections.abc import Iterator
from datetime import timedelta
from difflib import unified_diff
from itertools import islice
from typing import Any, Literal

from fastapi import APIRouter, Response

from agents.reverting import brought_back, differing, live_files, revert
from agents.simulation.populations import logged_rulings, stored_customers
from agents.simulation.simulate import simulate
from agents.studio.studio import Review, Studio
from agents.tools.rulings import today
from api.access.caller import CALLER, caller_name
from api.access.routing import routes_for, together
from api.console.draft_routes import attachment
from api.http.bodies import Body, Filter, Id, Text
from api.http.replying import json_reply
from api.live import Live
from api.reports.changes import change_cells, notes_on
from api.reports.render import money, render
from datamgr.log.rulings import Search
from datamgr.rulebooks import Signature
from engine.diff.changes import difference
from engine.errors import ConflictError

Population = Literal["customers", "rulings"]
RECENT, MOST_LINES = timedelta(days=30), 300


class Release(Body):
    version: Id
    """Of the draft that was reviewed, or of the rulebook to go back to."""
    note: Text | None = None


class Rollback(Release):
    live: Id
    """The rulebook that the page showed as live."""


def release_routes(live: Live, studio: Studio) -> APIRouter:
    reads, releases, store = routes_for("analyst", "publisher"), routes_for("publisher"), live.store

    def compared(population: Population | None, by: str | None) -> dict[str, Any]:
        old, new = live.current().context.rulebook, studio.bench().rulebook
        day, impact = today(new), []
        if population:
            recent = store.rulings.every(Search(since=day - RECENT))
            members = (
                stored_customers(store, [old, new], day)
                if population == "customers"
                else logged_rulings(store, [old, new], recent)
            )
            impact = simulate(old, new, members, day, by=by or None)
        found = difference(old, new, day)
        return {"changes": [change_cells(one) for one in found.changes], "notes": notes_on(found), "population": impact}

    @reads.get("/draft")
    def get_draft() -> Response:
        review = studio.review()
        return json_reply(
            {
                "version": review.version,
                "is_live": review.bench.files.hash == store.rulebooks.named("live"),
                "files": list(_changed_files(studio, review)),
                "facts": sorted(review.bench.readable.vocabulary),
            }
        )

    @reads.get("/gates")
    def get_gates() -> Response:
        bench = studio.bench()
        errors = [finding.to_json() for finding in bench.findings if finding.severity != "note"][:50]
        if bench.mistakes:
            return json_reply({"findings": errors, "passed": 0, "failures": [], "pinned": None})
        run = bench.run
        failures = [
            {"name": r.scenario.name, "location": r.scenario.location, "failure": r.failure} for r in run.failures
        ]
        pinned = run.gates(bench.rulebook.settings.min_pinned).get("pinned")
        return json_reply(
            {"findings": errors, "passed": len(run.results) - len(failures), "failures": failures, "pinned": pinned}
        )

    @reads.get("/difference")
    def get_difference(population: Population | None = None, by: Filter = None) -> Response:
        found = compared(population, by)
        for one in found["population"]:
            for part in (one, *one["groups"], *one["affected"]):
                part["cost"] = money(part["cost"], one["currency"])
        return json_reply(found)

    @reads.get("/report")
    def get_report(population: Population | None = None, by: Filter = None) -> Response:
        page = render("diff.html", old="the live rulebook", new="the draft", **compared(population, by))
        return attachment("what-changes.html", page.encode())

    @reads.get("/history")
    def get_history() -> Response:
        return json_reply([publication.to_json() for publication in store.rulebooks.history(200)])

    @releases.post("/publish")
    def post_publish(release: Release) -> Response:
        if (published := studio.publish(release.version, release.note, CALLER.get())).obstacles:
            raise ConflictError(str(published))
        live.refresh()
        return json_reply({"rulebook": published.rulebook})

    @releases.post("/rollback")
    def post_rollback(rollback: Rollback) -> Response:
        signed = Signature(caller_name(), rollback.note, caller_name())
        publication = store.rulebooks.roll_back(rollback.version, signed, rollback.live)
        live.refresh()
        return json_reply(publication.to_json())

    @releases.post("/revert")
    def post_revert(release: Release) -> Response:
        if release.version != studio.review().version:
            raise ConflictError("The files have changed since you reviewed them. Review them again.")
        signed = Signature(caller_name(), "The files were put back as they are live.", caller_name())
        return json_reply({"files": revert(store, signed).paths})

    return together(reads, releases)


def _changed_files(studio: Studio, review: Review) -> Iterator[dict[str, Any]]:
    """Every file that a publish would change, whether it was edited in the studio or not."""
    store, drafts, new = studio.store, {file.path: file for file in review.draft}, review.bench.contents
    live, returning = live_files(store), brought_back(store, review.bench.files.contents)
    for path in sorted({*drafts, *differing(live, review.bench.files.contents)}):
        draft, saved = drafts.get(path), store.root / path
        # A rulebook holds no scenarios, so a feature file is compared with the workspace's.
        old = saved.read_bytes() if path.startswith("features/") and saved.is_file() else live.get(path, b"")
        yield {
            "path": path,
            "version": draft and draft.version,
            "authors": draft.authors if draft else [],
            "lines": _lines(path, old, new.get(path, b"")),
            "outdated": draft is not None and studio.is_outdated(draft),
            "rolled_back": path in returning,
        }


def _lines(path: str, old: bytes, new: bytes) -> list[str]:
    if path.lower().endswith((".xlsx", ".xlsm")):
        return []
    before, after = (content.decode(errors="replace").splitlines() for content in (old, new))
    return list(islice(unified_diff(before, after, lineterm="", n=2), 2, MOST_LINES))
