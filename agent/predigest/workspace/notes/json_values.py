"""BRIDGE: use sources.quotable_texts."""

from collections.abc import Iterator

from predigest.workspace.notes.readers.json.values import Pairs, Text, Value, values_in

__all__ = ["strings_in", "values_in"]


def strings_in(value: Value) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif value:
        for inner in [inner for _, inner in value.pairs] if isinstance(value, Pairs) else value:
            yield from strings_in(inner)
