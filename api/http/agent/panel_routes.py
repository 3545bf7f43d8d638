"""The routes that start a panel, follow it and give its report."""

from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from agents.panel.jobs import PanelJobs
from agents.panel.personas import MOST_PERSONAS, Persona, Words, panels_in, read_personas, told_apart
from agents.panel.shelf import Reach
from agents.panel.transcript import Goal, Transcript
from api.http.access.routing import routes_for
from api.http.protocol.bodies import Body, Facts, Id, Name
from api.reports.panel import as_html
from api.server.caller import callers_facts
from api.server.live import Live
from engine.errors import InputError, NotFoundError, nearest


class PanelBody(Body):
    prompt: Words
    panel: Id | None = Field(None, description="The name of a file of personas in the workspace's panels/.")
    personas: Annotated[list[Persona], Field(min_length=1, max_length=MOST_PERSONAS)] | None = None
    ruling_id: Id | None = Field(None, description="A referred ruling, whose facts are the case.")
    facts: Facts | None = None
    rounds: int = Field(2, ge=0, le=10)
    goal_round: Goal = "decision"
    seed: int | None = Field(None, ge=0, lt=2**31)


def panel_routes(live: Live, jobs: PanelJobs) -> APIRouter:
    routes, root = routes_for("agent", "analyst", tags=["panels"]), live.store.root

    @routes.post("/v1/panels", summary="Put a case to a panel, as a job", status_code=202)
    def post_panel(body: PanelBody, response: Response) -> Transcript:
        from agents.panel.discussion import Brief, Discussion  # LangChain takes seconds to import.

        desk, files = live.current(), panels_in(root)
        if (body.panel is None) == (body.personas is None):
            raise InputError("Give the name of a panel, or else personas.")
        if body.panel and body.panel not in files:
            raise NotFoundError(f'There is no panel "{body.panel}".{nearest(body.panel, files)}')
        personas = read_personas(files[body.panel]) if body.panel else told_apart(body.personas or ())
        reach = Reach([files[body.panel].parent if body.panel else root / "panels", root], within=root)
        facts = callers_facts(desk.context.rulebook, body.facts)
        brief = Brief(body.prompt, personas, reach, body.rounds, body.goal_round, body.seed, facts, body.ruling_id)
        started = jobs.start(Discussion(desk, brief, jobs.model))
        response.headers["Location"] = f"/v1/panels/{started.id}"
        return started

    @routes.get("/v1/panels/{panel_id}", summary="What a panel has said so far, and its outcome")
    def get_panel(panel_id: Name) -> Transcript:
        return Transcript.model_validate(live.store.panels.get(panel_id))

    @routes.get("/v1/panels/{panel_id}/report", summary="The same as one HTML file", response_class=HTMLResponse)
    def get_report(panel_id: Name) -> str:
        return as_html(get_panel(panel_id))

    return routes
