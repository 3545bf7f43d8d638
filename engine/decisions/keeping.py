"""Writes a case as JSON and reads it back exactly, with no need of the declarations that it was read by."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from engine.decisions.case import Case, Record
from engine.facts.values import Json, Value


def case_to_json(case: Case) -> dict[str, Json]:
    records = None if case.records is None else [[kind, _tagged(fields)] for kind, fields in case.records]
    return {"facts": _tagged(case.facts), "as_of": _tagged(case.as_of), "origins": case.origins, "records": records}


def case_from_json(kept: Mapping[str, Any]) -> Case:
    records = None if kept["records"] is None else [Record(kind, _value(fields)) for kind, fields in kept["records"]]
    return Case(_value(kept["facts"]), _value(kept["as_of"]), kept["origins"], records)


def _tagged(value: Value) -> Json:
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Decimal | date):
        return ["date" if isinstance(value, date) else "number", str(value)]
    if isinstance(value, tuple):
        return ["list", *map(_tagged, value)]
    return {name: part if type(part) is str else _tagged(part) for name, part in value.items()}


def _value(kept: Any) -> Any:
    if isinstance(kept, dict):
        return {name: _value(part) for name, part in kept.items()}
    if not isinstance(kept, list):
        return kept
    if kept[0] == "list":
        return tuple(map(_value, kept[1:]))
    return date.fromisoformat(kept[1]) if kept[0] == "date" else Decimal(kept[1])
