import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest

import predigest
from predigest.workspace.files.layout import open_workspace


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


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def configure(site, write, tmp_path):
    """Writes the [fetch] table, with every endpoint on the loopback site, and opens the workspace."""

    def configure(**table):
        endpoints = {"arxiv_api_url": "/api", "arxiv_rss_url": "/rss", "huggingface_url": "/daily"}
        table = {name: site.url + path for name, path in endpoints.items()} | {"pause_seconds": 0} | table
        lines = [f"{name} = {json.dumps(value)}" for name, value in table.items()]
        write("predigest.toml", "\n".join(['timezone = "UTC"', "[fetch]", *lines]))
        write("organized/knowledge/serving.md", "# Serving\n\n## Drafting\n\nDraft tokens are verified in bulk.\n")
        return open_workspace(tmp_path)

    return configure


@pytest.fixture
def fetch(configure):
    def fetch(since=None, dry_run=False, **table):
        return predigest.fetch(configure(**table).root, since=since, dry_run=dry_run)

    return fetch


@pytest.fixture
def written(tmp_path):
    """Every line of every fetched note."""
    return lambda: [
        json.loads(line)
        for path in sorted(tmp_path.glob("inbox/fetched/*.jsonl"), key=lambda path: path.stem)
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
