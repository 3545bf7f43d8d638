import threading
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import standardwebhooks
from sqlalchemy import update

from datamgr.requests.store import RequestRow
from datamgr.requests.webhook import webhook_from
from datamgr.store import open_store
from engine.errors import InputError

SECRET = "whsec_" + b64encode(b"k" * 32).decode()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
        self.send_response(self.server.statuses.pop(0))
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.received, server.statuses = [], []
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/hook"
        server.webhook = webhook_from({"RULEBOUND_WEBHOOK_URL": url, "RULEBOUND_WEBHOOK_SECRET": SECRET})
        yield server
        server.shutdown()


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path, {}) as store:
        now = datetime.now(UTC)
        body = {"id": "RQ-1", "made_at": now.isoformat(), "facts": {"new_address": "Rue de l'Été"}}
        store.requests.add(RequestRow(id="RQ-1", queue="q", made_at=now, body=body), None)
        yield store


def change(store, **columns):
    with store.database.begin() as connection:
        connection.execute(update(RequestRow).values(columns))


def test_a_request_is_signed_and_tried_again_later_until_it_is_accepted(receiver, store):
    receiver.statuses = [503, 307, 204]
    for attempts in (1, 2, 3):
        for _ in range(2):  # The second round comes before the next attempt is due.
            receiver.webhook.deliver_due(store.requests)
        assert len(receiver.received) == attempts
        if attempts < 3:
            change(store, due_at=datetime.now(UTC))
    assert store.requests.get("RQ-1").delivery == "delivered"
    for body, headers in receiver.received:
        event = standardwebhooks.Webhook(SECRET).verify(body, headers)
        assert (headers["webhook-id"], event["data"]["facts"]["new_address"]) == ("RQ-1", "Rue de l'Été")


def test_of_two_servers_only_one_makes_an_attempt(store):
    (due,) = store.requests.due(5)
    later = datetime.now(UTC) + timedelta(seconds=10)
    assert [store.requests.begin_attempt(due, later) for _ in range(2)] == [True, False]


def test_it_gives_up_after_three_days(receiver, store):
    change(store, made_at=datetime.now(UTC) - timedelta(days=4))
    receiver.webhook.deliver_due(store.requests)
    assert (receiver.received, store.requests.get("RQ-1").delivery) == ([], "failed")


@pytest.mark.parametrize("secret", ["", "short", "not base64 at all, though it is long enough"])
def test_a_webhook_with_no_sound_secret_is_refused(secret):
    with pytest.raises(InputError, match="RULEBOUND_WEBHOOK_SECRET"):
        webhook_from({"RULEBOUND_WEBHOOK_URL": "http://127.0.0.1:1/", "RULEBOUND_WEBHOOK_SECRET": secret})
