"""What the library hands back."""

import re
from dataclasses import asdict, dataclass, field
from typing import Literal, get_args

from engine.facts.values import Json

DocumentKind = Literal["wording", "certificate", "brochure", "rate_table", "claim_form", "procedure"]
KINDS: tuple[DocumentKind, ...] = get_args(DocumentKind)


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
    """How close the passage is in meaning to the question. It is None where there is no embedder."""
    coverage: float = 0
    """The share of the question's terms that the passage holds."""
    diversity: float = 1
    """How unlike the passage is to the results above it."""
    ocr: bool = False
    """Whether any of the passage was read by OCR, and so may be misread."""

    @property
    def defined_term(self) -> str | None:
        """The words before "means", if the passage is a definition."""
        opening = re.match(r"[^.\n]{0,80}\bmeans?\b", self.text)
        return opening[0] if opening else None


@dataclass(frozen=True)
class Clause:
    document: str
    title: str
    section: str
    path: tuple[str, ...]
    page: int | None
    text: str
    """The exact words of the whole clause, or of the sentences of it that an answer quotes."""
    ocr: bool = False
    """Whether any of the clause was read by OCR, and so may be misread."""

    def to_json(self) -> Json:
        return {**asdict(self), "path": list(self.path)}


@dataclass(frozen=True)
class DocumentInfo:
    name: str
    title: str
    product: str | None
    pages: int | None
    passages: int
    kind: str = "wording"
    customer_id: str | None = None
    version: str = field(default="", compare=False)
    """A digest that changes when the document is replaced by another file."""

    def is_for(self, customer_id: str | None) -> bool:
        """Whether this customer may be shown the document.

        A certificate is for its own customer only, and one of no known customer is for nobody.
        """
        return self.customer_id == customer_id if self.customer_id else self.kind != "certificate"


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


@dataclass(frozen=True)
class Labels:
    """What somebody says a document is. Whatever is None is detected, or stays as it was."""

    product: str | None = None
    kind: DocumentKind | None = None
    customer_id: str | None = None


@dataclass(frozen=True)
class Among:
    """The documents that a search may look in."""

    product: str | None = None
    document: str | None = None
    kinds: tuple[DocumentKind, ...] = ()
    not_kinds: tuple[DocumentKind, ...] = ()
    customer_id: str | None = None
    """The customer whose own documents are searched too. Those are found for that customer alone."""
    not_products: tuple[str, ...] = ()


@dataclass(frozen=True)
class Leads:
    """What the workspace's rules say about the words of a question."""

    terms: tuple[str, ...] = ()
    """The workspace's own names for what the question speaks of."""
    sources: tuple[str, ...] = ()
    """The clauses that the rules on those things cite."""
