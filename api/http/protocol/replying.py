"""Sends a reply as JSON, and sends the first reply again to a retry that has the same Idempotency-Key."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Annotated

import orjson
from fastapi import Header, Response

from api.server.caller import CALLER
from datamgr.running.idempotency import Replied
from datamgr.store import Store

Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", min_length=1, max_length=255, description="A retry with it gets the first reply."),
]


def json_reply(body: object, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, media_type="application/json")


def once(store: Store, key: str | None, request: object, reply: Callable[[], object], status: int = 200) -> Response:
    """Runs `reply` once for each idempotency key, and sends the stored reply to a retry.

    `request` is whatever tells this request from another, such as its route and its body.
    """
    if key is None:
        return json_reply(reply(), status)
    if (caller := CALLER.get()) and caller.name:  # One caller's key must not fetch another's reply.
        key = f"{caller.person or caller.name} {key}"
    # Unlike orjson, json takes an integer of any size.
    digest = sha256(json.dumps(request, default=_plain, sort_keys=True).encode()).hexdigest()
    replied = store.idempotency.once(key, digest, lambda: Replied(status, orjson.dumps(reply())))
    headers = {"Idempotent-Replayed": "true"} if replied.again else {}
    return Response(replied.body, replied.status, headers, "application/json")


def _plain(value: object) -> object:
    return vars(value) if hasattr(value, "model_dump") else str(value)
