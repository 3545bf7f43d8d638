"""Gathers, or erases, all that is stored about one customer."""

from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Table, delete, func, insert, or_, select, update

from datamgr.conversations.feedback import Example, Opinion
from datamgr.conversations.panels import PanelRow
from datamgr.conversations.store import Conversation, TurnRow
from datamgr.log.rulings import Search, new_id, row_of
from datamgr.log.tables import ERASURE, RulingRow
from datamgr.records.tables import ClaimRow, CustomerRow, EventRow, PolicyRow
from datamgr.requests.store import RequestRow
from datamgr.running.idempotency import KeptReply
from datamgr.sql.database import begin_writing, table_of
from datamgr.store import Store
from engine.errors import NotFoundError

_RULINGS, _TURNS, _CONVERSATIONS = table_of(RulingRow), table_of(TurnRow), table_of(Conversation)
_CUSTOMERS = table_of(CustomerRow)


def personal_data(store: Store, customer_id: str) -> dict[str, Any]:
    with store.database.connect() as connection:
        _require_known(connection, customer_id)
        found = {
            name: [dict(row) for row in connection.execute(select(table).where(test)).mappings()]
            for name, (table, test) in _rows_about(customer_id).items()
        }
    rulings = [{"made_at": one.made_at} | one.to_json() for one in store.rulings.every(Search(customer_id))]
    documents = [d.name for d in store.library.documents() if d.customer_id == customer_id]
    return dict(orjson.loads(orjson.dumps(found | {"rulings": rulings, "documents": documents})))


def erase(store: Store, customer_id: str) -> dict[str, int]:
    """Erases all that is stored about a customer, and returns how much of each kind went.

    A ruling keeps its id, time, decision, rulebook and digest, so the chain holds. The erasure joins the chain.
    """
    counts: dict[str, int] = {}

    def write(connection: Connection) -> None:
        # Requests that are writing about the customer finish first. Later ones wait, and then find nobody.
        begin_writing(connection)
        connection.execute(select(_CUSTOMERS.c.id).where(_CUSTOMERS.c.id == customer_id).with_for_update())
        _require_known(connection, customer_id)
        replies = table_of(KeptReply)
        ids = list(connection.execute(select(_RULINGS.c.id).where(_their_rulings(customer_id))).scalars())
        _, is_their_turn = _rows_about(customer_id)["turns"]
        turns = connection.execute(select(_TURNS.c.ruling_ids).where(is_their_turn)).scalars()
        ids = list(dict.fromkeys([*ids, *(ruling_id for of_turn in turns for ruling_id in of_turn)]))
        mentions = (orjson.dumps(customer_id), *(ruling_id.encode() for ruling_id in ids))
        kept = [
            key
            for key, body in connection.execute(select(replies.c.key, replies.c.body))
            if any(m in body for m in mentions)
        ]
        for key in kept:
            connection.execute(delete(replies).where(replies.c.key == key))
        for name, (table, test) in _rows_about(customer_id).items():
            counts[name] = connection.execute(delete(table).where(test)).rowcount
        emptied = dict.fromkeys(("customer_id", "rules", "salt", "body", "inputs"))
        for start in range(0, len(ids), 500):
            connection.execute(update(_RULINGS).where(_RULINGS.c.id.in_(ids[start : start + 500])).values(emptied))
        connection.execute(insert(_RULINGS), row_of({"id": new_id(), "decision": ERASURE, "rulings": ids}, {}))
        counts["rulings"] = len(ids)

    store.work.write(write)
    documents = [d.name for d in store.library.documents() if d.customer_id == customer_id]
    for name in documents:
        store.library.delete(name)
    store.records.changed()
    if store.database.dialect.name == "sqlite":
        with store.database.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")  # The old pages are still in that file.
    return counts | {"documents": len(documents)}


def _their_rulings(customer_id: str) -> ColumnElement[bool]:
    """Builds the SQL condition that a ruling is about the customer.

    A member's facts are in rulings that were logged under the holder of the policy, so those count too.
    """
    as_member = _RULINGS.c.body.contains(f'"member_id":{orjson.dumps(customer_id).decode()}', autoescape=True)
    return or_(_RULINGS.c.customer_id == customer_id, as_member)


def _rows_about(customer_id: str) -> dict[str, tuple[Table, ColumnElement[bool]]]:
    """Each table with its rows about the customer, those that refer to others first."""
    opinions, examples = table_of(Opinion), table_of(Example)
    last_with = select(_CONVERSATIONS.c.id).where(_CONVERSATIONS.c.customer_id == customer_id)
    talks = select(_TURNS.c.conversation_id).where(_TURNS.c.customer_id == customer_id)
    # A turn before the customer was named is theirs too.
    theirs = or_(
        _TURNS.c.customer_id == customer_id, _TURNS.c.customer_id.is_(None) & _TURNS.c.conversation_id.in_(talks)
    )
    turns = select(_TURNS.c.number).where(theirs)
    rulings = select(_RULINGS.c.id).where(_RULINGS.c.customer_id == customer_id)
    is_emptied = _CONVERSATIONS.c.id.not_in(select(_TURNS.c.conversation_id).where(_TURNS.c.customer_id != customer_id))
    owned = {"events": table_of(EventRow), "claims": table_of(ClaimRow), "policies": table_of(PolicyRow)}
    owned |= {"panels": table_of(PanelRow)}
    requests = table_of(RequestRow)
    made_unnamed = requests.c.customer_id.is_(None) & requests.c.conversation_id.in_(talks)
    return {
        "requests": (requests, or_(requests.c.customer_id == customer_id, made_unnamed)),
        "feedback": (opinions, or_(opinions.c.turn_id.in_(turns), opinions.c.ruling_id.in_(rulings))),
        "examples": (examples, examples.c.turn_id.in_(turns)),
        "turns": (_TURNS, theirs),
        "conversations": (_CONVERSATIONS, _CONVERSATIONS.c.id.in_(last_with) & is_emptied),
        **{name: (table, table.c.customer_id == customer_id) for name, table in owned.items()},
        "customer": (_CUSTOMERS, _CUSTOMERS.c.id == customer_id),
    }


def _require_known(connection: Connection, customer_id: str) -> None:
    tests = (_CUSTOMERS.c.id == customer_id, _RULINGS.c.customer_id == customer_id, _TURNS.c.customer_id == customer_id)
    if not any(connection.execute(select(func.count()).where(test)).scalar_one() for test in tests):
        raise NotFoundError(f'Nothing is stored about a customer "{customer_id[:60]}".')
