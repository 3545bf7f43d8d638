"""The bodies of requests."""

from typing import Annotated, Any, Literal, Self

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field, model_validator

from agents.chat.advising import Contact, advice_for
from agents.chat.chat import LONGEST_MESSAGE, Message, Mode
from agents.chat.clicks import Action
from agents.chat.desk import Desk
from agents.llm.settings import ModelSettings
from agents.tools.records.contacts import LONGEST_NOTE
from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.outcomes import OutcomeKind
from agents.tools.rulings.ruling import Asked
from api.server.caller import callers_facts, require_role
from datamgr.documents.values import DocumentKind
from engine.facts.dates import read_date
from engine.facts.values import Json
from engine.rulebook import Rulebook

Id = Annotated[str, Field(min_length=1, max_length=200, pattern="^[^\\x00]*$")]
Text = Annotated[str, Field(min_length=1, max_length=LONGEST_MESSAGE)]
_ABOUT_FACTS = (
    "By declared name. Null is unknown. Decimals may be strings. A list is an array of objects, and one item's field "
    "may also be given by its place, as `drivers[2].age`."
)
Facts = Annotated[dict[str, Any], Field(description=_ABOUT_FACTS)]
Day = Annotated[
    str, Field(max_length=60, description="The date of the ruling; today by default.", examples=["2026-03-01"])
]

NO_NULL = "^[^\\x00]*$"
Name = Annotated[str, Path(max_length=300, pattern=NO_NULL)]
Kinds = Annotated[list[DocumentKind], Query(default_factory=list)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Cursor = Annotated[str, Query(max_length=200, pattern=NO_NULL, description="The `next` of the page before.")]
Queried = Annotated[str, Query(min_length=1, max_length=200, pattern=NO_NULL)]
Filter = Annotated[str | None, Query(max_length=200, pattern=NO_NULL)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class About(Body):
    """Whose records supply facts."""

    customer_id: Id | None = None
    policy_id: Id | None = None
    member_id: Id | None = None
    claim_id: Id | None = None

    @property
    def subject(self) -> Subject:
        return Subject(self.customer_id, self.policy_id, self.member_id, self.claim_id)


class CaseBody(About):
    facts: Facts | None = None
    as_of: Day | None = None

    def request(self, rulebook: Rulebook, asked: Asked | None = None) -> Request:
        facts = callers_facts(rulebook, self.facts, asked)
        return Request(facts, subject=self.subject, as_of=read_date(self.as_of) if self.as_of else None)


class RulingBody(CaseBody):
    explain: bool = False


class ActionBody(CaseBody):
    message: Text | None = Field(None, description="What the customer said. Facts are read from it, as in chat.")
    channel: Id | None = Field(None, description="Given to the rules as the fact `channel`, where they declare it.")
    offer: bool = Field(
        False, description="Record each action as offered, so that no other call passes the same limit."
    )

    def advice(self, desk: Desk, model: ModelSettings | None = None) -> dict[str, Json]:
        serving = desk.serving(self.subject)
        request = self.request(serving.context.rulebook)
        return advice_for(serving, request, Contact(self.message, self.channel, self.offer), model)


class BatchBody(Body):
    customer_ids: list[Id] = Field(min_length=1, max_length=1000)
    facts: Facts | None = None
    as_of: Day | None = None
    channel: Id | None = None


class OutcomeBody(Body):
    ruling_id: Id
    action: Id
    outcome: OutcomeKind
    channel: Id | None = None
    date: Day | None = None


class ChatBody(About):
    message: Text | None = Field(None, description="What was said. It may be left out with `facts` or an `action`.")
    conversation_id: Id | None = None
    mode: Mode = "auto"
    locale: Id | None = Field(
        None, description="The language of the answer, and how it writes figures.", examples=["fr"]
    )
    draft: bool = Field(
        True, description="Whether the model also writes a reply to edit. If left out, it does so in the mode `agent`."
    )

    facts: Facts | None = Field(None, description="Answers or corrections for the case, or an action's values.")
    action: Action | None = Field(None, description="What a click at the desk does. No message or model can do it.")
    case: int | None = Field(None, ge=0, description="An earlier case of this call, by a reply's `case`.")
    item: int | None = Field(None, ge=0, description="Of several things lost, the one that `facts` are for, from 1.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.message or self.facts or self.action):
            raise ValueError("Give a message, facts or an action")
        return self

    def read(self) -> Message:
        if self.action:
            require_role("agent", "crm")
        return Message(
            self.message or f"({self.action or 'facts'})",
            self.conversation_id,
            self.subject,
            self.mode,
            self.locale,
            draft=self.draft if "draft" in self.model_fields_set else None,
            facts=self.facts,
            action=self.action,
            case=self.case,
            item=self.item,
        )


class RequestBody(Body):
    request: Id = Field(description="The name of a request in the rule files.")
    customer_id: Id | None = None
    policy_id: Id | None = None
    claim_id: Id | None = None
    facts: Facts | None = None


class NoteBody(Body):
    customer_id: Id
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_NOTE, pattern=NO_NULL)]
    call_id: Id | None = Field(None, description="From the call's note. Saving it again replaces the text.")


class FeedbackBody(Body):
    helpful: bool
    turn_id: int | None = Field(None, ge=1, lt=2**31, description="Of an answer in chat.")
    ruling_id: Id | None = None
    comment: Text | None = None
    intent: Id | None = Field(None, description="What the message was about: an intent, a decision or a product.")


class ReviewBody(Body):
    status: Literal["accepted", "rejected"]


class EventBody(Body):
    customer_id: Id
    kind: Id
    date: Day | None = None
    id: Id | None = Field(None, description="Posting the same id again updates the event, and adds none.")
    facts: Facts | None = Field(None, description="Other columns of the event.")


class LabelsBody(Body):
    product: Id | None = None
    kind: DocumentKind | None = None
    customer_id: Id | None = None


class IngestBody(LabelsBody):
    paths: list[str]
