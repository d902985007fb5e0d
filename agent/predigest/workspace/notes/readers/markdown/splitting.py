"""Goes down a note's tree, and makes items of its entries and of what stands between them."""

import dataclasses
import datetime as dt
import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from predigest.models.notes import Item, Passage
from predigest.text import lang
from predigest.text.dates import parse_date
from predigest.text.ids import ArxivId, find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.inline import narrow, plain
from predigest.text.names import short_name
from predigest.workspace.notes.items import RawItem, item_of, own_id
from predigest.workspace.notes.labels import (
    PROVENANCE,
    Field,
    field_of,
    is_aside_title,
    is_generic_title,
    is_listed,
    under,
)
from predigest.workspace.notes.readers.markdown.asides import aside_items
from predigest.workspace.notes.readers.markdown.entries import entry_of, is_field
from predigest.workspace.notes.readers.markdown.housekeeping import leads_outside
from predigest.workspace.notes.readers.markdown.papers import take_other_papers
from predigest.workspace.notes.readers.markdown.parts import lettered_parts
from predigest.workspace.notes.readers.markdown.prose import paragraphs_by_item
from predigest.workspace.notes.readers.markdown.round_ups import is_post, is_round_up
from predigest.workspace.notes.readers.markdown.tree import Tree
from predigest.workspace.notes.tables import labels_of, row_fields, row_item
from predigest.workspace.notes.titles import is_plain_label

_COUNT_OR_TIME = re.compile(rf" ?[0-9][0-9 :/-]*(?:[A-Z]{{3,4}}|{lang.pattern('headings.counted')})?")
_LONGEST_DATE = 24
_LONGEST_FORM_LINE = 60


@dataclasses.dataclass(frozen=True)
class Splitter:
    path: str
    tree: Tree
    dated: dt.date | None = None
    """The date of the group that is being read, as in a tracker."""

    def items(self, block: Block) -> Iterator[Item]:
        """The items of a round-up, or else the block as one item, apart from any other paper that stands in it."""
        if is_round_up(self.tree, block):
            yield from self._in_group(block)._round_up(block)
        elif parts := lettered_parts(block):
            yield from map(self._item, parts)
        else:
            yield from self._write_up(block)

    def whole(self, block: Block) -> Iterator[Item]:
        """The block as one item. It is an aside if it has no title, id or text."""
        raw = self.tree.whole(block)
        yield from self._entry_or_aside(block, raw, self._own_id(block, raw))

    def _write_up(self, block: Block) -> Iterator[Item]:
        raw = self.tree.whole(block)
        own = self._own_id(block, raw)
        if not (papers := take_other_papers(block, own.id if own else None, short_name(raw.title) or "")):
            yield from self._entry_or_aside(block, raw, own)
            return
        # The tree's answers are about the block as it was.
        rest = dataclasses.replace(self, tree=Tree(self.tree.root, self.tree.front_matter))
        if block.children or find_ids(block.text) or (block is self.tree.root and self.tree.front):
            yield from rest.whole(block)
        for paper in papers:
            yield from rest.whole(paper)

    def _own_id(self, block: Block, raw: RawItem) -> ArxivId | None:
        return self.tree.stated_id(block) if is_post(self.tree, block) else own_id(raw)

    def _entry_or_aside(self, block: Block, raw: RawItem, own: ArxivId | None) -> Iterator[Item]:
        item = item_of(self.path, raw._replace(dated=self.dated), own)
        if item.passages or own or not is_generic_title(raw.title):
            yield item
        else:
            yield from aside_items(self.path, block, block.children)

    def _item(self, raw: RawItem) -> Item:
        return item_of(self.path, raw._replace(dated=self.dated), own_id(raw))

    def _in_group(self, block: Block) -> "Splitter":
        title = self.tree.head(block).title
        dated = parse_date(title) if block is not self.tree.root and len(title) < _LONGEST_DATE else None
        return dataclasses.replace(self, dated=dated or self.dated)

    def _round_up(self, block: Block) -> Iterator[Item]:
        form = _opening_form(block)
        loose = form + ([] if block.kind == "heading" else [block.part(0)])
        is_prose = all(child.kind in ("text", "code") for child in block.children)
        for is_text, run in groupby(block.children[len(form) :], key=lambda child: child.kind == "text"):
            if is_text:
                groups, others = paragraphs_by_item(self.tree, list(run), is_prose=is_prose)
                yield from (self._item(entry_of(first, rest)) for first, *rest in groups)
                loose += others
                continue
            for child in run:
                if (items := self._items_in(child, block)) is None:
                    loose.append(child)
                else:
                    yield from items
        yield from aside_items(self.path, block, sorted(loose, key=lambda child: child.line))

    def _items_in(self, child: Block, round_up: Block) -> Iterator[Item] | None:
        """None for code, a table of results, or a line of the round-up's own form."""
        if child.kind == "heading":
            return self._section(child, round_up)
        if child.kind == "table" and self.tree.sign(child):
            return self._rows(child)
        return self.items(child) if child.kind == "bullet" and (child.children or not is_field(child)) else None

    def _rows(self, block: Block) -> Iterator[Item]:
        labels = labels_of(block.table)
        for row in block.table.rows:
            cell, others = row_fields(row, labels)
            if raw := row_item(cell or Passage(line=row.line, text=row.text), others):
                yield self._item(raw)

    def _section(self, heading: Block, round_up: Block) -> Iterator[Item]:
        if not self._is_bookkeeping(heading, round_up):
            yield from self.items(heading)
            return
        yield from self._own_lines(heading)
        # A table of contents has no sub-sections: deeper headings after it are the contents themselves.
        is_contents = lang.cue("titles.contents").search(narrow(self.tree.head(heading).title))
        for child in filter(_is_heading, heading.children):
            # An increment with its source is one, though no heading closes the status above it.
            if is_contents or (self.tree.is_increment(child) and under(self.tree.head(child).fields, *PROVENANCE)):
                yield from self._section(child, heading)
            else:
                yield from (item for inner in filter(_is_heading, child.walk()) for item in self._own_lines(inner))

    def _own_lines(self, heading: Block) -> Iterator[Item]:
        return aside_items(self.path, heading, [child for child in heading.children if not _is_heading(child)])

    def _is_bookkeeping(self, heading: Block, round_up: Block) -> bool:
        title = self.tree.head(heading).title
        # The author's plans or closing words may still name a paper to read.
        if is_listed(title, "titles.whole.chore") and self.tree.entries(round_up):
            return not any(leads_outside(block.text) for block in heading.walk())
        if not is_aside_title(title) or self.tree.is_increment(heading) or find_ids(heading.text):
            return False
        # "Summary" sums a note up beside its entries, but may also be where they stand.
        is_only_section = list(filter(_is_heading, round_up.children)) == [heading]
        return field_of(title) is not Field.CONTENT or not (is_only_section or self.tree.entries(heading))


def _is_heading(block: Block) -> bool:
    return block.kind == "heading"


def _opening_form(round_up: Block) -> list[Block]:
    """A form above the sections, in the note's own words: "- Scanned: 54", "- Range: cs.AI".

    "- Kestrel: paged drafts" looks the same, so a form must hold a bare count or time, and no id or address.
    """
    form = list(takewhile(lambda child: child.kind == "bullet", round_up.children))
    if not any(map(_is_heading, round_up.children)) or not all(map(_is_form_line, form)):
        return []
    return form if any(_COUNT_OR_TIME.fullmatch(_label_and_value(line)[2]) for line in form) else []


def _is_form_line(block: Block) -> bool:
    if block.children or len(block.text) >= _LONGEST_FORM_LINE or leads_outside(block.text):
        return False
    label, colon, _ = _label_and_value(block)
    return bool(colon) and is_plain_label(label)


def _label_and_value(block: Block) -> tuple[str, str, str]:
    return narrow(plain(block.text[:40])).partition(":")
