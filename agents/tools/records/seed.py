"""Loads the workspace's records/ folder into a store that has no customers yet."""

from collections.abc import Iterator
from pathlib import Path

from agents.tools.context import Context
from datamgr.records.importing import ImportReport, import_file
from datamgr.records.layouts import LAYOUTS


def seed_records(context: Context) -> Iterator[tuple[Path, ImportReport]]:
    """Imports each file of records, and yields it with its report. It does nothing if the store has customers."""
    store = context.store
    if store.records.is_empty():
        for kind in LAYOUTS:
            for file in (store.root / "records" / f"{kind}{suffix}" for suffix in (".csv", ".xlsx")):
                if file.is_file():
                    yield file, import_file(store.records, context.rulebook, kind, file, _lists_beside(file))


def _lists_beside(file: Path) -> list[tuple[str | None, Path]]:
    """The files that hold the records' lists. The lines of claims.csv are in claims.lines.csv."""
    return [(other.stem.partition(".")[2], other) for other in sorted(file.parent.glob(f"{file.stem}.*{file.suffix}"))]
