"""One block as the sketch of an item, or of several when it is made of (a), (b) parts about different things."""

import re

from predigest.models.notes import Passage
from predigest.text.ids import id_like, other_ids
from predigest.text.names import is_title_case, names_in
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.fields import fields_of, labelled, part_of
from predigest.workspace.notes.identity import ids_in_field, presented_name
from predigest.workspace.notes.items import Sketch
from predigest.workspace.notes.labels import Field, field_of, is_generic_title
from predigest.workspace.notes.outline import letter_of
from predigest.workspace.notes.titles import has_words, label_and_title, lead_of, title_of

_LONGEST_TITLE_CELL = 600
_PART_TITLE_END = re.compile(r"[:：]\*{0,2}(?: [-•] |\s*$)|\n")


def sketch_of(block: Block, body: list[Block] | None = None) -> Sketch:
    """`body` stands in for the block's children."""
    fields = list(fields_of(block.children if body is None else body))
    if block.kind == "heading":
        label, title = label_and_title(block.text)
        return _with_own_title(Sketch(block.passage(), title, fields, label))
    lead = lead_of(block.text)
    whole = block.passage()
    heading = part_of(whole, 0, lead.title_end)
    rest = part_of(whole, lead.text_start)
    label = label_and_title(heading.text)[0] or block.marker.strip("-*+•●▪◦·>[^]:().、")
    title = lead.title
    if not lead.is_marked and not lead.text_start and not is_title_case(title):
        title = presented_name(heading.text) or title
    return _with_own_title(Sketch(heading, title, [*(labelled(rest) if rest.text else ()), *fields], label))


def row_sketch(cell: Passage, others: list[Passage]) -> Sketch | None:
    """The sketch of a table row whose title stands in `cell`, unless the row says nothing."""
    title = title_of(cell.text)
    if not title and not id_like(cell.text):
        return None
    fields = [field.model_copy(update={"label": "link"}) if _is_bare_id(field) else field for field in others]
    if field_of(cell.label) is Field.CONTENT or len(cell.text) > _LONGEST_TITLE_CELL:
        return Sketch(cell, "", [cell, *fields])
    return Sketch(cell, title, fields)


def parts_of(block: Block) -> list[Sketch]:
    """The lettered parts, if they are different papers or news rather than aspects of one."""
    parts = [child for child in block.walk()[1:] if letter_of(child)]
    if len(parts) < 2 or [letter_of(part) for part in parts] != list("abcdefgh"[: len(parts)]):
        return []
    whole = sketch_of(block, _without(block.children, parts))
    sketches = [_part(part, whole.label) for part in parts]
    identified = any(id_like(sketch.heading.text) or other_ids(sketch.heading.text) for sketch in sketches)
    announced = sum(any(name in whole.title for name in names_in(sketch.title)[:1]) for sketch in sketches)
    if not identified and announced < 2:
        return []
    shared = [field for field in whole.fields if field_of(field.label) in (Field.SOURCE, Field.REMARK)]
    shared.append(whole.heading.model_copy(update={"label": "comment"}))
    opening = [field for field in whole.fields if field_of(field.label) in (None, Field.CONTENT)]
    ids = _ids_for(sketches, whole)
    return [
        sketch._replace(fields=[*(opening if n == 0 else ()), *sketch.fields, *ids[n], *shared])
        for n, sketch in enumerate(sketches)
    ]


def _is_bare_id(field: Passage) -> bool:
    return not field_of(field.label) and not has_words(field.text) and bool(id_like(field.text))


def _with_own_title(sketch: Sketch) -> Sketch:
    """A title field counts for more than a heading that names no subject."""
    field = next((f for f in sketch.fields if field_of(f.label) is Field.TITLE), None)
    if not is_generic_title(sketch.title):
        return sketch
    if field is None:
        named = (f for f in sketch.fields if f.label in ("paper", "论文") and title_of(f.text))
        field = next(named, None)
    if field is None:
        return sketch
    replaced = sketch.heading.model_copy(update={"label": "link"})
    return sketch._replace(heading=field, title=title_of(field.text), fields=[replaced, *sketch.fields])


def _without(blocks: list[Block], parts: list[Block]) -> list[Block]:
    """The tree without the parts."""
    kept = []
    for block in blocks:
        if block not in parts:
            kept.append(Block(block.kind, block.line, block.text, block.depth, "", _without(block.children, parts)))
    return kept


def _part(part: Block, label: str) -> Sketch:
    end = _PART_TITLE_END.search(part.text)
    whole = part.passage()
    if end or part.kind == "heading":
        heading = part_of(whole, 0, end.start() if end else None)
        rest = part_of(whole, len(heading.text) + len(end[0].partition(" ")[0]) if end else len(part.text))
        fields = [*(labelled(rest) if rest.text else ()), *fields_of(part.children)]
        sketch = Sketch(heading, title_of(heading.text), fields)
    else:
        sketch = sketch_of(part)
    return sketch._replace(label=f"{label}({letter_of(part)})")


def _ids_for(parts: list[Sketch], whole: Sketch) -> list[list[Passage]]:
    """The whole's id field dealt out: an id that no part claims goes to the part in its position."""
    field = next((field for field in whole.fields if field_of(field.label) is Field.ID), None)
    dealt: list[list[Passage]] = [[] for _ in parts]
    if field is None:
        return dealt
    claimed = {m.id for part in parts for p in (part.heading, *part.fields) for m in id_like(p.text)}
    for n, value in zip(
        range(len(parts)), re.finditer(r"(?:[^;；、,，(（]|[(（][^)）]*+[)）]?)+", field.text), strict=False
    ):
        piece = part_of(field, *value.span())
        if not id_like(parts[n].heading.text) and not claimed.intersection(m.id for m in ids_in_field(piece)):
            dealt[n].append(piece)
    return dealt
