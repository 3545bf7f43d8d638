"""The studio's routes that weigh the draft against the live rulebook, publish it and roll it back."""

from typing import Any

from fastapi import APIRouter, Response

from agents.analysis.comparing import Stored, Trying, compare_rulebooks
from agents.authoring.reverting import revert
from agents.authoring.studio.changed_files import changed_files
from agents.authoring.studio.studio import Studio
from api.console.studio.draft_routes import attachment
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Filter, Id, Text
from api.http.protocol.replying import json_reply
from api.reports.changes import change_cells, notes_on
from api.reports.render import money, render
from api.server.caller import CALLER, caller_name
from api.server.live import Live
from datamgr.rulebooks.store import Signature
from engine.errors import ConflictError


class Release(Body):
    version: Id
    """The version of the draft that was reviewed, or the rulebook to go back to."""
    note: Text | None = None


class Rollback(Release):
    live: Id
    """The rulebook that the page showed as live."""


def release_routes(live: Live, studio: Studio) -> APIRouter:
    return together(_review_routes(live, studio), _publisher_routes(live, studio))


def _review_routes(live: Live, studio: Studio) -> APIRouter:
    """The routes that show the draft, its checks, its effect and the history of releases."""
    reads, store = routes_for("analyst", "publisher"), live.store

    def compared(population: Stored | None, by: str | None) -> dict[str, Any]:
        old, new = live.current().context.rulebook, studio.bench().rulebook
        found, impact = compare_rulebooks(
            old, new, lambda: store, Trying(population, by=by or None) if population else None
        )
        return {"changes": [change_cells(one) for one in found.changes], "notes": notes_on(found), "population": impact}

    @reads.get("/draft")
    def get_draft() -> Response:
        review = studio.review()
        return json_reply(
            {
                "version": review.version,
                "is_live": review.bench.files.hash == store.rulebooks.named("live"),
                "files": list(changed_files(studio, review)),
                "discarded": [{"path": one.path, "authors": one.authors} for one in store.draft.discarded().values()],
                "facts": sorted(review.bench.readable.vocabulary),
            }
        )

    @reads.get("/gates")
    def get_gates() -> Response:
        bench = studio.bench()
        shown = (one for one in bench.findings if one.severity != "note" and one.code != "unreviewed")
        told = {"findings": [one.to_json() for one in shown][:50], "unreviewed": len(bench.readable.notes.unreviewed)}
        if bench.mistakes:
            return json_reply(told | {"passed": 0, "failures": [], "unpinned": 0})
        run = bench.run
        failures = [
            {"name": r.scenario.name, "location": r.scenario.location, "failure": r.failure} for r in run.failures
        ]
        unpinned = len(run.unpinned) if "pinned" in run.gates(bench.rulebook.settings.min_pinned) else 0
        return json_reply(
            told | {"passed": len(run.results) - len(failures), "failures": failures, "unpinned": unpinned}
        )

    @reads.get("/difference")
    def get_difference(population: Stored | None = None, by: Filter = None) -> Response:
        found = compared(population, by)
        for one in found["population"]:
            for part in (one, *one["groups"], *one["affected"]):
                part["cost"] = money(part["cost"], one["currency"])
        return json_reply(found)

    @reads.get("/report")
    def get_report(population: Stored | None = None, by: Filter = None) -> Response:
        page = render("diff.html", old="the live rulebook", new="the draft", **compared(population, by))
        return attachment("what-changes.html", page.encode())

    @reads.get("/history")
    def get_history() -> Response:
        return json_reply([publication.to_json() for publication in store.rulebooks.history(200)])

    return reads


def _publisher_routes(live: Live, studio: Studio) -> APIRouter:
    """The routes that publish, roll back and revert."""
    releases, store = routes_for("publisher"), live.store

    @releases.post("/publish")
    def post_publish(release: Release) -> Response:
        published = studio.publish(release.version, release.note, CALLER.get())
        if published.obstacles:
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

    return releases
