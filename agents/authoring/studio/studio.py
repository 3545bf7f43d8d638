"""Lays the draft over the workspace's files, and changes it without losing anybody's work."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from threading import Lock
from typing import NamedTuple

from agents.authoring.publishing import Published, publish
from agents.authoring.reverting import write_whole
from agents.authoring.studio.bench import Bench
from datamgr.access.keys import Caller
from datamgr.rulebooks.draft import NO_FILE, DraftFile, overtaken, version_of
from datamgr.rulebooks.store import Signature
from datamgr.store import Store
from engine.errors import ConflictError, InputError
from engine.loading.files import SUFFIXES, RuleFiles, files_below

MOST_KEPT = 3


class Review(NamedTuple):
    """The draft as a publisher sees it, with the version that they must name to publish it."""

    draft: Sequence[DraftFile]
    bench: Bench
    version: str


class Studio:
    """The draft of a workspace's rules, which analysts share: it is saved, reviewed and published here."""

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
        version = version_of(f"{RuleFiles(bench.contents).hash} {self.store.rulebooks.named('live')}".encode())
        return Review(list(draft.values()), bench, version)

    def save(self, path: str, content: bytes, seen: str, by: Caller | None) -> None:
        """Saves a file to the draft. `seen` is the version that was edited, and must still be the latest."""
        old, saved = self.store.draft.files().get(path), self._saved_version(path)
        if seen != (old.version if old else saved):
            raise overtaken(path, old.authors if old else ())
        authors = _with_last(old.authors if old else (), by and by.name)
        people = _with_last((old.people or ()) if old else (), by and by.person)
        base = old.base if old and old.version != saved else saved
        version = version_of(content)
        new = DraftFile(path=path, content=content, version=version, base=base, authors=authors, people=people)
        self.store.draft.replace(old, None if new.version == saved else new)

    def discard(self, path: str, seen: str) -> None:
        old = self.store.draft.files().get(path)
        if old and old.version != seen:
            raise overtaken(path, old.authors)
        self.store.draft.replace(old, None)

    def is_outdated(self, file: DraftFile) -> bool:
        """Whether the workspace's file was changed outside the studio after this draft of it began."""
        return self._saved_version(file.path) not in (file.base, file.version)

    def publish(self, reviewed: str, note: str | None, by: Caller | None) -> Published:
        """Makes the reviewed draft live, and then writes it into the workspace's files."""
        draft, bench, version = self.review()
        if version != reviewed:
            raise ConflictError("The draft or the live rulebook has changed since you reviewed it. Review it again.")
        for file in draft:
            if self.is_outdated(file):
                raise ConflictError(
                    f"{file.path} was changed outside the studio. Discard its draft, and edit it again."
                )
        authors = ", ".join(dict.fromkeys(name for file in draft for name in file.authors))
        is_own_work = any(by and by.person in (file.people or ()) for file in draft)
        signed = Signature(authors or None, note, by and by.name, is_own_work)
        published = publish(self.store, signed, drafted=(bench.files, bench.scenarios))
        if published.obstacles:
            return published
        for file in draft:
            # In a workspace that cannot be written, the draft goes on standing in for the file.
            with suppress(OSError):
                self._write_out(file)
        return published

    def _write_out(self, file: DraftFile) -> None:
        write_whole(self.store.root / file.path, file.content)
        if now := self.store.draft.files().get(file.path):
            # An edit that was made while the checks ran stays in the draft, on top of what is now published.
            later = DraftFile.model_validate(now, update={"base": file.version})
            with suppress(ConflictError):
                self.store.draft.replace(now, None if now.version == file.version else later)

    def _saved_version(self, path: str) -> str:
        """The version of a file in the workspace. Refuses a path that the studio may not edit."""
        file, first = PurePosixPath(path), path.partition("/")[0]
        is_ours = file.suffix.lower() in {"rules": SUFFIXES, "features": {".feature"}}.get(first, ())
        is_plain = all(re.fullmatch(r"[^.~\\:\x00-\x1f][^\\:\x00-\x1f]{0,120}", part) for part in path.split("/"))
        target = self.store.root / path
        if not (is_ours and is_plain and target.resolve().is_relative_to(self.store.root.resolve())):
            raise InputError(f'"{path[:80]}" is not a rule file below rules/ or a .feature file below features/.')
        return version_of(target.read_bytes()) if target.is_file() else NO_FILE

    def _bench(self, draft: Mapping[str, DraftFile]) -> Bench:
        """The bench for this draft. The last few are kept, and used again while nothing has changed."""
        root = self.store.root
        features = files_below(root, "features", {".feature"})
        contents = RuleFiles.in_folder(root).contents | {
            p.relative_to(root).as_posix(): p.read_bytes() for p in features
        }
        contents |= {path: file.content for path, file in draft.items()}
        wordings = tuple(path.stat().st_mtime_ns for path in sorted((root / "policies").rglob("*")) if path.is_file())
        key = RuleFiles(contents).hash, wordings, self.store.rulebooks.live_number()
        with self._lock:
            bench = self._benches.pop(key, None)
            outside = (path for path in (bench.contents.keys() - contents.keys() if bench else ()))
            if not bench or any(bench.contents[path] != (root / path).read_bytes() for path in outside):
                bench = Bench(root, contents, self.store.rulebooks.published_clauses())
            self._benches = dict([*self._benches.items(), (key, bench)][-MOST_KEPT:])
            return bench


def _with_last(names: Sequence[str], last: str | None) -> list[str]:
    return [name for name in names if name != last] + ([last] if last else [])
