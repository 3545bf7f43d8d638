"""Level 2 of the DMN compatibility kit."""

import json
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from engine.facts.values import to_json
from engine.proof.check import check
from tests.shared_data import shared
from tests.workspaces import case, rule_files, rulebook_of

XSI = "{http://www.w3.org/2001/XMLSchema-instance}"


def value_in(element):
    if components := element.findall("{*}component"):
        return {part.get("name"): value_in(part) for part in components}
    if (items := element.find("{*}list")) is not None:
        return tuple(map(value_in, items))
    value = element.find("{*}value")
    if value is None or value.get(f"{XSI}nil") == "true":
        return None
    kind = value.get(f"{XSI}type", "string").rpartition(":")[2]
    return {"decimal": Decimal, "double": Decimal, "boolean": "true".__eq__, "string": str}[kind](value.text or "")


def as_typed_on_the_command_line(value):
    if isinstance(value, dict):
        return json.dumps(value, default=float)
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


def agrees(actual, expected):
    """The kit cuts long numbers short, and compares them to eight places."""
    if isinstance(expected, Decimal) and isinstance(actual, Decimal):
        return abs(actual - expected) < Decimal("1e-8")
    if isinstance(expected, dict) and isinstance(actual, dict):
        return actual.keys() == expected.keys() and all(agrees(actual[name], expected[name]) for name in actual)
    if isinstance(expected, tuple) and isinstance(actual, tuple):
        return len(actual) == len(expected) and all(map(agrees, actual, expected))
    return type(actual) is type(expected) and actual == expected


def models():
    return [(path, {"rules/model.dmn": path.read_bytes()}) for path in sorted(shared("dmn").glob("*/*.dmn"))]


@pytest.mark.parametrize(
    "given_as", [lambda v: v, to_json, as_typed_on_the_command_line], ids=["typed", "json", "text"]
)
def test_every_case_of_the_kit_passes(given_as):
    count, wrong = 0, []
    for path, files in models():
        rulebook = rulebook_of(files)
        for kit_case in (
            c for file in path.parent.glob("*.xml") for c in ElementTree.parse(file).findall("{*}testCase")
        ):
            count += 1
            facts = {node.get("name"): given_as(value_in(node)) for node in kit_case.findall("{*}inputNode")}
            for node in kit_case.findall("{*}resultNode"):
                name, expected = node.get("name"), value_in(node.find("{*}expected"))
                ruling = rulebook.decide(name, case(rulebook, facts))
                if not agrees(ruling.outputs, {name: expected}):
                    wrong.append((path.name, kit_case.get("id"), ruling.outputs, expected))
    assert (count, wrong) == (116, [])


def test_every_model_of_the_kit_can_be_checked_and_none_is_misread():
    codes = {finding.code for _, files in models() for finding in check(rule_files(files))}
    assert codes <= {"gap", "overlap", "dead_rule", "not_proven"}
