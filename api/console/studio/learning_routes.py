"""The studio's routes that learn from data: they fit a score, propose propensities, and watch both."""

from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel

from agents.authoring.studio.studio import Studio
from agents.tools.rulings.ruling import today
from api.http.access.routing import routes_for, together
from api.http.protocol.bodies import Id
from api.http.protocol.replying import json_reply
from api.reports.render import money, render
from api.server.caller import CALLER
from api.server.live import Live
from engine.actions import NEXT_BEST_ACTION


class Fitting(BaseModel):
    file: UploadFile | None = None
    """Without a file, the score is fitted on the stored customers."""
    name: Id
    target: Id
    outcome: Id | None = None
    against: Id | None = None
    include: str = ""
    """This and the next two are headers, one on each line."""
    exclude: str = ""
    by: str = ""


# The handlers import what they call, because scikit-learn and SciPy would add seconds to the server's start.
def learning_routes(live: Live, studio: Studio) -> APIRouter:
    reads, edits, store = routes_for("analyst", "publisher"), routes_for("analyst", changes=True), live.store
    uploads = routes_for("analyst", changes=True, uploads=True)

    @uploads.post("/scores")
    def post_score(form: Annotated[Fitting, Form(media_type="multipart/form-data")]) -> Response:
        from agents.analysis.learning.fitting import Choices
        from agents.analysis.learning.sample import customers_source, file_source
        from agents.authoring.learning.scores import Wanted, fitted_score

        bench, file = studio.bench(), form.file
        mark = bench.rulebook.settings.decimal_mark
        source = file_source(file.filename or "", file.file.read(), mark) if file else customers_source(store)
        choices = Choices(form.include.splitlines(), form.exclude.splitlines(), form.by.splitlines())
        score = fitted_score(bench, source, Wanted(form.name, form.target, form.outcome, choices, form.against, True))
        studio.save_all(score.files, bench, CALLER.get())
        found = score.to_json()
        return json_reply(found | {"report": render("fit.html", **found)})

    @reads.get("/scores")
    def get_scores() -> Response:
        from agents.analysis.learning.watching import watch_scores

        rulebook = live.current().context.rulebook
        return json_reply(watch_scores(store, rulebook, today(rulebook)))

    @reads.get("/acceptance")
    def get_acceptance() -> Response:
        from agents.analysis.learning.acceptance import a_year_ago, acceptance, segment_fact

        rulebook = live.current().context.rulebook
        if NEXT_BEST_ACTION not in rulebook.decisions:
            return json_reply([])
        observed = acceptance(store, rulebook, segment_fact(rulebook, None), a_year_ago(rulebook))
        return json_reply([row for one in observed for row in one.rows()])

    @edits.post("/propensities")
    def post_propensities() -> Response:
        from agents.authoring.learning.propensities import effect, proposal

        bench = studio.bench()
        proposed = proposal(store, bench)
        found = proposed.to_json() | effect(store, bench, proposed)
        studio.save_all(proposed.files, bench, CALLER.get())
        for one in found["population"]:
            one["cost"] = money(one["cost"], one["currency"])
        return json_reply(found)

    return together(reads, edits, uploads)
