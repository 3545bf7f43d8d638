"""`rulebound serve` runs the HTTP service and the console."""

import ipaddress
import json as json_text
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Thread

import click
import uvicorn

from agents.llm.settings import model_settings
from api.app import create_app
from api.cli.opened import opened
from api.cli.operator.starting import started
from api.cli.operator.watching import watching
from api.cli.options import on_workspace
from api.http.access.gate import Gate
from api.http.protocol.observing import log_as_json
from api.server.borrowed_index import announced
from datamgr.documents.library import Library
from datamgr.state import STATE
from datamgr.store import Store
from engine.errors import InputError


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other than loopback needs keys.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option("--watch", is_flag=True, help="Publish the rules and index the policies on each save.")
@click.option("--log-requests", is_flag=True, help="Log a line of JSON for each request.")
@on_workspace
def command(host: str, port: int, watch: bool, log_requests: bool, workspace: Path, json: bool) -> None:
    """Serve the published rulebook over HTTP. An empty store is first filled from the workspace."""
    # Uvicorn finishes the requests in hand, and then passes the signal on to this, so that the store is closed too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with _bound(host, port) as listener, opened(workspace, Library) as store:
        address, port = listener.getsockname()[:2]
        url = f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
        is_exposed = not ipaddress.ip_address(address).is_loopback
        gate = Gate(store.keys, os.environ, is_exposed=is_exposed)
        if is_exposed and not gate.has_credentials:
            raise InputError(f"{host} is not a loopback address, so callers need keys. Run `rulebound keys create`.")
        with _as_owner(store, url) as token:
            live = started(store, follows_files=watch)
            store.entailment.start()
            app = create_app(live, model_settings(os.environ), token, gate, os.environ)
            rulebook = live.current().context.rulebook.hash
            listener.listen(2048)
            ready = f"Rulebound serves rulebook {rulebook[:12]} at {url}. Open it in a browser."
            click.echo(json_text.dumps({"url": url, "rulebook": rulebook}) if json else ready)
            # Rulings need none of what chat loads, so they do not wait for it.
            Thread(target=live.current().prepare, name="preparing chat").start()
            with watching(store) if watch else nullcontext():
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


@contextmanager
def _as_owner(store: Store, url: str) -> Iterator[str | None]:
    """Makes this server the owner of an embedded index, and yields the token by which commands may use it.

    A shared index has no owner, so any number of servers may run, and None is yielded.
    """
    if store.library.index.is_shared:
        yield None
        return
    with announced(store.root / STATE, url) as token:
        if store.database.dialect.name == "sqlite":
            store.servers.forget_others()
        yield token
