"""The routes of what a call leaves behind: its requests and its note."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from agents.chat.chat import state_of
from agents.chat.serving.wrap_up import note_of
from agents.tools.records.contacts import save_note
from agents.tools.records.requests import make_request, read_collected
from agents.tools.rulings.cases import Subject
from api.http.access.routing import routes_for
from api.http.protocol import replies
from api.http.protocol.bodies import Filter, Limit, Name, NoteBody, RequestBody
from api.http.protocol.replying import Key, json_reply, once
from api.server.live import Live
from datamgr.records.values import record_to_json
from datamgr.requests.store import RequestRow
from engine.errors import NotFoundError

After = Annotated[int, Query(ge=0, lt=2**31, description="The `after` of the last reply, to get only what is new.")]


def request_routes(live: Live) -> APIRouter:
    routes, requests = routes_for("agent", "crm", changes=True, tags=["requests"]), live.store.requests

    @routes.post("/v1/requests", summary="Make a request", status_code=201, response_model=replies.Request)
    def post_request(body: RequestBody, key: Key = None) -> Response:
        def make() -> object:
            context = live.current().context
            kind = context.rulebook.request(body.request)
            facts = read_collected({fact.name: fact for fact in kind.collect}, body.facts or {})
            return make_request(context, kind, Subject(body.customer_id, body.policy_id, claim_id=body.claim_id), facts)

        return once(live.store, key, ["request", body], make, 201)

    @routes.get("/v1/requests", summary="The requests in the order of their making", response_model=replies.Requests)
    def get_requests(
        after: After = 0, limit: Limit = 100, queue: Filter = None, customer_id: Filter = None
    ) -> Response:
        page = requests.page(after, limit, queue, customer_id)
        return json_reply({"results": [_stored(row) for row in page], "after": page[-1].number if page else after})

    @routes.get("/v1/requests/{request_id}", summary="One request", response_model=replies.StoredRequest)
    def get_request(request_id: Name) -> Response:
        return json_reply(_stored(requests.get(request_id)))

    @routes.get(
        "/v1/conversations/{conversation_id}/note", summary="The call's note so far", response_model=replies.Note
    )
    def get_note(conversation_id: Name) -> Response:
        desk = live.current()
        state = state_of(desk, conversation_id)
        if not state.turns:
            raise NotFoundError(f'There is no conversation "{conversation_id[:60]}".')
        return json_reply(note_of(desk.context, desk.composer(state.locale), state)._asdict())

    @routes.post("/v1/notes", summary="Save a note to a customer's history", status_code=201)
    def post_note(body: NoteBody, key: Key = None) -> Response:
        def save() -> object:
            return record_to_json(save_note(live.current().context, body.customer_id, body.text, body.call_id))

        return once(live.store, key, ["note", body], save, 201)

    return routes


def _stored(row: RequestRow) -> dict[str, object]:
    return row.body | {"number": row.number, "delivery": row.delivery}
