"""A decision as the text of its cells, which both YAML and sheets are written from."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.dmn_table import DmnTable
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.errors import InputError
from engine.facts.places import plain_name
from engine.facts.values import AS_OF, Value, show
from engine.language.expression import Expression
from engine.unreviewed import UNREVIEWED

_NOT_BARE = re.compile(r"[,;\[\]=]|^(?:none|null)$", re.IGNORECASE)
"""What an item of a list cannot hold, or be, without quotes."""


class WrittenRule(NamedTuple):
    id: str
    when: Mapping[str, str]
    then: Mapping[str, str]
    because: str
    source: tuple[str, ...]
    dates: Mapping[str, str]
    derived: str
    refer: str
    unreviewed: str


class Written(NamedTuple):
    """A decision with every setting, test and result as text."""

    name: str
    settings: Mapping[str, tuple[str, ...]]
    rules: tuple[WrittenRule, ...]
    outputs: tuple[str, ...]
    calculates: bool


def written(decision: Decision) -> Written:
    heading = decision.heading
    if isinstance(decision, DmnTable) or heading.location.rpartition(":")[0].lower().endswith(".dmn"):
        raise InputError(f"{decision.name} is DMN, whose null a rule file cannot express. Edit it in a DMN modeller.")
    dated_by = {c.fact.written for rule in decision.rules for c in rule.conditions if c.dating} - {AS_OF}
    settings = {
        "title": (heading.title,) if heading.title else (),
        "product": heading.products,
        "examples": heading.examples,
        "for_each": tuple(map(plain_name, heading.each)),
        "hit": (str(decision.hit),) if isinstance(decision, Table) else (),
        "dated_by": tuple(dated_by),
        "reasons_from": (heading.reasons_from,) if heading.reasons_from else (),
        UNREVIEWED: ("yes",) if heading.is_unreviewed else (),
    }
    return Written(
        decision.name,
        {key: values for key, values in settings.items() if values},
        tuple(map(written_rule, decision.all_rules)),
        tuple(decision.outputs),
        isinstance(decision, Calculation),
    )


def written_rule(rule: Rule) -> WrittenRule:
    spans = [condition.test.spans[0] for condition in rule.conditions if condition.dating]
    ends = {"valid_from": spans[0].low, "valid_until": spans[0].high} if spans else {}
    return WrittenRule(
        rule.id,
        {fact.written: str(test) for fact, test, dating in rule.conditions if not dating},
        {name: _result(result) for name, result in rule.results.items()},
        rule.because.text,
        rule.source,
        {key: show(day) for key, day in ends.items() if day},
        "; ".join(rule.derived),
        rule.refers or "",
        "yes" if rule.is_unreviewed else "",
    )


def _result(result: Value | Expression) -> str:
    if isinstance(result, Expression):
        return f"= {result.text}"
    if result is None:
        return "null"
    if isinstance(result, tuple) and not result:
        return "[]"
    if isinstance(result, tuple) and any(isinstance(item, str) and _NOT_BARE.search(item) for item in result):
        return f"= {json.dumps(result, ensure_ascii=False)}"
    return show(result)
