"""What a conversation remembers from one message to the next. It is stored as JSON."""

from typing import Literal, cast

from pydantic import BaseModel, JsonValue

from agents.tools.cases import Subject
from engine.facts.values import Value, to_json


def remembered(value: Value) -> JsonValue:
    return cast(JsonValue, to_json(value))


class Noted(BaseModel):
    values: list[JsonValue]
    """More than one where several items were listed."""
    words: str = ""
    supposed: bool = False


class Choosing(BaseModel):
    """A question of which record is meant, and the message that waits on it."""

    kind: Literal["customer", "policy"]
    ids: list[str]
    message: str


class Memory(BaseModel):
    subject: Subject = Subject()
    topic: str | None = None
    facts: dict[str, Noted] = {}
    asked: str | None = None
    """The fact that the last answer asked for."""
    last_answered: str | None = None
    lacking: dict[str, int] = {}
    proposed: dict[str, JsonValue] = {}
    """A model's readings, which wait for the user's yes."""
    choosing: Choosing | None = None
    awaiting_customer: str | None = None
    """A message that cannot be answered until a customer is named."""

    turns: int = 0
    """How many have been about this customer. Earlier ones are kept from the model."""

    def forget_customer(self) -> None:
        self.forget_topic()
        self.subject, self.turns = Subject(), 0

    def forget_topic(self) -> None:
        self.topic, self.asked, self.last_answered = None, None, None
        self.facts, self.lacking, self.proposed = {}, {}, {}
