"""Two real servers on one PostgreSQL database and one Chroma server."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlmodel import SQLModel

from benchmarks.faults import outages
from benchmarks.faults.stamped import is_indexed, is_over, rules, stamped_workspace, upload
from benchmarks.servers import Rulebound, shared_by, until
from datamgr.running.jobs import Job
from datamgr.store import open_store

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture(scope="module")
def replicas(postgres, chroma, model, tmp_path_factory):
    """They start together, on an empty database."""
    root, settings = stamped_workspace(tmp_path_factory.mktemp("replicas")), shared_by(postgres, chroma)
    with (
        Rulebound(root, settings, "--log-requests").launch() as one,
        Rulebound(root, settings | outages.at_model(model)).launch() as other,
    ):
        yield one.wait(), other.wait()


def test_one_of_them_fills_the_empty_store_and_times_are_in_utc(replicas):
    (publication,) = replicas[1].get("/console/history")
    ruling = replicas[0].post("/v1/decisions/part0", customer_id="C-1")
    assert publication["published_at"][:19] <= replicas[1].get(f"/v1/rulings/{ruling['id']}/replay")["made_at"]
    assert not (replicas[0].workspace / ".rulebound/rulebound.db").exists()


def test_a_conversation_moves_between_them(replicas):
    asked = replicas[0].post("/v1/chat", message="Give me a quote for the boat", mode="fast")
    told = replicas[1].post("/v1/chat", message="43", conversation_id=asked["conversation_id"], mode="fast")
    assert (asked["status"], told["status"], told["rulings"][0]["facts"]) == ("needs_facts", "answered", {"age": "43"})


def test_a_publish_on_one_reaches_the_other(replicas):
    outages.seconds_to_reach(*replicas, edition=7)
    assert replicas[1].post("/v1/decisions/part3", customer_id="C-1")["outputs"] == {"edition": "7"}


def test_one_idempotency_key_gives_one_ruling(replicas):
    def decide(number):
        sent = {"json": {"customer_id": "C-1"}, "headers": {"Idempotency-Key": f"key {number // 4}"}}
        return replicas[number % 2].http.post("/v1/decisions/part5", **sent).json()["id"]

    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(decide, range(40)))
    logged = replicas[0].get("/v1/rulings", decision="part5")["results"]
    assert sorted(ruling["id"] for ruling in logged) == sorted(ids[::4]) == sorted(set(ids))


def test_one_idempotency_key_gives_one_turn(replicas):
    def say(number):
        body = {"message": "Quote the boat for age 30", "conversation_id": f"talk {number // 2}", "mode": "fast"}
        return replicas[number % 2].http.post(
            "/v1/chat", json=body, headers={"Idempotency-Key": body["conversation_id"]}
        )

    with ThreadPoolExecutor(2) as pool:
        told = [reply.json()["turn_id"] for reply in pool.map(say, range(12))]
    with open_store(replicas[0].workspace, replicas[0].settings) as store:
        stored = [turn.number for n in range(6) for turn in store.conversations.last_turns(f"talk {n}", 9)]
    assert stored == told[::2] == told[1::2]


def test_one_idempotency_key_creates_one_record(replicas):
    def create(number):
        sent = {"json": {"id": "C-once"}, "headers": {"Idempotency-Key": "once"}}
        return replicas[number % 2].http.post("/v1/customers", **sent).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(create, range(8))) == {201}


def test_they_share_one_draft(replicas):
    route, text = "/console/files/rules/part1.yaml", rules(8)["rules/part1.yaml"]
    edit = {"version": replicas[0].get(route)["version"], "text": text}
    assert [one.http.put(route, json=edit).status_code for one in replicas] == [200, 409]
    replicas[1].post("/console/publish", version=replicas[0].get("/console/draft")["version"])
    assert replicas[0].get("/console/draft")["files"] == []
    assert replicas[1].post("/v1/decisions/part1", customer_id="C-1")["outputs"] == {"edition": "8"}


@pytest.mark.parametrize("trial", range(3))
def test_an_erasure_on_one_leaves_nothing_of_the_requests_in_flight_on_both(replicas, trial):
    customer = replicas[0].post("/v1/customers", id=f"E-{trial}", age=40)["id"]

    def work(number):
        if number == 20:
            return replicas[0].http.delete(f"/v1/customers/{customer}").status_code
        route, body = ("/v1/decisions/part2", {}) if number % 3 else ("/v1/chat", {"message": "Hello", "mode": "fast"})
        return replicas[number % 2].http.post(route, json={"customer_id": customer, **body}).status_code

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(work, range(40)))
    assert (statuses[20], set(statuses)) == (200, {200, 404})
    with open_store(replicas[0].workspace, replicas[0].settings) as store, store.database.connect() as connection:
        for table in (table for table in SQLModel.metadata.sorted_tables if "customer_id" in table.c):
            assert connection.execute(table.select().where(table.c.customer_id == customer)).all() == []


def test_an_upload_to_one_is_followed_and_found_on_the_other(replicas):
    job = upload(replicas[0], 1)
    until(lambda: is_over(replicas[1], job))
    assert (replicas[1].get(job)["status"], is_indexed(replicas[1])) == ("done", True)


def test_a_job_fails_only_once_its_own_server_has_gone(replicas, monkeypatch):
    with open_store(replicas[0].workspace, replicas[0].settings) as third:
        third.servers.beat()
        third.jobs.save(job := Job(document="late"))
        assert replicas[1].get(f"/v1/jobs/{job.id}")["status"] == "queued"
        with open_store(third.root, replicas[0].settings) as fourth:
            monkeypatch.setattr("datamgr.running.servers.GONE_AFTER", timedelta(0))
            assert fourth.jobs.get(job.id).status == "failed"
        third.servers.leave()
    assert replicas[1].get(f"/v1/jobs/{job.id}")["status"] == "failed"


def test_without_postgres_no_ruling_is_unlogged_and_it_recovers(replicas, postgres):
    assert outages.without_postgres(replicas[1], postgres)["statuses"].keys() == {200, 503}


def test_without_chroma_rulings_go_on_and_the_index_is_made_again(replicas, chroma):
    outages.without_chroma(replicas[1], chroma)
    assert is_indexed(replicas[1])


def test_a_model_that_hangs_holds_up_no_ruling(replicas, model):
    assert outages.with_the_model_hanging(replicas[1], model)["chats answered"] == outages.CHATS + 1


def test_sigterm_lets_a_request_finish_and_the_log_holds_no_message(replicas):
    server, body = replicas[0], json.dumps({"message": "my password is swordfish"}).encode()
    server.get("/v1/search", q="swordfish")
    head = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"POST /v1/chat HTTP/1.1\r\nX-Request-Id: the-last-one\r\n{head}\r\n\r\n".encode())
        assert connection.recv(1000).startswith(b"HTTP/1.1 100")
        server.process.send_signal(signal.SIGTERM)
        until(lambda: not server.is_ready())
        connection.sendall(body)
        assert connection.recv(1000).startswith(b"HTTP/1.1 200")
    assert server.process.wait() == 0
    log = server.log.read_text()
    *_, last = [json.loads(line) for line in log.splitlines() if "the-last-one" in line]
    assert (last["message"], last["status"], "swordfish" in log) == ("POST /v1/chat", 200, False)
