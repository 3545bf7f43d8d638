"""What a panel said and what came of it. This is the JSON that is stored and printed."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Goal = Literal["decision", "summary", "consensus", "reflection", "rebuttal"]
Choice = Literal["approve", "approve_with_terms", "decline"]


class Passage(BaseModel):
    model_config = ConfigDict(frozen=True)

    source: str
    text: str


class Message(BaseModel):
    number: int
    round: int
    is_goal: bool
    persona: str
    model: str
    text: str = ""
    replies_to: list[int] = []
    passages: list[Passage] = []
    support: float = 0
    """The share of its words that stand in sentences which those passages support."""
    unsourced: list[str] = []
    """Figures that are in no passage of the persona's, no ruling and not in the prompt."""
    tools: list[str] = []
    error: str | None = None


class Vote(BaseModel):
    persona: str
    vote: Choice | None
    """The persona's choice, or None where it gave no valid vote."""
    reason: str = ""
    unsourced: list[str] = []


class Verdict(BaseModel):
    decision: str
    status: str
    told: str
    outputs: Any
    ruling_id: str | None


class Amount(BaseModel):
    label: str
    amount: str


class Premium(BaseModel):
    product: str
    currency: str
    base: str
    discounts: list[Amount]
    surcharges: list[Amount]
    tax: str
    total: str
    ruling_id: str | None


class Outcome(BaseModel):
    kind: Literal["ruling", "recommendation", "needs_facts", "advice"]
    headline: str
    verdicts: list[Verdict] = []
    premium: Premium | None = None
    facts: list[str] = []
    needs: list[str] = []
    recommendation: Choice | None = None
    votes: list[Vote] = []
    dissent: list[Vote] = []
    summary: list[int] = []
    """The numbers of the closing messages."""


class Transcript(BaseModel):
    id: str
    status: Literal["running", "done", "incomplete"] = "running"
    prompt: str
    goal: Goal
    seed: int
    personas: list[str]
    outcome: Outcome
    messages: list[Message] = []
    notes: list[str] = []
