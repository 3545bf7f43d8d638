"""One persona's own conversation with its model. No other persona's references ever enter it."""

import json
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from agents.chat.desk import Desk
from agents.llm.errors import ModelError
from agents.llm.masking import Mask
from agents.llm.model import ask, tool, with_calls
from agents.llm.schemas import givable, schema_of, tool_names
from agents.llm.settings import MOST_CALLS_AT_ONCE, ModelSettings
from agents.panel.case import PanelCase
from agents.tools.rulings.cases import Request
from agents.tools.rulings.decide import trial
from engine.errors import RuleboundError

MOST_TOOL_ROUNDS, LONGEST_MESSAGE = 3, 12_000


class Speaker:
    def __init__(self, desk: Desk, case: PanelCase, model: ModelSettings, brief: str) -> None:
        self._context, self._case, self.model = desk.context, case, model
        self._topics = tool_names(case.topics)
        self._mask = Mask(desk.context.store.records, case.request.subject.customer_id)
        self._mask.look_for_names(case.prompt, desk.router.speller.knows)
        self._messages: list[BaseMessage] = [SystemMessage(brief)]

    def say(self, asked: str) -> tuple[str, list[str]]:
        """Puts a prompt to the persona's model, and gives its answer and the names of the tools that it called."""
        self._messages.append(HumanMessage(asked))
        called: list[str] = []
        for left in reversed(range(MOST_TOOL_ROUNDS + 1)):
            said = self._ask(with_tools=bool(left and self._topics))
            calls = said.tool_calls[:MOST_CALLS_AT_ONCE] if left else []
            self._messages.append(with_calls(said, calls, LONGEST_MESSAGE))
            self._messages += [ToolMessage(self._run(c["name"], c["args"]), tool_call_id=c["id"] or "") for c in calls]
            called += [call["name"] for call in calls if call["name"] in self._topics]
            if not calls and said.text.strip():
                return self._mask.lifted(said.text.strip()[:LONGEST_MESSAGE]), called
        raise ModelError("The model said nothing.")

    def _ask(self, *, with_tools: bool) -> AIMessage:
        tools = [
            tool(name, topic.title, {n: schema_of(fact) for n, fact in givable([topic]).items()}, dict)
            for name, topic in self._topics.items()
        ]
        return ask(self.model, self._mask, self._messages, tools if with_tools else ())

    def _run(self, name: str, arguments: Mapping[str, Any]) -> str:
        """Runs a tool call as a trial that is not logged, and gives the result as JSON.

        The case's own facts stand, and the persona's only fill the gaps.
        """
        if (topic := self._topics.get(name)) is None:
            return json.dumps({"error": "There is no such tool."})
        facts, own = givable([topic]), self._case.request
        try:
            stated = self._context.rulebook.vocabulary.read(
                {facts[n].name: v for n, v in arguments.items() if n in facts}
            )
            request = Request(own.facts, {**stated, **own.heard}, subject=own.subject, as_of=own.as_of)
            _, ruled = trial(self._context, topic.asked, request)
            body = ruled.to_json()
        except RuleboundError as error:
            return json.dumps({"error": str(error)})
        return json.dumps(
            {key: body[key] for key in ("status", "outputs", "needs", "lines", "facts", "cause") if key in body}
        )
