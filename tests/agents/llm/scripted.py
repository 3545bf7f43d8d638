"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def calls(name, arguments):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return {"content": None, "tool_calls": [{"type": "function", "function": {"name": name, "arguments": text}}]}


def reads(tool, **facts):
    """A call that gives each fact as a pair of its value and its quotation."""
    values, evidence = ({name: pair[part] for name, pair in facts.items()} for part in (0, 1))
    return calls(tool, {**values, "evidence": evidence})


def says(text):
    return {"content": text}


class ScriptedModel(ThreadingHTTPServer):
    """Gives the replies of `script` in turn, and then the last for ever. A number is an HTTP error.

    A function is given the request, and makes the reply. A reply with `output` is one of the Responses API.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.paths = [], [], []
        self.delay, self.headers = 0, {}
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def handle_error(self, *_):
        """A client that has timed out is gone when the reply is written."""


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.paths.append(self.path)
        number = len(server.requests)
        reply = server.script[min(number, len(server.script)) - 1]
        time.sleep(server.delay)
        reply = reply(server.requests[-1]) if callable(reply) else reply
        if isinstance(reply, int):
            return self._send(reply, {"error": {"message": "scripted"}})
        if "output" in reply:
            return self._send(200, {"id": f"resp_{number}", "object": "response", "model": "m", **reply})
        message = {"role": "assistant", **reply}
        finish = message.pop("finish_reason", "tool_calls" if "tool_calls" in reply else "stop")
        if "tool_calls" in reply:
            message["tool_calls"] = [{**call, "id": f"call-{number}"} for call in reply["tool_calls"]]
        choice = {"index": 0, "message": message, "finish_reason": finish}
        usage = {"prompt_tokens": 5, "completion_tokens": 2, "total_tokens": 7}
        return self._send(
            200, {"id": f"r{number}", "object": "chat.completion", "model": "m", "choices": [choice], "usage": usage}
        )

    def _send(self, status, body):
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
