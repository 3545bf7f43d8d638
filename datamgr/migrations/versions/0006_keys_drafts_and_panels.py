"""Keys and sign-ins, who changed what, the analysts' draft, the pages of PDFs, and panels."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _required(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "api_key",
        sa.Column("digest", sa.String, primary_key=True),
        *_required("name"),
        sa.Column("roles", sa.JSON, nullable=False),
        sa.Column("made_at", moment, nullable=False),
        sa.Column("revoked_at", moment),
    )
    op.create_table(
        "sign_in",
        sa.Column("digest", sa.String, primary_key=True),
        *_required("name"),
        sa.Column("roles", sa.JSON, nullable=False),
        sa.Column("key", sa.String),
        sa.Column("expires_at", moment, nullable=False),
    )
    op.create_table(
        "change",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("made_at", moment, nullable=False),
        sa.Column("by", sa.String),
        *_required("what"),
    )
    op.create_table(
        "draft_file",
        sa.Column("path", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        *_required("version", "base"),
        sa.Column("authors", sa.JSON, nullable=False),
    )
    op.create_table(
        "document_pdf",
        sa.Column("document_id", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["document.id"], name="fk_document_pdf_document"),
    )
    op.create_table(
        "panel",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, index=True),
        sa.Column("transcript", sa.JSON, nullable=False),
    )
    op.add_column("publication", sa.Column("publisher", sa.String))
