"""The transcripts of panels that were started over HTTP, each saved anew after every message."""

from typing import Any

from sqlalchemy import JSON, Engine, update
from sqlmodel import Field, Session, SQLModel, col

from datamgr.records.presence import Hold
from datamgr.running.servers import Servers
from engine.errors import NotFoundError


class PanelRow(SQLModel, table=True):
    __tablename__ = "panel"

    id: str = Field(primary_key=True)
    customer_id: str | None = Field(index=True)
    transcript: dict[str, Any] = Field(sa_type=JSON)
    server: str | None = None


class Panels:
    def __init__(self, database: Engine, servers: Servers, hold: Hold) -> None:
        self._database, self._servers, self._hold = database, servers, hold

    def add(self, panel_id: str, customer_id: str | None, transcript: dict[str, Any]) -> None:
        row = PanelRow(id=panel_id, customer_id=customer_id, transcript=transcript, server=self._servers.own_id)
        with Session(self._database) as session, session.begin():
            session.add(row)
            session.flush()
            self._hold(session.connection(), [customer_id] if customer_id else [])

    def update(self, panel_id: str, transcript: dict[str, Any]) -> None:
        """Replaces a panel's transcript. One that was erased with its customer is not brought back."""
        change = update(PanelRow).where(col(PanelRow.id) == panel_id).values(transcript=transcript)
        with self._database.begin() as connection:
            if not connection.execute(change).rowcount:
                raise NotFoundError(f'The panel "{panel_id}" was erased.')

    def get(self, panel_id: str) -> dict[str, Any]:
        """Returns a panel's transcript, marked as incomplete if its server stopped while it ran."""
        with Session(self._database) as session:
            row = session.get(PanelRow, panel_id)
        if row is None:
            raise NotFoundError(f'There is no panel "{panel_id[:60]}".')
        if row.transcript["status"] == "running" and not self._servers.is_running(row.server):
            notes = [*row.transcript["notes"], "The service stopped before the panel was done."]
            return row.transcript | {"status": "incomplete", "notes": notes}
        return row.transcript
