"""A reply's JSON Schema, in the subset that every endpoint's strict mode accepts."""

import functools
import json
import threading
from typing import Any

from pydantic import BaseModel

# Bounds on strings and floats are left to validation: llama.cpp fails on some, and skips others.
_KEPT = {"type", "enum", "$ref", "description", "minItems", "maxItems"}
_INTEGER_BOUNDS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}

_building = threading.Lock()
"""A record's validator is built on first use, which is not safe from two threads at once."""


@functools.cache
def strict_schema(reply: type[BaseModel]) -> dict[str, Any]:
    """Shared between requests: do not change it."""
    with _building:
        reply.model_rebuild()
        return _strict(reply.model_json_schema())


@functools.cache
def schema_text(reply: type[BaseModel]) -> str:
    return json.dumps(strict_schema(reply), ensure_ascii=False, separators=(",", ":"))


def _strict(node: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    kept = _KEPT | _INTEGER_BOUNDS if node.get("type") == "integer" else _KEPT
    strict = {keyword: value for keyword, value in node.items() if keyword in kept}
    if "const" in node:
        strict["enum"] = [node["const"]]
    if choices := node.get("anyOf") or node.get("oneOf"):
        strict["anyOf"] = [_strict(choice) for choice in choices]
    if "prefixItems" in node or (node.get("type") == "object" and "properties" not in node):
        raise TypeError("strict mode has no fixed tuples and no free-form objects: use a record or a list of records")
    if "items" in node:
        strict["items"] = _strict(node["items"])
    if "properties" in node:
        strict["properties"] = {name: _strict(value) for name, value in node["properties"].items()}
        strict |= {"required": list(node["properties"]), "additionalProperties": False}
    if "$defs" in node:
        strict["$defs"] = {name: _strict(value) for name, value in node["$defs"].items()}
    return strict
