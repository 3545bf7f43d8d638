"""The commands that change a conversation. A reader, a click and the policy all speak through these."""

from dataclasses import dataclass

from agents.chat.dialogue.state import Case, Choosing, Comparison, Complaint, Form, Identity, Slot, Stated
from agents.tools.rulings.cases import Subject


@dataclass(frozen=True)
class OpenCase:
    """Starts a case with no facts."""

    topic: str | None
    claim_id: str | None = None


@dataclass(frozen=True)
class ResumeCase:
    """Goes back to an earlier case of this caller, by its place in the stack."""

    place: int


@dataclass(frozen=True)
class ChangeTopic:
    """Asks something else of the same case, such as its payout or another product's price."""

    topic: str
    products: tuple[str, ...] = ()
    comparison: Comparison | None = None


@dataclass(frozen=True)
class SetFact:
    """Gives a fact its reading, in place of any that it had."""

    stated: Stated


@dataclass(frozen=True)
class WithdrawFact:
    slot: Slot


@dataclass(frozen=True)
class DoubtFact:
    """Keeps a fact's value, but has it confirmed before it counts again."""

    slot: Slot


@dataclass(frozen=True)
class AddItem:
    """Adds one more thing that was lost, with the facts that are its own."""

    facts: tuple[Stated, ...]


@dataclass(frozen=True)
class RemoveItem:
    item: int


@dataclass(frozen=True)
class Confirm:
    """A yes to the open condition."""


@dataclass(frozen=True)
class Deny:
    """A no to the open condition."""


@dataclass(frozen=True)
class NameRecord:
    """Says whose records to use. Another customer is another caller."""

    subject: Subject


@dataclass(frozen=True)
class EndCall:
    """Forgets the caller and their cases."""


@dataclass(frozen=True)
class Await:
    """Notes what the answer asked of the case: one fact, or a yes to a condition, or nothing."""

    fact: Slot | None = None
    condition: tuple[Slot, ...] = ()


@dataclass(frozen=True)
class Hold:
    """Notes a message that the next one may complete."""

    choosing: Choosing | None = None
    waiting: str | None = None
    wording: str | None = None


@dataclass(frozen=True)
class MarkRegistered:
    """Notes that the current case was registered as this claim."""

    claim_id: str


@dataclass(frozen=True)
class Touch:
    """Notes that the caller's words bear on these exclusions, which no rule cites."""

    sources: tuple[str, ...]


@dataclass(frozen=True)
class SetForm:
    """Opens or changes the form, or with None closes it."""

    form: Form | None


@dataclass(frozen=True)
class SetIdentity:
    identity: Identity


@dataclass(frozen=True)
class SetComplaint:
    complaint: Complaint


@dataclass(frozen=True)
class NoteLine:
    """Writes a line of the call's note, in place of any with the same key. An empty text removes the line."""

    key: str
    text: str


@dataclass(frozen=True)
class TakeOver:
    """Adds the cases of a call that was handed on."""

    cases: tuple[Case, ...]


CaseCommand = (
    ChangeTopic
    | SetFact
    | WithdrawFact
    | DoubtFact
    | AddItem
    | RemoveItem
    | Confirm
    | Deny
    | Await
    | MarkRegistered
    | Touch
)
CallCommand = NameRecord | EndCall | Hold | SetForm | SetIdentity | SetComplaint | NoteLine
Command = CaseCommand | CallCommand | OpenCase | ResumeCase | TakeOver
