"""The reply to one message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from agents.chat.answers.blocks import Block, Caution, as_text
from agents.chat.dialogue.state import FormAction, State
from agents.tools.rulings.compare import Compared
from agents.tools.rulings.ruling import Ruled
from agents.tools.topics import Intent
from datamgr.documents.values import Clause
from engine.actions import Choice
from engine.facts.fact import Fact
from engine.facts.values import Json, Value, to_json

ChatStatus = Literal["answered", "needs_facts", "no_ruling", "out_of_scope"]
Step = Mapping[str, Json]
_WORST_FIRST: tuple[ChatStatus, ...] = ("needs_facts", "answered", "no_ruling")


class Question(NamedTuple):
    """A question for one missing fact, with the values to offer."""

    fact: Fact
    text: str
    options: Sequence[str] = ()

    def to_json(self) -> Json:
        return {"fact": self.fact.name, "type": self.fact.type, "ask": self.text, "options": list(self.options)}


class Condition(NamedTuple):
    """A reading that waits for the user's yes, and the rulings that hold if it is right."""

    values: Sequence[tuple[str, Value]]
    """Each fact to confirm, with its value. Where several items were lost, a fact appears once for each item."""
    rulings: Sequence[Ruled]
    line: str
    item_count: int | None = None
    """The number of items, where the condition says that nothing else was lost."""

    def to_json(self) -> Json:
        return {"facts": to_json(dict(self.values)), "rulings": [ruled.to_json() for ruled in self.rulings]}


class FormField(NamedTuple):
    fact: Fact
    value: Value = None
    labels: Mapping[str, str] = {}
    """What to show for a choice's values, where their own names say too little."""


class OpenForm(NamedTuple):
    """A form that is shown to the agent. Its action is carried out only when the form is sent back."""

    action: FormAction
    id: str
    title: str
    fields: Sequence[FormField]
    question: Question | None
    """The question for the first value that is missing."""

    def to_json(self) -> Json:
        fields: list[Json] = [
            {"fact": fact.name, "type": fact.type, "options": list(fact.values), "value": to_json(value)}
            for fact, value, _ in self.fields
        ]
        return {"action": self.action, "title": self.title, "fields": fields}


class Note(NamedTuple):
    """A call's note as chat wrote it, for the agent to edit and save."""

    call_id: str
    customer_id: str | None
    text: str


@dataclass(frozen=True)
class Reply:
    """Everything that one message is answered with: the blocks of text, and the rulings and clauses behind them."""

    intent: Intent
    status: ChatStatus
    blocks: Sequence[Block]
    rulings: Sequence[Ruled] = ()
    sources: Sequence[Clause] = ()
    choice: Choice | None = None
    comparison: Sequence[Compared] = ()
    question: Question | None = None
    condition: Condition | None = None
    trace: Sequence[Step] = ()
    draft: str | None = None
    conversation_id: str = ""
    turn_id: int | None = None
    customer_id: str | None = None
    words: Mapping[str, str] = field(default_factory=dict)
    """The words of the message that each fact was read from."""
    form: OpenForm | None = None
    request: Mapping[str, Json] | None = None
    """The request that is proposed, or that was made."""
    claim_id: str | None = None
    """The claim that was registered."""
    note: Note | None = None
    """The note of the call that this message ended."""
    case_number: int | None = None
    """The case that the reply rules on or asks about."""
    stored_text: str = ""
    """The message as it was stored."""
    state: State = field(default_factory=State)
    """The conversation after this reply."""

    @property
    def answer(self) -> str:
        return as_text(self.blocks)

    @property
    def has_a_caution(self) -> bool:
        return any(isinstance(block, Caution) for block in self.blocks)

    @property
    def opening(self) -> str:
        return str(self.blocks[0])

    def to_json(self) -> dict[str, Json]:
        return {
            "conversation_id": self.conversation_id,
            "turn_id": self.turn_id,
            "answer": self.answer,
            "status": self.status,
            "intent": self.intent,
            "rulings": [ruled.to_json() for ruled in self.rulings],
            "sources": [source.to_json() for source in self.sources],
            "question": self.question.to_json() if self.question else None,
            "condition": self.condition.to_json() if self.condition else None,
            "comparison": [one.to_json() for one in self.comparison] or None,
            "trace": list(self.trace),
            "draft": self.draft,
            "case": self.case_number,
            "form": self.form.to_json() if self.form else None,
            "request": dict(self.request) if self.request else None,
            "claim_id": self.claim_id,
            "note": self.note._asdict() if self.note else None,
        }


def joined(first: Reply, second: Reply) -> Reply:
    """One reply that holds both, for a message that asked two things."""
    return replace(
        first,
        status=next((s for s in _WORST_FIRST if s in (first.status, second.status)), first.status),
        blocks=[*first.blocks, "", *second.blocks],
        rulings=[*first.rulings, *second.rulings],
        sources=[*first.sources, *second.sources],
        choice=first.choice or second.choice,
        question=first.question or second.question,
        condition=first.condition or second.condition,
        form=first.form or second.form,
        request=first.request or second.request,
        case_number=first.case_number or second.case_number,
    )
