"""Sends the steps of a chat as server-sent events, and then its reply."""

import json
import logging
from collections.abc import Callable, Iterator
from contextvars import copy_context
from queue import SimpleQueue
from threading import Thread

from fastapi import Response
from fastapi.sse import EventSourceResponse, format_sse_event

from agents.chat.reply import Step
from api.http.protocol.problems import problem_for
from engine.errors import RuleboundError

log = logging.getLogger(__name__)


def streamed(reply: Callable[[Callable[[Step], None]], object]) -> Response:
    """Runs `reply` on a thread, and streams each step that it reports and then its result.

    A failure before the first step is an ordinary error response.
    """
    events = SimpleQueue[tuple[str, object]]()

    def answer() -> None:
        try:
            events.put(("reply", reply(lambda step: events.put(("step", step)))))
        except Exception as error:  # The stream must end, whatever went wrong.
            if not isinstance(error, RuleboundError):
                log.exception("A streamed chat failed.")
            events.put(("error", error))

    Thread(target=copy_context().run, args=[answer], name="chat", daemon=True).start()
    first = events.get()
    _, first_content = first
    if isinstance(first_content, Exception):
        return problem_for(first_content)

    def stream() -> Iterator[bytes]:
        name, told = first
        while name == "step":
            yield format_sse_event(event=name, data_str=json.dumps(told))
            name, told = events.get()
        data = bytes(problem_for(told).body).decode() if isinstance(told, Exception) else json.dumps(told)
        yield format_sse_event(event=name, data_str=data)

    return EventSourceResponse(stream(), headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})
