"""The insurer's own services, as loopback servers."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.starter import serving
from tests.workspaces import rulebound, write

RULES = {
    "rules/settings.yaml": "min_pinned: 0%",
    "rules/rules.yaml": """
        facts:
          loss: {type: money}
          tier: {type: choice, values: [gold, plain]}
          risk: {type: choice, values: [high, low], assume: low}
        ---
        decision: fraud
        service: {name: odm, path: /rest/fraud, inputs: {claim.amount: loss}, outputs: {risk: result.level}}
        ---
        pattern: thanked
        match: {thanks: {record: event, kind: offered, action: thank}}
        ---
        decision: next_best_action
        hit: collect
        rules:
          - {id: look, when: {tier: plain, fraud.risk: high}, then: {action: investigate, group: fraud}}
          - {id: thank, when: {tier: gold, thanked: no}, then: {action: thank, group: care}}
    """,
}
TIMEOUT = 3


class Outside(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.asked.append((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.answer(*self.server.decision)

    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        found = self.server.customers.get(self.path.removeprefix("/customers/"))
        self.answer(*found or (404, {}))

    def answer(self, status, body):
        time.sleep(TIMEOUT + 1 if body == "slow" else 0)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    with ThreadingHTTPServer(("127.0.0.1", 0), Outside) as outside:
        outside.handle_error = lambda *_: None
        threading.Thread(target=outside.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        url = f"http://127.0.0.1:{outside.server_port}"
        settings = {
            "ODM_URL": url,
            "ODM_TIMEOUT": str(TIMEOUT),
            "RECORDS_URL": f"{url}/customers",
            "RECORDS_AUTHORIZATION": "Bearer k",
        }
        environment = {f"RULEBOUND_SERVICE_{name}": value for name, value in settings.items()}
        with serving(write(tmp_path_factory.mktemp("outside"), RULES), environment) as service:
            yield service, outside
        outside.shutdown()


@pytest.fixture
def service(both):
    return both[0]


@pytest.fixture
def outside(both):
    both[1].asked, both[1].decision = [], (200, {"result": {"level": "HIGH"}})
    both[1].customers = {"A": (200, {"name": "Ida", "policies": [{"id": "P1", "tier": "gold"}]}), "B": (500, {})}
    return both[1]


def advise(service, **facts):
    return service.http.post("/v1/next-best-action", json={"facts": facts})


def test_a_delegated_decision_is_logged_and_replays_without_the_service(service, outside):
    (action,) = advise(service, tier="plain", loss="1200.10").json()["actions"]
    assert (action["name"], outside.asked) == ("investigate", [("/rest/fraud", '{"claim":{"amount":1200.10}}')])
    outside.decision = (500, {})
    replayed = service.http.get(f"/v1/rulings/{action['ruling_id']}/replay").json()
    assert (replayed["status"], replayed["ruling"]["steps"][0]["outputs"], len(outside.asked)) == (
        "same",
        {"risk": "high"},
        1,
    )


def test_the_service_is_not_called_where_it_cannot_matter_or_lacks_an_input(service, outside):
    assert advise(service, tier="gold", thanked=False).json()["status"] == "decided"
    assert [need["fact"] for need in advise(service, tier="plain").json()["needs"]] == ["loss"]
    assert outside.asked == []


@pytest.mark.parametrize("reply", [(500, {}), (302, {}), (200, {}), (200, {"result": {"level": "odd"}}), (200, "slow")])
def test_a_service_that_fails_gives_an_error_and_never_a_default(service, outside, reply):
    outside.decision, before = reply, service.http.get("/v1/rulings").json()
    response = advise(service, tier="plain", loss=5)
    assert (response.status_code, '"odm"' in response.json()["detail"]) == (503, True)
    assert service.http.get("/v1/rulings").json() == before


def test_records_come_from_the_insurers_service_and_outcomes_are_added_to_them(service, outside):
    first, second = (service.post("/v1/next-best-action", customer_id="A", offer=True) for _ in range(2))
    assert ([action["name"] for action in first["actions"]], second["actions"]) == (["thank"], [])
    assert outside.asked[0] == ("/customers/A", "Bearer k")
    statuses = [
        service.http.post("/v1/next-best-action", json={"customer_id": who}).status_code for who in ("B", "../x")
    ]
    assert (statuses, outside.asked[-1][0]) == ([503, 404], "/customers/..%2Fx")


def test_a_trial_says_which_setting_the_service_lacks(service):
    ran = rulebound("decide", "fraud", "loss=5", "--workspace", service.store.root)
    assert (ran.code, "RULEBOUND_SERVICE_ODM_URL" in ran.err) == (2, True)
