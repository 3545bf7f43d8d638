"""The studio's long work on documents: putting one into the draft, and drafting rules from it."""

from typing import NamedTuple

from agents.authoring.drafting.drafting import Drafted, Sources, draft_rules, product_named
from agents.authoring.drafting.writer import writer_for
from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.documents import placed
from agents.authoring.studio.studio import Studio
from agents.llm.settings import ModelSettings
from agents.tools.documents.jobs import DocumentJobs, Done, Stage
from datamgr.access.keys import Caller
from datamgr.documents.parsing.citing import Text
from datamgr.documents.parsing.wordings import name_of
from datamgr.rulebooks.draft import NO_FILE, version_of
from datamgr.running.jobs import Job
from engine.errors import ConflictError, InputError


class NewDocument(NamedTuple):
    filename: str
    content: bytes
    product: str | None
    replaces: str | None
    """The name of the document of which it is a new version."""
    seen: str
    """The version of that document, or "none" if the file must be a new one."""


class DraftingJobs:
    def __init__(self, studio: Studio, jobs: DocumentJobs, model: ModelSettings | None) -> None:
        self._studio, self._jobs, self._model = studio, jobs, model

    def add(self, new: NewDocument, by: Caller | None, *, drafts: bool, with_model: bool) -> Job:
        """Starts a job that reads a document into the draft and, if it `drafts`, drafts its rules."""
        product = new.product and product_named(new.product)
        name = self._place(self._studio.bench(), new, product)[0]
        if drafts and "/" not in name:
            raise InputError("Name the product that the rules are for.")

        def work(stage: Stage) -> Done:
            stage("reading", 10)
            bench = self._studio.bench()
            _, files = self._place(bench, new, product)
            after = bench.with_files(files)
            if after.wordings.kind(name) == "certificate":
                after.wordings.forget(name)
                raise InputError(f"{new.filename} is one customer's certificate. Add it with that customer's id.")
            if not drafts:
                self._studio.save_all(files, bench, by)
                return Done("It is in the draft, and goes live when that is published.")
            old = (
                bench.wordings.text(name) if name in bench.wordings.paths and bench.wordings.is_readable(name) else None
            )
            return self._drafted(bench, files, name, old, stage, by, with_model=with_model)

        return self._jobs.start(name, work)

    def draft(self, name: str, by: Caller | None, *, with_model: bool) -> Job:
        """Starts a job that drafts a rule for each clause of a document that no rule cites."""
        if name not in self._studio.bench().wordings.paths or "/" not in name:
            raise InputError("Rules are drafted from a document that was added for a product.")
        return self._jobs.start(
            name, lambda stage: self._drafted(self._studio.bench(), {}, name, None, stage, by, with_model=with_model)
        )

    def _place(self, bench: Bench, new: NewDocument, product: str | None) -> tuple[str, Files]:
        path, files = placed(bench, new.filename, new.content, product, new.replaces)
        name = name_of(path)
        if new.seen != (version_of(bench.wordings.content(name)) if name in bench.wordings.paths else NO_FILE):
            taken = f'There is a document "{name}" already. To replace it, open it and add a new version.'
            raise ConflictError(taken if new.seen == NO_FILE else f'"{name}" was changed after you opened it.')
        return name, files

    def _drafted(
        self,
        bench: Bench,
        files: Files,
        name: str,
        old: Text | None,
        stage: Stage,
        by: Caller | None,
        *,
        with_model: bool,
    ) -> Done:
        store = self._studio.store
        stage("drafting", 30)

        def progress(done: int, clauses: int, cost: str) -> None:
            stage(f"drafting: {done} of {clauses} clauses, {cost}", 30 + 65 * done // max(clauses, 1))

        writer = writer_for(store, self._model) if with_model and self._model else None
        sources = Sources(name, old, store.rulebooks.live_rulebook())
        drafted = draft_rules(bench.with_files(files), sources, product_named(name.partition("/")[0]), writer, progress)
        self._studio.save_all({**files, **drafted.files}, bench, by)
        return Done(_summary(drafted), drafted.to_json())


def _summary(drafted: Drafted) -> str:
    if not drafted.files:
        return "Nothing more could be drafted."
    return f"Rules drafted: {drafted.rules}. Scenarios drafted: {drafted.scenarios}."
