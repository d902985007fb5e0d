"""What each block of an outlined note says of itself, and how much it looks like an entry."""

import enum
import functools

from predigest.models.notes import Passage
from predigest.text.ids import ArxivId, find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.headings import entry_label
from predigest.text.markdown.links import links_in
from predigest.text.names import opening_name
from predigest.text.stories import release_of
from predigest.workspace.notes.fields import part_of
from predigest.workspace.notes.identity import declared_id, named_id
from predigest.workspace.notes.items import RawItem, own_id
from predigest.workspace.notes.labels import (
    PROVENANCE,
    Field,
    field_of,
    is_blank_title,
    is_generic_title,
    is_listed,
    under,
)
from predigest.workspace.notes.readers.markdown.entries import entry_of, is_field
from predigest.workspace.notes.tables import is_form, lists_entries, lists_news
from predigest.workspace.notes.titles import has_words, lead_of, only_points, title_of

_LONGEST_FORM = 30


class Sign(enum.IntEnum):
    """How strong the sign is that a block is an entry of its own."""

    NONE = 0
    NAMED = 1
    """It is numbered or opens with a name, as the parts of one article may too."""
    SOURCED = 2
    """It has its own id, link or source."""


class Tree:
    """An outlined note. Every answer is kept, since each level asks about those below it."""

    def __init__(self, root: Block, front: list[Passage]) -> None:
        self.root, self.front_matter = root, front
        self.front = [field for field in front if field_of(field.label)]
        self.head = functools.cache(self._head)
        self.sign = functools.cache(self._sign)
        self.size = functools.cache(self._size)
        self.entries = functools.cache(self._entries)

    def whole(self, block: Block) -> RawItem:
        """All of the block as one item. A note with no title of its own takes one from its first sentence."""
        raw = self.head(block) if all(map(_is_in_head, block.children)) else self._entry(block, block.children)
        if block is not self.root or not is_generic_title(raw.title):
            return raw
        if self.stated_id(block) and not is_blank_title(raw.title):
            return raw
        for field in under(raw.fields, None, Field.CONTENT):
            if has_words(field.text):
                lead = lead_of(field.text)
                return raw._replace(heading=part_of(field, 0, lead.title_end, ""), title=lead.title)
        return raw

    def stated_id(self, block: Block) -> ArxivId | None:
        """The id that the block's own lines state, whatever its entries and sections have."""
        head = self.head(block)
        return declared_id(head.heading, head.fields) or named_id(head.title, head.fields)

    def is_increment(self, block: Block) -> bool:
        """Whether it is numbered as a block of someone's brief is."""
        return bool(entry_label().fullmatch(self.head(block).label))

    def share(self, entries: list[Block], block: Block) -> float:
        """How much of the block's text lies in these entries."""
        return sum(map(self.size, entries)) / (sum(map(self.size, block.children)) or 1)

    def _head(self, block: Block) -> RawItem:
        """The block without the entries and sections that it may hold."""
        return self._entry(block, list(filter(_is_in_head, block.children)))

    def _entry(self, block: Block, body: list[Block]) -> RawItem:
        raw = entry_of(block, body)
        if block is not self.root:
            return raw
        return raw._replace(fields=[*self.front, *raw.fields], stated=[*self._of_the_paper, *raw.fields])

    @functools.cached_property
    def _of_the_paper(self) -> list[Passage]:
        """Front matter that gives no id is the note's own: its writer, its day and its site are not the paper's."""
        is_a_record = any(find_ids(f"{field.label}:{field.text}") for field in under(self.front, Field.ID, Field.LINK))
        if is_a_record or any(is_listed(field.label, "details.abstract") for field in self.front):
            return self.front_matter
        return [field for field in self.front_matter if not is_listed(field.label, "details.of_the_note")]

    def _entries(self, block: Block, least: Sign = Sign.SOURCED) -> list[Block]:
        """The outermost blocks under this one that look like entries, leaving out references and other remarks."""
        found = []
        for child in block.children:
            if self.sign(child) >= least:
                found.append(child)
            elif child.children and field_of(title_of(child.text[:60])) is not Field.REMARK:
                found += self.entries(child)
        return found

    def _size(self, block: Block) -> int:
        own = 0 if block.kind == "code" or block.text.startswith("![") else len(block.text)
        return own + sum(map(self.size, block.children))

    def _sign(self, block: Block) -> Sign:
        if block.kind == "table":
            return Sign.SOURCED if lists_entries(block.table) else Sign.NAMED if lists_news(block.table) else Sign.NONE
        if not _may_be_entry(block):
            return Sign.NONE
        head = self.head(block)
        if not head.title:
            return Sign.SOURCED if block.kind == "bullet" and find_ids(block.text) else Sign.NONE
        if self.is_increment(block) or _has_source(head):
            return Sign.SOURCED
        return Sign.NONE if block.kind == "heading" and is_generic_title(head.title) else _sign_in_title(block, head)


def _sign_in_title(block: Block, head: RawItem) -> Sign:
    is_numbered = bool(head.label) and (block.kind == "heading" or block.text.startswith("**"))
    if own_id(head) or (is_numbered and "](http" in block.text):
        return Sign.SOURCED
    is_linked = block.kind == "bullet" and "://" in block.text
    return Sign.NAMED if is_numbered or is_linked or opening_name(head.title) or release_of(head.title) else Sign.NONE


def _is_in_head(block: Block) -> bool:
    if block.kind == "table":
        return block.text.count("\n") < _LONGEST_FORM and is_form(block.table)
    is_bare_link = block.kind == "bullet" and not block.children and not has_words(block.text)
    return block.kind in ("text", "code") or is_bare_link or is_field(block)


def _may_be_entry(block: Block) -> bool:
    if block.kind == "code" or block.text.startswith("![") or is_field(block):
        return False
    return block.kind != "text" or block.text.startswith(("[", "**")) or bool(find_ids(block.text))


def _has_source(head: RawItem) -> bool:
    """Whether it has a line that says where it is from, or a title that is a link."""
    if under(head.fields, *PROVENANCE):
        return True
    links = (link for link in links_in(head.heading.text) if "://" in link.target and not only_points(link.text))
    return any(title_of(link.text) == head.title for link in links)
