"""One turn's exchange with the language model: it reads the message, and may then write a draft reply."""

import json
from collections.abc import Iterator, Mapping, Sequence
from time import monotonic
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool

from agents.chat.dialogue.state import State
from agents.chat.turn import Turn
from agents.chat.understanding.intent.asking import Act
from agents.chat.understanding.intent.router import Route
from agents.chat.understanding.intent.service_examples import standard_services
from agents.chat.understanding.model_reader import Call, Evidence, ModelReading
from agents.chat.understanding.utterance import Utterance
from agents.chat.understanding.values.facts import DAY
from agents.chat.wording import products_left_out, reader_of_documents
from agents.llm.document_tools import DocumentTools
from agents.llm.errors import ModelError
from agents.llm.masking import Mask
from agents.llm.model import ask, tokens_of, tool, with_calls
from agents.llm.schemas import givable, reading_schema, request_schema, tool_names
from agents.llm.settings import MOST_CALLS_AT_ONCE, MOST_STEPS, TIMEOUTS_IN_ALL, ModelSettings
from agents.llm.toolset import OTHER, REQUEST, Toolset
from agents.tools.records.claims import NEW_CLAIM
from agents.tools.topics import Topic
from datamgr.conversations.store import TurnRow
from engine.errors import RuleboundError
from engine.facts.values import AS_OF, to_json

MOST_TOPICS, LONGEST_PROSE = 30, 12_000
_COMPARE, _LOOK_UP = "compare_products", "look_up_customer"
_OTHER_KINDS: tuple[Act, ...] = ("small_talk", "out_of_scope", "explain", "confirm", "deny", "end_call")


class Consultation:
    """The messages and tools of one turn's exchange with the language model."""

    def __init__(self, turn: Turn, settings: ModelSettings, toolset: Toolset, history: Sequence[TurnRow]) -> None:
        self._turn = turn
        self._settings = settings
        self._toolset = toolset
        self._history = history
        self.documents = DocumentTools(
            turn.context, reader_of_documents(turn), toolset.look_ups, products_left_out(turn)
        )
        self._mask = Mask(turn.context.store.records, turn.state.caller.customer_id)
        self._messages: list[BaseMessage] = []
        self._tools: dict[str, BaseTool] = {}
        self._topics: dict[str, Sequence[Topic]] = {}
        self._unanswered: list[ToolCall] = []
        self._steps = 0
        self._deadline = monotonic() + settings.timeout * TIMEOUTS_IN_ALL
        self._prose: str | None = None

    def read(self, utterance: Utterance, route: Route, state: State) -> ModelReading | None:
        """The model's reading, from one call. None if it fails or makes no usable call."""
        turn = self._turn
        earlier = [past.message for past in self._history]
        self._mask.look_for_names(" ".join([utterance.text, *earlier]), turn.router.speller.knows)
        self._choose_tools(route, state)
        self._messages = self._opening_messages(utterance, state)
        try:
            calls = [call for call in self._step(must_call=True) if call["name"] in self._tools]
        except ModelError as error:
            self._messages = []
            turn.trace.note("agent", f"{error} The answer stands without it.")
            return None
        return self._reading_of(calls, Evidence(utterance, earlier, state.case))

    def _opening_messages(self, utterance: Utterance, state: State) -> list[BaseMessage]:
        """The instructions with the current case, then the earlier turns, then the new message."""
        turn = self._turn
        brief = [turn.say.prompt("agent", today=turn.today), turn.say.prompt("case", case=_as_json(state))]
        answered = [row for row in self._history if row.answer]
        past = (message for row in answered for message in (HumanMessage(row.message), AIMessage(row.answer)))
        return [SystemMessage("\n\n".join(brief)), *past, HumanMessage(utterance.text)]

    def _reading_of(self, calls: Sequence[ToolCall], evidence: Evidence) -> ModelReading | None:
        """Turns the model's tool calls into a reading: a case to rule on, a service, both, or something else."""
        kinds = [call["args"].get("kind") for call in calls if call["name"] == OTHER]
        ends_call = "end_call" in kinds
        calls_for_rulings = [
            Call(self._topics[call["name"]], self._unmasked(call["args"]))
            for call in calls
            if call["name"] in self._topics
        ]
        service = next(filter(None, (self._service_in(call, evidence) for call in calls)), None)
        if not calls_for_rulings:
            return service._replace(ends_call=ends_call) if service else _other_reading(calls, kinds)
        reading = evidence.reading_of(calls_for_rulings)
        if reading is None:
            return None
        if service:
            reading = reading._replace(service=service.service, collected=service.collected)
        return reading._replace(ends_call=ends_call)

    def _service_in(self, call: ToolCall, evidence: Evidence) -> ModelReading | None:
        """The request or the detail of a policy that a call asks for, if it names one that exists."""
        arguments, services = call["args"], self._turn.router.services.by_key
        if call["name"] == _LOOK_UP and (service := services.get(f"detail:{arguments.get('about')}")):
            return ModelReading("look_up", service=service)
        name, given = str(arguments.get("request")), arguments.get("facts")
        if call["name"] != REQUEST:
            return None
        if (kind := self._turn.context.rulebook.requests.get(name)) is None:
            return ModelReading("request", service=standard_services()[name]) if name == NEW_CLAIM else None
        written = given if isinstance(given, Mapping) else {}
        lifted = {fact: self._mask.lifted(text) for fact, text in written.items() if isinstance(text, str)}
        collected = evidence.collected(kind.collect, lifted)
        return ModelReading("request", service=services[f"request:{name}"], collected=collected)

    def search_on(self) -> None:
        """Lets a model that has begun to search the documents go on until it has what it wants."""
        try:
            while self._messages and self._prose is None and not self._unanswered:
                self._step()
        except ModelError as error:
            self._messages = []
            self._turn.trace.note("agent", f"{error} The answer stands without it.")

    def draft(self, answer: str) -> str | None:
        """The model's reply to the caller, once it has been shown the answer."""
        try:
            while self._messages and self._prose is None:
                self._messages += [ToolMessage(answer, tool_call_id=call["id"] or "") for call in self._unanswered]
                self._step()
        except ModelError as error:
            self._turn.trace.note("agent", f"{error} The answer stands without it.")
        return self._prose

    def _choose_tools(self, route: Route, state: State) -> None:
        """Chooses the tools to offer the model, by the likeliest topics and the intent that the local reader found."""
        topics = self._turn.router.topics
        wanted = self._toolset.intents.get(route.intent, ())
        current = [topic for topic in topics.values() if topic.key == state.case.topic]
        likeliest = list(dict.fromkeys([*current, *(one.topic for one in route.ranked)]))[:MOST_TOPICS]
        self._topics = {name: [topic] for name, topic in tool_names(topics.values()).items() if topic in likeliest}
        products = [topic for topic in likeliest if topic.intent == "quote"]
        if len(products) > 1:
            self._topics[_COMPARE] = products
        offered = (one for group, one in self._all_tools() if group in wanted or one.name in (*wanted, OTHER, REQUEST))
        self._tools = {one.name: one for one in offered}

    def _all_tools(self) -> Iterator[tuple[str, BaseTool]]:
        """Every tool that could be offered, each after the name of its group, which may be empty."""
        explained: set[str] = set()
        for name, (topic, *others) in self._topics.items():
            facts = givable([topic, *others]) | ({AS_OF: DAY} if topic.intent == "decision" else {})
            if others:
                group = ""
                about = "The premiums of all the products, side by side."
            else:
                group = f"{topic.intent}s"
                about = f"The premium of {topic.title}." if topic.intent == "quote" else topic.title
            yield group, tool(name, about, reading_schema(facts, explained))
            explained.update(facts)
        details = [service.name for service in standard_services().values() if service.kind == "detail"]
        about = "Show the customer's own policies, claims and contacts, or only the detail that is asked about."
        yield "", tool(_LOOK_UP, about, {"about": {"type": "string", "enum": details}})
        about = "Propose something that the caller wants done and that no rule decides. The agent then confirms it."
        yield "", tool(REQUEST, about, request_schema(self._turn.context.rulebook.requests.values()))
        about = "Anything else: small talk, another subject, why the last answer was so, a yes or no, or a new caller."
        yield "", tool(OTHER, about, {"kind": {"type": "string", "enum": list(_OTHER_KINDS)}})
        yield from (("", one) for one in self.documents.tools())

    def _step(self, *, must_call: bool = False) -> list[ToolCall]:
        """Asks the model once, and runs its calls to the document tools.

        Its other calls are left open, to be answered by the turn's own answer.
        """
        if self._steps == MOST_STEPS or monotonic() > self._deadline:
            raise ModelError(f"The model was stopped after {self._steps} steps.")
        self._steps += 1
        with self._turn.trace.step("model") as noted:
            said = ask(self._settings, self._mask, self._messages, list(self._tools.values()), must_call=must_call)
            noted |= {
                "tools": [c["name"] for c in said.tool_calls if c["name"] in self._tools],
                "tokens": tokens_of(said),
            }
        calls = said.tool_calls[:MOST_CALLS_AT_ONCE]
        runnable = {one.name for one in self.documents.tools()} & self._tools.keys()
        self._messages.append(with_calls(said, calls, LONGEST_PROSE))
        self._unanswered = [call for call in calls if call["name"] not in runnable]
        self._messages += [self._run(call) for call in calls if call not in self._unanswered]
        if not calls:
            self._prose = self._mask.lifted(said.text.strip())
        return calls

    def _run(self, call: ToolCall) -> ToolMessage:
        """Runs one tool call. A refusal goes back to the model, which may correct its call."""
        found = self._tools[call["name"]]
        assert isinstance(found, StructuredTool) and found.func
        with self._turn.trace.step("tool") as noted:
            try:
                result = found.func(call["args"])
            except RuleboundError as error:
                result = {"error": str(error)}
            noted |= {"name": found.name, "refused": isinstance(result, dict) and "error" in result}
        return ToolMessage(json.dumps(result, ensure_ascii=False), tool_call_id=call["id"] or "")

    def _unmasked(self, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
        """The arguments with the real names put back into their quotations.

        The model quotes the masked message, and its quotations are looked for in the real one.
        """
        evidence = arguments.get("evidence")
        if not isinstance(evidence, Mapping):
            return arguments
        lifted = {
            name: self._mask.lifted(words) if isinstance(words, str) else words for name, words in evidence.items()
        }
        return {**arguments, "evidence": lifted}


def _other_reading(calls: Sequence[ToolCall], kinds: Sequence[object]) -> ModelReading | None:
    """The reading of calls that ask for neither a ruling nor a service. `kinds` are those given to the tool `OTHER`."""
    if kinds:
        for kind in _OTHER_KINDS:
            if kind in kinds:
                return ModelReading(kind, ends_call=kind == "end_call")
        return None
    if not calls or calls[0]["name"] == REQUEST:
        return None
    return ModelReading("look_up" if calls[0]["name"] == _LOOK_UP else "wording")


def _as_json(state: State) -> str:
    """The current case as the model is shown it."""
    case = state.case
    facts = [
        {
            "fact": one.slot.fact.lstrip("@"),
            "item": one.slot.item,
            "value": to_json(one.value),
            "standing": one.standing,
        }
        for one in case.facts
        if one.standing in ("agreed", "proposed")
    ]
    waits_for = {"asked": case.asked and case.asked.fact, "awaits_yes": bool(case.condition)}
    return json.dumps(
        {"topic": case.topic, "stored_claim": case.claim_id, "facts": facts, **waits_for}, ensure_ascii=False
    )
