"""The routes of a CRM: the next best action, and what became of it."""

from hashlib import sha256

from fastapi import APIRouter, Response

from agents.llm.settings import ModelSettings
from agents.tools.records.events import record_event
from agents.tools.rulings.outcomes import Outcome, OutcomeKind, record_outcome, undo_outcome
from api.http.access.routing import routes_for
from api.http.protocol import replies
from api.http.protocol.bodies import ActionBody, BatchBody, EventBody, OutcomeBody, Queried
from api.http.protocol.replying import Key, json_reply, once
from api.server.live import Live
from datamgr.records.values import record_to_json
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.values import Json


def action_routes(live: Live, model: ModelSettings | None) -> APIRouter:
    routes = routes_for("agent", "crm", tags=["next best action"])
    changes = routes_for("agent", "crm", changes=True, tags=["next best action"])

    @routes.post("/v1/next-best-action", summary="Choose what to do for a customer", response_model=replies.Advice)
    def post_next_best_action(body: ActionBody, key: Key = None) -> Response:
        return once(live.store, key, ["action", body], lambda: body.advice(live.current(), model))

    @routes.post("/v1/next-best-action/batch", summary="The same for many customers, in order")
    def post_batch(body: BatchBody, key: Key = None) -> Response:
        desk, shared = live.current(), body.model_dump(exclude={"customer_ids"})

        def one(customer_id: str) -> dict[str, Json]:
            try:
                advised = ActionBody(customer_id=customer_id, **shared).advice(desk)
            except InputError as error:
                return {"customer_id": customer_id, "status": "invalid", "error": str(error)}
            return {"customer_id": customer_id} | {name: part for name, part in advised.items() if name != "rulings"}

        def results() -> object:
            ActionBody(**shared).request(desk.context.rulebook)  # A bad fact is one error, and not a thousand.
            return {
                "results": live.store.work.together(lambda: [one(customer_id) for customer_id in body.customer_ids])
            }

        return once(live.store, key, ["batch", body], results)

    @changes.post("/v1/outcomes", summary="Record that an action was offered, accepted or declined", status_code=201)
    def post_outcome(body: OutcomeBody, key: Key = None) -> Response:
        def record() -> object:
            day = read_date(body.date) if body.date else None
            context = live.current().serving_customer(live.store.rulings.get(body.ruling_id).customer_id).context
            outcome = Outcome(body.ruling_id, body.action, body.outcome, body.channel, day)
            return record_to_json(record_outcome(context, outcome))

        return once(live.store, key, ["outcome", body], record, 201)

    @changes.delete("/v1/outcomes", summary="Undo an outcome that was recorded by mistake")
    def delete_outcome(ruling_id: Queried, action: Queried, outcome: OutcomeKind) -> Response:
        undone = undo_outcome(live.current().context, Outcome(ruling_id, action, outcome))
        return json_reply({"undone": list(map(record_to_json, undone))})

    @changes.post("/v1/events", summary="Record a contact, for patterns to see", status_code=201)
    def post_event(body: EventBody, key: Key = None) -> Response:
        event_id = body.id or (key and sha256(f"{body.customer_id}\0{key}".encode()).hexdigest()[:32])

        def record() -> object:
            context = live.current().context
            return {"id": record_event(context, body.customer_id, body.kind, body.date, event_id, body.facts or {})}

        return once(live.store, key, ["event", body], record, 201)

    routes.include_router(changes)
    return routes
