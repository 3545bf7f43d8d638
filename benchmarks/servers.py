"""Real servers on loopback, for tests and for trials of faults: PostgreSQL, Chroma and Rulebound itself."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import monotonic, sleep
from typing import Any, Self
from uuid import uuid4

import httpx
import psutil
import psycopg

PROGRAMS = Path(sys.executable).parent
_NOT_INHERITED = re.compile("RULEBOUND_(?!PHRASES)|OPENAI_|AZURE_OPENAI_|OTEL_")


def until(holds: Callable[[], object], seconds: float = 180) -> float:
    """Waits for it, and gives the time that took."""
    started = monotonic()
    while not holds():
        if monotonic() - started > seconds:
            raise TimeoutError(f"It did not come about in {seconds} s.")
        sleep(0.05)
    return monotonic() - started


class Server:
    """It keeps its port and its folder through a restart."""

    stop_signal = signal.SIGTERM
    user: str | None = None

    def __init__(self) -> None:
        self.folder = Path(mkdtemp(prefix="rulebound-"))
        self.log = self.folder / "log"
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {name: v for name, v in os.environ.items() if not _NOT_INHERITED.match(name)}

    def command(self) -> Sequence[str | Path]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def launch(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, env=self.environment, user=self.user
            )
        return self

    def wait(self) -> Self:
        until(lambda: self.process.poll() is not None or self.is_ready())
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command()[0]} did not start:\n{self.log.read_text()[-3000:]}")
        return self

    def start(self) -> Self:
        return self.launch().wait()

    def send(self, number: int) -> None:
        """To its children too."""
        with suppress(psutil.NoSuchProcess):
            own = psutil.Process(self.process.pid)
            for process in (own, *own.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        self.process.wait()

    def stop(self) -> int:
        self.process.send_signal(self.stop_signal)
        return self.process.wait(90)

    def __enter__(self) -> Self:
        return self if hasattr(self, "process") else self.start()

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.send(signal.SIGCONT)
            self.stop()
        shutil.rmtree(self.folder)


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).parent if found else None


class Postgres(Server):
    stop_signal = signal.SIGQUIT  # As in a crash: it recovers from its log at the next start.

    def __init__(self, *, durable: bool = True) -> None:
        super().__init__()
        self._programs, self._durable = postgres_programs() or Path(), durable
        self.url = f"postgresql://rulebound@127.0.0.1:{self.port}"
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, "nobody")
        making: list[str | Path] = [
            self._programs / "initdb",
            "-U",
            "rulebound",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
            "data",
        ]
        subprocess.run(making, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self) -> Sequence[str | Path]:
        settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "max_connections": 300}
        settings |= {"port": self.port, "fsync": self._durable, "timezone": "Asia/Kolkata"}
        return [self._programs / "postgres", "-D", "data", *(f"--{name}={value}" for name, value in settings.items())]

    def is_ready(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(f"{self.url}/postgres"):
            return True
        return False

    def new_database(self) -> str:
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'db{uuid4().hex}')}")
        return f"{self.url}/{name}"


def pgbouncer_program() -> str | None:
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


class PgBouncer(Server):
    """In transaction mode, with fewer connections to the database than the service opens."""

    stop_signal = signal.SIGKILL

    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self.url, self.user = f"postgresql://rulebound@127.0.0.1:{self.port}", postgres.user
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=rulebound\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 5\n"
        )
        if self.user:
            shutil.chown(self.folder, self.user)

    def command(self) -> Sequence[str | Path]:
        return [pgbouncer_program() or "pgbouncer", "pgbouncer.ini"]


class Chroma(Server):
    stop_signal = signal.SIGKILL

    def command(self) -> Sequence[str | Path]:
        return [PROGRAMS / "chroma", "run", "--path", "data", "--host", "127.0.0.1", "--port", str(self.port)]


class Rulebound(Server):
    def __init__(
        self, workspace: Path, settings: Mapping[str, str] = {}, *options: str, programs: Path = PROGRAMS
    ) -> None:
        super().__init__()
        self.workspace, self.settings, self._options, self._program = (
            workspace,
            settings,
            options,
            programs / "rulebound",
        )
        self.environment |= settings
        # The server closes an idle connection after 5 s, and a request must not meet that.
        self.http = httpx.Client(
            base_url=self.url, trust_env=False, timeout=120, limits=httpx.Limits(keepalive_expiry=2)
        )

    def command(self) -> Sequence[str | Path]:
        return [self._program, "serve", "--port", str(self.port), "--workspace", self.workspace, *self._options]

    def post(self, route: str, **body: object) -> Any:
        return self.http.post(route, json=body).raise_for_status().json()

    def get(self, route: str, **query: str | int) -> Any:
        return self.http.get(route, params=query).raise_for_status().json()

    def __exit__(self, *_: object) -> None:
        self.http.close()
        super().__exit__()


def shared_by(postgres: Postgres, chroma: Chroma) -> dict[str, str]:
    """The settings of replicas on a new database."""
    return {"RULEBOUND_DATABASE_URL": postgres.new_database(), "RULEBOUND_CHROMA_URL": chroma.url}


@contextmanager
def storage(*, on_servers: bool) -> Iterator[dict[str, str]]:
    """The settings for servers that are started here, or none, for the embedded defaults."""
    with ExitStack() as held:
        yield shared_by(held.enter_context(Postgres()), held.enter_context(Chroma())) if on_servers else {}


@contextmanager
def starter_served(*, on_servers: bool) -> Iterator[Rulebound]:
    with TemporaryDirectory() as folder, storage(on_servers=on_servers) as settings:
        subprocess.run([PROGRAMS / "rulebound", "init", folder], check=True, capture_output=True)
        with Rulebound(Path(folder), settings) as server:
            yield server
