"""The shapes of replies, for the OpenAPI file. A later release may add fields to any of them."""

from typing import Any, Literal

from pydantic import BaseModel, JsonValue

from agents.chat.reply import ChatStatus
from datamgr.documents.values import DocumentInfo, Hit
from engine.decisions.ruling import Origin, Status
from engine.experiments import Arm

Values = dict[str, JsonValue]


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str
    errors: list[dict[str, str]] = []


class Citation(BaseModel):
    rule: str
    because: str
    source: list[str]
    location: str
    item: str | None = None


class Working(BaseModel):
    line: str
    step: str
    factor: str
    operation: str
    value: JsonValue
    cell: str | None
    running: JsonValue


class Need(BaseModel):
    fact: str
    ask: str


class Ruling(BaseModel):
    id: str | None
    decision: str
    status: Status
    outputs: Values | list[Values] | None
    fired: list[Citation]
    candidates: list[Citation]
    needs: list[Need]
    needs_exact: bool
    depends: list[Values]
    facts: Values
    origins: dict[str, Origin]
    as_of: str | None
    rulebook: str
    steps: list["Ruling"]
    lines: list[Values] = []
    cells: list[str] = []
    items: list[str] | None = None
    worksheet: list[Working] = []
    main_reasons: list[Values] = []
    cause: str | None = None
    by: str | None = None


class Action(BaseModel):
    name: str
    parameters: Values
    because: str
    ruling_id: str
    rule: str
    duty: bool


class Advice(BaseModel):
    status: Status
    actions: list[Action]
    alternatives: list[Action]
    suppressed: list[Action]
    needs: list[Need]
    held_back: list[JsonValue]
    unconfirmed: list[Values]
    cltv: Values | None
    churn: Values | None
    experiment: Arm | None = None
    rulings: list[Ruling]


class ChatReply(BaseModel):
    conversation_id: str
    turn_id: int
    answer: str
    status: ChatStatus
    intent: str
    rulings: list[Ruling]
    sources: list[Values]
    question: Values | None
    condition: Values | None
    comparison: list[Values] | None
    trace: list[Values]
    draft: str | None
    case: int | None
    form: Values | None
    request: Values | None
    claim_id: str | None
    note: Values | None


class Request(BaseModel):
    id: str
    request: str
    title: str
    queue: str
    link: str | None
    customer_id: str | None
    policy_id: str | None
    claim_id: str | None
    facts: Values
    note: str | None
    case: Values | None
    by: str | None
    made_at: str


class StoredRequest(Request):
    number: int
    delivery: Literal["pending", "delivered", "failed"]


class Requests(BaseModel):
    results: list[StoredRequest]
    after: int


class Note(BaseModel):
    call_id: str
    customer_id: str | None
    text: str


class Page(BaseModel):
    results: list[Values]
    next: str | None


class Hits(BaseModel):
    results: list[Hit]


class Documents(BaseModel):
    documents: list[DocumentInfo]


class Health(BaseModel):
    status: Literal["ok"]
    rulebook: str


class Job(BaseModel):
    id: str
    document: str
    status: Literal["queued", "running", "done", "failed"]
    stage: str
    progress: int
    message: str | None


_PROBLEM = {"content": {"application/problem+json": {"schema": Problem.model_json_schema()}}}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "The request is refused.", **_PROBLEM},
    "5XX": {"description": "No ruling was made.", **_PROBLEM},
}
