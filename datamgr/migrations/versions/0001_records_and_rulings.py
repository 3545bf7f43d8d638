"""Customers and their records, rulebooks, the log of rulings, and conversations."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "customer",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String),
        sa.Column("name_key", sa.String, index=True),
        sa.Column("columns", sa.JSON, nullable=False),
    )
    op.create_table(
        "policy",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, sa.ForeignKey("customer.id"), nullable=False, index=True),
        sa.Column("product", sa.String),
        sa.Column("columns", sa.JSON, nullable=False),
    )
    op.create_table(
        "claim",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, sa.ForeignKey("customer.id"), nullable=False, index=True),
        sa.Column("policy_id", sa.String, sa.ForeignKey("policy.id")),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("columns", sa.JSON, nullable=False),
    )
    op.create_table(
        "event",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, sa.ForeignKey("customer.id"), nullable=False, index=True),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("columns", sa.JSON, nullable=False),
    )
    op.create_table(
        "rulebook",
        sa.Column("hash", sa.String, primary_key=True),
    )
    op.create_table(
        "rulebook_file",
        sa.Column("rulebook", sa.String, sa.ForeignKey("rulebook.hash"), primary_key=True),
        sa.Column("path", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "publication",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("rulebook", sa.String, sa.ForeignKey("rulebook.hash"), nullable=False),
        sa.Column("published_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "ruling",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("decision", sa.String, nullable=False),
        sa.Column("customer_id", sa.String, index=True),
        sa.Column("rulebook", sa.String, sa.ForeignKey("rulebook.hash"), nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("inputs", sa.JSON, nullable=False),
    )
    op.create_table(
        "conversation",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, index=True),
        sa.Column("memory", sa.JSON, nullable=False),
    )
    op.create_table(
        "turn",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("conversation_id", sa.String, sa.ForeignKey("conversation.id"), nullable=False, index=True),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("message", sa.String, nullable=False),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("ruling_ids", sa.JSON, nullable=False),
    )
