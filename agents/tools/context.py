"""What every tool works with: one rulebook from start to end, and the store."""

from dataclasses import dataclass

from datamgr.store import Store
from engine.rulebook import Rulebook


@dataclass(frozen=True)
class Context:
    rulebook: Rulebook
    store: Store
    by: str | None = None
    """Who is asking, where that is known. Each ruling records it."""
