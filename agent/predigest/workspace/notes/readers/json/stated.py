"""The fields that a record gives of itself, without those of the papers and people that it holds."""

from collections.abc import Iterator

from predigest.models.notes import Passage
from predigest.workspace.notes.labels import Field, detail_of, field_of, is_listed, label_key
from predigest.workspace.notes.readers.json.values import Pairs, Text, Value


def stated_in(value: Value, title: str, label: str = "") -> Iterator[Passage]:
    """Each string under its key, known or not. An author who is an object gives the name alone."""
    if isinstance(value, list):
        for member in value:
            yield from stated_in(member, title, label)
    elif isinstance(value, Text):
        yield Passage(line=value.line, text=value.text, label=label, is_unescaped=True)
    elif value:
        for key, inner in _own_pairs(value, label, title):
            yield from stated_in(inner, title, label if detail_of(label) else key.lower())


def _own_pairs(value: Pairs, label: str, title: str) -> list[tuple[str, Value]]:
    if detail_of(label) in ("authors", "venue"):
        name = _name_in(value)
        return [(label, name)] if name else [pair for pair in value.pairs if not isinstance(pair[1], Text)]
    return [] if label and not detail_of(label) and _is_something_else(value, label, title) else value.pairs


def _name_in(named: Pairs) -> Text | None:
    texts = {label_key(key): inner for key, inner in named.pairs if isinstance(inner, Text) and inner.text}
    given, family, whole = (
        next((text for key, text in texts.items() if is_listed(key, f"details.{part}_name")), None)
        for part in ("given", "family", "whole")
    )
    return Text(given.line, f"{given.text} {family.text}") if given and family and not whole else whole or family


def _is_something_else(value: Pairs, label: str, title: str) -> bool:
    """Whether an object inside a record is a reference, a source or an institution."""
    if field_of(label) in (Field.REMARK, Field.SOURCE):
        return True
    names = [inner for key, inner in value.pairs if field_of(key) is Field.TITLE or is_listed(key, "fields.name")]
    texts = [name.text for name in names if isinstance(name, Text)]
    return bool(texts) and title not in texts
