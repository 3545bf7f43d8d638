"""The studio's routes that show and try the rules, as drafted."""

import re
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from agents.authoring.studio.bench import Bench
from agents.authoring.studio.declaring import declarations
from agents.authoring.studio.feeding import feeders
from agents.authoring.studio.placing import placed
from agents.authoring.studio.studio import Studio
from agents.chat.answers.phrasebook.files import read_phrasebook
from agents.chat.answers.rulings import Composer
from agents.chat.desk import composer_for
from agents.tools.rulings.ruling import Asked, rule_with_replies, today
from api.console.desk.cards import trial_card
from api.console.fields import form
from api.http.access.routing import routes_for
from api.http.protocol.bodies import Body, Day, Facts, Filter, Id, Name
from api.http.protocol.replying import json_reply
from datamgr.rulebooks.draft import version_of
from engine.decisions.case import Case
from engine.facts.dates import read_date
from engine.rulebook import Rulebook
from engine.writing.grid import RuleGrid, file_of

PAGE, MOST_SHEET_ROWS, MOST_FINDINGS = 100, 200, 500


class TrialBody(Body):
    name: Id
    facts: Facts
    as_of: Day | None = None
    quote: bool = False

    def asked_in(self, rulebook: Rulebook) -> Asked:
        return rulebook.product(self.name) if self.quote else rulebook.decision(self.name)

    def case(self, rulebook: Rulebook) -> Case:
        vocabulary = rulebook.vocabulary_of(self.asked_in(rulebook))
        return Case(vocabulary.read(self.facts), read_date(self.as_of) if self.as_of else today(rulebook))


def rule_routes(studio: Studio) -> APIRouter:
    routes, phrasebook = routes_for("analyst", "publisher"), read_phrasebook(None)

    def composer(bench: Bench) -> Composer:
        return composer_for(bench.readable, phrasebook)

    @routes.get("/rules")
    def get_rules() -> Response:
        bench, drafted = studio.bench(), studio.store.draft.files()
        decisions = [_about(bench, name) for name in dict.fromkeys([*bench.written, *bench.readable.decisions])]
        return json_reply(
            {
                "decisions": [one | {"drafted": one["file"] in drafted} for one in decisions],
                "products": [{"name": one.name, "title": one.title} for one in bench.readable.products.values()],
                "feeders": feeders(bench.readable),
                "unreviewed": len(bench.readable.notes.unreviewed),
                "files": [path for path in sorted(bench.contents) if path.startswith("rules/")],
            }
        )

    @routes.get("/findings")
    def get_findings() -> Response:
        return json_reply([finding.to_json() for finding in studio.bench().findings[:MOST_FINDINGS]])

    @routes.get("/decisions/{name}")
    def get_decision(
        name: Name, start: Annotated[int, Query(ge=0)] = 0, q: Filter = None, at: Filter = None
    ) -> Response:
        """One page of a decision's rules. `q` filters them, and `at` turns to the page that holds a rule."""
        bench = studio.bench()
        grid, words = bench.grid(name), (q or "").casefold().split()
        rows = [
            (n, row)
            for n, row in enumerate(grid.rows)
            if not words or _has_all_words(" ".join(row.cells.values()), words)
        ]
        for position, (_, row) in enumerate(rows):
            if at and at in (row.cells.get("id"), row.at):
                start = position // PAGE * PAGE
                break
        decision = bench.readable.decisions.get(name)
        return json_reply(
            _about(bench, name)
            | {"file": grid.file, "form": grid.form, "version": version_of(bench.contents.get(grid.file))}
            | {"columns": _columns(grid), "start": start, "page": PAGE, "count": len(rows)}
            | {"rows": [{"number": n, "cells": row.cells, "at": row.at} for n, row in rows[start : start + PAGE]]}
            | {
                "fields": form(composer(bench), decision) if decision else [],
                "names": _names_for_columns(bench, name),
            }
        )

    @routes.get("/decisions/{name}/findings")
    def get_placed(name: Name) -> Response:
        bench = studio.bench()
        found = placed(bench.grid(name), _about(bench, name)["location"], bench.findings)
        return json_reply([finding.to_json() | {"cells": cells} for finding, cells in found][:MOST_FINDINGS])

    @routes.get("/products/{name}")
    def get_product(name: Name) -> Response:
        bench = studio.bench()
        product = bench.readable.product(name)
        sheets = bench.sheets_of(file := bench.rates_file(product))
        told = {"title": product.title, "currency": product.currency, "file": file}
        return json_reply(
            told
            | {
                "version": version_of(bench.contents.get(file)),
                "sheets": [{"name": sheet.name, "rows": sheet.rows[:MOST_SHEET_ROWS]} for sheet in sheets],
                "fields": form(composer(bench), product),
            }
        )

    @routes.post("/trial")
    def post_trial(body: TrialBody) -> Response:
        bench = studio.bench()
        rulebook = bench.rulebook
        _, ruled = rule_with_replies(rulebook, studio.store.outside, body.asked_in(rulebook), body.case(rulebook))
        return json_reply(trial_card(composer(bench), ruled.ruling, is_quote=body.quote) | {"rulebook": rulebook.hash})

    @routes.get("/scenarios")
    def get_scenarios() -> Response:
        run = studio.bench().run
        results = [
            {"name": one.scenario.name, "location": one.scenario.location, "failure": one.failure}
            | {"is_draft": one.scenario.draft}
            for one in run.results
        ]
        unpinned = [
            {"decision": decision.name, "rule": rule.id, "because": rule.because.text}
            for decision, rule in run.unpinned
        ]
        return json_reply({"results": results, "unpinned": unpinned, "rules": run.rules})

    return routes


def _columns(grid: RuleGrid) -> list[str]:
    """The columns to show. A rule in YAML can always be given a source."""
    return list(dict.fromkeys([*grid.columns, *(["source"] if grid.form == "yaml" else [])]))


def _names_for_columns(bench: Bench, name: str) -> dict[str, list[str]]:
    """What a new column may test, which includes other decisions' outputs, and what it may give."""
    rulebook = bench.readable
    declared = sorted(one.name for one in declarations(bench).values() if one.kind == "fact")
    chained = sorted(output for output, (owner, *_) in rulebook.logic.chained.items() if owner != name)
    return {"when": sorted({*declared, *rulebook.logic.patterns}) + chained, "then": declared}


def _has_all_words(text: str, words: list[str]) -> bool:
    return all(word in text.casefold() for word in words)


def _about(bench: Bench, name: str) -> dict[str, Any]:
    decision = bench.readable.decisions.get(name)
    location = decision.heading.location if decision else bench.written[name].at
    return {
        "name": name,
        "title": decision.heading.title if decision else None,
        "location": location,
        "file": file_of(location),
        "group": re.sub(r"^rules/?|/?[^/]*$", "", file_of(location)),
        "rules": len(decision.all_rules) if decision else None,
        "hit": str(getattr(decision, "hit", "steps")) if decision else None,
    }
