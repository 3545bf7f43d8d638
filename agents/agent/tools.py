"""The agent's tools, with schemas made from the workspace. They only read, and they note what the model asked."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from langchain_core.tools import BaseTool, StructuredTool

from agents.chat.turn import Turn
from agents.composer.records import profile
from agents.router.topics import Topic
from agents.tools.cases import Request, prepare
from agents.tools.rulings import rule_on
from agents.tools.search import passages
from engine.errors import RuleboundError
from engine.facts.fact import Fact
from engine.facts.values import Value

_SHOWN = ("status", "outputs", "needs", "lines", "cause")
_JSON_TYPES = {"boolean": "boolean", "integer": "integer", "number": "number", "money": "number"}


class Call(NamedTuple):
    topic: Topic
    facts: Mapping[str, Value]
    """As the model read them, which is not yet to say that they count."""


@dataclass
class Toolbox:
    turn: Turn
    calls: list[Call] = field(default_factory=list)

    def tools(self) -> list[BaseTool]:
        query = {"query": {"type": "string", "description": "The question, in the words a policy would use."}}
        return [
            *(self._ruling_tool(topic) for topic in self.turn.router.topics.values() if not topic.inner),
            _tool(
                "search_documents",
                "Find passages of the policy documents. They explain, and never decide.",
                query,
                self._search,
            ),
            _tool(
                "look_up_customer",
                "The policies, claims and contacts of this conversation's customer.",
                {},
                self._look_up,
            ),
        ]

    def _ruling_tool(self, topic: Topic) -> BaseTool:
        facts = {_identifier(fact.name): fact for fact in topic.reader.facts.values() if not fact.from_records_only}

        def rule(**arguments: Any) -> object:
            context = self.turn.context
            stated = {facts[name].name: raw for name, raw in arguments.items() if name in facts}
            heard = context.rulebook.vocabulary.read(stated)
            self.calls.append(Call(topic, heard))
            request = Request(heard=heard, subject=self.turn.memory.subject, as_of=self.turn.today)
            ruling = rule_on(context.rulebook, topic.asked, prepare(context, topic.asked, request).case).ruling
            body = ruling.to_json()
            because = [cited.because for part in (ruling, *ruling.steps) for cited in part.fired]
            return {key: body[key] for key in _SHOWN if key in body} | {"because": because}

        prefix = {"decision": "decide_", "quote": "quote_"}.get(topic.intent, "")
        about = f"The premium of {topic.title}." if topic.intent == "quote" else topic.title
        return _tool(_identifier(prefix + topic.name), about, {name: _schema(f) for name, f in facts.items()}, rule)

    def _search(self, query: object = "", **_: Any) -> object:
        found = passages(self.turn.context, str(query), customer_id=self.turn.memory.subject.customer_id)
        return [source.to_json() for source in found[:4]]

    def _look_up(self, **_: Any) -> object:
        if (customer_id := self.turn.memory.subject.customer_id) is None:
            return "No customer has been named."
        return list(profile(self.turn.composer, self.turn.context.store.records.history(customer_id)))


def _identifier(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]


def _schema(fact: Fact) -> Mapping[str, object]:
    one: dict[str, object] = {"type": _JSON_TYPES.get(fact.type, "string")}
    one |= {"enum": list(fact.values)} if fact.values else {"format": "date"} if fact.type == "date" else {}
    described = {"description": fact.question + (f" In {fact.unit}." if fact.unit else "")}
    return ({"type": "array", "items": one} if fact.many else one) | described


def _tool(name: str, description: str, properties: Mapping[str, object], run: Callable[..., object]) -> BaseTool:
    def call(**arguments: Any) -> str:
        try:
            return json.dumps(run(**arguments), ensure_ascii=False)
        except RuleboundError as error:
            return json.dumps({"error": str(error)})

    schema = {"type": "object", "properties": dict(properties)}
    return StructuredTool(name=name, description=description, args_schema=schema, func=call)
