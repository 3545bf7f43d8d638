"""The reply to one message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from agents.tools.rulings import Ruled
from datamgr.documents.values import Clause
from engine.actions import Choice
from engine.facts.values import Json

ChatStatus = Literal["answered", "needs_facts", "no_ruling", "out_of_scope"]
Step = Mapping[str, Json]


@dataclass(frozen=True)
class Reply:
    intent: str
    status: ChatStatus
    lines: Sequence[str]
    rulings: Sequence[Ruled] = ()
    sources: Sequence[Clause] = ()
    choice: Choice | None = None
    trace: Sequence[Step] = ()
    draft: str | None = None
    conversation_id: str = ""

    @property
    def answer(self) -> str:
        return "\n".join(self.lines)

    def to_json(self) -> dict[str, Json]:
        return {
            "conversation_id": self.conversation_id,
            "answer": self.answer,
            "status": self.status,
            "intent": self.intent,
            "rulings": [ruled.to_json() for ruled in self.rulings],
            "sources": [source.to_json() for source in self.sources],
            "trace": list(self.trace),
            "draft": self.draft,
        }
