"""Many clients call the starter without a pause. No call may fail, and the server's memory must level off."""

import argparse
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from time import monotonic, sleep
from urllib.parse import quote
from uuid import uuid4

import orjson
import psutil

from benchmarks.servers import Rulebound, starter_served

SAMPLES, MOST_GROWTH = 10, 1.03
_REASONS = ("price", "coverage", "claim_handling", "poor_service")


def _request(chance: random.Random) -> tuple[str, object]:
    """Amounts differ from call to call, so that a cache with no bound would show."""
    customer, amount, age = f"C-{chance.randint(1001, 1030)}", chance.randint(1, 10**6), chance.randint(19, 60)
    mix: dict[str, tuple[int, object]] = {
        "/v1/next-best-action": (40, {"customer_id": customer, "facts": {"complaint_reason": chance.choice(_REASONS)}}),
        "/v1/decisions/home_payout": (25, {"facts": {"peril": "fire", "item": "laptop", "loss": amount}}),
        "/v1/quotes/family_health": (20, {"facts": {"adults": [age], "sum_insured": 500_000}}),
        "/v1/chat": (10, {"message": f"Burglars broke in and took {amount} in cash. Am I covered?"}),
        f"/v1/search?q={quote(f'cataract after {age} months')}": (5, None),
    }
    (route,) = chance.choices(list(mix), [weight for weight, _ in mix.values()])
    return route, mix[route][1]


def _client(port: int, seed: int, end: float) -> list[tuple[int, float]]:
    chance, connection, calls = random.Random(seed), HTTPConnection("127.0.0.1", port, timeout=120), []
    while (started := monotonic()) < end:
        route, body = _request(chance)
        headers = {"Content-Type": "application/json"} | ({"Idempotency-Key": uuid4().hex} if seed % 4 == 0 else {})
        connection.request("POST" if body else "GET", route, orjson.dumps(body) if body else None, headers)
        (reply := connection.getresponse()).read()
        calls.append((reply.status, monotonic() - started))
    return calls


def load(server: Rulebound, clients: int, seconds: int) -> None:
    end, megabytes = monotonic() + seconds, []
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(_client, server.port, seed, end) for seed in range(clients)]
        for _ in range(SAMPLES):
            sleep(seconds / SAMPLES)
            megabytes.append(psutil.Process(server.process.pid).memory_info().rss >> 20)
        calls = [call for client in running for call in client.result()]
    statuses, times = Counter(status for status, _ in calls), sorted(time for _, time in calls)
    print(f"{len(calls):,} calls, {len(calls) / seconds:.0f} a second; statuses {dict(statuses)}")
    print(f"median {times[len(times) // 2]:.2f} s, p99 {times[len(times) * 99 // 100]:.2f} s; MB {megabytes}")
    assert statuses.keys() == {200}, server.log.read_text()[-3000:]
    assert max(megabytes[SAMPLES // 2 :]) <= MOST_GROWTH * max(megabytes[: SAMPLES // 2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--servers", action="store_true", help="on PostgreSQL and a Chroma server")
    wanted = parser.parse_args()
    with starter_served(on_servers=wanted.servers) as server:
        load(server, wanted.clients, wanted.seconds)


if __name__ == "__main__":
    main()
