"""Documents with their sections, blocks, passages and keywords, and the record of which have vectors."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _document_id() -> sa.Column[str]:
    return sa.Column("document_id", sa.String, sa.ForeignKey("document.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "document",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False, unique=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("product", sa.String),
        sa.Column("file", sa.String),
        sa.Column("hash", sa.String, nullable=False),
        sa.Column("pages", sa.Integer),
        sa.Column("unread", sa.JSON, nullable=False),
        sa.Column("passages", sa.Integer, nullable=False),
    )
    op.create_table(
        "document_section",
        _document_id(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("parent", sa.Integer),
        sa.Column("number", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("reference", sa.String, nullable=False),
        sa.Column("path", sa.JSON, nullable=False),
        sa.Column("page", sa.Integer),
        sa.Column("start", sa.Integer, nullable=False),
        sa.Column("stop", sa.Integer, nullable=False),
        sa.Column("words_at", sa.Integer, nullable=False),
        sa.Column("item", sa.Boolean, nullable=False),
    )
    op.create_table(
        "document_block",
        _document_id(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("page", sa.Integer),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("continues", sa.Boolean, nullable=False),
        sa.Column("cells", sa.JSON, nullable=False),
    )
    op.create_table(
        "document_passage",
        _document_id(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("section", sa.Integer, nullable=False),
        sa.Column("start", sa.Integer, nullable=False),
        sa.Column("stop", sa.Integer, nullable=False),
        sa.Column("page", sa.Integer),
        sa.Column("text", sa.String, nullable=False),
    )
    op.create_table(
        "document_keyword",
        sa.Column("term", sa.String, primary_key=True),
        sa.Column("document_id", sa.String, sa.ForeignKey("document.id"), primary_key=True, index=True),
        sa.Column("postings", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "document_embedding",
        sa.Column("collection", sa.String, primary_key=True),
        sa.Column("document_id", sa.String, primary_key=True),
        sa.Column("complete", sa.Boolean, nullable=False),
    )
