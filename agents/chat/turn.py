"""What every part of answering one message works with."""

from dataclasses import dataclass
from datetime import date

from agents.chat.memory import Memory
from agents.composer.rulings import Composer
from agents.router.router import Router
from agents.tools.context import Context


@dataclass(frozen=True)
class Turn:
    context: Context
    router: Router
    composer: Composer
    memory: Memory
    message: str
    text: str
    """The message with the names and ids of records blanked out."""
    today: date
