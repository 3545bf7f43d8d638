"""An OpenAI or Azure embedder, played by a server on loopback."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from datamgr.models.embedder import Embedder, identity_of
from engine.errors import UnavailableError

TERMS = "## 1 Cover\n\nBicycles are insured against theft.\n\n## 2 Water\n\nBurst pipes are insured."
KEY = "a-made-up-key"


class Service(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append((self.path, self.headers, asked))
        rows = [{"index": at, "embedding": row} for at, row in enumerate((server.embed(asked["input"]) * 3).tolist())]
        status, body = server.fault or (200, {"data": rows[::-1]})
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(stocked, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        server.embed, server.requests, server.fault = stocked.embed, [], None
        url = f"http://127.0.0.1:{server.server_port}"
        server.environment = {
            "OPENAI_BASE_URL": f"{url}/v1",
            "OPENAI_API_KEY": KEY,
            "AZURE_OPENAI_ENDPOINT": url,
            "AZURE_OPENAI_API_KEY": KEY,
            "OPENAI_API_VERSION": "2025-01-01",
            "NO_PROXY": "127.0.0.1",
        }
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "path", "header", "credential"),
    [
        ("openai:small", "/v1/embeddings", "Authorization", f"Bearer {KEY}"),
        ("azure:small", "/openai/deployments/small/embeddings?api-version=2025-01-01", "api-key", KEY),
    ],
)
def test_a_hosted_model_indexes_and_searches(service, open_library, root, write, name, path, header, credential):
    library = open_library(embedder=name)
    assert library.ingest([write("terms.md", TERMS)], root=root).warnings == ()
    hit = library.search("someone stole my bike")[0]
    assert hit.section == "1"
    assert 0 < hit.similarity < 1
    seen = {(sent, headers[header], asked["model"]) for sent, headers, asked in service.requests}
    assert seen == {(path, credential, "small")}


def test_words_are_still_found_when_the_service_stops_answering(service, open_library, root, write, caplog):
    library = open_library(embedder="openai:small")
    library.ingest([write("terms.md", TERMS)], root=root)
    service.fault = 401, {"error": {"message": f"{KEY} is wrong"}}
    hit = library.search("burst pipes")[0]
    assert (hit.section, hit.similarity) == ("2", None)
    assert library.embed(["burst pipes"]) is None
    [warning] = library.ingest([write("more.md", TERMS)], root=root).warnings
    assert "answered 401" in warning
    assert KEY not in warning + caplog.text
    service.fault = None
    assert library.ingest([], root=root).warnings == ()
    assert library.search("someone stole my bike", document="more")


@pytest.mark.parametrize("body", [{}, {"data": []}, {"data": [{"index": at, "embedding": [0, 0]} for at in range(5)]}])
def test_a_reply_without_vectors_is_reported(service, body):
    service.fault = 200, body
    with pytest.raises(UnavailableError, match="Check OPENAI_BASE_URL"):
        Embedder("openai:small", service.environment)


@pytest.mark.parametrize(
    ("name", "environment", "cause"),
    [
        ("openai:small", {}, "OPENAI_API_KEY is not set"),
        ("azure:small", {"AZURE_OPENAI_API_KEY": KEY}, "AZURE_OPENAI_ENDPOINT is not set"),
        ("openai:", {}, "no model is named"),
    ],
)
def test_a_missing_setting_is_named(name, environment, cause):
    with pytest.raises(UnavailableError, match=cause):
        Embedder(name, environment)


def test_another_model_or_endpoint_has_its_own_index_and_another_key_does_not():
    here = {"AZURE_OPENAI_ENDPOINT": "http://127.0.0.1:1"}
    assert identity_of("azure:small", here) != identity_of("azure:large", here)
    assert identity_of("azure:small", here) != identity_of(
        "azure:small", {"AZURE_OPENAI_ENDPOINT": "http://127.0.0.1:2"}
    )
    assert identity_of("azure:small", here) == identity_of("azure:small", here | {"AZURE_OPENAI_API_KEY": KEY})
