"""rulebound serve"""

import ipaddress
import json as json_text
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click
import uvicorn
from watchfiles import watch as changes_in

from agents.agent.settings import model_settings
from agents.publishing import publish
from agents.tools.cases import warm_up
from agents.tools.seed import seed_records
from api.access.gate import Gate
from api.borrowed_index import announced
from api.cli.import_ import import_warnings
from api.cli.opened import index_policies
from api.cli.options import FOUND_FAULTS, on_workspace, warn
from api.cli.signing import signature
from api.http.app import create_app
from api.http.observing import log_as_json
from api.live import Live
from datamgr.state import STATE
from datamgr.store import Store, open_store
from engine.errors import InputError, RuleboundError
from engine.reading.assembly import Assembly
from engine.reading.files import RuleFiles

_WATCHED = ("rules", "features", "policies")


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other than loopback needs keys.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option("--watch", is_flag=True, help="Publish the rules and index the policies on each save.")
@click.option("--log-requests", is_flag=True, help="Log a line of JSON for each request.")
@on_workspace
def command(host: str, port: int, watch: bool, log_requests: bool, workspace: Path, json: bool) -> None:
    """Serve the published rulebook over HTTP. An empty store is first filled from the workspace."""
    with _bound(host, port) as listener, open_store(workspace, os.environ) as store:
        address, port = listener.getsockname()[:2]
        url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        gate = Gate(store.keys, os.environ, is_exposed=not ipaddress.ip_address(address).is_loopback)
        if gate.is_locked and not gate.has_credentials:
            raise InputError(f"{host} is not a loopback address, so callers need keys. Run `rulebound keys create`.")
        with announced(workspace / STATE, url) as token:
            live = _started(store, watch=watch)
            app = create_app(live, model_settings(os.environ), token, gate, os.environ)
            rulebook = live.current().context.rulebook.hash
            listener.listen(2048)
            ready = f"Rulebound serves rulebook {rulebook[:12]} at {url}. Open it in a browser."
            click.echo(json_text.dumps({"url": url, "rulebook": rulebook}) if json else ready)
            with _watching(store) if watch else nullcontext():
                log_as_json(requests=log_requests)
                config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=30)
                uvicorn.Server(config).run([listener])


def _bound(host: str, port: int) -> socket.socket:
    """Binds before the slow work of starting, so that a port in use is reported at once."""
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise InputError(f'"{host}" is not an IP address.') from None
    listener = socket.socket(socket.AF_INET6 if address.version == 6 else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((str(address), port))
    except OSError as error:
        listener.close()
        raise InputError(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from None
    return listener


def _started(store: Store, *, watch: bool) -> Live:
    published = publication.rulebook if (publication := store.rulebooks.live()) else None
    if published is None or (watch and published != _hash_of_files(store)):
        warn(str(outcome := publish(store, signature("At the start."), accept_new_words=False)))
        if outcome.obstacles and published is None:
            raise SystemExit(FOUND_FAULTS)
    elif published != _hash_of_files(store):
        warn("The rule files differ from the published rulebook, which is served. Run `rulebound publish`.")
    store.jobs.fail_unfinished()
    live = Live(store)
    desk = live.current()
    warn(*import_warnings(seed_records(desk.context)))
    with _reported():
        warn(*index_policies(store))
    desk.router.prepare()
    warm_up(desk.context)
    return live


def _hash_of_files(store: Store) -> str | None:
    with _reported():
        # Reading the rules finds the workbooks that they name outside rules/, which are part of the hash.
        return Assembly(RuleFiles.in_folder(store.root)).rulebook().hash
    return None


@contextmanager
def _reported() -> Iterator[None]:
    """For work whose failure must not stop the service."""
    try:
        yield
    except (RuleboundError, OSError) as error:
        warn(str(error))


@contextmanager
def _watching(store: Store) -> Iterator[None]:
    stop = threading.Event()
    folders = [store.root.resolve() / name for name in _WATCHED if (store.root / name).is_dir()]

    def follow() -> None:
        for changes in changes_in(*folders, stop_event=stop, step=200) if folders else ():
            in_policies = [Path(path).is_relative_to(store.root.resolve() / "policies") for _, path in changes]
            with _reported():
                warn(*index_policies(store) if any(in_policies) else ())
                warn(
                    *() if all(in_policies) else [str(publish(store, signature("On a save."), accept_new_words=False))]
                )

    thread = threading.Thread(target=follow, name="watch", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
