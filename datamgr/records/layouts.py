"""Which headers give the columns of each kind of record."""

from collections.abc import Mapping
from dataclasses import dataclass

from datamgr.records.values import Claim, Customer, Event, Policy, Stored
from engine.errors import InputError, nearest


@dataclass(frozen=True)
class Layout:
    """How the columns of a file map to one kind of record."""

    kind: type[Stored]
    headers: Mapping[str, tuple[str, ...]]
    """For each of the table's own columns, the headers that can give it, the likeliest first."""
    required: tuple[str, ...]


def _ids(noun: str) -> tuple[str, ...]:
    return (*(f"{noun}{ending}" for ending in ("_id", "id", "_number", "_no", "_no.", "_ref")), noun)


LAYOUTS = {
    "customers": Layout(
        Customer, {"id": ("id", *_ids("customer")), "name": ("name", "full_name", "customer_name")}, ("id",)
    ),
    "policies": Layout(
        Policy,
        {"id": ("id", *_ids("policy")), "customer_id": _ids("customer"), "product": ("product",)},
        ("id", "customer_id"),
    ),
    "claims": Layout(
        Claim,
        {
            "id": ("id", *_ids("claim")),
            "customer_id": _ids("customer"),
            "policy_id": _ids("policy"),
            "date": ("date", "claim_date"),
        },
        ("id", "customer_id", "date"),
    ),
    "events": Layout(
        Event,
        {
            "id": ("id", *_ids("event")[:-1]),
            "customer_id": _ids("customer"),
            "date": ("date", "event_date"),
            "kind": ("kind", "type", "event_type", "event"),
        },
        ("customer_id", "date", "kind"),
    ),
}


def layout_of(kind: str) -> Layout:
    if kind.lower() not in LAYOUTS:
        raise InputError(f'"{kind}" cannot be imported.{nearest(kind, LAYOUTS)}')
    return LAYOUTS[kind.lower()]
