"""Names a tool, and makes its schema from the workspace's declarations."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import TypeVar

from agents.tools.records.claims import NEW_CLAIM
from agents.tools.topics import Topic
from engine.facts.fact import Fact
from engine.requests import RequestType

Named = TypeVar("Named")

EVIDENCE, NEW_CASE = "evidence", "new_case"
MOST_OPTIONS, LONGEST_NAME = 200, 64
_JSON_TYPES = {"boolean": "boolean", "integer": "integer", "number": "number", "money": "number"}
_PREFIXES = {"decision": "decide_", "quote": "quote_"}


def tool_names(topics: Iterable[Topic]) -> dict[str, Topic]:
    """The topics by the names of their tools, such as decide_cover and quote_motor."""
    return _identifiers({_PREFIXES.get(topic.intent, "") + topic.name: topic for topic in topics})


def givable(topics: Sequence[Topic]) -> dict[str, Fact]:
    """The facts that a model may give, by the names of their arguments."""
    facts = {name: fact for topic in topics for name, fact in topic.readable.items() if not fact.from_records_only}
    return _identifiers(facts, reserved=(EVIDENCE, NEW_CASE))


def _identifiers(named: Mapping[str, Named], reserved: Collection[str] = ()) -> dict[str, Named]:
    """The same mapping, under names that every model's API accepts.

    Names that would then clash end in a hash of the original.
    """
    plain = {name: re.sub(r"[^A-Za-z0-9_-]", "_", name)[:LONGEST_NAME] for name in named}
    uses = Counter(plain.values())

    def unique(name: str) -> str:
        clashes = plain[name] in reserved or (uses[plain[name]] > 1 and plain[name] != name)
        return f"{plain[name][: LONGEST_NAME - 9]}_{sha256(name.encode()).hexdigest()[:8]}" if clashes else plain[name]

    return {unique(name): one for name, one in named.items()}


def schema_of(fact: Fact, *, with_meanings: bool = True) -> Mapping[str, object]:
    """The JSON schema of one fact, as a tool's argument."""
    one: dict[str, object] = {"type": _JSON_TYPES.get(fact.type, "string")}
    if 0 < len(fact.values) <= MOST_OPTIONS:
        one["enum"] = list(fact.values)
    if fact.type in ("date", "datetime"):
        one["format"] = "date" if fact.type == "date" else "date-time"
    if fact.fields:
        fields = {key: schema_of(field, with_meanings=with_meanings) for key, field in fact.fields.items()}
        one = {"type": "object", "properties": fields, "additionalProperties": False}
    sentences = [fact.question]
    if fact.unit:
        sentences.append(f"In {fact.unit}.")
    if with_meanings:
        sentences += [f"{value}: {' Or: '.join(texts)}" for value, texts in list(fact.meanings.items())[:MOST_OPTIONS]]
    described = " ".join(sentences)
    return ({"type": "array", "items": one} if fact.many else one) | {"description": described}


def reading_schema(facts: Mapping[str, Fact], explained: Collection[str] = ()) -> dict[str, object]:
    """The arguments of a tool by which the model reports what it read: the facts, and a quotation for each.

    The meanings of the facts that an earlier tool has `explained` are left out, so that a small model's context holds
    all the tools.
    """
    about = "By the name of each fact that you give, the few words of the conversation that state it, copied exactly."
    return {name: schema_of(fact, with_meanings=name not in explained) for name, fact in facts.items()} | {
        EVIDENCE: {"type": "object", "description": about, "additionalProperties": {"type": "string"}},
        NEW_CASE: {"type": "boolean", "description": "Whether this is another loss or request than the current case."},
    }


def request_schema(requests: Collection[RequestType]) -> dict[str, object]:
    """The arguments of the one tool by which the model proposes any request."""
    listed = [f"{one.name}: {one.title} ({', '.join(fact.name for fact in one.collect)})." for one in requests]
    listed.append(f"{NEW_CLAIM}: Register the current case as a claim, or start one where nothing is said of the loss.")
    names = [*(one.name for one in requests), NEW_CLAIM]
    about = "Those of the request's facts, in brackets above, that the message states, in its own words."
    return {
        "request": {"type": "string", "enum": names, "description": " ".join(listed).replace(" ()", "")},
        "facts": {"type": "object", "description": about, "additionalProperties": {"type": "string"}},
    }


def text(description: str) -> Mapping[str, object]:
    """The JSON schema of a string argument."""
    return {"type": "string", "description": description}
