"""How each turn was understood, what users said of it, and proposed examples for the router."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("customer_id", "masked", "intent", "status"):
        op.add_column("turn", sa.Column(name, sa.String))
    op.create_index("ix_turn_customer_id", "turn", ["customer_id"])
    op.create_table(
        "opinion",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("turn_id", sa.Integer, index=True),
        sa.Column("ruling_id", sa.String, index=True),
        sa.Column("helpful", sa.Boolean, nullable=False),
        sa.Column("comment", sa.String),
        sa.Column("given_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "example",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("target", sa.String, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("turn_id", sa.Integer, index=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
