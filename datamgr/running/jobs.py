"""The state of work on documents that goes on after its request has been answered."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import JSON, DateTime, Engine
from sqlmodel import Field, Session, SQLModel, col, select

from datamgr.running.servers import Servers
from engine.errors import NotFoundError

UNFINISHED = ("queued", "running")


class Job(SQLModel, table=True):
    id: str = Field(default_factory=lambda: str(uuid4()), primary_key=True)
    document: str
    status: str = "queued"
    """How the job stands: queued, then running, and last done or failed."""
    stage: str = "waiting"
    progress: int = 0
    """How much of the job is done, in percent."""
    message: str | None = None
    server: str | None = Field(default=None, exclude=True)
    started_at: datetime | None = Field(
        default_factory=lambda: datetime.now(UTC), sa_type=DateTime(timezone=True), index=True, exclude=True
    )
    report: dict[str, Any] | None = Field(default=None, sa_type=JSON, exclude=True)
    """What a job of drafting found, for the studio."""

    def copied(self, **changes: Any) -> "Job":
        return Job(**{name: getattr(self, name) for name in Job.model_fields} | changes)


class Jobs:
    def __init__(self, database: Engine, servers: Servers) -> None:
        self._database, self._servers = database, servers

    def save(self, job: Job) -> None:
        with Session(self._database) as session, session.begin():
            session.merge(job.copied(server=self._servers.own_id))

    def get(self, job_id: str) -> Job:
        with Session(self._database) as session:
            job = session.get(Job, job_id)
        if job is None:
            raise NotFoundError(f'There is no job "{job_id[:60]}".')
        return self._as_it_stands(job)

    def latest(self, count: int) -> list[Job]:
        started = col(Job.started_at)
        with Session(self._database) as session:
            jobs = session.exec(select(Job).where(started.is_not(None)).order_by(started.desc()).limit(count)).all()
        return list(map(self._as_it_stands, jobs))

    def _as_it_stands(self, job: Job) -> Job:
        if job.status in UNFINISHED and not self._servers.is_running(job.server):
            job.status, job.message = "failed", "The service stopped before this was done. Send it again."
        return job
