import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.faults.stamped import stamped_workspace
from benchmarks.servers import Rulebound

TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"


@pytest.mark.slow
def test_a_collector_gets_spans_under_the_callers_trace_and_no_words(tmp_path):
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        settings = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}"}
        with Rulebound(stamped_workspace(tmp_path), settings) as server:
            server.http.headers["traceparent"] = f"00-{TRACE}-00f067aa0ba902b7-01"
            server.post("/v1/chat", message="swordfish")
            server.get("/v1/search", q="swordfish")
            assert server.http.post("/v1/decisions/part0", json={"facts": {"age": "swordfish"}}).status_code == 422
        collector.shutdown()
    sent = b"".join(received)
    assert b"POST /v1/chat" in sent and bytes.fromhex(TRACE) in sent and b"swordfish" not in sent
