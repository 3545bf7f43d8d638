"""The one place that touches durable-rules: joins rows on its Rete network.

The library holds numbers as doubles and takes text for numbers, so it is handed small integers only. It is
driven through a ruleset of its own, without the Host that would keep a registry and start timer threads.
"""

import json
import threading
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import durable_rules_engine as network

_OPERATORS = {"=": "$eq", "!=": "$neq", "<": "$lt", "<=": "$lte", ">": "$gt", ">=": "$gte"}
_SESSION = "case"


class Join(NamedTuple):
    """A key of this slot's row, compared with a key of an earlier slot's row."""

    key: str
    operator: str
    other: int
    other_key: str


class Slot(NamedTuple):
    """A place for one row in a match. If it is `absent`, there is a match only when no row fits it."""

    joins: Sequence[Join]
    absent: bool = False


class Rete:
    """A network that finds the combinations of rows that satisfy the joins of its slots."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots = slots
        terms = [{f"s{n}$not" if slot.absent else f"s{n}": _term(n, slot)} for n, slot in enumerate(slots)]
        rules = {"match": {"all": terms, "dist": 0}, "open": {"all": [{"m": {"slot": -1}}]}}
        self._handle = network.create_ruleset("pattern", json.dumps(rules))
        weakref.finalize(self, network.delete_ruleset, self._handle)
        self._lock = threading.Lock()

    def matches(self, rows: Sequence[Sequence[Mapping[str, int]]], most: int) -> list[tuple[int, ...]]:
        """Finds ways to fill the slots, and stops once it has `most`.

        `rows` holds the candidates for each slot. A way gives the number of the chosen row for each slot that is not
        absent.
        """
        present = [n for n, slot in enumerate(self._slots) if not slot.absent]
        if not all(rows[n] for n in present):
            return []
        # The first slot goes in last, so that an absence is judged against all that could deny it.
        facts = [
            {**row, "slot": slot, "row": number}
            for slot in reversed(range(len(rows)))
            for number, row in enumerate(rows[slot])
        ]
        found: list[tuple[int, ...]] = []
        with self._lock:
            # delete_state frees two pointers that only a started action sets, and so crashes the process if no
            # rule has fired. This fact fires one.
            self._assert({"slot": -1}, 0)
            try:
                for number, fact in enumerate(facts, 1):
                    fired = self._assert(fact, number)
                    found += [tuple(way["match"][f"s{n}"]["row"] for n in present) for way in fired]
                    if len(found) >= most:
                        break
            finally:
                network.delete_state(self._handle, _SESSION)
        return found

    def _assert(self, fact: Mapping[str, int], number: int) -> list[Any]:
        """Adds a fact to the network, and returns the matches that it completes."""
        _, state = network.assert_fact(self._handle, json.dumps({**fact, "sid": _SESSION, "id": number}))
        started = network.start_action_for_state(self._handle, state)
        message = started[1] if started else None
        fired = []
        while message:
            fired.append(json.loads(message))
            message = network.complete_and_start_action(self._handle, state)
        return fired


def _term(number: int, slot: Slot) -> Mapping[str, Any]:
    """Writes the condition of a slot in the library's JSON format."""
    tests: list[Mapping[str, Any]] = [{"slot": number}]
    # When the last test of a join fails, the library reads past the end of its list. This one always passes.
    last = [Join("slot", "!=", 0, "slot")] if slot.joins else []
    for key, operator, other, other_key in (*slot.joins, *last):
        comparison = {key: {f"s{other}": other_key}}
        tests.append(comparison if operator == "=" else {_OPERATORS[operator]: comparison})
    return {"$and": tests} if slot.joins else tests[0]
