"""Reads a request's JSON with its decimals exact, and refuses one that is too large before reading it all."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute

from engine.sheets.tabular import read_json

LARGEST_BODY = 1 << 20
DEEPEST = 20


class _ExactRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise HTTPException(413, f"A request's body is at most {LARGEST_BODY >> 20} MB.")
            self._body = bytes(body)
        return self._body

    async def json(self) -> Any:
        try:
            document = read_json(await self.body())
            _refuse_oddities(document, DEEPEST)
        except ValueError as error:
            raise HTTPException(400, f"The body is not valid JSON: {error}.") from None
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
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            return await handle(_ExactRequest(request.scope, request.receive))

        return handler
