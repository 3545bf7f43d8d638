"""Small wrong versions of a table: a threshold moved, a test dropped, a result changed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from engine.decisions.rule import Condition, Rule
from engine.decisions.table import Table
from engine.facts.fact import Fact
from engine.facts.steps import shifted
from engine.facts.values import Value, show
from engine.language.expression import Expression
from engine.language.unary import UnaryTest


class Mutant(NamedTuple):
    """A table with one small change to one rule, and that change in words."""

    rule: Rule
    change: str
    table: Table


def mutants_of(table: Table, rules: tuple[Rule, ...]) -> Iterator[Mutant]:
    for rule in rules:
        for change, changed in (*_changed_tests(rule), *_changed_results(rule, table)):
            otherwise = changed if rule is table.otherwise else table.otherwise
            yield Mutant(rule, change, table.with_rules([changed if r is rule else r for r in table.rules], otherwise))


def _changed_tests(rule: Rule) -> Iterator[tuple[str, Rule]]:
    for condition in rule.conditions:
        others = tuple(other for other in rule.conditions if other is not condition)
        name = f"the {'dates' if condition.dating else 'test'} {condition.fact.written}"
        yield f'drop {name} "{condition.test}"', replace(rule, conditions=others)
        for test in _shifts(condition):
            changed = replace(rule, conditions=(*others, condition._replace(test=test)))
            yield f'shift {name} from "{condition.test}" to "{test}"', changed


def _shifts(condition: Condition) -> Iterator[UnaryTest]:
    """Yields the condition's test with each value or bound in turn moved one step down or up."""
    if not condition.fact.ordered:
        return
    test = replace(condition.test, text="")
    for way in (-1, 1):
        for n, value in enumerate(test.values):
            if value is not None:
                yield replace(test, values=(*test.values[:n], _moved(value, way), *test.values[n + 1 :]))
        for n, span in enumerate(test.spans):
            moved = [span._replace(low=_moved(span.low, way))] if span.low is not None else []
            moved += [span._replace(high=_moved(span.high, way))] if span.high is not None else []
            yield from (replace(test, spans=(*test.spans[:n], other, *test.spans[n + 1 :])) for other in moved)


def _moved(operand: Any, way: int) -> Any:
    if isinstance(operand, Expression):
        return _wrapped(operand, f"{operand.text} {'+' if way > 0 else '-'} 1", lambda v: shifted(v, way, Decimal(1)))
    return shifted(operand, way)


def _wrapped(expression: Expression, text: str, change: Callable[[Value], Value]) -> Expression:
    """Makes an expression that applies `change` to the value of this one, unless that is null."""
    return replace(
        expression, text=text, run=lambda lookup: None if (v := expression.run(lookup)) is None else change(v)
    )


def _changed_results(rule: Rule, table: Table) -> Iterator[tuple[str, Rule]]:
    for name, result in rule.results.items():
        fact = table.outputs[name]
        other: Value | Expression
        if isinstance(result, Expression):
            other = _wrapped(result, f"other than {result.text}", partial(_another, fact, step=Decimal(1)))
            change = f'change the value of {name} "= {result.text}"'
        else:
            other = _another(fact, result)
            change = f"change {name} from {show(result)} to {show(other)}"
        yield change, replace(rule, results={**rule.results, name: other})


def _another(fact: Fact, value: Value, step: Decimal | None = None) -> Value:
    """Gives a value of the fact that differs from this one."""
    if isinstance(value, tuple):
        return value[:-1] if value else (_another(fact, None),)
    if fact.type == "choice":
        following = fact.values.index(value) + 1 if value in fact.values else 0
        return fact.values[following % len(fact.values)]
    if fact.type == "boolean":
        return not value
    if value is None:
        return fact.min or _any_value(fact)
    if isinstance(value, Decimal | date):
        moved: Value = shifted(value, -1 if value == fact.max else 1, step)
        return moved
    return f"{value} (changed)"


def _any_value(fact: Fact) -> Value:
    if fact.numeric:
        return Decimal(1)
    return date(2026, 1, 1) if fact.type == "date" else "something"
