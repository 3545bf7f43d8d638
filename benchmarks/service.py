"""Measures the next best action over HTTP, beside a bare FastAPI route that reads one row and commits one row.

Both run in one server on one database, in turns. Then the store is filled, and it is measured again. Last come the
simulation, publishing under load, and replay. It needs wrk for the throughput.
"""

import argparse
import json
import random
import re
import shutil
import socket
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep, time_ns
from typing import Any
from uuid import uuid4

import uvicorn
from sqlalchemy import insert, select, text

from agents.tools.rulings.replay import replay
from api.app import create_app
from api.cli.opened import opened
from api.server.live import Live
from datamgr.log.rulings import Search, new_id
from datamgr.log.tables import RulingRow
from datamgr.records.tables import CustomerRow, EventRow, PolicyRow
from datamgr.sql.database import table_of
from datamgr.state import FOLDERS
from datamgr.store import Store

ROOT, COMMAND = Path(__file__).parent.parent, Path(sys.executable).with_name("rulebound")
ACTION, BARE = "/v1/next-best-action", "/bare"
REASONS = ("price", "coverage", "claim_handling", "poor_service")
FEW, CONNECTIONS = 1000, 4


def serve(root: Path, port: int) -> None:
    with opened(root) as store:
        live, database = Live(store), store.database
        app, customers = create_app(live), table_of(CustomerRow)
        store.percentiles.warm_up(live.current().context.rulebook)

        @app.post(BARE)
        def bare(body: dict[str, Any]) -> dict[str, str]:
            with database.begin() as connection:
                row = connection.execute(select(customers).where(customers.c.id == body["customer_id"])).one()
                connection.execute(text("INSERT INTO bare VALUES (:id, :who)"), {"id": uuid4().hex, "who": row.id})
            return {"id": row.id}

        app.router.routes.insert(0, app.router.routes.pop())
        uvicorn.run(app, port=port, log_level="warning")


@contextmanager
def served(root: Path) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, __file__, "--serve", str(root), "--port", str(port)]) as server:
        try:
            while server.poll() is None and socket.socket().connect_ex(("127.0.0.1", port)):
                sleep(0.2)
            yield port
        finally:
            server.terminate()


def add_customers(store: Store, numbers: range) -> None:
    """Each has two policies, and two events of the last 60 days."""
    chance, today = random.Random(numbers.start), datetime.now(UTC).date()
    facts = {"cltv": 20_000, "policies_held": 4, "open_complaints": 3, "months_as_customer": 90}
    customers = [
        {"id": f"B{n}", "columns": {f: str(chance.randrange(most)) for f, most in facts.items()}} for n in numbers
    ]
    owned = [{"id": f"B{n}-{k}", "customer_id": f"B{n}"} for n in numbers for k in (1, 2)]
    policy = {"product": "home", "columns": {"policy_start": "2024-01-01", "policy_status": "active"}}
    kinds = ("complaint", "enquiry", "callback", "voucher")
    events = [
        o | {"date": today - timedelta(chance.randrange(60)), "kind": chance.choice(kinds), "columns": {}}
        for o in owned
    ]
    with store.database.begin() as connection:
        connection.execute(text("CREATE TABLE IF NOT EXISTS bare (id TEXT PRIMARY KEY, who TEXT)"))
        for table, rows in ((CustomerRow, customers), (PolicyRow, [o | policy for o in owned]), (EventRow, events)):
            connection.execute(insert(table_of(table)), rows)
    store.records.changed()


def add_rulings(store: Store, count: int, customers: int) -> None:
    """Copies of real ones, under new ids of the past and other customers, as if sealed."""
    rulings, start = table_of(RulingRow), time_ns() - 30 * 86_400 * 10**9
    with store.database.connect() as connection:
        real = [dict(row) for row in connection.execute(select(rulings).limit(1000)).mappings()]
    for first in range(0, count, 20_000):
        ids = (
            {"id": new_id(start + n * 10**9), "customer_id": f"B{n * 7919 % customers}", "seal": 0}
            for n in range(first, first + 20_000)
        )
        with store.database.begin() as connection:
            connection.execute(insert(rulings), [real[n % len(real)] | own for n, own in enumerate(ids)])


def throughput(port: int, route: str, customers: int, seconds: int, folder: Path) -> float:
    (script := folder / "load.lua").write_text(
        f"local reasons = {{{', '.join(map(json.dumps, REASONS))}}}\nrequest = function()\n"
        f'  local body = string.format(\'{{"customer_id":"B%d","facts":{{"complaint_reason":"%s"}}}}\', '
        f"math.random({customers}) - 1, reasons[math.random(4)])\n"
        '  return wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)\nend\n'
    )
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(script), f"http://127.0.0.1:{port}{route}"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report, report
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def paced(
    port: int, customers: int, rate: float, seconds: float, route: str = ACTION
) -> list[tuple[float, int, bytes]]:
    """Requests arrive at random at this rate. A time runs from when the request was due, so a queue counts."""
    chance, due, started = random.Random(0), [0.0], perf_counter()
    while due[-1] < seconds:
        due.append(due[-1] + chance.expovariate(rate))

    def client(times: list[float]) -> list[tuple[float, int, bytes]]:
        connection, found = HTTPConnection("127.0.0.1", port), []
        for at in times:
            sleep(max(0, started + at - perf_counter()))
            body = {
                "customer_id": f"B{chance.randrange(customers)}",
                "facts": {"complaint_reason": chance.choice(REASONS)},
            }
            connection.request("POST", route, json.dumps(body).encode(), {"Content-Type": "application/json"})
            reply = connection.getresponse()
            content = reply.read()
            found.append(((perf_counter() - started - at) * 1000, reply.status, content))
        return found

    with ThreadPoolExecutor(16) as clients:
        return [one for found in clients.map(client, (due[n::16] for n in range(16))) for one in found]


def measure(root: Path, customers: int, seconds: int) -> None:
    with served(root) as port:
        throughput(port, ACTION, customers, 2, root)
        turns = [[throughput(port, route, customers, seconds, root) for route in (BARE, ACTION)] for _ in range(3)]
        bare, ours = (median(rates) for rates in zip(*turns, strict=True))
        paces = {route: paced(port, customers, ours / 2, seconds * 3, route) for route in (BARE, ACTION)}
    print(f"{customers:,} customers: bare {bare:.0f}/s, ours {ours:.0f}/s, ratio {ours / bare:.2f}")
    for route, replies in paces.items():
        times = sorted(ms for ms, _, _ in replies)
        p99 = times[len(times) * 99 // 100]
        print(f"  {route} at half our load: median {median(times):.1f} ms, p99 {p99:.1f} ms", flush=True)


def with_voucher(root: Path, amount: int) -> None:
    """Changes the rule, its clause and its scenarios together, as an analyst would."""
    for path in (*root.glob("*/complaints/*"), *root.glob("policies/service/complaints.md")):
        original = (ROOT / path.relative_to(root)).read_text(encoding="utf-8")
        path.write_text(re.sub(r"(?<![\d,])500\b", str(amount), original), encoding="utf-8")


def publishing(root: Path) -> None:
    with served(root) as port, ThreadPoolExecutor(1) as load:
        running = load.submit(paced, port, FEW, 100, 50)
        for amount in (600, 700, 800):
            with_voucher(root, amount)
            subprocess.run([COMMAND, "publish", "--workspace", root], check=True, capture_output=True)
        replies = running.result()
    used = [
        {ruling["rulebook"] for ruling in json.loads(body)["rulings"]} for _, status, body in replies if status == 200
    ]
    print(f"publishing under load: {len(replies):,} requests, {len(replies) - len(used)} failed", end=", ")
    print(f"{sum(len(hashes) > 1 for hashes in used)} mixed, {len(set().union(*used))} rulebooks seen")
    for amount in (510, 520, 530):
        with_voucher(root, amount)
        subprocess.run([COMMAND, "publish", "--workspace", root], check=True, capture_output=True)
    with opened(root) as store:
        started = perf_counter()
        counts = Counter(replay(store, logged).status for logged in islice(store.rulings.every(Search()), 10_000))
        print(f"replay after three further publishes: {dict(counts)} in {perf_counter() - started:.1f} s", flush=True)


def simulation(root: Path) -> None:
    started = perf_counter()
    command: list[str | Path] = [COMMAND, "diff", ROOT, root, "--customers", "--by", "policies_held", "--json"]
    with_voucher(root, 600)
    rule = root / "rules/complaints/next_best_action.yaml"
    rule.write_text(
        rule.read_text(encoding="utf-8").replace("complaint_reason: coverage, customer", "customer"), encoding="utf-8"
    )
    (impact,) = json.loads(subprocess.run([*command, "--workspace", root], check=True, capture_output=True).stdout)[
        "population"
    ]
    print(f"simulation: {impact['cases']:,} customers, {impact['changed']:,} changed, {perf_counter() - started:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rulings", type=int, default=1_000_000)
    parser.add_argument("--customers", type=int, default=100_000)
    parser.add_argument("--seconds", type=int, default=5, help="of each turn")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--port", type=int, help=argparse.SUPPRESS)
    wanted = parser.parse_args()
    if wanted.serve:
        return serve(wanted.serve, wanted.port)
    with TemporaryDirectory() as folder:
        root = Path(folder)
        for name in (name for name in FOLDERS if name != "records"):
            shutil.copytree(ROOT / name, root / name)
        subprocess.run([COMMAND, "publish", "--workspace", root], check=True, capture_output=True)
        with opened(root) as store:
            add_customers(store, range(FEW))
        measure(root, FEW, wanted.seconds)
        publishing(root)
        with opened(root) as store:
            add_customers(store, range(FEW, wanted.customers))
            add_rulings(store, wanted.rulings, wanted.customers)
        measure(root, wanted.customers, wanted.seconds)
        return simulation(root)


if __name__ == "__main__":
    main()
