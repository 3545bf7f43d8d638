"""Puts a document in its place below policies/."""

import re
from pathlib import PurePosixPath

from agents.authoring.studio.bench import Bench, Files
from datamgr.documents.parsing.files import FORMATS
from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.wordings import POLICIES, name_of
from engine.errors import InputError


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
