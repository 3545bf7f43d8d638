"""The documents in policies/ as they are now, read without the store, for checking rules against them."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.citing import Text, split_source
from datamgr.documents.parsing.files import READING_VERSION, content_of, select_files
from datamgr.documents.parsing.labelling import kind_of
from datamgr.documents.parsing.ocr import has_ocr
from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.values import DocumentKind
from engine.errors import InputError

_SLOW_TO_READ = (".pdf", ".docx")


class Wordings:
    def __init__(self, policies: Path, cache: Path) -> None:
        self.files = {file.name: file.path for file in select_files([policies], policies, None).files}
        self._cache = cache
        self._kinds: dict[str, DocumentKind] = {}
        self._texts: dict[str, Text | InputError] = {}

    def named_in(self, source: str) -> str | None:
        """Returns the name of the document that a rule's source cites, if there is such a file."""
        return next((name for name in split_source(source)[0] if name in self.files), None)

    def kind(self, name: str) -> DocumentKind:
        if name not in self._kinds:
            text = self.text(name)
            self._kinds[name] = kind_of(name, ParsedDocument(text.title, tuple(text.blocks)))
        return self._kinds[name]

    def text(self, name: str) -> Text:
        if name not in self._texts:
            try:
                self._texts[name] = read_text_of(name, self.files[name], self._cache)
            except InputError as error:
                self._texts[name] = error
        if isinstance(text := self._texts[name], InputError):
            raise text
        return text


def read_text_of(name: str, file: Path, cache: Path) -> Text:
    """Parses a file into its sections and blocks, without storing it."""
    try:
        parsed = _parse_cached(file, cache)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    outline = outline_of(parsed.blocks)
    return Text(name, parsed.title or file.stem, outline.sections, outline.blocks)


def _parse_cached(file: Path, cache: Path) -> ParsedDocument:
    """Parses a file, and caches the result for a PDF or Word file where that is possible.

    Those take seconds to parse, and `check` is run on every save.
    """
    content, suffix = content_of(file), file.suffix.lower()
    if suffix not in _SLOW_TO_READ:
        return READERS[suffix](content)
    cache_file = cache / f"{READING_VERSION}{'-ocr' if has_ocr() else ''}-{hashlib.sha256(content).hexdigest()}.json"
    with suppress(OSError, ValueError, TypeError):
        title, blocks = json.loads(cache_file.read_bytes())
        return ParsedDocument(
            title, tuple(Block(**block | {"rows": tuple(map(tuple, block["rows"]))}) for block in blocks)
        )
    parsed = READERS[suffix](content)
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        cache_file.write_text(json.dumps([parsed.title, [asdict(block) for block in parsed.blocks]]))
    return parsed
