"""Lays the draft over the workspace's files, and changes it without losing anybody's work."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from threading import Lock
from typing import NamedTuple

from agents.authoring.publishing import Candidate, Published, index_published, publish
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, Files, laid_over, saved_contents
from datamgr.access.keys import Caller
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.wordings import POLICIES
from datamgr.rulebooks.draft import NO_FILE, Change, DraftFile, overtaken, version_of
from datamgr.rulebooks.store import Signature
from datamgr.store import Store
from engine.errors import ConflictError, InputError, NotFoundError
from engine.loading.files import SUFFIXES, RuleFiles

MOST_KEPT = 3
_SUFFIXES_BY_FOLDER = {"rules": SUFFIXES, "features": {".feature"}, "policies": set(READERS)}


class Review(NamedTuple):
    """The draft as a publisher sees it, with the version that they must name to publish it."""

    draft: Sequence[DraftFile]
    bench: Bench
    version: str


class Studio:
    """The draft of a workspace, which analysts share: it is saved, reviewed and published here."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._benches: dict[object, Bench] = {}
        self._lock = Lock()

    def bench(self, *, drafted: bool = True) -> Bench:
        """The workspace's files with the draft laid over them, or without it if not `drafted`."""
        return self._bench(self.store.draft.files() if drafted else {})

    def review(self) -> Review:
        """The draft's files, bench and version.

        All come from one reading of the draft, so that what is published is just what was shown.
        """
        draft = self.store.draft.files()
        bench = self._bench(draft)
        # A review is of the draft against what is live, so a change of either makes it out of date.
        state = RuleFiles(bench.contents).hash, _document_versions(draft), self.store.rulebooks.named("live")
        return Review(list(draft.values()), bench, version_of(repr(state).encode()))

    def save(self, path: str, content: bytes | None, seen: str, by: Caller | None) -> None:
        """Saves a file to the draft, or with None removes it. `seen` is the version that was edited."""
        self.store.draft.replace(self._change(self.store.draft.files(), path, content, seen, by))

    def save_all(self, changed: Files, seen: Bench, by: Caller | None) -> None:
        """Saves several files, all or none. Each must still be as it is in the bench that they were made from."""
        draft = self.store.draft.files()
        self.store.draft.replace(
            *(self._change(draft, path, new, version_of(seen.content(path)), by) for path, new in changed.items())
        )

    def discard(self, path: str, seen: str) -> None:
        if (old := self.store.draft.files().get(path)) is None:
            return
        if old.version != seen:
            raise overtaken(path, old.authors)
        self.store.draft.discard(old)

    def restore(self, path: str) -> None:
        """Undoes the last discard of a file."""
        if (discarded := self.store.draft.discarded().get(path)) is None:
            raise NotFoundError(f"No discarded draft of {path[:80]} is kept.")
        if newer := self.store.draft.files().get(path):
            raise ConflictError(f"{', '.join(newer.authors) or 'Somebody'} has edited {path} since it was discarded.")
        self.store.draft.restore(discarded)

    def is_outdated(self, file: DraftFile) -> bool:
        """Whether the workspace's file was changed outside the studio after this draft of it began."""
        return self._saved_version(file.path) not in (file.base, file.version)

    def publish(self, reviewed: str, note: str | None, by: Caller | None) -> Published:
        """Makes the reviewed draft live, writes it into the workspace's files, and indexes its documents."""
        draft, bench, version = self.review()
        if version != reviewed:
            raise ConflictError("The draft or the live rulebook has changed since you reviewed it. Review it again.")
        if outdated := next(filter(self.is_outdated, draft), None):
            raise ConflictError(
                f"{outdated.path} was changed outside the studio. Discard its draft, and edit it again."
            )
        authors = ", ".join(dict.fromkeys(name for file in draft for name in file.authors))
        is_own_work = any(by and by.person in (file.people or ()) for file in draft)
        signed = Signature(authors or None, note, by and by.name, is_own_work)
        if has_documents := any(file.path.startswith(POLICIES) for file in draft):
            self._require_writable_policies()
            self.store.rulebooks.require_four_eyes(signed)
        published = publish(self.store, signed, drafted=Candidate(bench.files, bench.scenarios, bench.wordings))
        if published.obstacles:
            return published
        for file in draft:
            # In a workspace that cannot be written, the draft goes on standing in for the file.
            with suppress(OSError):
                self._write_out(file)
        self.store.draft.forget_discarded()
        indexing = index_published(self.store) if has_documents or self.store.library.documents() else []
        return published._replace(warnings=[*published.warnings, *indexing])

    def _require_writable_policies(self) -> None:
        """Refuses to publish a rule whose clause could not go live with it."""
        probe = self.store.root / POLICIES / ".writable"
        try:
            write_or_remove(probe, b"")
            write_or_remove(probe, None)
        except OSError as error:
            raise InputError(f"The draft holds documents, and policies/ cannot be written: {error.strerror}.") from None

    def _change(
        self, draft: Mapping[str, DraftFile], path: str, content: bytes | None, seen: str, by: Caller | None
    ) -> Change:
        old, saved = draft.get(path), self._saved_version(path)
        if seen != (old.version if old else saved):
            raise overtaken(path, old.authors if old else ())
        new = DraftFile(
            path=path,
            content=content or b"",
            version=version_of(content),
            base=old.base if old and old.version != saved else saved,
            authors=_with_last(old.authors if old else (), by and by.name),
            people=_with_last((old.people or ()) if old else (), by and by.person),
        )
        return old, None if new.version == saved else new

    def _write_out(self, file: DraftFile) -> None:
        write_or_remove(self.store.root / file.path, file.drafted)
        if now := self.store.draft.files().get(file.path):
            # An edit that was made while the checks ran stays in the draft, on top of what is now published.
            later = DraftFile.model_validate(now, update={"base": file.version})
            with suppress(ConflictError):
                self.store.draft.replace((now, None if now.version == file.version else later))

    def _saved_version(self, path: str) -> str:
        """The version of a file in the workspace. Refuses a path that the studio may not edit."""
        is_ours = PurePosixPath(path).suffix.lower() in _SUFFIXES_BY_FOLDER.get(path.partition("/")[0], ())
        is_plain = all(re.fullmatch(r"[^.~\\:\x00-\x1f][^\\:\x00-\x1f]{0,120}", part) for part in path.split("/"))
        target = self.store.root / path
        if not (is_ours and is_plain and target.resolve().is_relative_to(self.store.root.resolve())):
            kinds = "a rule file below rules/, a .feature file below features/ or a document below policies/"
            raise InputError(f'"{path[:80]}" is not {kinds}.')
        return version_of(target.read_bytes()) if target.is_file() else NO_FILE

    def _bench(self, draft: Mapping[str, DraftFile]) -> Bench:
        """The bench for this draft. The last few are kept, and used again while nothing has changed."""
        root, drafted = self.store.root, {path: file.drafted for path, file in draft.items()}
        contents = laid_over(saved_contents(root), drafted)
        documents = {path: content for path, content in drafted.items() if path.startswith(POLICIES)}
        saved = tuple(path.stat().st_mtime_ns for path in sorted((root / POLICIES).rglob("*")) if path.is_file())
        key = RuleFiles(contents).hash, saved, _document_versions(draft), self.store.rulebooks.live_number()
        with self._lock:
            bench = self._benches.pop(key, None)
            outside = (path for path in (bench.contents.keys() - contents.keys() if bench else ()))
            if not bench or any(bench.contents[path] != (root / path).read_bytes() for path in outside):
                bench = Bench(root, contents, self.store.rulebooks.published_clauses(), documents)
            self._benches = dict([*self._benches.items(), (key, bench)][-MOST_KEPT:])
            return bench


def _document_versions(draft: Mapping[str, DraftFile]) -> tuple[tuple[str, str], ...]:
    return tuple((path, file.version) for path, file in draft.items() if path.startswith(POLICIES))


def _with_last(names: Sequence[str], last: str | None) -> list[str]:
    return [name for name in names if name != last] + ([last] if last else [])
