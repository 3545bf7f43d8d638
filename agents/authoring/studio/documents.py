"""The documents as the draft has them, and the place of a new one below policies/."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.studio import Studio
from datamgr.documents.parsing.citing import Text
from datamgr.documents.parsing.files import FORMATS
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.readers.pdf.highlighting import page_picture
from datamgr.documents.parsing.wordings import POLICIES, name_of
from datamgr.rulebooks.draft import version_of
from engine.errors import InputError, NotFoundError


class Listed(NamedTuple):
    name: str
    title: str
    kind: str | None
    product: str | None
    customer_id: str | None
    version: str
    path: str | None = None
    """Its file in the workspace. None for an upload that is only in the store, which no rule can cite."""
    is_live: bool = True
    """Whether callers are answered from this version."""
    problem: str | None = None


class Shelf:
    """The workspace's documents with the draft laid over them, and those that are only in the store."""

    def __init__(self, studio: Studio) -> None:
        self._wordings, self._library = studio.bench().wordings, studio.store.library
        self._drafted = {name_of(path) for path in studio.store.draft.files() if path.startswith(POLICIES)}
        self._stored = {one.name: one for one in self._library.documents()}

    def listed(self) -> list[Listed]:
        return [self.named(name) for name in sorted({*self._wordings.paths, *self._stored.keys() - self._drafted})]

    def named(self, name: str) -> Listed:
        stored, path = self._stored.get(name), self._wordings.paths.get(name)
        if path is None and stored is None:
            raise NotFoundError(f'There is no document "{name[:60]}".')
        version = version_of(self._wordings.content(name)) if path else stored.version if stored else ""
        if stored and name not in self._drafted:
            return Listed(name, stored.title, stored.kind, stored.product, stored.customer_id, version, path)
        listed = Listed(name, name, None, name.rpartition("/")[0] or None, None, version, path, is_live=False)
        try:
            return listed._replace(title=self.text(name).title, kind=path and self._wordings.kind(name))
        except InputError as error:
            return listed._replace(problem=str(error))

    def text(self, name: str) -> Text:
        return self._wordings.text(name) if self._is_only_a_file(name) else self._library.text(name)

    def picture(self, name: str, page: int, highlighted: str) -> bytes:
        if not self._is_only_a_file(name):
            return self._library.picture(name, page, highlighted)
        if not self._wordings.paths[name].lower().endswith(".pdf"):
            raise NotFoundError(f"{name} has no pages to show.")
        return page_picture(self._wordings.content(name), page, highlighted)

    def _is_only_a_file(self, name: str) -> bool:
        return name in self._wordings.paths and (name in self._drafted or name not in self._stored)


def path_for(filename: str, product: str | None, replaces: str | None = None) -> str:
    """Where a file goes: in its product's folder, or in the place of the document that it replaces."""
    file = PurePosixPath(filename.replace("\\", "/"))
    if file.suffix.lower() not in READERS:
        raise InputError(f"only these formats are read: {FORMATS}.")
    # A source ends at "#", and a list of sources is parted by ";".
    stem = re.sub(r"[^\w.() -]+", "_", file.stem).strip(" .")[:100]
    return f"{POLICIES}{replaces or '/'.join(filter(None, [product, stem]))}{file.suffix.lower()}"


def placed(bench: Bench, filename: str, content: bytes, product: str | None, replaces: str | None) -> tuple[str, Files]:
    """The path of a new document, and the files that put it there. An earlier version in another format goes."""
    path = path_for(filename, product, replaces)
    earlier = bench.wordings.paths.get(name_of(path), path)
    return path, {earlier: None, path: content}
