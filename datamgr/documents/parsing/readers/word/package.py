"""Opens a Word file, and refuses one that is encrypted, damaged or packed to exhaust memory."""

import io
import shutil
import zipfile

import docx
from docx.document import Document
from docx.oxml.parser import parse_xml

from datamgr.documents.parsing.readers.word.markup import Element
from engine.errors import InputError

MOST_UNPACKED = 200 * 2**20
MOST_MARKUP = 40 * 2**20
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED = "it is encrypted. Save a copy without the password."


def open_document(content: bytes) -> Document:
    if content.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise InputError(_ENCRYPTED)
        raise InputError("it is in Word's older format. Save it as a Word Document (.docx).")
    try:
        document = docx.Document(_unpacked(content))
        if document.element.body is None:
            raise InputError("it is damaged: it has no body.")
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in the archive or the parser with errors of any type.
        raise InputError("it is damaged, or is not a Word file. Open it in Word and save it again.") from error
    return document


def related(document: Document, kind: str) -> Element | None:
    """The root of the part that holds the document's `styles`, `numbering` or `footnotes`."""
    for link in document.part.rels.values():
        if link.reltype.endswith(f"/{kind}") and not link.is_external:
            try:
                return parse_xml(link.target_part.blob)
            except SyntaxError as error:
                raise InputError(f"it is damaged: its {kind} cannot be read.") from error
    return None


def _unpacked(content: bytes) -> io.BytesIO:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if any(part.flag_bits & 1 for part in parts):
            raise InputError(_ENCRYPTED)
        markup = [part for part in parts if "/media/" not in part.filename and "/fonts/" not in part.filename]
        for counted, limit in ((parts, MOST_UNPACKED), (markup, MOST_MARKUP)):
            if (size := sum(part.file_size for part in counted)) > limit:
                raise InputError(f"it unpacks to {size >> 20:,} MB, and the limit is {limit >> 20} MB. Split it.")
        # A part may understate its size. Read in small steps it is cut off there, but read whole it is not.
        repacked = io.BytesIO()
        with zipfile.ZipFile(repacked, "w") as copy:
            for part in {part.filename: part for part in parts}.values():
                with archive.open(part) as source, copy.open(part.filename, "w") as target:
                    shutil.copyfileobj(source, target)
    return repacked
