"""Runs the cases of the DMN compatibility kit, and sorts them into passed, refused by name, and wrong."""

import json
from collections.abc import Mapping
from datetime import datetime, time
from decimal import Decimal
from typing import NamedTuple
from xml.etree import ElementTree

from engine.errors import InputError
from engine.facts.times import iso_date, iso_datetime, iso_duration, iso_time
from tests.workspaces import case, rulebook_of

XSI = "{http://www.w3.org/2001/XMLSchema-instance}"
READERS = {
    "decimal": Decimal, "double": Decimal, "boolean": "true".__eq__, "string": str,
    "date": iso_date, "time": iso_time, "dateTime": iso_datetime, "duration": iso_duration,
}  # fmt: skip


class Result(NamedTuple):
    case: str
    verdict: str
    detail: str = ""


def value_in(element):
    if components := element.findall("{*}component"):
        return {part.get("name"): value_in(part) for part in components}
    if (items := element.find("{*}list")) is not None:
        return None if items.get(f"{XSI}nil") == "true" else tuple(map(value_in, items))
    value = element.find("{*}value")
    if value is None or value.get(f"{XSI}nil") == "true":
        return None
    try:
        return READERS[value.get(f"{XSI}type", "string").rpartition(":")[2]](value.text or "")
    except (InputError, ValueError):
        return value  # Python has no such value, so nothing agrees with it.


def as_typed_on_the_command_line(value):
    if isinstance(value, dict):
        return json.dumps(value, default=float)
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


def agrees(actual, expected):
    """The kit cuts long numbers short, and compares them to eight places."""
    if isinstance(expected, Decimal) and isinstance(actual, Decimal):
        return abs(actual - expected) < Decimal("1e-8")
    if isinstance(expected, dict) and isinstance(actual, Mapping):
        return actual.keys() == expected.keys() and all(agrees(actual[name], expected[name]) for name in actual)
    if isinstance(expected, tuple) and isinstance(actual, tuple):
        return len(actual) == len(expected) and all(map(agrees, actual, expected))
    if isinstance(expected, datetime | time) and type(actual) is type(expected):
        return actual.isoformat() == expected.isoformat()
    return type(actual) is type(expected) and actual == expected


def files_in(folder):
    return {f"rules/{path.name}": path.read_bytes() for path in folder.glob("*.dmn")}


def results_in(kit, given_as=lambda value: value):
    for folder in sorted(path for path in kit.iterdir() if path.is_dir()):
        rulebook = rulebook_of(files_in(folder))
        for file in folder.glob("*.xml"):
            for kit_case in ElementTree.parse(file).findall("{*}testCase"):
                yield Result(f"{folder.name} {kit_case.get('id')}", *_outcome(rulebook, kit_case, given_as))


def _outcome(rulebook, kit_case, given_as):
    try:
        given = case(
            rulebook, {node.get("name"): given_as(value_in(node)) for node in kit_case.findall("{*}inputNode")}
        )
    except InputError as error:
        return "refused", str(error)
    found = ("passed",)
    for node in kit_case.findall("{*}resultNode"):
        name, expected = node.get("name"), value_in(node.find("{*}expected"))
        ruling = rulebook.decide(kit_case.get("invocableName", name), given)
        if ruling.status != "decided":
            found = "refused", ruling.cause
        elif not agrees(ruling.outputs[name], expected):
            return (
                "wrong",
                f"{name}: {ruling.fired and ruling.fired[0].because} is {ruling.outputs[name]!r}, not {expected!r}",
            )
    return found
