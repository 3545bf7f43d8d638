"""Writes the state of a conversation as JSON and reads it back, also as release 0.1 stored it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter

from agents.chat.dialogue.people import ADULTS, CHILDREN, People, Person, with_ages
from agents.chat.dialogue.state import PEOPLE, TOPIC, Case, Choosing, Comparison, Slot, Standing, State, Stated
from agents.tools.rulings.cases import Subject
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF

_STATE = TypeAdapter(State)


def to_json(state: State) -> dict[str, Any]:
    return {"state": _STATE.dump_python(state, mode="json")}


def from_json(stored: Mapping[str, Any], facts: Mapping[str, Fact]) -> State:
    """Reads a stored state, in either format.

    `facts` are the rulebook's, which give the older format's values their types.
    """
    return _STATE.validate_python(stored["state"]) if "state" in stored else _upgraded(stored, facts)


def _upgraded(old: Mapping[str, Any], facts: Mapping[str, Fact]) -> State:
    """Reads a state in the format of release 0.1."""
    subject, choosing = Subject(*old.get("subject", ())), old.get("choosing")
    waiting = old.get("awaiting_customer") if not old.get("topic") else None
    return State(
        subject._replace(claim_id=None),
        (_case(old, subject.claim_id, facts),) if old.get("topic") or subject.claim_id else (),
        Choosing(choosing["kind"], tuple(choosing["ids"]), choosing["message"]) if choosing else None,
        waiting,
        old.get("wording"),
        old.get("locale"),
        old.get("turns", 0),
    )


def _case(old: Mapping[str, Any], claim_id: str | None, facts: Mapping[str, Fact]) -> Case:
    """Reads the one case that a state of release 0.1 holds."""
    topic = old.get("topic")
    proposed = old.get("proposed", {})
    comparing = old.get("comparing")
    stated = [*_facts({**old.get("likely", {}), **proposed}, "proposed", facts), *_facts(old["facts"], "agreed", facts)]
    by_slot = {one.slot: one for one in stated}
    if topic and topic.startswith("quote:") and (people := _people(by_slot, old.get("lacking", {}))):
        by_slot[Slot(PEOPLE)] = Stated(Slot(PEOPLE), people)
    if old.get("day"):
        by_slot[Slot(AS_OF)] = Stated(Slot(AS_OF), date.fromisoformat(old["day"]))
    condition = tuple(map(Slot, proposed))
    if old.get("confirming") and not proposed:
        condition = (Slot(TOPIC),)
        by_slot[Slot(TOPIC)] = Stated(Slot(TOPIC), topic, "proposed")
    products = [topic.partition(":")[2]] if topic and old.get("product_named") else []
    return Case(
        topic,
        claim_id,
        tuple(by_slot.values()),
        tuple(comparing["products"] if comparing else products),
        comparing
        and Comparison(comparing["most"], comparing["budget"] and Decimal(comparing["budget"]), comparing["than"]),
        Slot(old["asked"]) if old.get("asked") and not condition else None,
        condition,
    )


def _facts(notes: Mapping[str, Any], standing: Standing, facts: Mapping[str, Fact]) -> Iterator[Stated]:
    for name, note in notes.items():
        first_item = 1 if len(note["values"]) > 1 else 0  # A single value belongs to the whole case.
        for item, raw in enumerate(note["values"], first_item):
            with suppress(KeyError, InputError):  # The rulebook may have changed since.
                yield Stated(Slot(name, item), facts[name].read(raw), standing, note["words"], (), note["supposed"])


def _people(by_slot: dict[Slot, Stated], lacking: Mapping[str, int]) -> People:
    """The people of a quote in the format of release 0.1. Their ages are removed from `by_slot`."""
    people: People = ()
    for name in ("age", ADULTS, CHILDREN):
        if stated := by_slot.pop(Slot(name), None):
            people = with_ages(people, name, stated.value)
    return (*people, *(Person("", group, None) for group, count in lacking.items() for _ in range(count)))
