"""Requests and their counters, each turn's card, the reports of jobs, and the pages that were read by OCR."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "counter", sa.Column("name", sa.String, primary_key=True), sa.Column("value", sa.Integer, nullable=False)
    )
    op.create_table(
        "request",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False, index=True, unique=True),
        sa.Column("queue", sa.String, nullable=False),
        sa.Column("customer_id", sa.String, index=True),
        sa.Column("conversation_id", sa.String, index=True),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("call", sa.JSON),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("delivery", sa.String, nullable=False),
    )
    op.add_column("turn", sa.Column("card", sa.JSON))
    op.add_column("job", sa.Column("started_at", sa.DateTime(timezone=True), index=True))
    op.add_column("job", sa.Column("report", sa.JSON))
    op.add_column("document", sa.Column("ocr_pages", sa.JSON))
