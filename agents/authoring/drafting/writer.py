"""Asks the model for a draft, counts what that costs, and keeps each reply so that a second run resumes."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from agents.authoring.reverting import write_or_remove
from agents.llm.errors import CutShortError
from agents.llm.masking import Mask
from agents.llm.settings import ModelSettings
from datamgr.state import STATE
from datamgr.store import Store
from engine.facts.values import Json

Reply = TypeVar("Reply", bound=BaseModel)


class BadReplyError(Exception):
    """The model answered, and not in the form that was asked for."""


@dataclass
class Cost:
    prices: tuple[Decimal, Decimal] | None = None
    """What a million tokens cost, going in and coming out."""
    calls: int = 0
    reused: int = 0
    """The replies that an earlier run had already paid for."""
    tokens_in: int = 0
    tokens_out: int = 0

    @property
    def price(self) -> Decimal | None:
        return self.prices and round((self.prices[0] * self.tokens_in + self.prices[1] * self.tokens_out) / 10**6, 2)

    def __str__(self) -> str:
        told = f"{self.calls} calls, {self.tokens_in + self.tokens_out:,} tokens"
        told += "" if self.price is None else f", costing {self.price}"
        return told + (f", and {self.reused} replies kept from before" if self.reused else "")

    def to_json(self) -> dict[str, Json]:
        counts = {name: getattr(self, name) for name in ("calls", "reused", "tokens_in", "tokens_out")}
        return counts | {"price": None if self.price is None else str(self.price)}


def writer_for(store: Store, settings: ModelSettings) -> "Writer":
    return Writer(settings, Mask(store.records), store.root / STATE / "drafting")


class Writer:
    def __init__(self, settings: ModelSettings, mask: Mask, kept_in: Path) -> None:
        self._settings, self._mask, self._kept_in = settings, mask, kept_in
        self.cost = Cost(settings.prices)

    def ask(self, form: type[Reply], instructions: str, messages: Sequence[str]) -> Reply:
        """The model's answer in this form. A failure of the model or the network is a `ModelError`."""
        request = json.dumps([self._settings.name, form.__name__, instructions, *messages]).encode()
        kept = self._kept_in / f"{hashlib.sha256(request).hexdigest()}.json"
        try:
            arguments = json.loads(kept.read_bytes())
            self.cost.reused += 1
        except (OSError, ValueError):
            arguments = self._called(form, instructions, messages)
            with suppress(OSError):  # In a read-only workspace, a second run starts afresh.
                write_or_remove(kept, json.dumps(arguments).encode())
        try:
            return form.model_validate(arguments)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, one['loc'])) or 'reply'}: {one['msg']}" for one in error.errors()[:5])
            raise BadReplyError(f"The reply did not fit the tool. {'; '.join(problems)}.") from None

    def _called(self, form: type[Reply], instructions: str, messages: Sequence[str]) -> Any:
        # The client takes a second to import, and a service with no model never needs it.
        from langchain_core.messages import HumanMessage, SystemMessage
        from langchain_core.utils.json_schema import dereference_refs

        from agents.llm.model import ask, tool

        schema = dereference_refs(form.model_json_schema())
        offered = tool(f"write_{form.__name__.lower()}", schema["description"], schema["properties"])
        self.cost.calls += 1
        try:
            conversation = [SystemMessage(instructions), *map(HumanMessage, messages)]
            said = ask(self._settings, self._mask, conversation, [offered], must_call=True)
        except CutShortError as error:
            raise BadReplyError(str(error)) from None
        if said.usage_metadata:
            self.cost.tokens_in += said.usage_metadata["input_tokens"]
            self.cost.tokens_out += said.usage_metadata["output_tokens"]
        return said.tool_calls[0]["args"] if said.tool_calls else None
