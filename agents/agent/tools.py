"""The agent's tools for one message. They only read, and they note what the model asked."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from langchain_core.tools import BaseTool, StructuredTool

from agents.agent.model import tool
from agents.agent.reading_tools import Readings
from agents.agent.schemas import givable, schema_of, tool_name
from agents.chat.trial import tried
from agents.chat.turn import Turn
from agents.composer.blocks import as_text
from agents.composer.records import profile
from agents.phrasebook.toolset import Toolset
from agents.router.intents import Intent
from agents.router.topics import Topic
from agents.tools.cases import Request
from engine.errors import RuleboundError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Json, Value, to_json

_SHOWN = ("status", "outputs", "needs", "lines", "cause")


class Call(NamedTuple):
    topic: Topic
    facts: Mapping[str, Value]
    """As the model read them, which is not yet to say that they count."""
    compares: bool = False


class Toolbox:
    def __init__(self, turn: Turn, toolset: Toolset, intent: Intent) -> None:
        self.turn, self.readings = turn, Readings(turn, toolset.look_ups)
        self.calls: list[Call] = []
        wanted = toolset.intents.get(intent, ())
        self.tools = {one.name: one for group, one in self._all() if group in wanted or one.name in wanted}

    def run(self, name: str, arguments: Mapping[str, Any]) -> str:
        """A refusal goes back to the model, which may mend its call."""
        with self.turn.trace.step("tool") as noted:
            found = self.tools.get(name)
            noted["name"] = name if found else None
            result: object = {"error": f"There is no such tool.{nearest(name, self.tools)}"}
            try:
                result = found.func(arguments) if isinstance(found, StructuredTool) and found.func else result
            except RuleboundError as error:
                result = {"error": str(error)}
            noted["refused"] = isinstance(result, dict) and "error" in result
        return json.dumps(result, ensure_ascii=False)

    def _all(self) -> Iterator[tuple[str, BaseTool]]:
        topics, products = self.turn.router.open_topics, self.turn.router.products
        yield from ((f"{topic.intent}s", self._ruling_tool(topic)) for topic in topics)
        if len(products) > 1:
            yield "", self._comparing_tool(products)
        about = "The policies, claims and contacts of this conversation's customer."
        yield "", tool("look_up_customer", about, {}, self._customer)
        yield from (("", one) for one in self.readings.tools())

    def _ruling_tool(self, topic: Topic) -> BaseTool:
        facts = givable([topic])

        def rule(arguments: Mapping[str, Any]) -> object:
            heard = self._read(facts, arguments)
            result = self._trial(topic, heard)
            self.calls.append(Call(topic, heard))
            return result

        about = f"The premium of {topic.title}." if topic.intent == "quote" else topic.title
        name = tool_name(topic)
        return tool(name, about, {name: schema_of(fact) for name, fact in facts.items()}, rule)

    def _comparing_tool(self, products: Sequence[Topic]) -> BaseTool:
        facts = givable(products)

        def compare(arguments: Mapping[str, Any]) -> object:
            heard = self._read(facts, arguments)
            result = {topic.title: self._trial(topic, heard) for topic in products}
            self.calls.append(Call(products[0], heard, compares=True))
            return result

        about = "The premiums of all the products, side by side."
        return tool("compare_products", about, {name: schema_of(fact) for name, fact in facts.items()}, compare)

    def _read(self, facts: Mapping[str, Fact], arguments: Mapping[str, Any]) -> Mapping[str, Value]:
        stated = {facts[name].name: raw for name, raw in arguments.items() if name in facts}
        return self.turn.context.rulebook.vocabulary.read(stated)

    def _trial(self, topic: Topic, heard: Mapping[str, Value]) -> Json:
        case = tried(self.turn, topic, Request(heard=heard, subject=self.turn.memory.subject, as_of=self.turn.today))
        ruling = case.ruled.ruling
        if case.choice:
            actions = [{"action": a.name, **a.parameters, "because": a.because} for a in case.choice.actions]
            return {"actions": to_json(tuple(actions)), "needs": case.needs}
        body = ruling.to_json()
        because = [cited.because for part in (ruling, *ruling.steps) for cited in part.fired]
        return {key: body[key] for key in _SHOWN if key in body} | {"because": because}

    def _customer(self, _: Mapping[str, Any]) -> object:
        if (customer_id := self.turn.memory.subject.customer_id) is None:
            return "No customer has been named."
        return as_text(profile(self.turn.composer, self.turn.context.store.records.history(customer_id)))
