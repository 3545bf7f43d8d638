"""The documents in policies/ as they are now, read without the store, for checking rules against them."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.parsing.files import READING_VERSION, content_of, select_files
from datamgr.documents.parsing.labelling import kind_of
from datamgr.documents.parsing.ocr import has_ocr
from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.values import DocumentKind
from engine.errors import InputError

POLICIES = "policies/"
_SLOW_TO_READ = (".pdf", ".docx")


class Wordings:
    """A folder of documents, each read on first need.

    `drafted` is laid over the folder. It holds contents by their paths from the workspace's root, and None for a file
    that is to be removed.
    """

    def __init__(self, policies: Path, cache: Path, drafted: Mapping[str, bytes | None] = {}) -> None:
        self._root, self._cache, self._drafted = policies.parent, cache, drafted
        saved = select_files([policies], policies, None).files
        self.paths = {file.name: f"{POLICIES}{file.below_root}" for file in saved}
        """The path of each document from the workspace's root, by the document's name."""
        self.paths = {name: path for name, path in self.paths.items() if drafted.get(path, b"") is not None}
        new = (path for path, content in drafted.items() if content is not None and path not in self.paths.values())
        self.paths |= {name_of(path): path for path in new}
        self._kinds: dict[str, DocumentKind] = {}
        self._texts: dict[str, Text | InputError] = {}

    @property
    def names(self) -> list[str]:
        return sorted(self.paths)

    def named_in(self, source: str) -> str | None:
        """Returns the name of the document that a rule's source cites, if there is such a file."""
        return next((name for name in split_source(source)[0] if name in self.paths), None)

    def content(self, name: str) -> bytes:
        return self._drafted.get(self.paths[name]) or content_of(self._root / self.paths[name])

    def kind(self, name: str) -> DocumentKind:
        if name not in self._kinds:
            text = self.text(name)
            self._kinds[name] = kind_of(name, ParsedDocument(text.title, tuple(text.blocks)))
        return self._kinds[name]

    def is_readable(self, name: str) -> bool:
        return isinstance(self._text_or_error(name), Text)

    def text(self, name: str) -> Text:
        if isinstance(text := self._text_or_error(name), InputError):
            raise text
        return text

    def forget(self, name: str) -> None:
        """Removes a document's words from the cache on disk."""
        _cache_file(self._cache, self.content(name)).unlink(missing_ok=True)

    def _text_or_error(self, name: str) -> Text | InputError:
        if name not in self._texts:
            try:
                self._texts[name] = text_of(name, PurePosixPath(self.paths[name]).name, self.content(name), self._cache)
            except InputError as error:
                self._texts[name] = InputError(f"{self.paths[name]}: {error}")
        return self._texts[name]


def name_of(path: str) -> str:
    """The name of the document at a path such as policies/home/terms.pdf."""
    return PurePosixPath(path.removeprefix(POLICIES)).with_suffix("").as_posix()


def read_text_of(name: str, file: Path, cache: Path) -> Text:
    """Parses a file into its sections and blocks, without storing it."""
    try:
        return text_of(name, file.name, content_of(file), cache)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


@lru_cache(maxsize=16)
def text_of(name: str, filename: str, content: bytes, cache: Path) -> Text:
    file = PurePosixPath(filename)
    parsed = parse_cached(file.suffix.lower(), content, cache)
    outline = outline_of(parsed.blocks)
    return Text(name, parsed.title or file.stem, outline.sections, outline.blocks)


def parse_cached(suffix: str, content: bytes, cache: Path) -> ParsedDocument:
    """Parses a file, and caches the result for a PDF or Word file where that is possible.

    Those take seconds to parse, and `check` is run on every save.
    """
    if suffix not in _SLOW_TO_READ:
        return READERS[suffix](content)
    as_json = TypeAdapter(ParsedDocument)
    cache_file = _cache_file(cache, content)
    with suppress(OSError, ValueError):
        return as_json.validate_json(cache_file.read_bytes())
    parsed = READERS[suffix](content)
    with suppress(OSError, ValueError):
        cache.mkdir(parents=True, exist_ok=True)
        cache_file.write_bytes(as_json.dump_json(parsed))
    return parsed


def _cache_file(cache: Path, content: bytes) -> Path:
    return cache / f"{READING_VERSION}{'-ocr' if has_ocr() else ''}-{hashlib.sha256(content).hexdigest()}.json"
