"""Holds the conversations of scenarios: real chat on a store that is thrown away, with no model or embedder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from uuid import uuid4

from engine.decisions.case import Case
from engine.facts.values import show
from engine.rulebook import Rulebook
from engine.scenarios.world import Answered, Conversation, Conversations
from engine.sheets.tabular import Row

if TYPE_CHECKING:
    from agents.chat.desk import Desk
    from agents.tools.context import Context

_PLURALS = {"policy": "policies", "claim": "claims", "event": "events"}


@contextmanager
def rehearsals() -> Iterator[Conversations]:
    """Gives scenarios a way to start conversations. No store is opened until a scenario starts one."""
    with ExitStack() as held:

        @cache
        def stage(rulebook: Rulebook) -> "Desk":
            from agents.chat.answers.phrasebook.files import read_phrasebook
            from agents.chat.desk import Desk
            from agents.chat.understanding.intent.router import Router
            from agents.tools.context import Context
            from datamgr.store import open_store

            store = held.enter_context(open_store(Path(held.enter_context(TemporaryDirectory())), {}))
            context, router = Context(rulebook, store), Router(rulebook, store.library.cache, lambda _: None)
            return Desk(context, router, read_phrasebook(None), own_trust="listed", is_rehearsal=True)

        yield lambda rulebook: _conversation(stage(rulebook))


def _conversation(desk: "Desk") -> Conversation:
    from agents.chat.chat import Message, chat
    from agents.tools.rulings.cases import Subject

    name = uuid4().hex[:8].upper()

    def say(text: str, case: Case) -> Answered:
        has_customer = bool(case.facts) or case.records is not None
        if has_customer:
            _store_customer(desk.context, name, case)
        reply = chat(desk, Message(text, name, Subject(name if has_customer else None), as_of=case.as_of))
        return Answered(reply.answer, [ruled.ruling for ruled in reply.rulings], reply.choice)

    return say


def _store_customer(context: "Context", customer_id: str, case: Case) -> None:
    """Stores a scenario's facts and records as a customer, for chat to find."""
    from datamgr.records.importing import import_rows
    from datamgr.records.layouts import LAYOUTS

    rows = [("customers", {**case.facts, "id": customer_id})]
    for number, (kind, fields) in enumerate(case.records or ()):
        rows.append((_PLURALS[kind], {**fields, "id": f"{customer_id}-{number}", "customer_id": customer_id}))
    for plural, fields in rows:
        row = Row(1, {name: show(value) for name, value in fields.items()})
        import_rows(context.store.records, context.rulebook, LAYOUTS[plural], [row])
