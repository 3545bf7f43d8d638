"""Reads a pattern."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import cast

from dateutil.relativedelta import relativedelta

from engine.decisions.case import RecordKind
from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold, show
from engine.findings import Findings
from engine.language.expression import Expression
from engine.language.names import Names
from engine.language.types import BOOLEAN, NUMBER, type_of_fact
from engine.language.unary import UnaryTest
from engine.loading.rules import read_test
from engine.patterns.pattern import Comparison, Part, Pattern
from engine.tree import Entries, Node, Scalar, entries_of, text_of, value_of

PATTERN_KEYS = ("pattern", "title", "match", "unless", "count", "sum")
MOST_PARTS = 6
MOST_COMPARISONS = 8

RECORD_FIELDS = {
    **{name: Fact(name, "text") for name in ("id", "customer_id", "policy_id")},
    **{name: Fact(name, "text", is_name=True) for name in ("product", "kind", "status", "action")},
    "date": Fact("date", "date"),
}
"""The fields of records that need no declaration."""

_RECORD = Fact("record", "choice", values=("event", "claim", "policy", "customer"))


def pattern_fact(name: str, entries: Entries) -> Fact:
    """The declaration of a pattern's fact, where the analyst wrote none."""
    if "sum" in entries:
        return Fact(name, "number", entries.at)
    if "count" in entries:
        return Fact(name, "integer", entries.at, min=Decimal(0))
    return Fact(name, "boolean", entries.at)


def ids_used_by(entries: Entries) -> Iterator[Fact]:
    """The case's own ids that a pattern compares with, as in `policy_id: "= policy_id"`. They need no declaration."""
    parts = [*(node for _, node in entries_of(entries["match"])), *entries.list("unless")]
    tests = (test for part in parts for _, test in entries_of(part) if isinstance(test, Scalar))
    for test in tests:
        for name in re.findall(r"=\s*(customer_id|policy_id|claim_id)\b", test.text):
            yield Fact(name, "text", test.at, ask=f"Which {name.removesuffix('_id')} is this about?")


def read_pattern(
    name: str, entries: Entries, names: Names, declared: Mapping[str, Fact], findings: Findings
) -> Pattern:
    """Reads a pattern, and checks that it gives the type that its fact is declared with."""
    declared_fields = {field: replace(fact, assume=None) for field, fact in declared.items()}
    fields = Names({**RECORD_FIELDS, **declared_fields}, unread=names.unread)
    aliases = list(entries_of(entries["match"]).entries)
    parts = _parts(entries, aliases, fields, names, findings)
    counts, sums = _count_and_sum(entries, aliases, fields)
    gives = BOOLEAN if counts is None else NUMBER
    declared_type = type_of_fact(declared[name])
    if declared_type != gives and not entries.misspelt:
        raise MistakeError("type_error", f"This pattern gives {gives}, but {name} is declared as {declared_type}.")
    return Pattern(name, entries.at, tuple(parts), (*_facts_read(parts, aliases), AS_OF), counts, sums)


def _parts(entries: Entries, aliases: Sequence[str], fields: Names, names: Names, findings: Findings) -> list[Part]:
    """Reads the records under `match`, then those under `unless`. Each may refer to those matched before it."""
    written = list(entries_of(entries["match"]))
    written += [(f"unless {number}", node) for number, node in enumerate(entries.list("unless"))]
    if not aliases or len(written) > MOST_PARTS:
        raise MistakeError("bad_format", f"A pattern matches at least one record, and names at most {MOST_PARTS}.")
    parts = []
    for number, (alias, node) in enumerate(written):
        earlier = {
            f"{other}.{field}": replace(fact, name=f"{other}.{field}")
            for other in aliases[:number]
            for field, fact in fields.facts.items()
        }
        part = _part(alias, entries_of(node), fields, names.including(earlier), aliases, findings)
        parts.append(part._replace(absent=number >= len(aliases)))
    return parts


def _facts_read(parts: Sequence[Part], aliases: Sequence[str]) -> list[str]:
    """The facts of the case that the parts' expressions read, as opposed to the fields of matched records."""
    expressions = [comparison.expression for part in parts for comparison in part.comparisons]
    expressions += [bound for part in parts for test in part.tests.values() for bound in test.expressions]
    reads = dict.fromkeys(name for expression in expressions for name in expression.reads)
    return [name for name in reads if name.partition(".")[0] not in aliases]


def _count_and_sum(entries: Entries, aliases: Sequence[str], fields: Names) -> tuple[int | None, str | None]:
    """Reads `count` or `sum`, into the position of the part that is counted and the field that is summed."""
    if "sum" not in entries and "count" not in entries:
        return None, None
    if "sum" in entries and "count" in entries:
        raise MistakeError("bad_format", 'A pattern has a "count" or a "sum", not both.', entries["count"].at)
    node = entries["sum" if "sum" in entries else "count"]
    alias, _, field = text_of(node).lstrip("= ").partition(".")
    alias = aliases[0] if alias in ("yes", "true") and alias not in aliases else alias
    if alias not in aliases:
        raise MistakeError(
            "unknown_fact", f'"{alias}" is not one of the matched records.{nearest(alias, aliases)}', node.at
        )
    if "sum" in entries and not field:
        raise MistakeError("bad_format", f'Say what to add up, as in "sum: {alias}.amount".', node.at)
    if "sum" in entries and type_of_fact(fields.fact(field)) != NUMBER:
        raise MistakeError("type_error", f"{field} is not a number, so it cannot be summed.", node.at)
    return aliases.index(alias), fields.fact(field).name if "sum" in entries else None


def _part(
    alias: str, entries: Entries, fields: Names, names: Names, aliases: Sequence[str], findings: Findings
) -> Part:
    """Reads one record of a pattern. A test that refers to an earlier record becomes a comparison between the two."""
    tests: dict[str, UnaryTest] = {}
    comparisons: list[Comparison] = []
    for key, node in entries:
        if key in ("record", "within"):
            continue
        with findings.at(node.at):
            field = fields.fact(key)
            test = read_test(key, node, field, names)
            if test and any(_aliases_in(bound, aliases) for bound in test.expressions):
                if field.many or field.type == "any":
                    raise MistakeError("unsupported", f"{field.name} is not one value, so it cannot join two records.")
                comparisons += _comparisons(field.name, test, aliases)
            elif test:
                tests[field.name] = test
    if len(comparisons) > MOST_COMPARISONS:
        raise MistakeError(
            "too_large", f"A record is compared with others at most {MOST_COMPARISONS} times.", entries.at
        )
    record = cast(RecordKind, show(value_of(entries["record"], _RECORD)))
    if "within" in entries and record not in ("event", "claim"):
        raise MistakeError("bad_format", "Only events and claims have a date to be within a window.", entries.at)
    return Part(alias, record, tests, tuple(comparisons), _window(entries["within"]) if "within" in entries else None)


def _aliases_in(expression: Expression, aliases: Sequence[str]) -> set[int]:
    """The positions of the matched records whose fields an expression reads."""
    owners = (name.partition(".")[0] for name in expression.reads if "." in name)
    return {aliases.index(owner) for owner in owners if owner in aliases}


def _comparisons(field: str, test: UnaryTest, aliases: Sequence[str]) -> Iterator[Comparison]:
    """Turns a test that refers to earlier records into a comparison for its value, or for each end of its range."""
    sides: list[tuple[str, object]] = [("!=" if test.negated else "=", value) for value in test.values]
    for low, high, low_included, high_included in test.spans:
        sides += [(">=" if low_included else ">", low), ("<=" if high_included else "<", high)]
    simple = len(test.values) + len(test.spans) == 1 and not (test.negated and test.spans)
    for operator, side in sides:
        others = _aliases_in(side, aliases) if isinstance(side, Expression) else set()
        if side is not None and not (simple and len(others) == 1):
            advice = 'Write one comparison or range, each end from one earlier record, as in "> first.date".'
            raise MistakeError("unsupported", f'"{test}" is not a test that can join two records. {advice}')
        if isinstance(side, Expression):
            yield Comparison(field, operator, others.pop(), side)


def _window(node: Node) -> relativedelta:
    found = re.fullmatch(r"(\d{1,5})_?(day|week|month|year)s?", fold(text_of(node)))
    if not found:
        raise MistakeError("bad_value", f'"{text_of(node)}" is not a window such as 30 days or 12 months.', node.at)
    count = int(found[1])
    days, months = {"day": (1, 0), "week": (7, 0), "month": (0, 1), "year": (0, 12)}[found[2]]
    return relativedelta(days=count * days, months=count * months)
