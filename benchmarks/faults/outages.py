"""Takes PostgreSQL, Chroma and the model away from a running server in turn, and gives each back.

First it times how long a publish on one replica takes to reach another.
"""

import shutil
import signal
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic
from typing import Any

import httpx

from benchmarks.faults.stamped import found, is_indexed, is_over, publish, rulings_from, stamped_workspace, upload
from benchmarks.servers import Chroma, Postgres, Rulebound, shared_by, until

CHATS = 60
"""More than a server has threads."""


def seconds_to_reach(one: Rulebound, other: Rulebound, edition: int) -> float:
    rulebook = publish(one, edition)
    return round(until(lambda: other.get("/health")["rulebook"] == rulebook), 2)


def without_postgres(server: Rulebound, postgres: Postgres) -> dict[str, object]:
    replies: list[httpx.Response] = []
    stop = Event()

    def decide() -> None:
        while not stop.is_set():
            replies.append(server.http.post("/v1/decisions/part0", json={"customer_id": "C-1"}))

    def more(status: int) -> float:
        before = len(replies)
        return until(lambda: sum(reply.status_code == status for reply in replies[before:]) >= 20)

    with ThreadPoolExecutor(4) as pool:
        clients = [pool.submit(decide) for _ in range(4)]
        try:
            more(200)
            postgres.stop()
            more(503)
            probes = [server.http.get(route).status_code for route in ("/health", "/health/live", "/metrics")]
            postgres.start()
            recovery = more(200)
        finally:
            stop.set()
        for client in clients:
            client.result()
    statuses = Counter(reply.status_code for reply in replies)
    assert (set(statuses), probes) == ({200, 503}, [503, 200, 200]), (statuses, probes)
    for ruling in (reply.json() for reply in replies if reply.status_code == 200):
        assert server.get(f"/v1/rulings/{ruling['id']}") == ruling
    return {"statuses": dict(statuses), "seconds to recover": round(recovery, 1)}


def without_chroma(server: Rulebound, chroma: Chroma) -> dict[str, object]:
    """It dies, and comes back with its data gone."""
    chroma.kill()
    job = upload(server, 2)
    until(lambda: is_over(server, job))
    assert server.get(job)["status"] == "done" and found(server) and not is_indexed(server)
    slowest = _slowest_rulings(server)
    shutil.rmtree(chroma.folder / "data")
    chroma.start()
    return {"slowest rulings, ms": slowest, "seconds to index again": round(until(lambda: is_indexed(server)), 1)}


def with_chroma_frozen(server: Rulebound, chroma: Chroma) -> dict[str, object]:
    chroma.send(signal.SIGSTOP)
    try:
        started = monotonic()
        assert found(server) and not is_indexed(server)
        waited, slowest = monotonic() - started, _slowest_rulings(server)
    finally:
        chroma.send(signal.SIGCONT)
    until(lambda: is_indexed(server))
    return {"seconds until search goes by words": round(waited, 1), "slowest rulings, ms": slowest}


def with_the_model_hanging(server: Rulebound, model: socket.socket) -> dict[str, object]:
    """`model` listens, and never answers. It is closed at the end, and the model is then simply down."""

    def chat() -> Any:
        return server.post("/v1/chat", message="part0 for age 30", mode="agent")

    with ThreadPoolExecutor(CHATS) as pool:
        chats = [pool.submit(chat) for _ in range(CHATS)]
        try:
            until(lambda: sum(one.done() for one in chats) > CHATS / 2)
            slowest, waiting = _slowest_rulings(server), sum(not one.done() for one in chats)
        finally:
            with suppress(OSError):
                model.close()
        answers = [one.result() for one in chats] + [chat()]
    assert waiting and len({answer["answer"] for answer in answers}) == 1
    return {"chats that waited": waiting, "chats answered": len(answers), "slowest rulings, ms": slowest}


def _slowest_rulings(server: Rulebound) -> int:
    times = []
    for _ in range(10):
        started = monotonic()
        assert {ruling["status"] for ruling in rulings_from(server)} == {"decided"}
        times.append(monotonic() - started)
    return round(max(times) * 1000)


def at_model(model: socket.socket) -> dict[str, str]:
    return {"RULEBOUND_MODEL": "any", "OPENAI_BASE_URL": f"http://127.0.0.1:{model.getsockname()[1]}/v1"}


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Postgres() as postgres,
        Chroma() as chroma,
        socket.create_server(("127.0.0.1", 0)) as model,
        Rulebound(stamped_workspace(Path(folder)), shared_by(postgres, chroma) | at_model(model)) as server,
    ):
        with Rulebound(server.workspace, server.settings) as other:
            print("A publish reaches a replica in:", sorted(seconds_to_reach(server, other, n) for n in range(2, 22)))
        print("PostgreSQL down:", without_postgres(server, postgres))
        print("Chroma down:", without_chroma(server, chroma))
        print("Chroma frozen:", with_chroma_frozen(server, chroma))
        print("The model hanging:", with_the_model_hanging(server, model))


if __name__ == "__main__":
    main()
