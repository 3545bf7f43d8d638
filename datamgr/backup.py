"""A backup: one zip file with the workspace's files and a SQLite copy of the database, whichever kind that is.

Being an ordinary database, the copy is brought up to date by the same migrations, so any later release restores it.
"""

import os
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from filelock import FileLock
from sqlalchemy import Connection, Engine, Table, delete, func, insert, literal, select
from sqlmodel import SQLModel

from datamgr.access.keys import SignIn
from datamgr.documents.index.tables import EmbeddingRow, TokenRow
from datamgr.records.tables import Portfolio
from datamgr.running.identity import Identity
from datamgr.running.servers import ServerRow
from datamgr.sql.database import alone, open_database, snapshot, table_of
from datamgr.state import DATABASE, FOLDERS, STATE
from datamgr.store import Store
from engine.errors import ConflictError, InputError, UnavailableError

_DATABASE_IN_ZIP = f"{STATE}/{DATABASE}"
_ROWS_AT_ONCE = 200
_LEFT_OUT = (EmbeddingRow, TokenRow, ServerRow, SignIn, Identity)
"""The tables that a backup omits. Vectors are made again from the text, and the rest is of no use elsewhere."""


def back_up(store: Store, file: Path) -> dict[str, int]:
    """Writes a backup, and returns the number of rows in each table.

    The database is copied as it stood at one moment, while servers go on.
    """
    with _scratch(file.with_name(f"{file.name}.unfinished")) as folder:
        with _database_in(folder) as copy, snapshot(store.database) as source, copy.begin() as target:
            counts = _copy(source, target)
        packed = Path(folder, "backup")
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as out:
            out.write(Path(folder, DATABASE), _DATABASE_IN_ZIP)
            for path in _workspace_files(store):
                out.write(path, path.relative_to(store.root).as_posix())
        packed.chmod(0o600)
        packed.replace(file)
    return counts


def restore(store: Store, file: Path) -> dict[str, int]:
    """Restores a backup, and returns the number of rows in each table.

    So that nothing is lost, the store must be empty and no file may differ from the backup's.
    """
    with _scratch(store.root / "restore.unfinished") as folder, alone(store.database, "start"):
        files = _unpacked(file, folder)
        _require_no_other_files(store.root, files)
        try:
            with _database_in(Path(folder, STATE)) as copy, copy.connect() as source, store.database.begin() as target:
                _require_empty(target)
                counts = _copy(source, target)
                for name in (name for name in files if not (store.root / name).exists()):
                    (store.root / name).parent.mkdir(parents=True, exist_ok=True)
                    files[name].replace(store.root / name)
        except UnavailableError as error:
            raise InputError(str(error).replace(str(Path(folder, _DATABASE_IN_ZIP)), str(file))) from None
    return counts


def _require_no_other_files(root: Path, files: Mapping[str, Path]) -> None:
    """Refuses a workspace with a file that the backup lacks, or holds differently."""
    for name, path in files.items():
        own = root / name
        if os.path.lexists(own) and (not own.is_file() or own.read_bytes() != path.read_bytes()):
            raise ConflictError(f"{own} differs from the backup's. Restore into a new folder.")
    for path in _files_in(root):
        if path.relative_to(root).as_posix() not in files:
            raise ConflictError(f"{path} is not in the backup, and would be mixed with it. Restore into a new folder.")


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """Provides a temporary folder to work in.

    It holds personal data, so one left by a killed process is in plain sight, and is removed next time.
    """
    folder.mkdir(0o700, exist_ok=True)
    with FileLock(folder / "lock"):
        shutil.rmtree(folder / "work", ignore_errors=True)
        (folder / "work").mkdir(parents=True)
        try:
            yield folder / "work"
        finally:
            shutil.rmtree(folder)


def _tables() -> list[Table]:
    """Lists the tables to copy, each after those that it refers to."""
    left_out = [table_of(model) for model in _LEFT_OUT]
    return [table for table in SQLModel.metadata.sorted_tables if table not in left_out]


def _copy(source: Connection, target: Connection) -> dict[str, int]:
    target.execute(delete(table_of(Portfolio)))
    counts = {}
    for table in _tables():
        counts[table.name] = 0
        for rows in source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), list(map(dict, rows)))
            counts[table.name] += len(rows)
        if target.dialect.name == "postgresql" and (numbered := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, numbered.name)
            target.execute(select(func.setval(sequence, func.max(numbered))))
    return counts


def _require_empty(connection: Connection) -> None:
    for table in (table for table in _tables() if table is not table_of(Portfolio)):
        if connection.execute(select(literal(1)).select_from(table).limit(1)).first():
            raise ConflictError(f'This store is in use (its table "{table.name}" has rows). Restore into a new one.')


@contextmanager
def _database_in(folder: Path) -> Iterator[Engine]:
    database = open_database(folder)
    try:
        yield database
    finally:
        database.dispose()


def _workspace_files(store: Store) -> list[Path]:
    """Lists the files to back up, including workbooks that the live rules name outside the usual folders."""
    live = store.rulebooks.live()
    return _files_in(store.root, store.rulebooks.files(live.rulebook).contents if live else ())


def _files_in(root: Path, others: Iterable[str] = ()) -> list[Path]:
    walked = (found for name in FOLDERS for found in os.walk(root / name, followlinks=True))
    paths = {Path(place, name) for place, _, names in walked for name in names} | {root / name for name in others}
    return sorted(path for path in paths if path.is_file() and _is_plain(path.relative_to(root).as_posix()))


def _is_plain(name: str) -> bool:
    """Whether a path is neither hidden nor a way out of the workspace."""
    return not any(part.startswith((".", "/")) or "\\" in part for part in PurePosixPath(name).parts)


def _unpacked(file: Path, folder: Path) -> Mapping[str, Path]:
    """Unpacks a backup into `folder`, and returns the workspace's files by name. The database is unpacked too."""
    try:
        with zipfile.ZipFile(file) as packed:
            names = [
                part.filename for part in packed.infolist() if not part.is_dir() and part.filename != _DATABASE_IN_ZIP
            ]
            if odd := [name for name in names if not _is_plain(name)]:
                raise InputError(f'{file} holds "{odd[0][:80]}", which no backup does.')
            if not Path(packed.extract(_DATABASE_IN_ZIP, folder)).stat().st_size:
                raise EOFError
            return {name: Path(packed.extract(name, folder)) for name in names}
    except (zipfile.BadZipFile, KeyError, EOFError, zlib.error):
        raise InputError(f"{file} is not a whole backup of Rulebound's.") from None
