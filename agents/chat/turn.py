"""What every part of answering one message works with."""

from dataclasses import dataclass
from datetime import date

from agents.chat.memory import Memory
from agents.chat.trace import Trace
from agents.composer.rulings import Composer
from agents.phrasebook.phrases import Phrases
from agents.router.router import Router
from agents.tools.context import Context


@dataclass(frozen=True)
class Turn:
    context: Context
    router: Router
    composer: Composer
    memory: Memory
    trace: Trace
    message: str
    text: str
    """The message with the names and ids of records blanked out, and its spelling tidied."""
    masked: str
    """The same with @customer, @policy or @claim in their place."""
    today: date

    @property
    def say(self) -> Phrases:
        return self.composer.say
