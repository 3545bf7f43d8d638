"""The routes of the studio's forms: for facts, decisions, patterns, products, scenarios and clauses."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import AfterValidator, Field

from agents.authoring.studio import scenarios
from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.declaring import Kind, declarations, with_declaration
from agents.authoring.studio.markdown_clauses import clauses_of, with_clause
from agents.authoring.studio.setting_aside import with_set_aside
from agents.authoring.studio.studio import Studio
from agents.tools.rulings.ruling import today
from api.console.studio.rule_routes import TrialBody
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import NO_NULL, Body, Id, Queried, Text
from api.http.protocol.replying import json_reply
from api.server.caller import CALLER
from datamgr.rulebooks.draft import overtaken, version_of
from engine.errors import ConflictError, NotFoundError

LongText = Annotated[str, Field(max_length=100_000)]
Source = Annotated[str, Field(min_length=1, max_length=500, pattern=NO_NULL)]
DEEPEST = 8


def _as_plain(value: object, depth: int = 0) -> object:
    """Refuses anything but text, and lists and mappings of it."""
    if isinstance(value, dict | list) and depth < DEEPEST:
        for part in value.values() if isinstance(value, dict) else value:
            _as_plain(part, depth + 1)
    elif not (isinstance(value, str) or (value is None and not depth)):
        raise ValueError("A value is text, or a list or a mapping of texts")
    return value


class Declaration(Body):
    kind: Kind
    name: Id
    version: Id
    changes: dict[Id, Annotated[Any, AfterValidator(_as_plain)]] | None


class ScenarioEdit(Body):
    path: Id
    old: LongText | None = None
    text: LongText


class TriedCase(TrialBody):
    title: Text
    rulebook: Id
    """The rulebook that the case was tried on."""


class ClauseEdit(Body):
    document: Id
    version: Id
    number: int
    level: Annotated[int, Field(ge=1, le=6)] = 2
    heading: Text | None = None
    """None to remove the clause."""
    words: LongText = ""
    is_added: bool = False


class SettingAside(Body):
    source: Source
    reason: Text | None


def form_routes(studio: Studio) -> APIRouter:
    return together(_declaration_routes(studio), _scenario_routes(studio), _clause_routes(studio))


def saved(studio: Studio, files: Files, seen: Bench) -> Response:
    studio.save_all(files, seen, CALLER.get())
    return json_reply({"paths": list(files)})


def _declaration_routes(studio: Studio) -> APIRouter:
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)

    @reads.get("/declarations")
    def get_declarations(kind: Kind) -> Response:
        found = (one for one in declarations(studio.bench()).values() if one.kind == kind)
        return json_reply([one._asdict() | {"version": one.version} for one in found])

    @edits.post("/declarations")
    def post_declaration(body: Declaration) -> Response:
        bench = studio.bench()
        return saved(studio, with_declaration(bench, body.kind, body.name, body.changes, body.version), bench)

    return together(reads, edits)


def _scenario_routes(studio: Studio) -> APIRouter:
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)

    @reads.get("/scenario")
    def get_scenario(location: Annotated[str, Query(max_length=500)]) -> Response:
        path, text = scenarios.text_at(studio.bench(), location)
        return json_reply({"path": path, "text": text})

    @edits.put("/scenario")
    def put_scenario(edit: ScenarioEdit) -> Response:
        bench = studio.bench()
        return saved(studio, scenarios.with_scenario(bench, edit.path, edit.old, edit.text), bench)

    @edits.post("/scenarios")
    def post_tried_case(body: TriedCase) -> Response:
        bench = studio.bench()
        if bench.rulebook.hash != body.rulebook:
            raise ConflictError("The rules have changed since you tried this case. Try it again.")
        case = body.case(bench.rulebook)
        day = case.as_of or today(bench.rulebook)
        return saved(studio, scenarios.with_tried_case(bench, body.name, body.title, case.facts, day), bench)

    @edits.post("/suggestions")
    def post_suggestions() -> Response:
        bench = studio.bench()
        return saved(studio, scenarios.with_suggestions(bench), bench)

    return together(reads, edits)


def _clause_routes(studio: Studio) -> APIRouter:
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)

    def markdown(bench: Bench, name: str) -> tuple[str, bytes]:
        if not (path := bench.wordings.paths.get(name, "")).lower().endswith(".md"):
            raise NotFoundError("There is no such wording in Markdown.")
        return path, bench.wordings.content(name)

    @reads.get("/clauses")
    def get_clauses(name: Queried) -> Response:
        _, content = markdown(studio.bench(), name)
        clauses = [{"level": one.level, "heading": one.heading, "words": one.words} for one in clauses_of(content)]
        return json_reply({"version": version_of(content), "clauses": clauses})

    @edits.post("/clauses")
    def post_clause(edit: ClauseEdit) -> Response:
        bench = studio.bench()
        path, content = markdown(bench, edit.document)
        if edit.version != version_of(content):
            raise overtaken(path)
        new = (edit.level, edit.heading, edit.words) if edit.heading else None
        return saved(studio, {path: with_clause(content, edit.number, new, is_added=edit.is_added)}, bench)

    @edits.post("/set-aside")
    def post_set_aside(body: SettingAside) -> Response:
        bench = studio.bench()
        return saved(studio, with_set_aside(bench, {body.source: body.reason}), bench)

    return together(reads, edits)
