"""Reads a battery: messages, each labelled with what it asks for and the facts that it states."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from agents.router.intents import INTENTS, Intent
from agents.tools.cases import Subject
from engine.errors import InputError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.findings import Findings, MistakeError
from engine.reading.files import LARGEST_FILE
from engine.reading.tree import Entries, entries_of, items_of, text_of, value_of
from engine.reading.yaml_file import read_yaml
from engine.rulebook import Rulebook

FOLDER = "evals"
_KEYS = ("say", "intent", "about", "facts", "records", "customer", "date")


class Labelled(NamedTuple):
    at: str
    messages: Sequence[str]
    """One conversation. The label is for the last."""
    intent: Intent
    about: Sequence[str]
    facts: Mapping[str, Value]
    subject: Subject
    customer: str | None
    """Sent as `customer_id`, as a desk that knows the caller would."""
    day: date | None


def read_battery(files: Sequence[Path], rulebook: Rulebook) -> list[Labelled]:
    findings, cases = Findings(), []
    for file in files:
        if file.stat().st_size > LARGEST_FILE:
            raise InputError(f"{file}: a battery is at most {LARGEST_FILE >> 20} MB.")
        for node in (
            node for document in read_yaml(str(file), file.read_bytes(), findings) for node in items_of(document)
        ):
            with findings.at(node.at):
                cases.append(_labelled(entries_of(node).with_keys(_KEYS, findings), rulebook, findings))
    findings.raise_any()
    if not cases:
        raise InputError(f"There are no cases to run. Put a YAML list of {{say, intent}} in {FOLDER}/, or name a file.")
    return cases


def _labelled(entries: Entries, rulebook: Rulebook, findings: Findings) -> Labelled:
    written = fold(text_of(entries["intent"]))
    intent = next((intent for intent in INTENTS if intent == written), None)
    if intent is None:
        raise MistakeError("bad_value", f'"{written}" is not an intent.{nearest(written, INTENTS)}')
    if not (messages := entries.texts("say")):
        raise entries.lacking('"say" is missing: the message, or a list of them.')
    find = rulebook.decision if intent == "decision" else rulebook.product
    about = (
        [find(name).name for name in entries.texts("about")] if intent in ("decision", "quote", "comparison") else []
    )
    if intent == "decision" and len(about) != 1:
        raise entries.lacking('"about" is missing: the one decision that is asked for.')
    facts = {}
    for name, node in entries.section("facts"):
        fact = rulebook.vocabulary.named(name)
        try:
            facts[fact.name] = value_of(node, fact)
        except MistakeError:
            # A message may state a value beyond its declaration, such as an age of 130. No ruling is right for it.
            facts[fact.name] = value_of(node, Fact(fact.name, fact.type, values=fact.values, many=fact.many))
    records = entries.section("records").with_keys(Subject._fields, findings)
    customer, day = entries.text("customer"), entries.typed("date", Fact("date", "date"))
    subject = Subject(records.text("customer_id") or customer, *map(records.text, Subject._fields[1:]))
    return Labelled(
        entries.at, messages, intent, about, facts, subject, customer, day if isinstance(day, date) else None
    )
