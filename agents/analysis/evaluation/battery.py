"""Reads a battery, which is chat's test set: messages and calls, labelled with their intents and facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from agents.tools.rulings.cases import Subject
from agents.tools.topics import INTENTS, Intent
from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, fold
from engine.findings import Findings
from engine.loading.files import LARGEST_FILE, files_below
from engine.loading.yaml_file import read_yaml
from engine.rulebook import Rulebook
from engine.tree import Entries, Node, Scalar, entries_of, items_of, text_of, value_of

FOLDER, JSON_LINES = "evals", ".jsonl"
_KEYS = ("say", "kind", "intent", "about", "facts", "evidence", "items", "happened", "records", "customer", "date")
_LINE_KEYS = ("id", "kind", "message", "customer_id", "expect", "about", "facts")
_EXPECTED: dict[str, Intent] = {
    "verdict": "decision",
    "total": "quote",
    "action": "next_best_action",
    "quote": "wording",
}
_DATE = Fact("date", "date")


class Label(NamedTuple):
    """The facts that a message states, with the words that state each."""

    facts: Mapping[str, Value]
    evidence: Mapping[str, str]


class Labelled(NamedTuple):
    """One test case for chat: what is said, and how it should be understood."""

    at: str
    messages: Sequence[str]
    """The messages of one conversation. The label describes the last of them."""
    intent: Intent
    about: Sequence[str]
    items: Sequence[Label]
    """The facts of each thing that was lost, or of the one case. The day that it happened is `as_of`."""
    subject: Subject
    customer: str | None
    """The id to send as `customer_id`, as a desk that knows the caller would."""
    day: date | None
    kind: str = ""
    """A category, such as ordinary or hard. The figures are also reported for each kind."""
    action: str | None = None
    """An action that must be among those chosen, for a complaint whose facts are not labelled."""

    @property
    def facts(self) -> Mapping[str, Value]:
        return self.items[0].facts


class Battery(NamedTuple):
    """A test set for chat."""

    cases: list[Labelled]
    calls: list[list[Labelled]]
    """Whole calls, in which every turn is labelled."""


def battery_files(workspace: Path) -> list[Path]:
    return files_below(workspace, FOLDER, {".yaml", ".yml", JSON_LINES})


def read_battery(files: Sequence[Path], rulebook: Rulebook) -> Battery:
    findings, battery = Findings(), Battery([], [])
    for file in files:
        if file.stat().st_size > LARGEST_FILE:
            raise InputError(f"{file}: a battery is at most {LARGEST_FILE >> 20} MB.")
        for node in _entries_in(file, findings):
            with findings.at(node.at):
                entries = entries_of(node)
                if file.suffix.lower() == JSON_LINES:
                    battery.cases.append(_from_a_line(entries, rulebook, findings))
                elif "call" in entries:
                    battery.calls.append(
                        [_labelled(entries_of(one), rulebook, findings) for one in entries.list("call")]
                    )
                else:
                    battery.cases.append(_labelled(entries, rulebook, findings))
    findings.raise_any()
    if not any(battery):
        raise InputError(f"There are no cases to run. Put a YAML list of {{say, intent}} in {FOLDER}/, or name a file.")
    return battery


def _entries_in(file: Path, findings: Findings) -> Iterator[Node]:
    content = file.read_bytes()
    if file.suffix.lower() == JSON_LINES:  # With a dash before each line, JSON Lines is a YAML list.
        content = b"\n".join(
            line.strip() and b"- " + line for line in content.removeprefix(b"\xef\xbb\xbf").splitlines()
        )
    return (node for document in read_yaml(str(file), content, findings) for node in items_of(document))


def _from_a_line(entries: Entries, rulebook: Rulebook, findings: Findings) -> Labelled:
    """Reads a JSON line of {message, expect, about, facts}.

    The keys of `expect` give the intent, and the rules give the right answer.
    """
    entries = entries.with_keys(_LINE_KEYS, findings)
    expected, about = entries.section("expect"), entries.text("about")
    default_intent: Intent = "decision" if about in rulebook.decisions else "quote"
    intent = next((intent for key, intent in _EXPECTED.items() if key in expected), default_intent)
    renamed = {"say": "message", "customer": "customer_id", "about": "about", "facts": "facts", "kind": "kind"}
    own = {key: entries[name] for key, name in renamed.items() if name in entries}
    case = _labelled(replace(entries, entries=own | {"intent": Scalar(intent, entries.at)}), rulebook, findings)
    return case if case.facts else case._replace(action=expected.text("action"))


def _labelled(entries: Entries, rulebook: Rulebook, findings: Findings) -> Labelled:
    entries = entries.with_keys(_KEYS, findings)
    written = fold(text_of(entries["intent"]))
    intent = next((intent for intent in INTENTS if intent == written), None)
    if intent is None:
        raise MistakeError("bad_value", f'"{written}" is not an intent.{nearest(written, INTENTS)}')
    if not (messages := entries.texts("say")):
        raise entries.lacking('"say" is missing: the message, or a list of them.')
    find = rulebook.decision if intent == "decision" else rulebook.product
    about = [find(name).name for name in entries.texts("about") if intent in ("decision", "quote", "comparison")]
    if intent == "decision" and len(about) != 1:
        raise entries.lacking('"about" is missing: the one decision that is asked for.')
    happened = entries.typed("happened", _DATE)
    whole = _label(entries, rulebook, Label({AS_OF: happened} if happened else {}, {}))
    items = [
        _label(entries_of(node).with_keys(Label._fields, findings), rulebook, whole) for node in entries.list("items")
    ]
    records = entries.section("records").with_keys(Subject._fields, findings)
    customer, day = entries.text("customer"), entries.typed("date", _DATE)
    subject = Subject(
        records.text("customer_id") or customer,
        records.text("policy_id"),
        records.text("member_id"),
        records.text("claim_id"),
    )
    asked_on = day if isinstance(day, date) else None
    return Labelled(
        entries.at, messages, intent, about, items or [whole], subject, customer, asked_on, entries.text("kind") or ""
    )


def _label(entries: Entries, rulebook: Rulebook, shared: Label) -> Label:
    """Reads the facts and evidence of one entry, on top of those that all items share."""
    facts = dict(shared.facts)
    for name, node in entries.section("facts"):
        fact = rulebook.vocabulary.named(name)
        try:
            facts[fact.name] = value_of(node, fact)
        except MistakeError:
            # A message may state a value beyond its declaration, such as an age of 130. No ruling is right for it.
            facts[fact.name] = value_of(node, Fact(fact.name, fact.type, values=fact.values, many=fact.many))
    return Label(facts, {**shared.evidence, **{name: text_of(node) for name, node in entries.section("evidence")}})
