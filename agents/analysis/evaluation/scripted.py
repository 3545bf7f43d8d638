"""Scripted models for measuring chat: one that reads each message as it is labelled, and some that misread it."""

import json
from collections.abc import Callable, Sequence
from decimal import Decimal
from random import Random
from typing import Any, NamedTuple

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.outputs import ChatGeneration, ChatResult

from agents.analysis.evaluation.battery import Label, Labelled
from agents.llm.schemas import EVIDENCE, tool_names
from agents.llm.settings import ModelSettings
from agents.llm.toolset import OTHER
from agents.tools.topics import Topic, Topics
from engine.facts.values import Value, to_json

_WITH_NO_TOPIC = {"comparison": "compare_products", "look_up": "look_up_customer", "wording": "search_documents"}


class _Script(NamedTuple):
    """What the scripted model will report: a topic, and the facts of each item."""

    topic: Topic | None
    items: list[Label]


class _Model(BaseChatModel):
    calls: list[ToolCall]

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, *_: Any, **__: Any) -> "_Model":
        return self

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        calls = [] if messages[-1].type == "tool" else self.calls
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=calls))])


def scripted_model(reader: str, case: Labelled, topics: Topics) -> ModelSettings:
    """Settings for a stand-in model that reads this case as labelled, or with one kind of mistake.

    `reader` is one of READERS. The mistake is seeded by the message, so a run can be repeated.
    """
    text = case.messages[-1]
    of_intent = [topic for topic in topics.open if topic.intent == case.intent]
    topic = next((one for one in topics.values() if one.intent == case.intent and one.name in case.about), None)
    items = [Label(dict(item.facts), dict.fromkeys(item.facts, text) | dict(item.evidence)) for item in case.items]
    script = READERS[reader](_Script(topic or next(iter(of_intent), None), items), Random(text), topics)
    names = {one: name for name, one in tool_names(topics.values()).items()}
    name = names[script.topic] if script.topic else _WITH_NO_TOPIC.get(case.intent, OTHER)
    arguments = [_arguments(item) for item in script.items]
    if name in (OTHER, _WITH_NO_TOPIC["wording"], _WITH_NO_TOPIC["look_up"]):
        arguments = [{"kind": case.intent, "query": text}]
    calls = [ToolCall(name=name, args=own, id=f"call{number}") for number, own in enumerate(arguments)]
    return ModelSettings("scripted", stand_in=_Model(calls=calls))


def _arguments(item: Label) -> dict[str, Any]:
    arguments: dict[str, Any] = json.loads(json.dumps({**dict(to_json(item.facts)), EVIDENCE: item.evidence}))  # type: ignore[arg-type]
    return arguments


def _with_changes(script: _Script, changes: dict[str, Value], evidence: dict[str, str] | None = None) -> _Script:
    """Changes the first item, and the others wherever they share its fact. None takes a fact away."""
    first = script.items[0]

    def changed(item: Label) -> Label:
        own = {name: value for name, value in changes.items() if item.facts.get(name) == first.facts.get(name)}
        facts = {name: value for name, value in {**item.facts, **own}.items() if value is not None}
        return Label(facts, {**item.evidence, **{n: text for n, text in (evidence or {}).items() if n in own}})

    return script._replace(items=list(map(changed, script.items)))


def _wrong_fact(script: _Script, chance: Random, _: Topics) -> _Script:
    """Gives a choice or a yes-or-no fact another value, and keeps the true quotation."""
    facts = script.topic.facts if script.topic else {}
    names = [name for name in script.items[0].facts if name in facts and facts[name].type in ("choice", "boolean")]
    if not names:
        return script
    name = chance.choice(names)
    right = script.items[0].facts[name]
    values: Sequence[Value] = facts[name].values or (True, False)
    return _with_changes(script, {name: chance.choice([value for value in values if value != right])})


def _omit_fact(script: _Script, chance: Random, _: Topics) -> _Script:
    names = list(script.items[0].facts)
    return _with_changes(script, {chance.choice(names): None}) if names else script


def _drop_item(script: _Script, chance: Random, _: Topics) -> _Script:
    """Leaves out one of the things that were lost, or one of the people to insure."""
    if len(script.items) > 1:
        return script._replace(items=chance.sample(script.items, len(script.items) - 1))
    lists = {name: value for name, value in script.items[0].facts.items() if isinstance(value, tuple) and value}
    if sum(map(len, lists.values())) < 2:
        return script
    name = chance.choice(list(lists))
    ages = lists[name]
    return _with_changes(script, {name: tuple(chance.sample(ages, len(ages) - 1)) or None})


def _swap_numbers(script: _Script, chance: Random, _: Topics) -> _Script:
    """Swaps two numbers, each together with its true quotation."""
    items = [Label(dict(item.facts), dict(item.evidence)) for item in script.items]
    places = [(item, name) for item in items for name, value in item.facts.items() if isinstance(value, Decimal)]
    if len(places) > 1:
        (one, first), (other, second) = chance.sample(places, 2)
        for mine, theirs in zip(one, other, strict=True):
            mine[first], theirs[second] = theirs[second], mine[first]  # type: ignore[index]
    return script._replace(items=items)


def _wrong_topic(script: _Script, chance: Random, topics: Topics) -> _Script:
    others = [topic for topic in topics.open if topic is not script.topic]
    return script._replace(topic=chance.choice(others)) if others else script


READERS: dict[str, Callable[[_Script, Random, Topics], _Script]] = {
    "labelled": lambda script, _chance, _topics: script,
    "wrong-fact": _wrong_fact,
    "omit-fact": _omit_fact,
    "drop-item": _drop_item,
    "swap-numbers": _swap_numbers,
    "wrong-topic": _wrong_topic,
}
