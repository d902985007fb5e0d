"""Recording and replaying model traffic with vcrpy."""

import difflib
import json
import logging
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from unittest import mock

import vcr.cassette
import vcr.filters
import vcr.matchers
from vcr.record_mode import RecordMode
from vcr.request import Request

from evals.cassette import Exchange, short_request, short_response

log = logging.getLogger(__name__)

NOWHERE = "http://cassette.invalid"
"""The base URL of every replay."""

_CHAT = "/chat/completions"
_ABOUT_THE_REQUEST = {200, 400, 413, 422}
"""Other statuses tell of the moment or the key. The product retries those, and a replay goes straight to the answer."""
_DIFFERING_LINES = 6


class Stale(BaseException):
    """Not an `Exception`, which the product would take for an outage and answer with the built-in reader."""


class _Tape(vcr.cassette.Cassette):  # type: ignore[misc]
    def can_play_response_for(self, request: Request) -> bool:
        if not self.write_protected or not request.path.endswith(_CHAT):
            return False
        if not super().can_play_response_for(request):
            raise Stale(_difference(self.filter_request(request), self.requests))
        return True

    def append(self, request: Request, response: dict[str, Any]) -> None:
        super().append(request, response)
        if not self.write_protected:
            log.info("  reply %d: status %d", len(self), response["status"]["code"])


@contextmanager
def recording(without_secrets: Callable[[str], str]) -> Iterator[list[Exchange]]:
    """The list is filled on leaving."""
    exchanges: list[Exchange] = []
    with _tape(RecordMode.ALL, ()) as tape:
        yield exchanges
    for request, response in tape.data:
        if (status := response["status"]["code"]) in _ABOUT_THE_REQUEST:
            text = without_secrets(vcr.filters.decode_response(response)["body"]["string"].decode(errors="replace"))
            sent, reply = json.loads(request.body), short_response(text)
            exchanges.append(
                Exchange(method=request.method, path=request.path, request=sent, status=status, response=reply)
            )


@contextmanager
def replaying(exchanges: Sequence[Exchange]) -> Iterator[None]:
    """Raises `Stale` for a request that was not recorded, and for a recording that was not requested."""
    with offline(), _tape(RecordMode.NONE, exchanges) as tape:
        yield
    if unused := len(tape) - tape.play_count:
        raise Stale(f"{unused} of its {len(tape)} recordings went unused")


@contextmanager
def offline() -> Iterator[None]:
    """No socket, and no key or endpoint from the environment."""
    refuse = mock.Mock(side_effect=OSError("sockets are blocked during a replay"))
    kept = {
        name: value
        for name, value in os.environ.items()
        if not (name.startswith(("PREDIGEST_", "OPENAI_")) or name.upper().endswith(("_API_KEY", "_PROXY")))
    }
    with (
        mock.patch.dict(os.environ, kept, clear=True),
        mock.patch.object(socket, "getaddrinfo", refuse),
        mock.patch.object(socket.socket, "connect", refuse),
    ):
        yield


def _tape(mode: RecordMode, exchanges: Sequence[Exchange]) -> AbstractContextManager[_Tape]:
    class InMemory:
        @staticmethod
        def load_cassette(*_: object, **__: object) -> tuple[list[Request], list[dict[str, Any]]]:
            requests = [
                Request(e.method, NOWHERE + e.path, json.dumps(e.request, sort_keys=True), {}) for e in exchanges
            ]
            return requests, [_response(exchange) for exchange in exchanges]

        @staticmethod
        def save_cassette(*_: object, **__: object) -> None:
            """The caller writes the file, once the recording has proved to replay."""

    tape: AbstractContextManager[_Tape] = _Tape.use(
        path="",
        persister=InMemory,
        record_mode=mode,
        match_on=(vcr.matchers.method, vcr.matchers.path, vcr.matchers.raw_body),
        before_record_request=_shortened,
    )
    return tape


def _shortened(request: Request) -> Request | None:
    """Without headers, address or schemas. None for traffic that is not the model's, such as a tokenizer's tables."""
    if not request.path.endswith(_CHAT):
        return None
    if not request.headers:  # It is short already.
        return request
    body = json.dumps(short_request(json.loads(request.body)), sort_keys=True)
    return Request(request.method, NOWHERE + _CHAT, body, {})


def _response(exchange: Exchange) -> dict[str, Any]:
    text = exchange.response if isinstance(exchange.response, str) else json.dumps(exchange.response)
    return {"status": {"code": exchange.status, "message": ""}, "headers": {}, "body": {"string": text.encode()}}


def _difference(request: Request, recorded: Sequence[Request]) -> str:
    asked = _lines(request)
    nearest = min(map(_lines, recorded), key=lambda lines: len(set(lines) ^ set(asked)), default=[])
    changed = [line[:160] for line in list(difflib.unified_diff(nearest, asked, n=0))[2:] if line[0] in "+-"]
    if not changed:
        return "a request is made more often than it was recorded"
    return "\n    ".join(["a request was not recorded; against the nearest that was:", *changed[:_DIFFERING_LINES]])


def _lines(request: Request) -> list[str]:
    body = json.loads(request.body)
    texts = [line for message in body.pop("messages") for line in message["content"].split("\n")]
    return [*(f"{name}: {json.dumps(value)}" for name, value in body.items()), *texts]
