"""An entry whose "(a)" and "(b)" are different papers or news, as one raw item for each."""

import re

from predigest.models.notes import Passage
from predigest.text.ids import id_like, other_ids
from predigest.text.markdown import Block
from predigest.text.names import names_in
from predigest.workspace.notes.fields import labelled, part_of
from predigest.workspace.notes.identity import ids_in_field
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.labels import Field, under
from predigest.workspace.notes.readers.markdown.entries import entry_of, fields_of
from predigest.workspace.notes.readers.markdown.outline import letter_of, without
from predigest.workspace.notes.titles import title_of

_TITLE_END = re.compile(r"[:：]\*{0,2}(?: [-•] |\s*$)|\n")
_LISTED_VALUE = re.compile(r"(?:[^;；、,，(（]|[(（][^)）]*+[)）]?)+")


def lettered_parts(block: Block) -> list[RawItem]:
    """The parts, each with the source and the remarks of the whole. None if they are only aspects of one thing."""
    lettered = [child for child in block.walk()[1:] if letter_of(child) and child.text]
    if len(lettered) < 2 or not "abcdefgh".startswith("".join(map(letter_of, lettered))):
        return []
    whole = entry_of(block, without(block.children, lettered))
    parts = [_part(part)._replace(label=f"{whole.label}({letter_of(part)})") for part in lettered]
    if not _are_different(parts, whole):
        return []
    shared = [*under(whole.fields, Field.SOURCE, Field.REMARK), whole.heading.model_copy(update={"label": "comment"})]
    ids = _ids_dealt(parts, whole)
    parts[0] = parts[0]._replace(fields=[*under(whole.fields, None, Field.CONTENT), *parts[0].fields])
    return [part._replace(fields=[*part.fields, *ids.get(n, ()), *shared]) for n, part in enumerate(parts)]


def _part(block: Block) -> RawItem:
    end = _TITLE_END.search(block.text)
    if not end and block.kind != "heading":
        return entry_of(block, block.children)
    heading = part_of(block.passage(), 0, end.start() if end else None)
    rest = part_of(block.passage(), len(heading.text) + len(end[0].partition(" ")[0]) if end else len(block.text))
    return RawItem(heading, title_of(heading.text), [*labelled(rest), *fields_of(block.children)])


def _are_different(parts: list[RawItem], whole: RawItem) -> bool:
    """Whether one has an id of its own, or the whole's title names two of them."""
    named = [part for part in parts if any(name in whole.title for name in names_in(part.title)[:1])]
    return len(named) > 1 or any(id_like(part.heading.text) or other_ids(part.heading.text) for part in parts)


def _ids_dealt(parts: list[RawItem], whole: RawItem) -> dict[int, list[Passage]]:
    """The whole's id field by part: an id that no part claims goes to the part in its position."""
    stated = under(whole.fields, Field.ID)[:1]
    values = [part_of(field, *value.span()) for field in stated for value in _LISTED_VALUE.finditer(field.text)]
    claimed = {mention.id for part in parts for p in (part.heading, *part.fields) for mention in id_like(p.text)}
    return {
        n: [value]
        for n, (part, value) in enumerate(zip(parts, values, strict=False))
        if not id_like(part.heading.text) and claimed.isdisjoint(mention.id for mention in ids_in_field(value))
    }
