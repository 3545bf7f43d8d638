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
from engine.language.expression import Expression, compile_expression
from engine.language.names import Names
from engine.language.types import BOOLEAN, DATE, NUMBER, type_of_fact
from engine.language.unary import UnaryTest
from engine.loading.rules import read_test
from engine.patterns.history import MEMBER_ID, POLICY_ID, History
from engine.patterns.pattern import Comparison, Part, Pattern
from engine.roles import Roles
from engine.tree import Entries, Node, Scalar, entries_of, text_of, value_of

_CONCLUSIONS = ("count", "sum", "max", "min")
PATTERN_KEYS = ("pattern", "title", "match", "unless", "scope", "except", "within", *_CONCLUSIONS)
MOST_PARTS = 6
MOST_COMPARISONS = 8

RECORD_FIELDS = {
    **{name: Fact(name, "text") for name in ("id", "customer_id", POLICY_ID, MEMBER_ID)},
    **{name: Fact(name, "text", is_name=True) for name in ("product", "kind", "status", "action")},
    "date": Fact("date", "date"),
}
"""The fields of records that need no declaration."""

_RECORD = Fact("record", "choice", values=("event", "claim", "policy", "customer"))
_SCOPE = Fact("scope", "choice", values=("policy", "member"))
_EXCEPT = Fact("except", "choice", values=("this claim",))


def pattern_fact(name: str, entries: Entries) -> Fact:
    """The declaration of a pattern's fact, where the analyst wrote none."""
    if "sum" in entries:
        return Fact(name, "number", entries.at)
    if measured := entries.text("max") or entries.text("min"):
        return Fact(name, "date" if measured.endswith(".date") else "number", entries.at, optional=True)
    if "count" in entries:
        return Fact(name, "integer", entries.at, min=Decimal(0))
    return Fact(name, "boolean", entries.at)


def facts_implied_by(entries: Entries, declared: Mapping[str, Fact], roles: Roles) -> Iterator[Fact]:
    """The facts of the case that a pattern reads without a declaration, as in `policy_id: "= policy_id"`."""
    history = _history(entries, declared, roles)
    for name in history.reads:
        if name == history.policy_start:
            yield Fact(name, "date", entries.at, ask="When did the policy start?")
        else:
            label = "member other than the policyholder" if name == MEMBER_ID else None
            yield Fact(name, "text", entries.at, label=label, optional=True, assume=(None,), from_records_only=True)
    tests = [test.text for record in _records_in(entries) for _, test in record if isinstance(test, Scalar)]
    if "scope" in entries:
        tests.append(f"= {POLICY_ID}")
    for name in re.findall(r"=\s*(customer_id|policy_id|claim_id)\b", " ".join(tests)):
        if name not in history.reads:
            yield Fact(name, "text", entries.at, ask=f"Which {name.removesuffix('_id')} is this about?")


def _records_in(entries: Entries) -> list[Entries]:
    return [entries_of(node) for node in (*entries_of(entries["match"]).entries.values(), *entries.list("unless"))]


def _history(entries: Entries, declared: Mapping[str, Fact], roles: Roles) -> History:
    start = None
    if any(map(_is_policy_year, (entries, *_records_in(entries)))):
        start = roles.find("policy_start", (n for n, fact in declared.items() if fact.type == "date")) or "policy_start"
    return History(entries.typed("scope", _SCOPE) == "member", bool(entries.typed("except", _EXCEPT)), start)


def read_pattern(
    name: str, entries: Entries, names: Names, declared: Mapping[str, Fact], roles: Roles, findings: Findings
) -> Pattern:
    """Reads a pattern, and checks that it gives the type that its fact is declared with."""
    declared_fields = {field: replace(fact, assume=None) for field, fact in declared.items()}
    fields = Names({**RECORD_FIELDS, **declared_fields}, unread=names.unread)
    names = replace(names, workings=None)
    aliases = list(entries_of(entries["match"]).entries)
    parts = _parts(entries, aliases, fields, names, findings)
    counts, measure, combines = _conclusion(entries, aliases, _with_fields_of(aliases, fields, names))
    gives = BOOLEAN if counts is None else measure.type if measure else NUMBER
    declared_type = type_of_fact(declared[name])
    if declared_type != gives and not entries.misspelt:
        raise MistakeError("type_error", f"This pattern gives {gives}, but {name} is declared as {declared_type}.")
    history = _history(entries, declared, roles)
    reads = dict.fromkeys([*_facts_read(parts, aliases, measure), *history.reads, AS_OF])
    return Pattern(name, entries.at, tuple(parts), tuple(reads), counts, measure, combines, history)


def _parts(entries: Entries, aliases: Sequence[str], fields: Names, names: Names, findings: Findings) -> list[Part]:
    """Reads the records under `match`, then those under `unless`. Each may refer to those matched before it."""
    records = _records_in(entries)
    if not aliases or len(records) > MOST_PARTS:
        raise MistakeError("bad_format", f"A pattern matches at least one record, and names at most {MOST_PARTS}.")
    parts = []
    for number, record in enumerate(records):
        is_absent = number >= len(aliases)
        alias = f"unless {number - len(aliases)}" if is_absent else aliases[number]
        readable = _with_fields_of(aliases[:number], fields, names)
        part = _part(alias, _with_shared_keys(record, entries), fields, readable, aliases, findings)
        parts.append(part._replace(absent=is_absent))
    return parts


def _facts_read(parts: Sequence[Part], aliases: Sequence[str], measure: Expression | None) -> list[str]:
    """The facts of the case that the parts' expressions read, as opposed to the fields of matched records."""
    expressions = [comparison.expression for part in parts for comparison in part.comparisons]
    expressions += [bound for part in parts for test in part.tests.values() for bound in test.expressions]
    expressions += [measure] if measure else []
    reads = dict.fromkeys(name for expression in expressions for name in expression.reads)
    return [name for name in reads if name.partition(".")[0] not in aliases]


def _conclusion(entries: Entries, aliases: Sequence[str], names: Names) -> tuple[int | None, Expression | None, str]:
    """Reads `count`, `sum`, `max` or `min`: which part's records it takes, what of each, and how it combines them."""
    keys = [key for key in _CONCLUSIONS if key in entries]
    if not keys:
        return None, None, "sum"
    if len(keys) > 1:
        raise MistakeError(
            "bad_format", f'A pattern has a "{keys[0]}" or a "{keys[1]}", not both.', entries[keys[0]].at
        )
    key, node = keys[0], entries[keys[0]]
    text = text_of(node).lstrip("= ").strip()
    if key == "count" or "." not in text:
        alias = text.partition(".")[0]
        alias = aliases[0] if alias in ("yes", "true") and alias not in aliases else alias
        if alias not in aliases:
            raise MistakeError(
                "unknown_fact", f'"{alias}" is not one of the matched records.{nearest(alias, aliases)}', node.at
            )
        if key != "count":
            raise MistakeError("bad_format", f'Say what to take from each, as in "{key}: {alias}.amount".', node.at)
        return aliases.index(alias), None, "sum"
    try:
        measure = compile_expression(text, names)
    except MistakeError as error:
        raise MistakeError(error.code, error.message, node.at) from None
    if measure.type not in ((NUMBER,) if key == "sum" else (NUMBER, DATE)):
        raise MistakeError("type_error", f"{text} is not a number, so it has no {key}.", node.at)
    if len(owners := _aliases_in(measure, aliases)) != 1:
        raise MistakeError("bad_format", f'"{key}" takes its values from exactly one of the matched records.', node.at)
    return owners.pop(), measure, key


def _with_fields_of(aliases: Sequence[str], fields: Names, names: Names) -> Names:
    """The names with which to read the fields of matched records, such as `claim.paid`."""
    named = {f"{alias}.{field}": fact for alias in aliases for field, fact in fields.facts.items()}
    return names.including({name: replace(fact, name=name) for name, fact in named.items()})


def _with_shared_keys(record: Entries, pattern: Entries) -> Entries:
    """Adds to one record of a pattern what the pattern's `scope` and `within` ask of it."""
    kind = show(value_of(record["record"], _RECORD))
    shared: dict[str, Node] = {}
    if "scope" in pattern and kind != "customer":
        shared["id" if kind == "policy" else POLICY_ID] = Scalar(f"= {POLICY_ID}", pattern["scope"].at)
    if "within" in pattern and kind in ("event", "claim"):
        shared["within"] = pattern["within"]
    return replace(record, entries={**shared, **record.entries})


def _is_policy_year(entries: Entries) -> bool:
    within = entries.entries.get("within")
    return isinstance(within, Scalar) and fold(within.text).removeprefix("the_") == "policy_year"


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
            if test and test.checks:
                raise MistakeError("unsupported", 'A test with "?" is not supported in a pattern. List the values.')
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
    window = _window(entries["within"]) if "within" in entries and not _is_policy_year(entries) else None
    return Part(alias, record, tests, tuple(comparisons), window, in_policy_year=_is_policy_year(entries))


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
        raise MistakeError(
            "bad_value", f'"{text_of(node)}" is not a window such as 30 days, 12 months or policy year.', node.at
        )
    count = int(found[1])
    days, months = {"day": (1, 0), "week": (7, 0), "month": (0, 1), "year": (0, 12)}[found[2]]
    return relativedelta(days=count * days, months=count * months)
