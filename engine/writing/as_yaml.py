"""Writes a decision as a YAML rule file."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from engine.decisions.rule import OTHERWISE
from engine.writing.written import Written, WrittenRule


class _OneLine(dict[str, str]):
    """A mapping that is written on one line, as a rule's tests and results are."""


class _Dumper(yaml.SafeDumper):
    # Rule files are read as text, so `no` and `010` need no quotes.
    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"' if re.match(r"[=<>!\[(-]", text) else None)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_OneLine, lambda d, entries: d.represent_mapping("tag:yaml.org,2002:map", entries, True))


def as_yaml(decision: Written) -> bytes:
    document: dict[str, object] = {"decision": decision.name}
    document |= {
        key: list(values) if key == "examples" else _one_or_all(values) for key, values in decision.settings.items()
    }
    rules = [_step(rule) if decision.calculates else _rule(rule) for rule in decision.rules]
    last = rules.pop() if not decision.calculates and decision.rules[-1].id == OTHERWISE else None
    document["steps" if decision.calculates else "rules"] = rules
    if last:
        document[OTHERWISE] = {key: value for key, value in last.items() if key != "id"}
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000).encode()


def _one_or_all(values: tuple[str, ...]) -> str | list[str]:
    return values[0] if len(values) == 1 else list(values)


def _rule(rule: WrittenRule) -> Mapping[str, object]:
    entries = {"id": rule.id, **rule.dates, "when": _OneLine(rule.when), "then": _OneLine(rule.then)}
    entries |= {
        "refer": rule.refer,
        "because": rule.because,
        "source": _one_or_all(rule.source),
        "derived": rule.derived,
    }
    return {key: value for key, value in entries.items() if value}


def _step(rule: WrittenRule) -> Mapping[str, object]:
    entries: dict[str, object] = {
        "id": rule.id,
        "label": rule.because,
        "when": _OneLine(rule.when),
        "value": rule.then[rule.id],
    }
    entries |= {"source": _one_or_all(rule.source), "derived": rule.derived}
    return {key: value for key, value in entries.items() if value}
