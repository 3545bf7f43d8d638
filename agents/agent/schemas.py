"""Names a tool, and makes its schema from the workspace's declarations."""

import re
from collections.abc import Mapping, Sequence

from agents.router.topics import Topic
from engine.facts.fact import Fact

_JSON_TYPES = {"boolean": "boolean", "integer": "integer", "number": "number", "money": "number"}
MOST_OPTIONS = 200


def identifier(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]


def tool_name(topic: Topic) -> str:
    return identifier({"decision": "decide_", "quote": "quote_"}.get(topic.intent, "") + topic.name)


def givable(topics: Sequence[Topic]) -> dict[str, Fact]:
    facts = (fact for topic in topics for fact in topic.reader.facts.values())
    return {identifier(fact.name): fact for fact in facts if not fact.from_records_only}


def schema_of(fact: Fact) -> Mapping[str, object]:
    one: dict[str, object] = {"type": _JSON_TYPES.get(fact.type, "string")}
    one |= {"enum": list(fact.values)} if 0 < len(fact.values) <= MOST_OPTIONS else {}
    one |= {"format": "date"} if fact.type == "date" else {}
    described = {"description": fact.question + (f" In {fact.unit}." if fact.unit else "")}
    return ({"type": "array", "items": one} if fact.many else one) | described


def text(description: str) -> Mapping[str, object]:
    return {"type": "string", "description": description}
