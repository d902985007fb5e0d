"""A scripted OpenAI-compatible server on loopback.

    endpoint.script({"answer": 1}, "prose", error(429, headers={"retry-after": "0"}))    # served in turn
    endpoint.respond = lambda body: {"answer": len(prompt_of(body))}                     # once the script is used up

A dict or a pydantic model is sent as the JSON content of a completion, and a str as its content. `completion`,
`error` and `Response` give the rest. Outside pytest, use `with Endpoint(respond, latency=0.2) as endpoint`.
"""

import contextlib
import json
import re
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pydantic import BaseModel


@dataclass
class Response:
    status: int = 200
    body: dict | str = ""
    headers: dict = field(default_factory=dict)


HANG = object()
"""Never answers."""
DROP = object()
"""Closes the connection without a word."""


def completion(content, *, finish_reason="stop", usage=(100, 20), **message):
    """`usage` is (input, output) tokens, or None to leave it out. Other keywords become fields of the message."""
    if isinstance(content, BaseModel):
        content = content.model_dump_json()
    elif isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False)
    message = {"role": "assistant", "content": content, **message}
    body = {"object": "chat.completion", "choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]}
    if usage:
        body["usage"] = {"prompt_tokens": usage[0], "completion_tokens": usage[1], "total_tokens": sum(usage)}
    return Response(200, body)


def error(status, message="scripted failure", *, headers=None, **fields):
    """By default it asks for no wait, so that retries take no time."""
    return Response(
        status, {"error": {"message": message, **fields}}, {"retry-after": "0"} if headers is None else headers
    )


def prompt_of(body):
    return "\n".join(message["content"] for message in body["messages"])


def reply_name(body):
    """The class name of the reply that a request asks for, in any mode."""
    if schema := body.get("response_format", {}).get("json_schema"):
        return schema["name"]
    if tools := body.get("tools"):
        return tools[0]["function"]["name"]
    return re.search(r'\{"title":"(\w+)"', body["messages"][0]["content"])[1]


class Endpoint:
    def __init__(self, respond=None, *, latency=0.0):
        self.respond = respond
        self.latency = latency
        self.requests = []
        """The body of each request, in order of arrival."""
        self.headers = []
        self.paths = []
        self._script = deque()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.options = ("--model", "scripted", "--base-url", self.url)
        """For the command line."""
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *replies):
        self._script.extend(replies)

    def close(self):
        """Afterwards, `url` is that of a dead endpoint."""
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _answer(self, path, headers, body):
        if self._closed.is_set():
            return DROP
        with self._lock:
            self.requests.append(body)
            self.headers.append({name.lower(): value for name, value in headers.items()})
            self.paths.append(path)
            reply = self._script.popleft() if self._script else self.respond
        if callable(reply):
            reply = reply(body)
        self._closed.wait(None if reply is HANG else self.latency)
        if reply is HANG or reply is DROP:
            return DROP
        if reply is None:
            return error(500, "the script has no reply left")
        return reply if isinstance(reply, Response) else completion(reply)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionError):  # Tests kill clients.
            super().handle()

    def do_POST(self):
        size = int(self.headers["content-length"])
        data = self.rfile.read(size)
        reply = self.server.endpoint._answer(self.path, self.headers, json.loads(data)) if len(data) == size else DROP
        if reply is DROP:
            self.close_connection = True
            return
        is_json = not isinstance(reply.body, str)
        payload = (json.dumps(reply.body) if is_json else reply.body).encode()
        self.send_response(reply.status)
        usual = {"content-type": "application/json" if is_json else "text/html", "content-length": len(payload)}
        for name, value in (usual | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint():
    with Endpoint() as server:
        yield server
