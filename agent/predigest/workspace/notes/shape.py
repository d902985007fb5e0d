"""Telling one write-up from a round-up of many.

A section is a round-up when its title names no subject, or when most of its text lies in things that look like
entries: rows, list entries or sub-sections with an id, a link or a source of their own.
"""

import enum
import functools
import re

from predigest.models.notes import Passage
from predigest.text.ids import ArxivId, find_ids
from predigest.text.markdown.inline import LINK
from predigest.text.names import opening_name, short_name
from predigest.text.stories import is_release_note, release_of
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.fields import is_field, part_of
from predigest.workspace.notes.housekeeping import leads_outside
from predigest.workspace.notes.identity import declared_id, named_id
from predigest.workspace.notes.items import Sketch, own_id
from predigest.workspace.notes.labels import (
    ENTRY_LABEL,
    PROVENANCE,
    Field,
    field_of,
    is_aside_title,
    is_blank_title,
    is_chore_title,
    is_generic_title,
)
from predigest.workspace.notes.sketches import sketch_of
from predigest.workspace.notes.tables import table_of
from predigest.workspace.notes.titles import has_words, is_plain_label, is_pointer, lead_of, title_of

_LONG_POST = 3000
_ASKS = re.compile(r"(?:what|why|how|the|our)\b|为什么|如何|怎么|是什么", re.IGNORECASE)


class Likeness(enum.IntEnum):
    """How much a block looks like an entry of its own."""

    NONE = 0
    NAMED = 1
    """It is numbered under a title, or opens with a name, as the parts of one article may be too."""
    SOURCED = 2
    """It has its own id, link or source."""


class Shape:
    """What each block of one outlined note is. Every answer is kept, since each level asks about those below it."""

    def __init__(self, root: Block, front: list[Passage]) -> None:
        self.root, self.front = root, front
        self.head = functools.cache(self._head)
        self.likeness = functools.cache(self._likeness)
        self.size = functools.cache(self._size)
        self.entries = functools.cache(self._entries)

    def sketch(self, block: Block) -> Sketch:
        """All of the block, as one item. A note with no title of its own takes one from its first sentence."""
        is_all_head = all(map(_is_in_head, block.children))
        sketch = self.head(block) if is_all_head else self._with_front(block, sketch_of(block))
        is_untitled = is_blank_title(sketch.title) or (is_generic_title(sketch.title) and not self.stated_id(block))
        if block is self.root and is_untitled:
            told = (f for f in sketch.fields if field_of(f.label) in (None, Field.CONTENT) and has_words(f.text))
            if first := next(told, None):
                lead = lead_of(first.text)
                return sketch._replace(heading=part_of(first, 0, lead.title_end, ""), title=lead.title)
        return sketch

    def stated_id(self, block: Block) -> ArxivId | None:
        head = self.head(block)
        return declared_id(head.heading, head.fields) or named_id(head.title, head.fields)

    def is_post(self, block: Block) -> bool:
        """A long piece with sections of its own links many papers, and is about none of them."""
        return self.size(block) > _LONG_POST and any(c.kind == "heading" and not is_field(c) for c in block.children)

    def is_aside(self, heading: Block, parent: Block) -> bool:
        head = self.head(heading)
        if is_chore_title(head.title) and self.entries(parent):
            return not any(leads_outside(block.text) for block in heading.walk())
        if not is_aside_title(head.title) or ENTRY_LABEL.fullmatch(head.label) or find_ids(heading.text):
            return False
        # "Summary" is a note's résumé beside its entries, but may also be where they stand.
        is_all_there_is = not any(child.kind == "heading" and child is not heading for child in parent.children)
        return field_of(head.title) is not Field.CONTENT or not (is_all_there_is or self.entries(heading))

    def is_written_up(self, heading: Block) -> bool:
        """A numbered increment with its source is one, though no heading closes the status above it."""
        head = self.head(heading)
        return bool(ENTRY_LABEL.fullmatch(head.label)) and any(field_of(f.label) in PROVENANCE for f in head.fields)

    def is_round_up(self, block: Block) -> bool:
        if not block.children or ENTRY_LABEL.fullmatch(self.head(block).label):
            return False
        title = self.head(block).title
        if block.kind == "heading" and is_generic_title(title):
            return not self._has_one_subject(block)
        if self.stated_id(block) or (any(map(str.isdigit, title)) and is_release_note(title)):
            return False
        sourced = self.entries(block)
        if block is self.root and self._is_essay(sourced):
            return False
        if self._is_category(block, sourced):
            return True
        if self._share(sourced, block) >= 0.5 and (len(sourced) > 1 or _is_titled(sourced[0])):
            return True
        if self._is_article(block):
            return False
        if self.size(block) <= _LONG_POST and self._tells_of_several(block, sourced):
            return True
        named = self.entries(block, Likeness.NAMED)
        return (len(named) > 1 and self._share(named, block) >= 0.75) or self._only_holds_sections(block)

    def _has_one_subject(self, block: Block) -> bool:
        """Whether what stands under a generic title is the form or the parts of a single write-up."""
        head, entries = self.head(block), self.entries(block)
        if len(entries) > 1 or any(entry.kind != "text" for entry in entries):
            return False
        headings = [child for child in block.children if child.kind == "heading"]
        is_in_parts = all(map(is_field, headings)) and any(not is_aside_title(title_of(h.text)) for h in headings)
        return is_in_parts or bool(declared_id(head.heading, head.fields))

    def _is_essay(self, sourced: list[Block]) -> bool:
        """A post with front matter, whose paragraphs bring in papers as its argument needs them."""
        is_prose = not any(entry.kind != "text" or entry.text[0] in "*[" for entry in sourced)
        return bool(self.front and sourced) and is_prose and self._share(sourced, self.root) < 0.7

    def _is_category(self, block: Block, sourced: list[Block]) -> bool:
        """A heading such as "Ecosystem" over entries. A subject's name would come up again in its text."""
        title = self.head(block).title
        if block is self.root or block.kind != "heading" or not is_plain_label(title) or is_field(block):
            return False
        if any(title.lower() in inner.text.lower() for inner in block.walk()[1:]):
            return False
        named = [child for child in block.children if child.kind == "heading" and self.likeness(child)]
        return bool(named) or any(entry.text.startswith(("**", "[")) for entry in sourced)

    def _tells_of_several(self, block: Block, sourced: list[Block]) -> bool:
        """Of two papers, or of one in a list whose other entries open with names of their own."""
        papers = {own.id: entry for entry in sourced if (own := own_id(self.head(entry)))}
        listed = [child for child in block.children if child.kind == "bullet" and self.likeness(child)]
        return len(papers) > 1 or (len(listed) > 1 and any(entry in listed for entry in papers.values()))

    def _is_article(self, block: Block) -> bool:
        has_own_title = (block is self.root and bool(self.front)) or bool(opening_name(self.head(block).title))
        return has_own_title or block.kind != "heading" or "](" in block.text or any(map(is_field, block.children))

    def _only_holds_sections(self, block: Block) -> bool:
        """An article has an opening of its own, or asks its way through its subject: "Why it matters"."""
        if len(block.children) < 2 or short_name(self.head(block).title) or self.size(block) > _LONG_POST:
            return False
        return all(child.kind == "heading" and not _ASKS.match(self.head(child).title) for child in block.children)

    def _entries(self, block: Block, least: Likeness = Likeness.SOURCED) -> list[Block]:
        """The outermost blocks under this one that look like entries, leaving out references and other remarks."""
        found = []
        for child in block.children:
            if self.likeness(child) >= least:
                found.append(child)
            elif child.children and field_of(title_of(child.text[:60])) is not Field.REMARK:
                found += self.entries(child)
        return found

    def _share(self, entries: list[Block], block: Block) -> float:
        return sum(map(self.size, entries)) / (sum(map(self.size, block.children)) or 1)

    def _size(self, block: Block) -> int:
        own = 0 if block.kind == "code" or block.text.startswith("![") else len(block.text)
        return own + sum(map(self.size, block.children))

    def _head(self, block: Block) -> Sketch:
        """The block without the entries and sections that it may hold."""
        return self._with_front(block, sketch_of(block, list(filter(_is_in_head, block.children))))

    def _with_front(self, block: Block, sketch: Sketch) -> Sketch:
        return sketch._replace(fields=[*self.front, *sketch.fields]) if block is self.root else sketch

    def _likeness(self, block: Block) -> Likeness:
        if block.kind == "table":
            return _table_likeness(block)
        if not _may_be_entry(block):
            return Likeness.NONE
        head = self.head(block)
        if not head.title:
            return Likeness.SOURCED if block.kind == "bullet" and find_ids(block.text) else Likeness.NONE
        if block.kind == "heading" and is_generic_title(head.title) and not _has_source(head):
            return Likeness.NONE
        is_numbered = bool(head.label) and (block.kind == "heading" or block.text.startswith("**"))
        if _has_source(head) or own_id(head) or (is_numbered and "](http" in block.text):
            return Likeness.SOURCED
        is_linked = block.kind == "bullet" and "://" in block.text
        is_named = opening_name(head.title) or release_of(head.title)
        return Likeness.NAMED if is_numbered or is_linked or is_named else Likeness.NONE


def _table_likeness(block: Block) -> Likeness:
    table = table_of(block.text, block.line)
    if table.lists_entries():
        return Likeness.SOURCED
    return Likeness.NAMED if table.tells_of_things() and not table.is_form() else Likeness.NONE


def _is_in_head(block: Block) -> bool:
    if block.kind == "table":
        return block.text.count("\n") < 30 and table_of(block.text, block.line).is_form()
    is_bare_link = block.kind == "bullet" and not block.children and not has_words(block.text)
    return block.kind in ("text", "code") or is_bare_link or is_field(block)


def _may_be_entry(block: Block) -> bool:
    if block.kind == "code" or block.text.startswith("![") or is_field(block):
        return False
    return block.kind != "text" or block.text.startswith(("[", "**")) or bool(find_ids(block.text))


def _has_source(head: Sketch) -> bool:
    """Whether it has a brief's label, a line that says where it is from, or a title that is a link."""
    if ENTRY_LABEL.fullmatch(head.label) or any(field_of(f.label) in PROVENANCE for f in head.fields):
        return True
    links = (link for link in LINK.finditer(head.heading.text) if "://" in link["target"] and not is_pointer(link))
    return any(title_of(link["text"]) == head.title for link in links)


def _is_titled(block: Block) -> bool:
    return block.kind in ("heading", "table") or (block.kind == "bullet" and lead_of(block.text).is_marked)
