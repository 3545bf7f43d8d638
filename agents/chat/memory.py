"""What a conversation remembers from one message to the next. It is stored as JSON."""

from datetime import date
from decimal import Decimal
from typing import Literal, cast

from pydantic import BaseModel, JsonValue

from agents.router.reading import Heard
from agents.tools.cases import Subject
from engine.facts.values import Value, to_json


def remembered(value: Value) -> JsonValue:
    return cast(JsonValue, to_json(value))


class Noted(BaseModel):
    values: list[JsonValue]
    """More than one where several items were listed."""
    words: str = ""
    supposed: bool = False
    members: list[str] = []
    """For a family's ages, who each is, as far as that was said."""


def note_of(heard: Heard) -> Noted:
    return Noted(values=[remembered(heard.value)], words=heard.words)


class Comparing(BaseModel):
    products: list[str] = []
    """Empty for all of them."""
    most: int | None = None
    budget: Decimal | None = None
    than: str | None = None
    """The product that others are to be cheaper than."""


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
    likely: dict[str, Noted] = {}
    """Readings that are not sure, and have not been put to the user yet."""
    proposed: dict[str, Noted] = {}
    confirming: bool = False
    """The last answer was conditional, and a yes makes `proposed` count."""
    day: date | None = None
    """When it happened."""
    product_named: bool = False
    """Until a product is named, a quote is given for each that can price the case."""
    comparing: Comparing | None = None
    wording: str | None = None
    """The last message, if the documents answered it."""
    locale: str | None = None
    choosing: Choosing | None = None
    awaiting_customer: str | None = None
    """A message that cannot be answered until a customer is named."""

    turns: int = 0
    """How many have been about this customer. Earlier ones are kept from the model."""

    def forget_customer(self) -> None:
        self.forget_topic()
        self.subject, self.turns, self.choosing, self.wording = Subject(), 0, None, None

    def forget_topic(self) -> None:
        self.topic, self.asked, self.last_answered = None, None, None
        self.facts, self.lacking, self.likely, self.proposed = {}, {}, {}, {}
        self.confirming, self.product_named, self.day, self.comparing = False, False, None, None
