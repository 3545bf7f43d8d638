"""The steps that went into a reply, each with its time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from agents.chat.reply import Step
from engine.facts.values import Json


class Trace:
    def __init__(self, watch: Callable[[Step], None] | None = None) -> None:
        self.steps: list[Step] = []
        self._watch = watch

    @contextmanager
    def step(self, name: str) -> Iterator[dict[str, Json]]:
        """Times a block as one step. The block may add details to the dictionary that it is given."""
        noted: dict[str, Json] = {}
        started = perf_counter()
        try:
            yield noted
        finally:
            self.add({"step": name, **noted, "ms": round((perf_counter() - started) * 1000, 1)})

    def note(self, name: str, note: str) -> None:
        self.add({"step": name, "note": note})

    def add(self, step: Step) -> None:
        self.steps.append(step)
        if self._watch:
            self._watch(step)
