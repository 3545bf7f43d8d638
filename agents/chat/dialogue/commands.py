"""The commands that change a conversation. A reader, a click and the policy all speak through these."""

from dataclasses import dataclass

from agents.chat.dialogue.state import Choosing, Comparison, Slot, Stated
from agents.tools.cases import Subject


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
    pass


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


CaseCommand = ChangeTopic | SetFact | WithdrawFact | DoubtFact | AddItem | RemoveItem | Confirm | Deny | Await
Command = CaseCommand | OpenCase | ResumeCase | NameRecord | EndCall | Hold
