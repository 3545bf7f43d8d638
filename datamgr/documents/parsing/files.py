"""Finds the files that an ingest takes in, and gives each its document's name and product."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from datamgr.documents.parsing.readers import READERS
from engine.errors import InputError

FORMATS = ", ".join(READERS)
MOST_BYTES = 50 * 2**20
# Raise this when files are read or cut differently, so that stored documents are read again.
READING_VERSION = 2


@dataclass(frozen=True)
class DocumentFile:
    path: Path
    name: str
    product: str | None
    below_root: str | None
    uploaded_as: str | None = None

    def __str__(self) -> str:
        return self.uploaded_as or str(self.path)


@dataclass(frozen=True)
class Selection:
    files: tuple[DocumentFile, ...]
    warnings: tuple[str, ...]
    has_root: bool


def select_files(paths: Sequence[Path], root: Path, product: str | None) -> Selection:
    """Lists the documents in these files and folders. `root` is the workspace's policies folder."""
    files: dict[Path, DocumentFile] = {}
    warnings: list[str] = []
    has_root = False
    for path in paths:
        has_root = has_root or root.resolve().is_relative_to(path.resolve())
        if path.resolve() == root.resolve() and not path.exists():
            continue
        for file in _walk(path, warnings) if path.is_dir() else [path]:
            files.setdefault(file.parent.resolve() / file.name, _named(file, root, product))
    return Selection(_told_apart(files.values()), tuple(dict.fromkeys(warnings)), has_root)


def _told_apart(files: Collection[DocumentFile]) -> tuple[DocumentFile, ...]:
    """Gives different names to files that differ only in suffix.

    Of terms.pdf and terms.docx, the PDF is "terms", and the other keeps its suffix.
    """
    by_preference = sorted(files, key=lambda file: (file.path.suffix.lower() != ".pdf", file.path.suffix.lower()))
    plain = {file.name: file.path.suffix.lower() for file in reversed(by_preference)}
    return tuple(
        file if plain[file.name] == (suffix := file.path.suffix.lower()) else replace(file, name=file.name + suffix)
        for file in files
    )


def content_of(path: Path) -> bytes:
    """Reads a document's file. One that is missing, empty, too large or in another format is an InputError."""
    try:
        if not path.is_file():
            raise InputError("there is no such file.")
        if path.suffix.lower() not in READERS:
            raise InputError(f"only these formats are read: {FORMATS}.")
        if (size := path.stat().st_size) > MOST_BYTES:
            raise InputError(f"it is {size / 2**20:,.1f} MB, and the limit is {MOST_BYTES // 2**20} MB. Split it.")
        if not size:
            raise InputError("it is empty.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}.") from error


def _walk(folder: Path, warnings: list[str]) -> Iterator[Path]:
    def report(error: OSError) -> None:
        warnings.append(f"{error.filename}: passed over: {error.strerror}.")

    seen = set()
    for place, folders, names in os.walk(folder, onerror=report, followlinks=True):
        seen.add(Path(place).resolve())
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and Path(place, name).resolve() not in seen
        )
        # Office keeps a "~$" file beside each open document.
        for file in (Path(place, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if file.suffix.lower() in READERS:
                yield file
            else:
                warnings.append(f"{file}: passed over: only these formats are read: {FORMATS}.")


def _named(file: Path, root: Path, product: str | None) -> DocumentFile:
    # A link below the root is named by where it lies, not by where it leads.
    for folder in file.absolute().parents:
        if folder.resolve() == root.resolve() and ".." not in (below := file.absolute().relative_to(folder)).parts:
            first_folder = below.parts[0] if len(below.parts) > 1 else None
            return DocumentFile(file, below.with_suffix("").as_posix(), product or first_folder, below.as_posix())
    if file.resolve() != file and file.resolve().is_relative_to(root.resolve()):
        return _named(file.resolve(), root, product)
    return DocumentFile(file, f"{product}/{file.stem}" if product else file.stem, product, None)
