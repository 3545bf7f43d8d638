"""What the library hands back."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Hit:
    document: str
    title: str
    product: str | None
    section: str
    path: tuple[str, ...]
    page: int | None
    text: str
    score: float
    similarity: float | None = None
    """Of meaning. None where there is no embedder."""
    coverage: float = 0
    """The share of the question's terms that the passage holds."""
    diversity: float = 1
    """How unlike the passage is to the results above it."""


@dataclass(frozen=True)
class Clause:
    document: str
    title: str
    section: str
    path: tuple[str, ...]
    page: int | None
    text: str


@dataclass(frozen=True)
class DocumentInfo:
    name: str
    title: str
    product: str | None
    pages: int | None
    passages: int


@dataclass(frozen=True)
class Ingested:
    document: str
    status: Literal["added", "replaced", "unchanged", "removed", "refused"]
    passages: int
    message: str | None


@dataclass(frozen=True)
class IngestReport:
    documents: tuple[Ingested, ...]
    warnings: tuple[str, ...]
