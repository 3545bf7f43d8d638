"""Opens the SQL database and brings its schema up to date."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import Engine, Table, event
from sqlalchemy.exc import ArgumentError, DatabaseError, IntegrityError
from sqlmodel import Session, SQLModel, create_engine

from datamgr.state import DATABASE
from engine.errors import UnavailableError

Result = TypeVar("Result")
CONNECTIONS = 20
MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(state: Path, url: str | None = None) -> Engine:
    """The database at `url`, or else the SQLite file in the `state` folder."""
    state.mkdir(parents=True, exist_ok=True)
    try:
        database = create_engine(
            url or f"sqlite:///{state / DATABASE}", pool_size=CONNECTIONS, pool_pre_ping=bool(url), hide_parameters=True
        )
        if database.dialect.name == "sqlite":
            event.listen(database, "connect", _configure_sqlite)
        with FileLock(state / "migration.lock"), database.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except (ArgumentError, DatabaseError, CommandError, ModuleNotFoundError) as error:
        place = "RULEBOUND_DATABASE_URL" if url else state / DATABASE
        raise UnavailableError(f"{place}: cannot open the database: {getattr(error, 'orig', error)}") from error
    return database


def table_of(model: type[SQLModel]) -> Table:
    """For the queries that are too frequent to go through objects."""
    table: Table = vars(model)["__table__"]
    return table


def written(database: Engine, write: Callable[[Session], Result]) -> Result:
    """Runs `write` in a transaction. If another made the same new row meanwhile, runs it again, to find that row."""
    with suppress(IntegrityError), Session(database) as session, session.begin():
        return write(session)
    with Session(database) as session, session.begin():
        return write(session)


def _configure_sqlite(connection: Connection, _record: object) -> None:
    # A server and a command share the file, so readers must not block the writer, and writers wait their turn.
    connection.execute("PRAGMA busy_timeout = 30000")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # What is erased must not stay in a free page.
