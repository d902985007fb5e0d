"""A reply's JSON Schema, in the subset that every endpoint accepts. instructor makes it strict where a mode asks."""

import functools
import json
import threading
from typing import Any

from pydantic import BaseModel

# Bounds on strings and floats are left to validation: llama.cpp fails on some, and skips others.
_KEPT = {"type", "enum", "required", "description", "minItems", "maxItems"}
_KEPT_OF_INTEGERS = _KEPT | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}

_building = threading.Lock()
"""A record's validator is built on first use, which is not safe from two threads at once."""


@functools.cache
def schema_of(reply: type[BaseModel]) -> dict[str, Any]:
    """The schema is shared between requests: do not change it."""
    with _building:
        reply.model_rebuild()
        return {"title": reply.__name__, **_portable(reply.model_json_schema())}


@functools.cache
def schema_text(reply: type[BaseModel]) -> str:
    return json.dumps(schema_of(reply), ensure_ascii=False, separators=(",", ":"))


def _portable(node: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    kept = _KEPT_OF_INTEGERS if node.get("type") == "integer" else _KEPT
    portable = {keyword: value for keyword, value in node.items() if keyword in kept}
    if "const" in node:
        portable["enum"] = [node["const"]]
    if choices := node.get("anyOf", node.get("oneOf")):
        portable["anyOf"] = list(map(_portable, choices))
    if "items" in node:
        portable["items"] = _portable(node["items"])
    for keyword in ("properties", "$defs"):
        if keyword in node:
            portable[keyword] = {name: _portable(part) for name, part in node[keyword].items()}
    return portable
