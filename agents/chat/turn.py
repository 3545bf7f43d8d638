"""What every part of answering one message works with."""

from dataclasses import dataclass
from datetime import date

from agents.chat.dialogue.commands import Command
from agents.chat.dialogue.reducer import apply_all
from agents.chat.dialogue.state import State
from agents.chat.trace import Trace
from agents.chat.understanding.router import Router
from agents.chat.understanding.utterance import Utterance
from agents.composer.rulings import Composer
from agents.phrasebook.phrases import Phrases
from agents.tools.context import Context


@dataclass
class Turn:
    context: Context
    router: Router
    composer: Composer
    state: State
    trace: Trace
    today: date
    utterance: Utterance
    """Empty for a click."""

    @property
    def say(self) -> Phrases:
        return self.composer.say

    @property
    def text(self) -> str:
        """The message as a query: with its spelling tidied, and without names or ids."""
        return " ".join(word for word in self.utterance.masked.split() if not word.startswith("@"))

    def apply(self, *commands: Command) -> None:
        self.state = apply_all(self.state, commands)
