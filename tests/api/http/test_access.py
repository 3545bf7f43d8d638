import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from fastapi.routing import iter_route_contexts

from tests.starter import Service, serving
from tests.workspaces import rulebound, write

RULES = {"rules/a.yaml": "facts: {fee: money}\n---\ndecision: a\nrules: [{id: x, then: {fee: 1}}]\n"}
OPEN = {"/", "/static/{name:path}", "/console/sign-in", "/console/sign-out", "/health", "/health/live"}
OPEN |= {"/docs", "/docs/oauth2-redirect", "/openapi.json", "/static-offline-docs"}


@pytest.fixture
def service(tmp_path):
    with serving(write(tmp_path, RULES | {"rules/settings.yaml": "min_pinned: 0\n"})) as found:
        yield found


def decide(service, secret=None, **headers):
    return service.http.post(
        "/v1/decisions/a", json={}, headers=headers | ({"Authorization": f"Bearer {secret}"} if secret else {})
    )


def test_every_route_needs_a_role(service):
    nobody = {"Authorization": f"Bearer {service.store.keys.create('nobody', [])}"}
    routes = [route for route in iter_route_contexts(service.http.app.routes) if route.path not in OPEN]
    assert len(routes) > 60
    for route in routes:
        method, path = min(route.methods), re.sub(r"\{.*?\}", "x", route.path)
        statuses = [service.http.request(method, path, headers=headers).status_code for headers in ({}, nobody)]
        assert statuses == [401, 403], route.path


def test_rulings_and_changes_record_who_and_a_revoked_key_opens_nothing(service):
    key = service.store.keys.create("crm one", ["crm"])
    assert decide(service, key).json()["by"] == "crm one"
    service.http.post("/v1/customers", json={"id": "C"}, headers={"Authorization": f"Bearer {key}"})
    assert [(one.by, one.what) for one in service.store.changes.latest(9)] == [("crm one", "POST /v1/customers")]
    assert key not in repr(service.store.keys.all())
    service.store.keys.revoke("CRM one")
    assert [decide(service, secret).status_code for secret in (key, None)] == [401, 401]


@pytest.mark.parametrize("is_revoked", [False, True])
def test_a_key_made_or_revoked_while_the_keys_are_being_read_counts_at_once(service, monkeypatch, is_revoked):
    keys = service.store.keys
    secret = keys.create("desk", ["agent"]) if is_revoked else None

    def overtaken():
        monkeypatch.undo()
        rows = keys.all()
        keys.revoke("desk") if is_revoked else keys.create("desk", ["agent"])
        return rows

    monkeypatch.setattr(keys, "all", overtaken)
    keys.known()
    assert decide(service, secret).status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost"}, 200),
    ],
)
def test_with_no_keys_a_foreign_host_or_origin_is_refused(service, headers, status):
    assert decide(service, **headers).status_code == status
    assert {service.http.get(page, headers=headers).status_code for page in ("/", "/health", "/docs")} == {status}


def test_the_cookie_is_good_only_on_our_own_pages_and_while_its_key_is(service):
    key, service.http.base_url = service.store.keys.create("desk", ["agent"]), "https://desk.example"
    cookie = service.http.post("/console/sign-in", json={"secret": key}).headers["set-cookie"]
    assert all(word in cookie for word in ("HttpOnly", "Secure", "SameSite=strict")) and key not in cookie
    own = {"Origin": "https://desk.example"}
    assert [decide(service, **h).status_code for h in (own, {"Origin": "https://other.example"}, {})] == [200, 403, 403]
    service.store.keys.revoke("desk")
    assert decide(service, **own).status_code == 401


def test_requests_over_the_rate_are_refused_and_counted(service, monkeypatch):
    monkeypatch.setattr("api.http.access.gate.monotonic", lambda: 5)
    limited = Service(service.live, environment={"RULEBOUND_RATE_LIMIT": "2"})
    assert [decide(limited).status_code for _ in range(3)] == [200, 200, 429]
    monkeypatch.undo()
    assert 'route="/v1/decisions/{name}",status="429"} 1.0' in limited.http.get("/metrics").text


def test_a_token_counts_only_if_the_issuer_signed_it_for_us_and_it_is_current(service):
    ours, other = (rsa.generate_private_key(65537, 2048) for _ in range(2))

    class Issuer(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            key = jwt.algorithms.RSAAlgorithm.to_jwk(ours.public_key(), as_dict=True) | {"kid": "1"}
            self.wfile.write(json.dumps({"jwks_uri": f"{url}/keys", "keys": [key]}).encode())

    def status(key=ours, algorithm="RS256", kid="1", **changed):
        claims = {"iss": url, "aud": "us", "sub": "u1", "exp": time.time() + 600, "realm": {"roles": ["agent"]}}
        return decide(locked, jwt.encode(claims | changed, key, algorithm, {"kid": kid} if kid else None)).status_code

    with ThreadingHTTPServer(("127.0.0.1", 0), Issuer) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        settings = {"ISSUER": url, "AUDIENCE": "us", "ROLES": "realm.roles"}
        locked = Service(service.live, environment={f"RULEBOUND_OIDC_{name}": v for name, v in settings.items()})
        assert (status(), status(kid=None), status(realm={})) == (200, 200, 403)
        assert {status(other), status(aud="them"), status(iss="x"), status(exp=1), status(None, "none")} == {401}
        server.shutdown()


def test_only_a_crm_may_give_a_fact_that_comes_from_records(tmp_path):
    rules = "facts: {vip: {type: boolean, origin: record, also: [star]}}\n---\n" + RULES["rules/a.yaml"]
    with serving(write(tmp_path, {"rules/a.yaml": rules, "rules/settings.yaml": "min_pinned: 0\n"})) as service:

        def status(role, route="/v1/decisions/a", **body):
            headers = {"Authorization": f"Bearer {service.store.keys.create(f'{role} {len(route)}', [role])}"}
            return service.http.post(route, json={"facts": {"Star": True}, **body}, headers=headers).status_code

        assert [status(role) for role in ("agent", "analyst", "crm", "admin")] == [403, 403, 200, 200]
        assert (status("agent", "/v1/next-best-action"), status("analyst", "/console/trial", name="a")) == (403, 200)


def test_a_change_from_the_command_line_records_who(service, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "ada")
    people = write(service.store.root, {"people.csv": "id\nC-1\n"}) / "people.csv"
    for command in (("import", "customers", people), ("customer", "C-1", "--erase")):
        assert rulebound(*command, "--workspace", service.store.root).code == 0
    assert [(one.by, one.what.split()[0]) for one in service.store.changes.latest(9)] == [
        ("ada", "customer"),
        ("ada", "import"),
    ]


def test_the_description_of_the_routes_loads_nothing_from_another_host(service):
    loaded = re.findall(r'(?:src|href)="([^"]+)"', service.http.get("/docs").text)
    assert len(loaded) == 3 and all(place[0] == "/" and service.http.get(place).is_success for place in loaded)
