"""The turn holds what every part of answering one message works with."""

from dataclasses import dataclass, field
from datetime import date

from agents.chat.answers.phrasebook.phrases import Phrases
from agents.chat.answers.rulings import Composer
from agents.chat.dialogue.commands import Command
from agents.chat.dialogue.reducer import apply
from agents.chat.dialogue.state import State
from agents.chat.trace import Trace
from agents.chat.understanding.intent.router import Router
from agents.chat.understanding.utterance import Utterance
from agents.tools.context import Context
from agents.tools.topics import Topic
from datamgr.log.rulings import new_id
from datamgr.records.values import History


@dataclass
class Turn:
    """One message being answered. Its `state` changes as commands are applied."""

    context: Context
    router: Router
    composer: Composer
    state: State
    trace: Trace
    today: date
    utterance: Utterance
    """The message, split into words and numbers. It is empty for a click."""
    conversation_id: str = ""
    is_rehearsal: bool = False
    """Whether the customer's records must be left as they are."""
    stored_text: str | None = None
    """What to store in place of a message that holds a secret."""
    ended: State | None = None
    """The last state of a call that this turn ended."""
    _new_call_id: str = field(default_factory=new_id)

    @property
    def call_id(self) -> str:
        return self.state.call_id or self._new_call_id

    @property
    def topic(self) -> Topic | None:
        """The topic of the current case."""
        return self.router.topics.get(self.state.case.topic or "")

    @property
    def history(self) -> History | None:
        """The customer's records, or None while no customer is named."""
        customer_id = self.state.caller.customer_id
        return self.context.store.records.history(customer_id) if customer_id else None

    @property
    def say(self) -> Phrases:
        return self.composer.say

    @property
    def text(self) -> str:
        """The message as a query: with its spelling tidied, and without names or ids."""
        return " ".join(word for word in self.utterance.masked.split() if not word.startswith("@"))

    def apply(self, *commands: Command) -> None:
        """Applies commands to the state, and keeps the last state of a call that one of them ends."""
        for command in commands:
            before, self.state = self.state, apply(self.state, command)
            if before.call_id and not self.state.call_id:
                self.ended = before
