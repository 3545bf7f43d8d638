"""Uploads and deletions of documents, done one at a time after their requests have been answered."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from re import fullmatch
from tempfile import TemporaryDirectory
from typing import NamedTuple

from agents.tools.job_runner import JobRunner
from datamgr.documents.parsing.files import FORMATS, DocumentFile
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.values import Labels
from datamgr.running.jobs import Job
from datamgr.sql.database import OUTAGES
from datamgr.store import Store
from engine.errors import InputError, RuleboundError
from engine.facts.values import Json

MOST_WAITING = 20
_PROGRESS = {"reading": 10, "indexing": 60}

log = logging.getLogger(__name__)
Stage = Callable[[str, int], None]
"""Is told what a job is doing, and how much of it is done, in percent."""


class Done(NamedTuple):
    message: str
    report: Mapping[str, Json] | None = None


class DocumentJobs:
    def __init__(self, store: Store) -> None:
        self._store = store
        when_full = f"{MOST_WAITING} documents are waiting already. Try again when one is done."
        self._runner = JobRunner("documents", 1, MOST_WAITING, when_full)

    def upload(
        self, filename: str, content: bytes, labels: Labels, name: str | None = None, seen: str | None = None
    ) -> Job:
        """Starts a job that reads and indexes a document.

        Without a `name`, the document is named by its product, its customer and its file.
        """
        given = PurePosixPath(filename.replace("\\", "/"))
        name = name or "/".join(filter(None, [labels.product, labels.customer_id, given.stem]))
        if given.suffix.lower() not in READERS:
            raise InputError(f"{given.name}: only these formats are read: {FORMATS}.")
        if not fullmatch(r"[^#\x00-\x1f]{1,200}", name) or {"", ".", ".."} & set(name.split("/")):
            raise InputError(f'"{name[:60]}" cannot name a document. Use up to 200 characters, and no "#".')
        self._store.library.require_version(name, seen)

        def work(stage: Stage) -> Done:
            with TemporaryDirectory() as folder:
                path = Path(folder, f"upload{given.suffix}")
                path.write_bytes(content)
                file = DocumentFile(path, name, None, None, given.name)
                report = self._store.library.upload(file, labels, lambda now: stage(now, _PROGRESS[now]), seen)
            (document,) = report.documents
            if document.status == "refused":
                raise InputError(document.message)
            told = [f"{document.status.capitalize()}.", document.message, *report.warnings]
            return Done(" ".join(filter(None, told)))

        return self.start(name, work)

    def delete(self, name: str) -> Job:
        self._store.library.text(name)  # So that an unknown name is refused now, and not by the job.

        def work(stage: Stage) -> Done:
            stage("deleting", 50)
            self._store.library.delete(name)
            return Done("Deleted.")

        return self.start(name, work)

    def close(self) -> None:
        """Finishes the job in hand. Those still waiting count as failed once this server has gone."""
        self._runner.close()

    def start(self, name: str, work: Callable[[Stage], Done]) -> Job:
        """Queues some work on the document of this name."""
        job = Job(document=name)
        self._runner.start(lambda: self._store.jobs.save(job), partial(self._run, job.copied(), work))
        return job

    def _run(self, job: Job, work: Callable[[Stage], Done]) -> None:
        def note(**state: object) -> None:
            self._runner.save(lambda: self._store.jobs.save(job.sqlmodel_update(state)))

        try:
            done = work(lambda stage, progress: note(status="running", stage=stage, progress=progress))
            note(status="done", stage="finished", progress=100, message=done.message, report=done.report)
        except RuleboundError as error:
            note(status="failed", message=str(error))
        except OUTAGES:
            note(status="failed", message="The database could not be reached. Send it again.")
        except Exception:
            log.exception("The job %s failed.", job.id)
            note(status="failed", message="Something went wrong in the service. The log has the cause.")
