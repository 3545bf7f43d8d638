"""The store's own id, who a caller or an author is beyond their name, and a corrected table's first cells."""

from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    identity = op.create_table("identity", sa.Column("id", sa.String, primary_key=True))
    op.bulk_insert(identity, [{"id": uuid4().hex}])
    op.add_column("sign_in", sa.Column("person", sa.String))
    op.add_column("draft_file", sa.Column("people", sa.JSON))
    op.add_column("document_block", sa.Column("extracted", sa.JSON))
