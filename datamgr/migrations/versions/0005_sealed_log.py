"""A log that is sealed and can be erased from, publications with their author and clauses, and kept replies."""

import json
import os
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _log()
    _publications()
    op.create_table(
        "kept_reply",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("request", sa.String, nullable=False),
        sa.Column("status", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )
    op.create_table(
        "portfolio", sa.Column("id", sa.Integer, primary_key=True), sa.Column("version", sa.Integer, nullable=False)
    )
    op.execute("INSERT INTO portfolio (id, version) VALUES (1, 0)")


def _log() -> None:
    op.drop_index("ix_ruling_customer_id", "ruling")
    op.rename_table("ruling", "unsealed_ruling")
    rulings = op.create_table(
        "ruling",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("made_at", sa.String, nullable=False),
        sa.Column("decision", sa.String, nullable=False),
        sa.Column("rulebook", sa.String),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("seal", sa.Integer),
        *(sa.Column(name, sa.String) for name in ("customer_id", "rules", "salt", "body", "inputs")),
        sa.PrimaryKeyConstraint("id", name="pk_ruling"),
        sa.ForeignKeyConstraint(["rulebook"], ["rulebook.hash"], name="fk_ruling_rulebook"),
    )
    unsealed = sa.text("seal IS NULL")
    op.create_index("ix_ruling_unsealed", "ruling", ["id"], sqlite_where=unsealed, postgresql_where=unsealed)
    op.create_index("ix_ruling_customer_id", "ruling", ["customer_id", "id"])
    old = sa.Table("unsealed_ruling", sa.MetaData(), autoload_with=op.get_bind())
    for row in op.get_bind().execute(sa.select(old)).all():
        fired = [cited["rule"] for part in (row.body, *row.body["steps"]) for cited in part["fired"]]
        content = {"salt": os.urandom(16).hex(), "customer_id": row.customer_id, "rules": "\n".join(["", *fired, ""])}
        content |= {"body": json.dumps(row.body), "inputs": json.dumps(row.inputs)}
        digest = sha256("\0".join(part or "" for part in content.values()).encode()).hexdigest()
        kept = {"id": row.id, "made_at": row.made_at.isoformat(), "decision": row.decision, "rulebook": row.rulebook}
        op.bulk_insert(rulings, [kept | content | {"digest": digest}])
    op.drop_table("unsealed_ruling")
    op.create_table(
        "seal",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("sealed_at", "first", "last")),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
    )


def _publications() -> None:
    with op.batch_alter_table("publication") as table:
        for name in ("author", "note", "challenger"):
            table.add_column(sa.Column(name, sa.String))
        table.add_column(sa.Column("clauses", sa.JSON, nullable=False, server_default="{}"))
        table.add_column(sa.Column("restores", sa.Integer))
        table.add_column(sa.Column("share", sa.Integer, nullable=False, server_default="0"))
        table.create_foreign_key("fk_publication_challenger", "rulebook", ["challenger"], ["hash"])
    clauses = {row.source: row.text for row in op.get_bind().execute(sa.text("SELECT * FROM published_clause"))}
    publications = sa.table("publication", sa.column("number"), sa.column("clauses", sa.JSON))
    last = sa.select(sa.func.max(publications.c.number)).scalar_subquery()
    op.execute(publications.update().where(publications.c.number == last).values(clauses=clauses))
    op.drop_table("published_clause")
