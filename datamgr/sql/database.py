"""Opens the SQL database, SQLite or PostgreSQL, and brings its schema up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any, TypeVar
from zlib import crc32

from filelock import FileLock
from sqlalchemy import Connection, Engine, Table, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DatabaseError, IntegrityError, InterfaceError, OperationalError
from sqlmodel import Session, SQLModel, create_engine

from datamgr.state import DATABASE
from engine.errors import UnavailableError

Result = TypeVar("Result")
CONNECTIONS = 20
MIGRATIONS = Path(__file__).parents[1] / "migrations"
OUTAGES = (OperationalError, InterfaceError)
"""What a database that cannot be reached raises."""
# Without these, libpq waits many minutes for a host that has gone. The URL may set others.
_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10", "keepalives_interval": "5"}


def open_database(state: Path, url: str | None = None) -> Engine:
    """The database at `url`, or else the SQLite file in the `state` folder."""
    if not url:
        state.mkdir(parents=True, exist_ok=True)
    place = "RULEBOUND_DATABASE_URL" if url else state / DATABASE
    try:
        database = _engine(url or f"sqlite:///{state / DATABASE}")
        with alone(database, "migration"):
            if not _is_up_to_date(database):
                _migrate(database, place)
    except (ArgumentError, DatabaseError, ModuleNotFoundError, ValueError) as error:
        raise UnavailableError(f"{place}: cannot open the database: {getattr(error, 'orig', error)}") from error
    return database


def _is_up_to_date(database: Engine) -> bool:
    """Whether the schema is at the last migration. Asking Alembic would add a fifth of a second to every command."""
    last = max(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    with database.connect() as connection:
        has_version = inspect(connection).has_table("alembic_version")
        return has_version and connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == last


def _migrate(database: Engine, place: object) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    with database.begin() as connection:
        if database.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # The driver would commit each change of the schema by itself.
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise UnavailableError(f"{place}: a later release of Rulebound wrote this database ({error}).") from error


def _engine(written: str) -> Engine:
    url = make_url(written)
    if url.get_backend_name() == "sqlite":
        database = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True)
        event.listen(database, "connect", _configure_sqlite)
    elif url.get_backend_name() in ("postgresql", "postgres"):
        url = url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query})
        # Behind a pooler such as PgBouncer, a prepared statement may be on another connection than the next query.
        unprepared = {"prepare_threshold": None}
        database = create_engine(
            url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True, connect_args=unprepared
        )
        event.listen(database, "connect", _configure_postgresql)
    else:
        raise ArgumentError("only postgresql:// and sqlite:// are supported.")
    return database


@contextmanager
def alone(database: Engine, task: str) -> Iterator[None]:
    """Waits until no other thread or process on this database is at the task. The lock dies with its holder."""
    if database.dialect.name == "sqlite":
        with FileLock(Path(database.url.database or "").with_name(f"{task}.lock")):
            yield
    else:
        with database.connect() as connection:
            # This transaction idles while the task runs. A server that ended it would let a second holder in.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(crc32(f"rulebound {task}".encode()))))
            yield


@contextmanager
def snapshot(database: Engine) -> Iterator[Connection]:
    """Opens a connection whose reads all see the database as it stood at one moment."""
    with database.connect() as connection:
        if database.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # The driver begins a transaction only before a write.
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def begin_writing(connection: Connection) -> None:
    """Takes SQLite's write lock, and does nothing in PostgreSQL.

    Call it before reading what will be written, since SQLite has no FOR UPDATE.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def table_of(model: type[SQLModel]) -> Table:
    """Returns a model's SQLAlchemy table, for the queries that are too frequent to go through objects."""
    table: Table = vars(model)["__table__"]
    return table


def written(database: Engine, write: Callable[[Session], Result]) -> Result:
    """Runs `write` in a transaction. If another made the same new row meanwhile, runs it again, to find that row."""
    with suppress(IntegrityError), Session(database) as session, session.begin():
        return write(session)
    with Session(database) as session, session.begin():
        return write(session)


def when_it_is_back(save: Callable[[], None], stopping: Event) -> None:
    """Calls `save`, and tries again until an outage is over. It is for background work, which nobody would retry."""
    while True:
        try:
            return save()
        except OUTAGES:
            if stopping.wait(1):
                raise


def _configure_sqlite(connection: Any, _record: object) -> None:
    # A server and a command share the file, so readers must not block the writer, and writers wait their turn.
    connection.execute("PRAGMA busy_timeout = 30000")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # What is erased must not stay in a free page.


def _configure_postgresql(connection: Any, _record: object) -> None:
    connection.execute("SET TIME ZONE 'UTC'")  # Times then read back as they do from SQLite.
    connection.commit()
