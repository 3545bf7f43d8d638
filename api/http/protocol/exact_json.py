"""Reads a request's JSON with its decimals exact, and refuses a body that is too large before reading it all."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from starlette.types import Message

from engine.errors import InputError
from engine.sheets.tabular import read_json

DEEPEST = 20


class _ExactRequest(Request):
    async def json(self) -> Any:
        try:
            return exact_json(await self.body())
        except InputError as error:
            raise HTTPException(400, str(error)) from None


def exact_json(text: str | bytes) -> object:
    """Parses JSON with exact decimals. Refuses deep nesting, and strings that cannot be stored."""
    try:
        document = read_json(text)
        _refuse_oddities(document, DEEPEST)
    except ValueError as error:
        raise InputError(f"The body is not valid JSON: {error}.") from None
    return document


def _refuse_oddities(value: object, depth: int) -> None:
    if isinstance(value, str):
        if "\0" in value or value.encode(errors="ignore").decode() != value:
            raise ValueError("a string holds a null character or half of a surrogate pair")
    elif isinstance(value, Mapping | list):
        if not depth:
            raise ValueError(f"it is nested more than {DEEPEST} deep")
        for part in (*value, *value.values()) if isinstance(value, Mapping) else value:
            _refuse_oddities(part, depth - 1)


class ExactRoute(APIRoute):
    """A route that reads its JSON with `exact_json`, and limits the size of the body."""

    largest_body = 1 << 20

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            size = 0

            async def receive() -> Message:
                nonlocal size
                message = await request.receive()
                size += len(message.get("body", b""))
                if size > self.largest_body:
                    raise HTTPException(413, f"The body of this request is at most {self.largest_body >> 20} MB.")
                return message

            return await handle(_ExactRequest(request.scope, receive))

        return handler
