"""Bounds the work of an expression, so that no loop or recursion can make a ruling hang."""

import threading
from collections.abc import Collection
from typing import Any, TypeVar

from engine.language.errors import RefusedError

MOST_TURNS = 1_100_000
"""The most turns of loops and calls of functions, inside one another. It allows each pair from the longest list."""
DEEPEST_CALLS = 100
DEEPEST_VALUE = 100

Made = TypeVar("Made")


class _Budget(threading.local):
    """Counts the turns of a loop or a call, together with those of all the loops and calls inside it."""

    depth = turns = 0

    def __enter__(self) -> None:
        if not self.depth:
            self.turns = 0
        elif self.depth >= DEEPEST_CALLS:
            raise RefusedError(f"its functions call one another more than {DEEPEST_CALLS} deep")
        self.depth += 1

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.depth -= 1
        if kind is RecursionError and not self.depth:
            raise RefusedError("its functions call one another too deep") from None

    def spend(self, turns: int = 1) -> None:
        self.turns += turns
        if self.turns > MOST_TURNS:
            raise RefusedError(f"its loops and calls take more than {MOST_TURNS:,} turns")


BUDGET = _Budget()


def within_limits(value: Made) -> Made:
    """Gives back a text, list or context that was just made, unless it is too large.

    A list may hold another twice, so a few steps can make a vast value. Each value inside an inner list costs a turn.
    """
    if isinstance(value, (str, tuple)) and len(value) > MOST_TURNS:
        raise RefusedError(f"it makes a text or a list of more than {MOST_TURNS:,} parts")
    if inner := _containers_in(value):
        with BUDGET:
            for _ in range(DEEPEST_VALUE):
                BUDGET.spend(sum(map(len, inner)))
                if not (inner := [one for container in inner for one in _containers_in(container)]):
                    return value
        raise RefusedError(f"it makes a value that nests more than {DEEPEST_VALUE} deep")
    return value


def _containers_in(value: Any) -> list[Collection[Any]]:
    parts = value if type(value) is tuple else value.values() if type(value) is dict else ()
    return [part for part in parts if type(part) is tuple or type(part) is dict]
