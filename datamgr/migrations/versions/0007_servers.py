"""The servers that are running, and which of them has each job and panel in hand."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "server",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
    )
    for table in ("job", "panel"):
        op.add_column(table, sa.Column("server", sa.String))
