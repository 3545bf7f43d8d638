"""Writes a case as JSON and reads it back exactly, with no need of the declarations that it was read by."""

from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from engine.decisions.case import Case, Record
from engine.facts.times import Temporal, in_iso, iso_temporal
from engine.facts.values import Json, Value

_TAGS: Mapping[type, str] = {Decimal: "number", date: "date"}
_READERS: Mapping[str, Callable[[str], Value]] = {
    "number": Decimal,
    "date": date.fromisoformat,
    "iso": iso_temporal,
}


def case_to_json(case: Case) -> dict[str, Json]:
    records = None if case.records is None else [[kind, tagged(fields)] for kind, fields in case.records]
    kept = {"facts": tagged(case.facts), "as_of": tagged(case.as_of), "origins": case.origins, "records": records}
    return kept | ({"doubted": sorted(case.doubted)} if case.doubted else {})


def case_from_json(kept: Mapping[str, Any]) -> Case:
    records = None if kept["records"] is None else [Record(kind, untagged(fields)) for kind, fields in kept["records"]]
    doubted = frozenset(kept.get("doubted", ()))
    return Case(untagged(kept["facts"]), untagged(kept["as_of"]), kept["origins"], records, doubted)


def tagged(value: Value) -> Json:
    """Writes a value as JSON that carries its type, such as `["date", "2026-03-01"]`."""
    if value is None or isinstance(value, str | bool):
        return value
    if tag := _TAGS.get(type(value)):
        return [tag, str(value)]
    if isinstance(value, tuple):
        return ["list", *map(tagged, value)]
    if isinstance(value, Temporal):
        return ["iso", in_iso(value)]
    if not isinstance(value, Mapping):
        return str(value)  # A range or a function, which no caller can give.
    return {name: part if type(part) is str else tagged(part) for name, part in value.items()}


def untagged(kept: Any) -> Any:
    """Reads back a value that `tagged` wrote."""
    if isinstance(kept, dict):
        return {name: untagged(part) for name, part in kept.items()}
    if not isinstance(kept, list):
        return kept
    if kept[0] == "list":
        return tuple(map(untagged, kept[1:]))
    return _READERS[kept[0]](kept[1])
