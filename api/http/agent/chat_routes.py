"""The routes of chat, and of what users say of its answers."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from starlette.responses import Response

from agents.chat.chat import chat
from agents.llm.settings import ModelSettings
from agents.tools.feedback import Opinion, give_feedback, overview
from api.http.access.routing import routes_for, together
from api.http.protocol import replies
from api.http.protocol.bodies import ChatBody, FeedbackBody, Name, ReviewBody
from api.http.protocol.replying import Key, once
from api.http.protocol.streaming import streamed
from api.server.live import Live


def chat_routes(live: Live, model: ModelSettings | None) -> APIRouter:
    routes = routes_for("agent", "analyst", "crm", tags=["chat"])
    review = routes_for("analyst", changes=True, tags=["chat"])

    @routes.post("/v1/chat", summary="Answer one message of a conversation", response_model=replies.ChatReply)
    def post_chat(body: ChatBody, key: Key = None) -> Response:
        return once(live.store, key, ["chat", body], lambda: chat(live.current(), body.read(), model).to_json())

    @routes.post(
        "/v1/chat/stream",
        summary="The same, with each step as a server-sent event",
        response_class=Response,
        responses={200: {"content": {"text/event-stream": {}}}},
    )
    def post_chat_stream(body: ChatBody) -> Response:
        desk = live.current()
        return streamed(lambda watch: chat(desk, body.read(), model, watch).to_json())

    @routes.post("/v1/feedback", summary="Thumbs up or down for an answer", status_code=201)
    def post_feedback(body: FeedbackBody) -> JSONResponse:
        opinion = Opinion(body.helpful, body.turn_id, body.ruling_id, body.comment, body.intent)
        targets = live.current().router.targets
        return JSONResponse({"example_id": give_feedback(live.store, opinion, targets)}, 201)

    @review.get("/v1/feedback", summary="The latest opinions, and the router's proposed and accepted examples")
    def get_feedback() -> JSONResponse:
        return JSONResponse(overview(live.store))

    @review.patch("/v1/examples/{example_id}", summary="Accept or reject an example for the router")
    def patch_example(example_id: Name, body: ReviewBody) -> JSONResponse:
        live.store.feedback.review(example_id, body.status)
        live.refresh()
        return JSONResponse({"id": example_id, "status": body.status})

    return together(routes, review)
