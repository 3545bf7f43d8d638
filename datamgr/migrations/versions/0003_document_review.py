"""A document's kind and customer, token vectors, approved tables, the clauses that published rules cite, and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("document", sa.Column("kind", sa.String, nullable=False, server_default="wording"))
    op.add_column("document", sa.Column("customer_id", sa.String))
    op.add_column("document", sa.Column("corrected", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("document", sa.Column("pictures", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "document_token",
        sa.Column("collection", sa.String, primary_key=True),
        sa.Column("document_id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("vectors", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "approved_table",
        sa.Column("document", sa.String, primary_key=True),
        sa.Column("extracted", sa.String, primary_key=True),
        sa.Column("rows", sa.JSON, nullable=False),
        sa.Column("approved_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "published_clause",
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
    )
    op.create_table(
        "job",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("progress", sa.Integer, nullable=False),
        sa.Column("message", sa.String),
    )
