"""Writes a decision, or any other part of a rule file, as YAML."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from engine.decisions.rule import OTHERWISE
from engine.writing.written import Written, WrittenRule

_ON_ONE_LINE = ("when", "then", "words", "also", "values", "product", "derived")


class _OneLine(dict[str, object]):
    """A mapping that is written on one line, as a rule's tests and results are."""


class _OneLineList(list[object]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    # Rule files are read as text, so `no` and `010` need no quotes.
    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    is_quoted = re.match(r"[=<>!\[(-]", text) or "\n" in text
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"' if is_quoted else None)


_Dumper.add_representer(_OneLineList, lambda d, items: d.represent_sequence("tag:yaml.org,2002:seq", items, True))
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
    return yaml_of(document).encode()


def yaml_of(part: Mapping[str, object]) -> str:
    """Writes a part of a rule file, whose values are text, lists and mappings."""
    return yaml.dump(_laid_out(part), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def _laid_out(value: object, key: str = "") -> object:
    """Chooses what is written on one line."""
    if isinstance(value, Mapping):
        entries = {name: _laid_out(inner, name) for name, inner in value.items()}
        return _OneLine(entries) if key in _ON_ONE_LINE and all(isinstance(v, str) for v in value.values()) else entries
    if isinstance(value, list):
        items = list(map(_laid_out, value))
        return _OneLineList(items) if key in _ON_ONE_LINE and all(isinstance(v, str) for v in value) else items
    return value


def _one_or_all(values: tuple[str, ...]) -> str | list[str]:
    return values[0] if len(values) == 1 else list(values)


def _rule(rule: WrittenRule) -> Mapping[str, object]:
    entries = {"id": rule.id, **rule.dates, "when": rule.when, "then": rule.then}
    entries |= {
        "refer": rule.refer,
        "because": rule.because,
        "source": _one_or_all(rule.source),
        "derived": rule.derived,
        "unreviewed": rule.unreviewed,
    }
    return {key: value for key, value in entries.items() if value}


def _step(rule: WrittenRule) -> Mapping[str, object]:
    entries: dict[str, object] = {
        "id": rule.id,
        "label": rule.because,
        "when": rule.when,
        "value": rule.then[rule.id],
    }
    entries |= {"source": _one_or_all(rule.source), "derived": rule.derived, "unreviewed": rule.unreviewed}
    return {key: value for key, value in entries.items() if value}
