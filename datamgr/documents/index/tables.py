"""The SQL tables that hold documents."""

from datetime import datetime

from sqlalchemy import JSON, DateTime
from sqlmodel import Field, SQLModel


class DocumentRow(SQLModel, table=True):
    __tablename__ = "document"

    # Each version of a document has a new id, so nothing made from an old one can be taken for its own.
    id: str = Field(primary_key=True)
    name: str = Field(unique=True)
    title: str
    product: str | None
    # The path below the workspace's policies folder; null for a file from elsewhere.
    file: str | None
    hash: str
    pages: int | None
    unread: list[int] = Field(sa_type=JSON)
    passages: int
    kind: str = "wording"
    customer_id: str | None = None
    # The labels that a person gave. A new version keeps those, and the others are detected again.
    corrected: list[str] = Field(default_factory=list, sa_type=JSON)
    # Where there are pictures, which may be of tables: a page, or in a format with no pages the heading above.
    pictures: list[str] = Field(default_factory=list, sa_type=JSON)
    # The pages that were read by OCR; null where OCR was not tried.
    ocr_pages: list[int] | None = Field(default=None, sa_type=JSON)

    @property
    def version(self) -> str:
        """A short digest that is the same whenever the file is."""
        return self.hash[-20:]

    @property
    def is_private(self) -> bool:
        return self.kind == "certificate" or self.customer_id is not None


class PdfRow(SQLModel, table=True):
    """A document's PDF file, kept so that a page can be shown."""

    __tablename__ = "document_pdf"

    document_id: str = Field(primary_key=True, foreign_key="document.id")
    content: bytes


class SectionRow(SQLModel, table=True):
    __tablename__ = "document_section"

    document_id: str = Field(primary_key=True, foreign_key="document.id")
    position: int = Field(primary_key=True)
    parent: int | None
    number: str
    title: str
    reference: str
    path: list[str] = Field(sa_type=JSON)
    page: int | None
    start: int
    stop: int
    words_at: int
    item: bool


class BlockRow(SQLModel, table=True):
    __tablename__ = "document_block"

    document_id: str = Field(primary_key=True, foreign_key="document.id")
    position: int = Field(primary_key=True)
    page: int | None
    text: str
    continues: bool
    cells: list[list[str]] = Field(sa_type=JSON)
    # The cells as they were read, once a reviewer's corrections have been written into the document.
    extracted: list[list[str]] | None = Field(default=None, sa_type=JSON)


class PassageRow(SQLModel, table=True):
    __tablename__ = "document_passage"

    document_id: str = Field(primary_key=True, foreign_key="document.id")
    position: int = Field(primary_key=True)
    section: int
    start: int
    stop: int
    page: int | None
    text: str


class KeywordRow(SQLModel, table=True):
    __tablename__ = "document_keyword"
    __table_args__ = ({"sqlite_with_rowid": False},)

    term: str = Field(primary_key=True)
    document_id: str = Field(primary_key=True, foreign_key="document.id", index=True)
    postings: bytes


class EmbeddingRow(SQLModel, table=True):
    """Records that a Chroma collection holds a document's vectors. It outlives the document until they are gone."""

    __tablename__ = "document_embedding"

    collection: str = Field(primary_key=True)
    document_id: str = Field(primary_key=True)
    complete: bool


class ApprovedTableRow(SQLModel, table=True):
    __tablename__ = "approved_table"

    document: str = Field(primary_key=True)
    # A digest of the table as it was extracted. The second of two equal tables has "-2" after it.
    extracted: str = Field(primary_key=True)
    rows: list[list[str]] = Field(sa_type=JSON)
    approved_at: datetime = Field(sa_type=DateTime(timezone=True))


class TokenRow(SQLModel, table=True):
    """The vector of each token of a passage, packed. It comes and goes with its EmbeddingRow."""

    __tablename__ = "document_token"

    collection: str = Field(primary_key=True)
    document_id: str = Field(primary_key=True)
    position: int = Field(primary_key=True)
    vectors: bytes
