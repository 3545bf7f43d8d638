"""Runs the model with its tools, a step at a time, within the limits."""

from collections.abc import Sequence
from time import monotonic

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from agents.agent.masking import Mask
from agents.agent.model import ModelError, ask, tokens_of
from agents.agent.settings import MOST_CALLS_AT_ONCE, MOST_STEPS, TIMEOUTS_IN_ALL, ModelSettings
from agents.agent.tools import Toolbox
from datamgr.conversations import TurnRow


class Run:
    def __init__(self, toolbox: Toolbox, settings: ModelSettings, history: Sequence[TurnRow]) -> None:
        turn = toolbox.turn
        self._toolbox, self._settings, self._trace = toolbox, settings, turn.trace
        self._messages: list[BaseMessage] = [
            SystemMessage(turn.say.prompt("agent", today=turn.today)),
            *(message for past in history for message in (HumanMessage(past.message), AIMessage(past.answer))),
            HumanMessage(turn.message),
        ]
        self._mask = Mask(turn.context.store.records, turn.memory.subject.customer_id)
        self._mask.look_for_names(" ".join([turn.message, *(p.message for p in history)]), turn.router.speller.knows)
        self._steps, self._deadline = 0, monotonic() + settings.timeout * TIMEOUTS_IN_ALL
        self.prose: str | None = None
        """What the model said last, once it calls no more tools."""

    def until_ruled(self) -> None:
        """Stops as soon as there is a ruling to tell, so that a question for one tool costs one call."""
        while self.prose is None and not self._toolbox.calls:
            self._step()

    def until_done(self, answer: str) -> None:
        """The model is shown the answer, which may differ from what its own reading of the facts gave."""
        last = self._messages[-1]
        last.content = f"{last.content}\n\nThe answer that was given:\n{answer}"
        while self.prose is None:
            self._step()

    def _step(self) -> None:
        if self._steps == MOST_STEPS or monotonic() > self._deadline:
            raise ModelError(f"The model was stopped after {self._steps} steps.")
        self._steps += 1
        said = self._ask()
        self._messages.append(said)
        for number, call in enumerate(said.tool_calls):
            if number < MOST_CALLS_AT_ONCE:
                result = self._toolbox.run(call["name"], call["args"])
            else:
                result = f"Call at most {MOST_CALLS_AT_ONCE} tools at once."
            self._messages.append(ToolMessage(result, tool_call_id=call["id"] or ""))
        for broken in said.invalid_tool_calls:
            self._messages.append(ToolMessage("The arguments are not valid JSON.", tool_call_id=broken["id"] or ""))
        if not said.tool_calls and not said.invalid_tool_calls:
            self.prose = self._mask.lifted(said.text.strip())

    def _ask(self) -> AIMessage:
        tools = self._toolbox.tools
        with self._trace.step("model") as noted:
            said = ask(self._settings, self._mask, self._messages, list(tools.values()))
            noted |= {"tools": [c["name"] for c in said.tool_calls if c["name"] in tools], "tokens": tokens_of(said)}
        return said
