"""Splitting a round-up into its entries and its asides."""

import datetime as dt
from collections.abc import Iterator
from itertools import groupby

from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.markup import plain
from predigest.text.names import name_key, opening_name
from predigest.workspace.asides import asides_of
from predigest.workspace.blocks import Block
from predigest.workspace.fields import is_field
from predigest.workspace.items import item_of, own_id
from predigest.workspace.labels import is_contents_title, is_generic_title
from predigest.workspace.shape import Likeness, Shape
from predigest.workspace.sketches import parts_of, row_sketch, sketch_of
from predigest.workspace.tables import row_fields, table_of
from predigest.workspace.titles import has_words

# In UTF-8 bytes, which weigh a Chinese character about as much as it says.
_SHORTEST_NEWS = 30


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
    for kind, run in groupby(block.children, key=lambda child: child.kind):
        if kind == "text":
            for first, *rest in _subjects(shape, list(run), is_prose, loose):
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


def _subsection_items(path: str, shape: Shape, heading: Block, parent: Block, dated: dt.date | None) -> Iterator[Item]:
    if not shape.is_aside(heading, parent):
        yield from section_items(path, shape, heading, dated)
        return
    # A table of contents has no sub-sections: deeper headings after it are the contents themselves.
    is_contents = is_contents_title(shape.head(heading).title)
    for aside in [heading] if is_contents else [block for block in heading.walk() if block.kind == "heading"]:
        yield from asides_of(path, aside, [child for child in aside.children if child.kind != "heading"])
    for child in heading.children:
        if is_contents and child.kind == "heading":
            yield from _subsection_items(path, shape, child, heading, dated)


def _row_items(path: str, block: Block, dated: dt.date | None) -> Iterator[Item]:
    table = table_of(block.text, block.line)
    labels = table.labels()
    for row in table.rows:
        cell, others = row_fields(row, labels)
        if sketch := row_sketch(cell or Passage(line=row.line, text=row.text), others):
            yield item_of(path, sketch._replace(dated=dated), own_id(sketch))


def _subjects(shape: Shape, paragraphs: list[Block], is_prose: bool, loose: list[Block]) -> list[list[Block]]:
    """The paragraphs by subject. Among lists and sections only one with a source is an entry; others are loose."""
    groups: list[list[Block]] = []
    ids: set[str] = set()
    for block in paragraphs:
        mentioned = {mention.id for mention in find_ids(block.text)}
        if is_field(block) or not has_words(block.text):
            opens = bool(mentioned) and (not groups or (bool(ids) and ids.isdisjoint(mentioned)))
            follows = True
        else:
            is_sourced = shape.likeness(block) is Likeness.SOURCED and not (mentioned and mentioned <= ids)
            opens = is_sourced or (is_prose and _changes_subject(block, groups[-1] if groups else []))
            follows = is_prose
        if opens:
            groups.append([])
            ids = set()
        (groups[-1] if groups and (opens or follows) else loose).append(block)
        ids |= mentioned
    return groups


def _changes_subject(block: Block, group: list[Block]) -> bool:
    """Whether the paragraph opens with a name that those before it have not used."""
    opening = plain(block.text[:400])
    if not group:
        return len(opening.encode()) >= _SHORTEST_NEWS
    name = opening_name(opening)
    told = [earlier.text[:2000] for earlier in group[:20] if has_words(earlier.text)]
    return bool(name and told) and not any(name_key(name.split()[0]) in name_key(text) for text in told)
