"""Notes in a downloaded workbook which file and version it came from, so that its upload undoes nobody's work."""

import io
import re
from contextlib import suppress
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from lxml import etree

from datamgr.rulebooks.draft import version_of

_PROPERTIES, _LARGEST_PROPERTIES = "docProps/core.xml", 100_000
_KEYWORDS = "{http://schemas.openxmlformats.org/package/2006/metadata/core-properties}keywords"
_STAMP = re.compile(r" ?rulebound-(\w+)-(\w+)")
_UNREADABLE = (BadZipFile, KeyError, etree.XMLSyntaxError)


class Stamp(NamedTuple):
    origin: str
    """A digest of the name of the decision or the file."""
    version: str

    def is_of(self, name: str) -> bool:
        return self.origin == version_of(name.encode())


def stamped(content: bytes, name: str, version: str) -> bytes:
    """The workbook with a stamp among its keywords, which spreadsheets keep. Any other file is left as it is."""
    with suppress(*_UNREADABLE), ZipFile(io.BytesIO(content)) as old:
        properties, result = _properties(old), io.BytesIO()
        if (keywords := properties.find(_KEYWORDS)) is None:
            keywords = etree.SubElement(properties, _KEYWORDS)
        keywords.text = f"{_STAMP.sub('', keywords.text or '')} rulebound-{version_of(name.encode())}-{version}".strip()
        with ZipFile(result, "w", ZIP_DEFLATED) as new:
            for part in old.namelist():
                new.writestr(
                    part, etree.tostring(properties, encoding="utf-8") if part == _PROPERTIES else old.read(part)
                )
        return result.getvalue()
    return content


def stamp_of(content: bytes) -> Stamp | None:
    with suppress(*_UNREADABLE), ZipFile(io.BytesIO(content)) as workbook:
        if found := _STAMP.search(_properties(workbook).findtext(_KEYWORDS) or ""):
            return Stamp(*found.groups())
    return None


def _properties(workbook: ZipFile) -> etree._Element:
    with workbook.open(_PROPERTIES) as part:
        return etree.fromstring(part.read(_LARGEST_PROPERTIES), etree.XMLParser(resolve_entities=False))
