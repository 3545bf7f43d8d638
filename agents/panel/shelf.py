"""One persona's references, from which it draws passages that it has not had before."""

import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path, PurePosixPath
from time import monotonic
from typing import NamedTuple

import httpx

from agents.chat.language.words import content_stems, words_of
from agents.panel.personas import Persona, Reference
from agents.panel.transcript import Passage
from datamgr.documents.library import MOST_HITS, Library
from datamgr.documents.parsing.files import content_of
from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.passages import passages_of
from datamgr.documents.parsing.readers import READERS
from datamgr.outside import read_within
from engine.errors import InputError, RuleboundError

FROM_EACH, FETCH_SECONDS, LARGEST_PAGE = 2, 10, 5 << 20
_FILTERS = ("product", "document", "section", "collection")
_SUFFIXES = {"text/html": ".html", "application/pdf": ".pdf", "text/markdown": ".md"}
Source = Callable[[str], Sequence[Passage]]


class Reach(NamedTuple):
    """The folders and hosts from which a persona's references may be read."""

    folders: Sequence[Path]
    """A file's path starts at the first of these in which it is found."""
    hosts: Collection[str] = ()
    within: Path | None = None
    """If it is set, files must lie below this folder, and no URL may be fetched."""


def filter_of(reference: Reference) -> dict[str, str]:
    """Reads the search filter of an index reference, such as product=motor.

    There is one index, so a collection counts only as the product, where none is named.
    """
    pairs = (part.partition("=") for part in re.split("[,;]", reference.value) if part.strip())
    wanted = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if not wanted.keys() <= set(_FILTERS) or not all(wanted.values()):
        raise InputError(f"a filter reads as product=motor, with any of {', '.join(_FILTERS)}.")
    collection = wanted.pop("collection", None)
    return wanted or {"product": collection or ""}


class Shelf:
    """One persona's files, web pages and index filters, and the passages that it has been given from them."""

    def __init__(self, persona: Persona, library: Library, reach: Reach) -> None:
        self._persona, self._library, self._reach = persona, library, reach
        self.seen: list[Passage] = []
        self.notes: list[str] = []
        self.products: list[str] = []
        self._sources: list[Source] = []
        for number, reference in enumerate(persona.references, 1):
            try:
                self._sources.append(self._source(reference))
            except InputError as error:
                raise InputError(f'Persona "{persona.name}", references.{number}, {reference.value}: {error}') from None

    def draw(self, subject: str) -> list[Passage]:
        """The best passages on a subject that the persona has not had yet, a few from each reference."""
        before = len(self.seen)
        for source in self._sources:
            self.seen += [passage for passage in source(subject) if passage not in self.seen][:FROM_EACH]
        return self.seen[before:]

    def _source(self, reference: Reference) -> Source:
        if reference.type.lower() == "file":
            path = self._path(reference.value)
            return self._read(path.name, path.suffix.lower(), content_of(path))
        return self._page(reference.value) if reference.type.lower() == "url" else self._indexed(reference)

    def _path(self, written: str) -> Path:
        found = [(folder / written.replace("\\", "/")).resolve() for folder in self._reach.folders]
        if within := self._reach.within:
            inside = (path for path in found if path.is_relative_to(within.resolve()))
            found = [
                p for p in inside if not any(part.startswith(".") for part in p.relative_to(within.resolve()).parts)
            ]
            if not found:
                raise InputError("it lies outside the workspace.")
        return next((path for path in found if path.is_file()), found[0])

    def _read(self, name: str, suffix: str, content: bytes) -> Source:
        outline = outline_of(READERS[suffix](content).blocks)
        places = ((outline.sections[one.section].path[-1:], one.text) for one in passages_of(outline))
        passages = {Passage(source=", ".join([name, *heading]), text=text): _stems(text) for heading, text in places}

        def ranked(subject: str) -> list[Passage]:
            wanted = _stems(subject)
            return sorted(passages, key=lambda passage: -len(passages[passage] & wanted))

        return ranked

    def _page(self, address: str) -> Source:
        """Fetches a web page as a source. A redirect is not followed, since it could lead to any host."""
        try:
            url, deadline = httpx.URL(address), monotonic() + FETCH_SECONDS
            if self._reach.within:
                raise InputError("over HTTP, a reference cannot leave the workspace.")
            if url.netloc.decode().lower() not in self._reach.hosts:
                return self._left_out(f"{address} is on a host that RULEBOUND_PANEL_HOSTS does not list")
            with httpx.stream("GET", url, timeout=FETCH_SECONDS) as got:
                body, is_whole = read_within(got, LARGEST_PAGE, deadline)
            if not is_whole:
                return self._left_out(f"{address} is too large or too slow")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            return self._left_out(f"{address} could not be fetched ({type(error).__name__})")
        own = PurePosixPath(url.path).suffix.lower()
        kind = got.headers.get("content-type", "").partition(";")[0]
        return self._read(address, _SUFFIXES.get(kind) or (own if own in READERS else ".txt"), body)

    def _indexed(self, reference: Reference) -> Source:
        wanted = filter_of(reference)
        if wanted.get("product"):
            self.products.append(wanted["product"])

        def search(subject: str) -> list[Passage]:
            try:
                product, document, section = wanted.get("product"), wanted.get("document"), wanted.get("section")
                most = min(MOST_HITS, len(self.seen) + 10)
                hits = self._library.search(subject, product=product, document=document, section=section, k=most)
            except RuleboundError as error:
                self._left_out(f"{reference.value} cannot be searched ({error})")
                return []
            if not hits:
                self._left_out(f"nothing in the index fits {reference.value}")
            return [Passage(source=", ".join([hit.title, *hit.path[-1:]]), text=hit.text) for hit in hits]

        return search

    def _left_out(self, cause: str) -> Source:
        """Notes why a reference cannot be used, and gives an empty source in its place."""
        if (note := f"{self._persona.name} went without a reference: {cause}.") not in self.notes:
            self.notes.append(note)
        return lambda _: []


def _stems(text: str) -> set[str]:
    return set(content_stems(words_of(text)))
