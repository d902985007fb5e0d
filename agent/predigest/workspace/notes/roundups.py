"""Splitting a round-up into its entries and its asides."""

import datetime as dt
import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.markdown.inline import plain
from predigest.workspace.notes.asides import asides_of
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.fields import is_field
from predigest.workspace.notes.housekeeping import leads_outside
from predigest.workspace.notes.items import item_of, own_id
from predigest.workspace.notes.labels import is_contents_title, is_generic_title
from predigest.workspace.notes.paragraphs import by_subject
from predigest.workspace.notes.shape import Shape
from predigest.workspace.notes.sketches import parts_of, row_sketch, sketch_of
from predigest.workspace.notes.tables import row_fields, table_of
from predigest.workspace.notes.titles import is_plain_label

_COUNT_OR_TIME = re.compile(r" ?[0-9][0-9 :/-]*(?:[A-Z]{3,4}|[条篇个])?")


def section_items(path: str, shape: Shape, block: Block, dated: dt.date | None) -> Iterator[Item]:
    """`dated` is the date of the group that the block stands in, as in a tracker."""
    if not shape.is_round_up(block):
        yield from entry_items(path, shape, block, dated)
        return
    title = shape.head(block).title
    if block is not shape.root and len(title) < 24:
        dated = parse_date(title) or dated
    loose = [] if block.kind == "heading" else [Block("text", block.line, block.text)]
    is_prose = all(child.kind in ("text", "code") for child in block.children)
    preamble = _preamble(block)
    loose += preamble
    for kind, run in groupby(block.children[len(preamble) :], key=lambda child: child.kind):
        if kind == "text":
            for first, *rest in by_subject(shape, list(run), is_prose, loose):
                sketch = sketch_of(first, rest)._replace(dated=dated)
                yield item_of(path, sketch, own_id(sketch))
            continue
        for child in run:
            if kind == "table" and shape.likeness(child):
                yield from _row_items(path, child, dated)
            elif kind == "heading":
                yield from _subsection_items(path, shape, child, block, dated)
            elif kind == "bullet" and (child.children or not is_field(child)):
                yield from section_items(path, shape, child, dated)
            else:
                loose.append(child)
    yield from asides_of(path, block, sorted(loose, key=lambda child: child.line))


def entry_items(path: str, shape: Shape, block: Block, dated: dt.date | None) -> Iterator[Item]:
    """The block as one item, or as one for each of its lettered parts."""
    parts = parts_of(block)
    for sketch in parts or [shape.sketch(block)]:
        own = shape.stated_id(block) if not parts and shape.is_post(block) else own_id(sketch)
        item = item_of(path, sketch._replace(dated=dated), own)
        if item.passages or own or not is_generic_title(sketch.title):
            yield item
        else:
            yield from asides_of(path, block, block.children)


def _preamble(block: Block) -> list[Block]:
    """A form above the sections, in words of the note's own: "- Scanned: 54", "- 检索范围：cs.AI".

    "- Kestrel: paged drafts" looks the same, so a form must hold a bare count or time, and no id or address.
    """
    form = list(takewhile(lambda child: child.kind == "bullet", block.children))
    labels = [re.split("[:：]", plain(child.text[:40]), maxsplit=1) for child in form]
    is_form = all(len(parts) == 2 and is_plain_label(parts[0]) for parts in labels)
    is_form = is_form and any(_COUNT_OR_TIME.fullmatch(value) for _, value in labels)
    is_terse = all(not child.children and len(child.text) < 60 and not leads_outside(child.text) for child in form)
    return form if is_form and is_terse and any(child.kind == "heading" for child in block.children) else []


def _subsection_items(path: str, shape: Shape, heading: Block, parent: Block, dated: dt.date | None) -> Iterator[Item]:
    if not shape.is_aside(heading, parent):
        yield from section_items(path, shape, heading, dated)
        return
    # A table of contents has no sub-sections: deeper headings after it are the contents themselves.
    is_contents = is_contents_title(shape.head(heading).title)
    yield from asides_of(path, heading, [child for child in heading.children if child.kind != "heading"])
    for child in (child for child in heading.children if child.kind == "heading"):
        if is_contents or shape.is_written_up(child):
            yield from _subsection_items(path, shape, child, heading, dated)
            continue
        for aside in (block for block in child.walk() if block.kind == "heading"):
            yield from asides_of(path, aside, [inner for inner in aside.children if inner.kind != "heading"])


def _row_items(path: str, block: Block, dated: dt.date | None) -> Iterator[Item]:
    table = table_of(block.text, block.line)
    labels = table.labels()
    for row in table.rows:
        cell, others = row_fields(row, labels)
        if sketch := row_sketch(cell or Passage(line=row.line, text=row.text), others):
            yield item_of(path, sketch._replace(dated=dated), own_id(sketch))
