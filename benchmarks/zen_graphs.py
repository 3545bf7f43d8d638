"""Builds the same graph in zen-engine as a rulebook has, and runs it in ZEN's fastest mode, the static loader."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

import zen

from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.facts.values import Value, show
from engine.language.expression import Expression
from engine.language.unary import UnaryTest

Node = dict[str, Any]


def table_node(table: Decision, day: date) -> Node:
    """A table, whose result goes under its name. Rules that are not in force on this day are left out."""
    assert isinstance(table, Table)
    rules = [rule for rule in table.all_rules if all(c.test.passes(day) for c in rule.conditions if c.dating)]
    fields = dict.fromkeys(c.fact.written for rule in rules for c in rule.conditions if not c.dating)
    content = {
        "hitPolicy": "first",
        "outputPath": table.name,
        "inputs": [{"id": f"in {name}", "name": name, "field": name} for name in fields],
        "outputs": [{"id": name, "name": name, "field": name} for name in table.outputs],
        "rules": [dict.fromkeys((f"in {name}" for name in fields), "") | _cells(rule) for rule in rules],
    }
    if table.heading.each:
        content |= {"inputField": table.heading.each[0], "executionMode": "loop"}
    return {"id": table.name, "name": table.name, "type": "decisionTableNode", "content": content}


def _cells(rule: Rule) -> dict[str, str]:
    tests = {f"in {fact.written}": _test(test) for fact, test, dating in rule.conditions if not dating}
    results = {name: one.text if isinstance(one, Expression) else _literal(one) for name, one in rule.results.items()}
    return {"_id": rule.id, **tests, **results}


def _test(test: UnaryTest) -> str:
    listed = ", ".join([*map(_literal, test.constants if not test.spans else ()), *map(str, test.spans)])
    return f"$ not in [{listed}]" if test.negated else listed


def _literal(value: Value) -> str:
    return show(value) if isinstance(value, Decimal) else json.dumps(value)


def formula_node(formulas: Mapping[str, str]) -> Node:
    expressions = [{"id": key, "key": key, "value": value} for key, value in formulas.items()]
    return {"id": "formulas", "name": "formulas", "type": "expressionNode", "content": {"expressions": expressions}}


def graph_of(*stages: tuple[Sequence[Node], bool]) -> dict[str, Any]:
    """Joins stages of nodes. Each node reads the stage before it and, where the stage's flag is set, the input too."""
    given, result = {"id": "in", "name": "in", "type": "inputNode"}, {"id": "out", "name": "out", "type": "outputNode"}
    nodes, edges, before = [given], [], [given]
    for stage, reads_input in (*stages, ([result], False)):
        sources = {node["id"] for node in before} | ({"in"} if reads_input else set())
        edges += [{"id": f"{a}>{b['id']}", "sourceId": a, "targetId": b["id"]} for a in sorted(sources) for b in stage]
        nodes, before = [*nodes, *stage], list(stage)
    return {"nodes": nodes, "edges": edges}


def in_zen(graph: Mapping[str, Any]) -> Callable[[Mapping[str, Any]], Any]:
    options: Any = {"loader": {"type": "static", "content": {"graph": graph}}}
    engine: Any = zen.ZenEngine(options)
    return lambda facts: engine.evaluate("graph", facts)
