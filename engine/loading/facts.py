"""Reads the declaration of a fact."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any, cast

from engine.errors import MistakeError, nearest
from engine.facts.fact import BOOLEANS, LONGEST_LIST, MAYBE, Fact, FactType
from engine.facts.places import EACH
from engine.facts.values import AS_OF, fold, show
from engine.findings import AlreadyReportedError, Findings
from engine.loading.settings import read_currency
from engine.settings import Settings
from engine.tree import Entries, Node, Scalar, entries_of, items_of, text_of, value_of

LONGEST_SENTENCE, MOST_SENTENCES = 200, 4
DEEPEST_FIELDS = 4
_TYPES = ("choice", "boolean", "integer", "number", "money", "date", "datetime", "text")
_KEYS = (
    "type", "ask", "also", "values", "groups", "min", "max", "unit", "currency",
    "many", "optional", "assume", "derive", "origin", "label", "means",
)  # fmt: skip
_KEYS_OF_AN_OBJECT = ("fields", "many", "min", "max", "each", "ask", "also", "label", "assume", "origin")
_LENGTH = Fact("length", "integer", min=Decimal(0), max=Decimal(LONGEST_LIST))


def read_name(name: str, what: str, at: str) -> str:
    """Returns a name if it is a valid one. `what` says in the error what it was meant to name."""
    if not re.fullmatch(r"\w[\w -]{0,99}", name):
        raise MistakeError("bad_format", f'"{name}" cannot name a {what}. Use letters, digits and "_".', at)
    return name


def read_fact(name: str, node: Node, settings: Settings, findings: Findings) -> tuple[Fact, dict[str, Node]]:
    """Reads a declaration into a fact. It also gives the `derive` of the fact and of its fields, still as text."""
    if name == AS_OF:
        raise MistakeError("duplicate_id", "as_of is the date of the ruling, and needs no declaration.")
    entries = Entries({"type": node}, node.at) if isinstance(node, Scalar) else entries_of(node)
    if "fields" in map(fold, entries.entries):
        return _read_object(name, entries.with_keys(_KEYS_OF_AN_OBJECT, findings), settings, findings)
    entries = entries.with_keys(_KEYS, findings)
    fact = _read_value(name, entries, settings, findings)
    return _with_assumption(fact, entries), {name: entries["derive"]} if "derive" in entries else {}


def _read_object(name: str, entries: Entries, settings: Settings, findings: Findings) -> tuple[Fact, dict[str, Node]]:
    """Reads an object or a list of objects. A `same_as` field holds just the other fact's name until all are read."""
    many = entries.flag("many")
    if name.count(".") >= DEEPEST_FIELDS:
        raise MistakeError("too_large", f"Lists and objects nest at most {DEEPEST_FIELDS} deep.", entries.at)
    fields: dict[str, Fact] = {}
    derives: dict[str, Node] = {}
    for key, node in entries.section("fields"):
        if fold(read_name(key, "field", node.at)) in map(fold, fields):
            raise MistakeError("duplicate_id", f'The field "{key}" is declared twice.', node.at)
        if isinstance(node, Entries) and "same_as" in node:
            if not many or EACH in name or len(node.entries) > 1:
                raise MistakeError("bad_format", '"same_as" stands alone, in a field of an outermost list.', node.at)
            fields[key] = Fact(text_of(node["same_as"]).strip(), "any", node.at)
            continue
        fields[key], own = read_fact(f"{name}{EACH if many else ''}.{key}", node, settings, findings)
        derives |= own
        if fields[key].from_records_only:
            raise MistakeError("bad_format", f'Put "origin" on {name} itself, and not on a field.', node.at)
    if not fields or (not many and entries.entries.keys() & {"min", "max", "assume", "each"}):
        raise entries.lacking('"fields" lists at least one field. Only a list has "min", "max", "assume" or "each".')
    lengths: dict[str, Any] = {key: entries.typed(key, _LENGTH) for key in ("min", "max")}
    fact = Fact(name, "object", entries.at, many=many, fields=fields, item_label=entries.text("each"), **lengths)
    return _with_assumption(_with_words(fact, entries), entries), derives


def _with_words(fact: Fact, entries: Entries) -> Fact:
    if entries.text("origin") not in (None, "record"):
        raise MistakeError("bad_value", 'The only origin that can be declared is "record".', entries["origin"].at)
    return replace(
        fact,
        ask=entries.text("ask"),
        also=entries.texts("also"),
        label=entries.text("label"),
        from_records_only="origin" in entries,
    )


def _with_assumption(fact: Fact, entries: Entries) -> Fact:
    if entries.misspelt:
        raise AlreadyReportedError
    if "assume" not in entries:
        return fact
    assumed = value_of(entries["assume"], fact)
    if fact.fields and assumed:
        raise MistakeError("bad_value", 'A list with fields can only be assumed to be "none".', entries["assume"].at)
    return replace(fact, assume=(assumed,))


def _read_value(name: str, entries: Entries, settings: Settings, findings: Findings) -> Fact:
    fact_type = _type(name, entries)
    listed = _values(entries, fact_type, findings)
    words = {value: one.texts("words") for value, one in listed.items()}
    meanings = _meanings(entries, fact_type, listed)
    fact = Fact(
        name,
        fact_type,
        entries.at,
        values=tuple(words) if fact_type == "choice" else (),
        words=words,
        means=next(iter(_sentences(entries)), None),
        meanings=meanings,
        unit="percent" if entries.text("unit") == "%" else entries.text("unit"),
        currency=read_currency(entries) or (settings.currency if fact_type == "money" else None),
        optional=entries.flag("optional"),
        timezone=settings.timezone,
    )
    fact = replace(fact, groups=_groups(entries, fact), many=entries.flag("many"), **_bounds(entries, fact))
    return _with_words(fact, entries)


def _type(name: str, entries: Entries) -> FactType:
    """Reads the type of a fact. One that lists values and names no type is a choice."""
    written = (entries.text("type") or ("choice" if "values" in entries else "")).lower()
    written = "datetime" if fold(written) in ("date_and_time", "date_time") else written
    if not written:
        raise entries.lacking(f"{name} needs a type.{nearest(written, _TYPES)}")
    if written not in _TYPES:
        raise MistakeError("bad_format", f'"{written}" is not a type.{nearest(written, _TYPES)}', entries["type"].at)
    return cast(FactType, written)


def _meanings(entries: Entries, fact_type: FactType, values: dict[str, Entries]) -> dict[str, tuple[str, ...]]:
    """Reads the sentences that state each value. A boolean's own `means` states its "yes"."""
    meanings = {value: sentences for value, one in values.items() if (sentences := _sentences(one))}
    if fact_type == "boolean" and (affirmed := _sentences(entries)):
        meanings.setdefault("yes", affirmed)
    return meanings


def _groups(entries: Entries, fact: Fact) -> dict[str, tuple[str, ...]]:
    """Reads the named groups of a fact's values."""
    groups = {
        group: tuple(show(value_of(member, replace(fact, optional=False))) for member in items_of(members))
        for group, members in entries.section("groups")
    }
    if groups and fact.type not in ("choice", "text"):
        raise MistakeError("bad_format", "Only a choice or a text has groups.", entries["groups"].at)
    if clash := next((group for group in groups if group in fact.values), None):
        raise MistakeError("duplicate_id", f'"{clash}" names both a group and a value of {fact.name}.')
    return groups


def _values(entries: Entries, fact_type: FactType, findings: Findings) -> dict[str, Entries]:
    """Reads each listed value, with its `words` and `means`. A plain list after a value is its words."""
    values: dict[str, Entries] = {}
    for item in entries.list("values"):
        for value, said in item if isinstance(item, Entries) else [(text_of(item), Scalar("", item.at))]:
            if value in values or not value:
                raise MistakeError("duplicate_id", f'The value "{value}" is empty or listed twice.', item.at)
            described = said if isinstance(said, Entries) else Entries({"words": said}, said.at)
            values[value] = described.with_keys(("means", "words"), findings)
    sides = {MAYBE: MAYBE} | {word: show(truth) for word, truth in BOOLEANS.items()}
    if fact_type == "boolean" and all(value.lower() in sides for value in values):
        return {sides[value.lower()]: said for value, said in values.items()}
    if (fact_type == "choice") != bool(values):
        raise entries.lacking("A choice needs values. Of the other types, only a boolean has them.")
    return values


def _sentences(entries: Entries) -> tuple[str, ...]:
    sentences = entries.texts("means")
    if len(sentences) > MOST_SENTENCES or any(len(sentence) > LONGEST_SENTENCE for sentence in sentences):
        problem = f'"means" is one plain sentence of up to {LONGEST_SENTENCE} characters, or up to {MOST_SENTENCES}.'
        raise MistakeError("bad_value", problem, entries["means"].at)
    return sentences


def _bounds(entries: Entries, fact: Fact) -> dict[str, Any]:
    bounds: dict[str, Any] = {key: value_of(entries[key], fact) for key in ("min", "max") if key in entries}
    if bounds and (not fact.ordered or None in bounds.values()):
        raise MistakeError("bad_format", "Only a number or a date has a min or a max.")
    if len(bounds) == 2 and bounds["min"] > bounds["max"]:
        raise MistakeError("impossible_value", f"The min of {fact.name} is above its max.")
    return bounds
