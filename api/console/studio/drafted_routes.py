"""The routes by which an analyst reviews drafted rules beside their clauses."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from agents.authoring.drafting import reviewing
from agents.authoring.drafting.doubts import doubts_on, scenarios_of
from agents.authoring.drafting.in_words import facts_in_words, rule_in_words
from agents.authoring.studio.bench import Bench
from agents.authoring.studio.changed_files import changed_lines
from agents.authoring.studio.studio import Studio
from agents.chat.answers.clauses import place
from agents.chat.answers.phrasebook.files import read_phrasebook
from agents.chat.answers.rulings import Composer
from agents.chat.desk import composer_for
from api.console.studio.draft_routes import Cells
from api.console.studio.form_routes import saved
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Body, Id, Text
from api.http.protocol.replying import json_reply

LONGEST_CLAUSE = 6000


class Acceptance(Body):
    seen: Annotated[list[Id], Field(min_length=1, max_length=2000)]


class Rejection(Body):
    seen: Id
    reason: Text | None = None


class Amendment(Body):
    seen: Id
    cells: Cells


def drafted_routes(studio: Studio) -> APIRouter:
    reads, edits = routes_for("analyst", "publisher"), routes_for("analyst", changes=True)
    phrasebook = read_phrasebook(None)

    @reads.get("/drafted")
    def get_drafted() -> Response:
        bench = studio.bench()
        composer = composer_for(bench.readable, phrasebook)
        told = [_rule(bench, composer, one) if one.rule else _file(bench, one) for one in reviewing.pending(bench)]
        return json_reply(told)

    @edits.post("/drafted/accept")
    def post_acceptance(body: Acceptance) -> Response:
        bench = studio.bench()
        return saved(studio, reviewing.accepted(bench, body.seen), bench)

    @edits.post("/drafted/reject")
    def post_rejection(body: Rejection) -> Response:
        bench = studio.bench()
        return saved(studio, reviewing.rejected(bench, body.seen, body.reason), bench)

    @edits.post("/drafted/edit")
    def post_amendment(body: Amendment) -> Response:
        bench = studio.bench()
        return saved(studio, reviewing.amended(bench, body.seen, body.cells), bench)

    return together(reads, edits)


def _file(bench: Bench, one: reviewing.Pending) -> dict[str, Any]:
    """A whole file that awaits review, with how it differs from the workspace's, or else with all its lines."""
    old, new = bench.root / one.file, bench.contents[one.file]
    lines = changed_lines(one.file, old.read_bytes() if old.is_file() else b"", new) or changed_lines(
        one.file, b"", new
    )
    return {"seen": one.seen, "file": one.file, "lines": lines, "doubts": []}


def _rule(bench: Bench, composer: Composer, one: reviewing.Pending) -> dict[str, Any]:
    clauses = [
        {"source": source, "place": place(composer.say, clause), "text": clause.text[:LONGEST_CLAUSE]}
        | {"document": clause.document, "page": clause.page}
        for source, clause in one.clauses.items()
    ]
    told = one._asdict() | {"clauses": clauses, "facts": [], "examples": []}
    decision = bench.readable.decisions.get(one.decision or "")
    rule = next((rule for rule in (decision.all_rules if decision else ()) if rule.id == one.rule), None)
    if decision is None or rule is None:
        mistakes = [mistake.message for mistake in bench.mistakes if mistake.location.startswith(one.file)]
        return told | {
            "words": "This rule cannot be read until its file's mistakes are mended.",
            "doubts": mistakes[:3],
        }
    examples = [
        {"name": result.scenario.name, "location": result.scenario.location, "failed": bool(result.failure)}
        | {"steps": result.scenario.lines}
        for result in (() if bench.mistakes else scenarios_of(bench, decision.name, rule))
    ]
    return told | {
        "words": rule_in_words(composer, decision, rule),
        "facts": list(facts_in_words(composer, rule)),
        "examples": examples,
        "doubts": doubts_on(bench, decision.name, rule, " ".join(clause.text for clause in one.clauses.values())),
    }
