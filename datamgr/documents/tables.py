"""The SQL tables that hold documents."""

from sqlalchemy import JSON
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
    """A Chroma collection holds a document's vectors. The row outlives the document until they are gone."""

    __tablename__ = "document_embedding"

    collection: str = Field(primary_key=True)
    document_id: str = Field(primary_key=True)
    complete: bool
