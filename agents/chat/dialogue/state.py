"""The state of a conversation: who is calling, and the cases that they have brought up. Every part is frozen."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from agents.tools.rulings.cases import Subject
from engine.decisions.keeping import tagged, untagged
from engine.facts.values import Value

# These need agreement as facts do, so they are held as facts.
TOPIC, PEOPLE = "@topic", "@people"
"""The names under which a case holds what is asked, and who is to be insured."""
UNREAD, NO_MORE = "@unread", "@no_more"
"""The names of two premises: that the unread part of a message changes nothing, and that no further item was lost."""
PREMISES = (TOPIC, UNREAD, NO_MORE)
"""The readings that no rule tests, and without which no ruling holds."""

_AS_TAGGED = core_schema.no_info_plain_validator_function(
    untagged, serialization=core_schema.plain_serializer_function_ser_schema(tagged)
)
Exact = Annotated[Value, GetPydanticSchema(lambda *_: _AS_TAGGED)]
"""A value that is stored with its type, so that it reads back the same."""
Standing = Literal["agreed", "assumed", "proposed", "open"]


class Slot(NamedTuple):
    """The place of a fact in a case: its name, and the item that it belongs to."""

    fact: str
    item: int = 0
    """The number of the item that the fact belongs to, from 1. With 0 it belongs to the whole case."""


@dataclass(frozen=True)
class Stated:
    """What the conversation says of one fact."""

    slot: Slot
    value: Exact = None
    standing: Standing = "agreed"
    """Whether the value counts.

    An agreed value does, and so does an assumed one, which is here only to hold its rivals. A proposed value waits for
    a yes. An open fact has no value, and is never assumed.
    """
    evidence: str = ""
    """The words of the message that the value was read from."""
    rivals: tuple[Exact, ...] = ()
    """Other readings, the likeliest first. A value counts only if these would give the same ruling."""
    supposed: bool = False
    """Whether the value came in a "what if" or a click, and so overrides a record."""
    problem: str = ""
    """Why the value that was given cannot be used."""
    clicked: bool = False


@dataclass(frozen=True)
class Comparison:
    """What a comparison of products asks for: how many, within what budget, and cheaper than which."""

    most: int | None = None
    budget: Decimal | None = None
    than: str | None = None
    """The product that others are to be cheaper than."""


@dataclass(frozen=True)
class Case:
    """One thing that the caller has brought up, such as a loss or a quote, with what has been said of it."""

    topic: str | None = None
    """The key of the topic that is asked. None for a stored claim that has only been looked up."""
    claim_id: str | None = None
    facts: tuple[Stated, ...] = ()
    products: tuple[str, ...] = ()
    """The products that were named. With none, a quote is given for each that can price the case."""
    comparison: Comparison | None = None
    asked: Slot | None = None
    """The fact that the last answer asked for."""
    condition: tuple[Slot, ...] = ()
    """The readings that the last answer asked the user to confirm."""
    number: int = 0
    """The number that tells this case from the call's other cases."""
    registered: str | None = None
    """The claim that it was registered as."""
    touches: tuple[str, ...] = ()
    """The exclusions that no rule cites and that the caller's words bear on, each as a rule would cite it."""

    @property
    def is_what_if(self) -> bool:
        return any(one.supposed and not one.clicked for one in self.facts)

    def stated(self, fact: str, item: int = 0) -> Stated | None:
        return next((one for one in self.facts if one.slot == (fact, item)), None)

    @property
    def items(self) -> list[int]:
        return sorted({one.slot.item for one in self.facts} - {0})

    @property
    def values(self) -> dict[str, Value]:
        """The facts of the whole case that have a value, agreed or not."""
        return {one.slot.fact: one.value for one in self.facts if not one.slot.item and one.standing != "open"}


@dataclass(frozen=True)
class Choosing:
    """A question of which record is meant, and the message that waits on it."""

    kind: Literal["customer", "policy"]
    ids: tuple[str, ...]
    message: str = ""


FormAction = Literal["make_request", "register_claim", "check_identity"]


@dataclass(frozen=True)
class Form:
    """Values that are being collected for an action."""

    action: FormAction
    id: str = ""
    """The reference that a request will have, so that it is made only once."""
    request: str = ""
    values: tuple[tuple[str, Exact], ...] = ()
    asked: str | None = None
    """The field that the last answer asked for."""
    is_latest: bool = True
    """Whether the last answer was about the form, so that the next message may be a reply to it."""
    waiting: str = ""
    """The message to answer once an identity check is passed."""


@dataclass(frozen=True)
class Identity:
    """How far the caller has got with the identity check."""

    passed_by: str | None = None
    """The ruling by which the caller passed the identity check."""
    failures: int = 0


@dataclass(frozen=True)
class Complaint:
    """A complaint that was heard in this call, and whether it is in the customer's records."""

    words: str = ""
    status: Literal["heard", "recorded", "withdrawn"] = "heard"


@dataclass(frozen=True)
class State:
    """Everything that a conversation remembers from one message to the next."""

    caller: Subject = Subject()  # noqa: RUF009 (a named tuple is frozen)
    cases: tuple[Case, ...] = ()
    """The stack of cases. The current case is the last."""
    choosing: Choosing | None = None
    waiting: str | None = None
    """A message that waits for a customer to be named."""
    wording: str | None = None
    """The last message, if the documents answered it."""
    locale: str | None = None
    turns: int = 0
    """How many turns have been about this caller. Earlier ones are kept from the model."""
    call_id: str = ""
    """The id of the call. It sorts by the time at which the call began, as a ruling's id does."""
    form: Form | None = None
    identity: Identity = Identity()
    complaint: Complaint | None = None
    notes: tuple[tuple[str, str], ...] = ()
    """The lines of the call's note, each after a key for what it is about."""

    @property
    def case(self) -> Case:
        return self.cases[-1] if self.cases else Case()

    @property
    def subject(self) -> Subject:
        """Whose records supply the current case's facts."""
        claim_id = self.case.claim_id
        return self.caller._replace(policy_id=None, claim_id=claim_id) if claim_id else self.caller
