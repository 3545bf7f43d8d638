"""Copies of the starter, and services on any workspace, for tests."""

import contextlib
import shutil

from fastapi.testclient import TestClient

from agents.tools.documents.citations import cited_texts, wordings_of
from agents.tools.documents.policies import index_policies
from agents.tools.records.seed import seed_records
from agents.tools.workspace import rulebook_in
from api.app import create_app
from api.server.live import Live
from datamgr.rulebooks.store import Signature
from datamgr.state import FOLDERS
from datamgr.store import open_store
from tests.shared_data import ROOT


def copy_starter(folder):
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    return folder


class Service:
    def __init__(self, live, model=None, environment=None):
        self.live, self.store = live, live.store
        self.http = TestClient(
            create_app(live, model, environment=environment or {}), "http://localhost", raise_server_exceptions=False
        )

    def post(self, route, **body):
        response = self.http.post(route, json=body)
        assert response.status_code < 300, response.text
        return response.json()

    def say(self, *messages, **body):
        """The reply to the last of these messages, which make one conversation."""
        for message in messages:
            reply = self.post("/v1/chat", message=message, **body)
            body["conversation_id"] = reply["conversation_id"]
        return reply

    def agree(self, *messages, **body):
        """The same, with a yes to each conditional answer on the way."""
        for message in messages:
            reply = self.say(message, **body)
            body["conversation_id"] = reply["conversation_id"]
            reply = self.say("yes", **body) if reply["condition"] else reply
        return reply


@contextlib.contextmanager
def serving(root, environment=None):
    """The rules are made live without the checks of a publish, which take seconds and have tests of their own."""
    with open_store(root, environment or {}) as store:
        rulebook = rulebook_in(root)
        store.rulebooks.publish(
            rulebook, cited_texts(wordings_of(root), rulebook), Signature(), store.rulebooks.live_number()
        )
        live = Live(store)
        assert not any(report.refused for _, report in seed_records(live.current().context))
        index_policies(store)
        yield Service(live, environment=environment)


def outputs(reply, number=0):
    return reply["rulings"][number]["outputs"]


def verdicts(reply):
    """The outputs of each ruling that is told as firm."""
    return [ruling["outputs"] for ruling in reply["rulings"] if ruling["outputs"]]


def facts_heard(reply):
    ruling = reply["rulings"][0]
    return {name: value for name, value in ruling["facts"].items() if ruling["origins"][name] == "message"}
