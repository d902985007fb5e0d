"""A web site on loopback, which stands in for arXiv and for feeds."""

import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest


class Request(NamedTuple):
    path: str
    query: dict
    headers: dict
    at: float


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        self.server.requests.append(Request(url.path, dict(parse_qsl(url.query)), dict(self.headers), time.time()))
        script = self.server.scripts.get(url.path, [(404, "")])
        reply = script.pop(0) if len(script) > 1 else script[0]
        status, body, headers = (*reply, {})[:3] if isinstance(reply, tuple) else (200, reply, {})
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, ""
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in [body] if isinstance(body, str | bytes) else body:
                self.wfile.write(chunk.encode() if isinstance(chunk, str) else chunk)

    def log_message(self, *args):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.scripts = {}
        self.requests = []

    def serve(self, path, *replies):
        """Each reply is a body, or (status, body[, headers]). They are given in turn, and the last one stays."""
        self.scripts[path] = list(replies)
        return self.url + path

    @property
    def paths(self):
        """Those that were asked for, in order."""
        return [request.path for request in self.requests]

    @property
    def as_arxiv(self):
        """The settings that fetch full texts from here. Serve them at /html/<id> and /pdf/<id>."""
        return f'[fetch]\nfull_text = true\narxiv_url = "{self.url}"\npause_seconds = 0\n'


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        yield server
        server.shutdown()
