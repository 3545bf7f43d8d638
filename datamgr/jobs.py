"""The state of work on documents that goes on after its request has been answered."""

from uuid import uuid4

from sqlalchemy import Engine, update
from sqlmodel import Field, Session, SQLModel, col

from engine.errors import NotFoundError

UNFINISHED = ("queued", "running")


class Job(SQLModel, table=True):
    id: str = Field(default_factory=lambda: str(uuid4()), primary_key=True)
    document: str
    status: str = "queued"
    """Then running, and last done or failed."""
    stage: str = "waiting"
    progress: int = 0
    """In percent."""
    message: str | None = None


class Jobs:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def save(self, job: Job) -> None:
        with Session(self._database) as session, session.begin():
            session.merge(job)

    def get(self, job_id: str) -> Job:
        with Session(self._database) as session:
            job = session.get(Job, job_id)
        if job is None:
            raise NotFoundError(f'There is no job "{job_id[:60]}".')
        return job

    def fail_unfinished(self) -> None:
        """For a server that is starting: the files of these jobs went with the last one."""
        stopped = {"status": "failed", "message": "The service stopped before this was done. Send it again."}
        with Session(self._database) as session, session.begin():
            session.exec(update(Job).where(col(Job.status).in_(UNFINISHED)).values(stopped))
