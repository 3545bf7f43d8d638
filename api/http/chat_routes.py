"""The routes of chat, and of what users say of its answers."""

import json
import logging
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from fastapi.sse import EventSourceResponse, format_sse_event
from starlette.responses import Response

from agents.agent.settings import ModelSettings
from agents.chat.chat import chat
from agents.router.intents import INTENTS
from agents.tools.feedback import Opinion, give_feedback, overview
from api.http.bodies import ChatBody, FeedbackBody, ReviewBody
from api.http.exact_json import ExactRoute
from api.http.problems import problem_for
from api.http.replying import Key, once
from api.live import Live
from engine.errors import RuleboundError

log = logging.getLogger(__name__)


def chat_routes(live: Live, model: ModelSettings | None) -> APIRouter:
    routes = APIRouter(route_class=ExactRoute, tags=["chat"])

    @routes.post("/v1/chat", summary="Answer one message of a conversation")
    def post_chat(body: ChatBody, key: Key = None) -> Response:
        return once(live.store, key, ["chat", body], lambda: chat(live.current(), body.read(), model).to_json())

    @routes.post("/v1/chat/stream", summary="The same, with each step as a server-sent event")
    def post_chat_stream(body: ChatBody) -> Response:
        desk, events = live.current(), SimpleQueue[tuple[str, object]]()

        def answer() -> None:
            try:
                events.put(("reply", chat(desk, body.read(), model, lambda step: events.put(("step", step))).to_json()))
            except Exception as error:  # The stream must end, whatever went wrong.
                if not isinstance(error, RuleboundError):
                    log.exception("A streamed chat failed.")
                events.put(("error", error))

        Thread(target=answer, name="chat", daemon=True).start()
        first = events.get()
        if isinstance(first[1], Exception):
            return problem_for(first[1])

        def stream() -> Iterator[bytes]:
            name, told = first
            while name == "step":
                yield format_sse_event(event=name, data_str=json.dumps(told))
                name, told = events.get()
            data = bytes(problem_for(told).body).decode() if isinstance(told, Exception) else json.dumps(told)
            yield format_sse_event(event=name, data_str=data)

        return EventSourceResponse(stream(), headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})

    @routes.post("/v1/feedback", summary="Thumbs up or down for an answer", status_code=201)
    def post_feedback(body: FeedbackBody) -> JSONResponse:
        opinion = Opinion(body.helpful, body.turn_id, body.ruling_id, body.comment, body.intent)
        return JSONResponse(
            {"example_id": give_feedback(live.store, opinion, [*live.current().router.topics, *INTENTS])}, 201
        )

    @routes.get("/v1/feedback", summary="The latest opinions, and the router's proposed and accepted examples")
    def get_feedback() -> JSONResponse:
        return JSONResponse(overview(live.store))

    @routes.patch("/v1/examples/{example_id}", summary="Accept or reject an example for the router")
    def patch_example(example_id: str, body: ReviewBody) -> JSONResponse:
        live.store.feedback.review(example_id, body.status)
        live.refresh()
        return JSONResponse({"id": example_id, "status": body.status})

    return routes
