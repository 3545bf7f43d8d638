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
