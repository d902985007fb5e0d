"""The cassette file: one case's requests and replies, and what answered them."""

import hashlib
import json
from pathlib import Path
from typing import Any

import yaml

from evals.columns import Column
from predigest.models.settings import Table
from predigest.workspace.files.atomic import write_atomically

_HEADING = "# Recorded by `python -m evals --record`. Record it again; do not edit it.\n"


class Exchange(Table):
    method: str
    path: str
    """Below the base URL."""
    request: dict[str, Any]
    status: int
    response: dict[str, Any] | str

    @property
    def prompt_bytes(self) -> int:
        return sum(len(message["content"].encode()) for message in self.request["messages"])


class Cassette(Table):
    column: Column
    exchanges: tuple[Exchange, ...]


def short_request(body: dict[str, Any]) -> dict[str, Any]:
    """With a digest for each schema: any change to one still fails to match."""
    short = dict(body)
    if definition := body.get("response_format", {}).get("json_schema"):
        digested = definition | {"schema": _digest(definition["schema"])}
        short["response_format"] = body["response_format"] | {"json_schema": digested}
    if "tools" in body:
        short["tools"] = _digest(body["tools"])
    return short


def short_response(text: str) -> dict[str, Any] | str:
    """A completion without its ids, timings and server details. Anything else stays as it came."""
    try:
        body = json.loads(text)
        choice, usage = body["choices"][0], body.get("usage") or {}
        message = _only(choice["message"], "content", "refusal", "tool_calls")
        counts = _only(usage, "prompt_tokens", "completion_tokens")
    except (ValueError, LookupError, TypeError, AttributeError):
        return text
    return {"choices": [_only(choice, "finish_reason") | {"message": message}]} | ({"usage": counts} if counts else {})


def write_cassette(path: Path, cassette: Cassette) -> None:
    """A message that several requests share is written once, and referred to by a YAML alias."""
    data = cassette.model_dump(mode="json")
    seen: dict[str, object] = {}
    for exchange in data["exchanges"]:
        request = exchange["request"]
        request["messages"] = [seen.setdefault(json.dumps(message), message) for message in request["messages"]]
    write_atomically(path, _HEADING + yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120))


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML reads these characters as line breaks, unless they are escaped.
        style = '"' if any(end in text for end in "\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def _only(fields: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: fields[name] for name in names if fields.get(name) is not None}


def _digest(value: object) -> str:
    return "sha256:" + hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
