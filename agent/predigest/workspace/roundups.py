"""Telling one write-up from a round-up of many, and splitting a round-up into its entries.

A section is a round-up when its title names no subject, or when most of its text lies in things that look like
entries: rows, list entries or sub-sections with an id, a link or a source of their own.
"""

import datetime as dt
import enum
from collections.abc import Iterator
from itertools import groupby

from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.markup import LINK, narrow, plain
from predigest.text.names import name_key, names_in, short_name
from predigest.workspace.asides import asides_of
from predigest.workspace.blocks import Block
from predigest.workspace.drafts import draft_of, parts_of
from predigest.workspace.fields import fields_of, is_field
from predigest.workspace.identity import declared_id, named_id
from predigest.workspace.items import Draft, item_of, own_id
from predigest.workspace.labels import ENTRY_LABEL, Field, field_of, is_aside_title, is_contents_title, is_generic_title
from predigest.workspace.tables import row_fields, table_of
from predigest.workspace.titles import has_words, is_pointer, lead_of, title_of

_LONG_POST = 3000
_SHORTEST_NEWS = 30


class Likeness(enum.IntEnum):
    """How much a block looks like an entry of its own."""

    NONE = 0
    NAMED = 1
    """It is numbered under a title, or opens with a name, as the parts of one article may be too."""
    SOURCED = 2
    """It has its own id, link or source."""


class Note:
    """The items of one outlined note."""

    def __init__(self, path: str, root: Block, front: list[Passage]) -> None:
        self.path, self.root, self.front = path, root, front
        self._likeness: dict[Block, Likeness] = {}
        self._heads: dict[Block, Draft] = {}
        self._sizes: dict[Block, int] = {}

    def items(self) -> list[Item]:
        return sorted(self._section(self.root, None), key=lambda item: item.line)

    def as_one_item(self) -> list[Item]:
        return list(self._entry(self.root, None))

    def _section(self, block: Block, dated: dt.date | None) -> Iterator[Item]:
        if not self._is_round_up(block):
            yield from self._entry(block, dated)
            return
        title = self._head(block).title
        if block is not self.root and len(title) < 24:
            dated = parse_date(title) or dated
        loose: list[Block] = [] if block.kind == "heading" else [Block("text", block.line, block.text)]
        is_prose = all(child.kind in ("text", "code") for child in block.children)
        for kind, run in groupby(block.children, key=lambda child: child.kind):
            if kind == "text":
                yield from self._paragraphs(list(run), is_prose, dated, loose)
                continue
            for child in run:
                yield from self._child(child, block, dated, loose)
        yield from asides_of(self.path, block, loose)

    def _child(self, child: Block, parent: Block, dated: dt.date | None, loose: list[Block]) -> Iterator[Item]:
        if child.kind == "table" and (table := table_of(child.text, child.line)).lists_entries():
            labels = table.labels()
            for row in table.rows:
                cell, fields = row_fields(row, labels)
                yield from row_item(self.path, cell or Passage(line=row.line, text=row.text), fields, dated)
        elif child.kind == "heading" and self._is_aside(child, parent):
            yield from self._aside(child, dated)
        elif child.kind == "heading" or (child.kind == "bullet" and not is_field(child)):
            yield from self._section(child, dated)
        else:
            loose.append(child)

    def _aside(self, heading: Block, dated: dt.date | None) -> Iterator[Item]:
        """A table of contents has no sub-sections: deeper headings after it are the contents themselves."""
        yield from asides_of(self.path, heading, [child for child in heading.children if child.kind != "heading"])
        is_contents = is_contents_title(self._head(heading).title)
        for child in heading.children:
            if child.kind == "heading":
                yield from self._child(child, self.root, dated, []) if is_contents else self._aside(child, dated)

    def _paragraphs(self, run: list[Block], alone: bool, dated: dt.date | None, loose: list[Block]) -> Iterator[Item]:
        """Among lists and sections, a paragraph is an entry only if it has a source. Alone, each subject is one."""
        groups: list[list[Block]] = []
        for block in (line for paragraph in run for line in _lines_or_whole(paragraph)):
            is_sourced = self._likeness_of(block) is Likeness.SOURCED
            if groups and (is_field(block) or not has_words(block.text)):
                groups[-1].append(block)
            elif is_sourced or (alone and has_words(block.text) and _opens_subject(block, groups)):
                groups.append([block])
            else:
                (groups[-1] if groups and alone else loose).append(block)
        for first, *rest in groups:
            draft = draft_of(first, rest)._replace(dated=dated)
            yield item_of(self.path, draft, own_id(draft))

    def _entry(self, block: Block, dated: dt.date | None) -> Iterator[Item]:
        for draft in parts_of(block) or [self._draft(block)]:
            head = self._head(block)
            own = (
                (declared_id(head.heading, head.fields) or named_id(head.title, head.fields))
                if self._is_post(block)
                else own_id(draft)
            )
            item = item_of(self.path, draft._replace(dated=dated), own)
            if item.passages or own or not is_generic_title(draft.title):
                yield item
            else:
                yield from asides_of(self.path, block, block.children)

    def _draft(self, block: Block, body: list[Block] | None = None) -> Draft:
        draft = draft_of(block, body)
        if block is not self.root:
            return draft
        draft = draft._replace(fields=[*self.front, *draft.fields])
        told = next((f for f in draft.fields if field_of(f.label) in (None, Field.CONTENT) and has_words(f.text)), None)
        if body is None and told and is_generic_title(draft.title):
            lead = lead_of(told.text)
            heading = told.model_copy(update={"text": told.text[: lead.title_end], "label": ""})
            return draft._replace(heading=heading, title=lead.title)
        return draft

    def _head(self, block: Block) -> Draft:
        """The block without the entries and sections that it may hold."""
        if block not in self._heads:
            own = [c for c in block.children if c.kind == "text" or is_field(c) or _is_bare_link(c) or _is_form(c)]
            self._heads[block] = self._draft(block, own)
        return self._heads[block]

    def _is_post(self, block: Block) -> bool:
        """A long piece with sections of its own links many papers, and is about none of them."""
        return self._size(block) > _LONG_POST and any(c.kind == "heading" and not is_field(c) for c in block.children)

    def _is_aside(self, heading: Block, parent: Block) -> bool:
        title = self._head(heading).title
        if not is_aside_title(title) or ENTRY_LABEL.match(narrow(plain(heading.text))) or find_ids(heading.text):
            return False
        is_all_there_is = sum(child.kind == "heading" for child in parent.children) == 1
        return field_of(title) is not Field.CONTENT or not (is_all_there_is or self._is_round_up(heading))

    def _is_round_up(self, block: Block) -> bool:
        parts = [child for child in block.children if child.kind != "code"]
        if not parts or ENTRY_LABEL.fullmatch(self._head(block).label):
            return False
        head = self._head(block)
        sourced = self._entries(block, Likeness.SOURCED)
        if is_generic_title(head.title) and block.kind == "heading":
            ids = {mention.id for entry in sourced for mention in find_ids(entry.text)}
            has_one_subject = declared_id(head.heading, head.fields) or any(map(_is_part_heading, parts))
            return (
                len(sourced) > 1 or len(ids) > 1 or not has_one_subject or bool(sourced and sourced[0].kind != "text")
            )
        if (
            not sourced
            and len(parts) < 2
            or declared_id(head.heading, head.fields)
            or named_id(head.title, head.fields)
        ):
            return False
        if self._outweigh(sourced, block) and (len(sourced) > 1 or _is_titled(sourced[0])):
            return True
        is_article = (block is self.root and self.front) or _opening_name(head.title) or "](" in block.text
        if is_article or any(map(is_field, parts)) or block.kind != "heading":
            return False
        named = self._entries(block, Likeness.NAMED)
        return len(named) > 1 and self._outweigh(named, block, 0.75)

    def _entries(self, block: Block, least: Likeness) -> list[Block]:
        """The outermost blocks under this one that look like entries."""
        found = []
        for child in block.children:
            if self._likeness_of(child) >= least:
                found.append(child)
            elif child.children and not (is_field(child) and field_of(title_of(child.text[:60])) is not Field.CONTENT):
                found += self._entries(child, Likeness.SOURCED)
        return found

    def _outweigh(self, entries: list[Block], block: Block, share: float = 0.5) -> bool:
        return bool(entries) and sum(map(self._size, entries)) >= share * sum(map(self._size, block.children))

    def _size(self, block: Block) -> int:
        if block not in self._sizes:
            own = 0 if block.kind == "code" or block.text.startswith("![") else len(block.text)
            self._sizes[block] = own + sum(map(self._size, block.children))
        return self._sizes[block]

    def _likeness_of(self, block: Block) -> Likeness:
        if block not in self._likeness:
            self._likeness[block] = self._judged(block)
        return self._likeness[block]

    def _judged(self, block: Block) -> Likeness:
        if block.kind == "table":
            return Likeness.SOURCED if table_of(block.text, block.line).lists_entries() else Likeness.NONE
        if block.kind == "code" or block.text.startswith("![") or is_field(block):
            return Likeness.NONE
        if block.kind == "text" and not find_ids(block.text) and not block.text.startswith(("[", "**")):
            return Likeness.NONE
        head = self._head(block)
        if not head.title:
            return Likeness.SOURCED if _is_bare_link(block) and find_ids(block.text) and block.marker else Likeness.NONE
        if block.kind == "heading" and is_generic_title(head.title):
            return Likeness.NONE
        has_source = any(field_of(field.label) in (Field.LINK, Field.SOURCE, Field.ID) for field in head.fields)
        if has_source or ENTRY_LABEL.fullmatch(head.label) or _opens_with_link(head) or own_id(head):
            return Likeness.SOURCED
        is_numbered = bool(head.label) and (block.kind == "heading" or block.text.startswith("**"))
        if is_numbered and block.kind == "bullet" and "](http" in block.text:
            return Likeness.SOURCED
        return Likeness.NAMED if is_numbered or _opening_name(head.title) else Likeness.NONE


def row_item(path: str, cell: Passage, fields: list[Passage], dated: dt.date | None) -> Iterator[Item]:
    """The item of a table row whose title stands in `cell`."""
    if not has_words(cell.text) and not find_ids(cell.text):
        return
    is_title = field_of(cell.label) is not Field.CONTENT and len(cell.text) < 600
    fields = [f if field_of(f.label) or has_words(f.text) or not find_ids(f.text) else _as_link(f) for f in fields]
    draft = Draft(cell, title_of(cell.text) if is_title else "", fields if is_title else [cell, *fields], dated=dated)
    yield item_of(path, draft, own_id(draft))


def _as_link(field: Passage) -> Passage:
    return field.model_copy(update={"label": "link"})


def _lines_or_whole(paragraph: Block) -> list[Block]:
    """Lines that each hold an id of their own are a list without bullets."""
    lines = paragraph.text.split("\n")
    if len(lines) < 2 or not all(map(find_ids, lines)):
        return [paragraph]
    return [Block("text", paragraph.line + n, line.strip()) for n, line in enumerate(lines)]


def _opens_subject(block: Block, groups: list[list[Block]]) -> bool:
    if not groups:
        return not is_field(block) and len(plain(block.text[:400]).encode()) >= _SHORTEST_NEWS
    name = _opening_name(plain(block.text[:200]))
    return bool(name) and not any(name_key(name.split()[0]) in name_key(b.text[:2000]) for b in groups[-1][:20])


def _opening_name(text: str) -> str:
    names = names_in(text[:80])
    is_coined = bool(names) and text.startswith(names[0]) and (not names[0].istitle() or not text.isascii())
    return names[0] if is_coined else (short_name(text) or "") if ":" in text or " " in text else ""


def _opens_with_link(head: Draft) -> bool:
    links = (link for link in LINK.finditer(head.heading.text) if "://" in link["target"] and not is_pointer(link))
    return any(title_of(link["text"]) == head.title for link in links)


def _is_titled(block: Block) -> bool:
    return block.kind in ("heading", "table") or (block.kind == "bullet" and lead_of(block.text).is_marked)


def _is_bare_link(block: Block) -> bool:
    return block.kind in ("bullet", "text") and not block.children and not has_words(block.text)


def _is_form(block: Block) -> bool:
    return block.kind == "table" and block.text.count("\n") < 30 and table_of(block.text, block.line).is_form()


def _is_part_heading(block: Block) -> bool:
    return block.kind == "heading" and is_field(block) and not is_aside_title(title_of(block.text))
