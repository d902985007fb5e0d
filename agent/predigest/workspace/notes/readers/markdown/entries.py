"""A heading, list entry or paragraph as a raw item, and what stands under it as a flat run of labelled fields."""

from collections.abc import Iterator, Sequence

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.headings import MINOR, TITLE, heading_level
from predigest.text.markdown.inline import plain
from predigest.text.names import is_title_case
from predigest.workspace.notes.fields import OF_THE_AUTHOR, TABLE, is_field_line, labelled, part_of
from predigest.workspace.notes.identity import presented_name
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.labels import Field, field_of, is_generic_title, is_listed, split_label, under
from predigest.workspace.notes.quotes import SUBHEADING
from predigest.workspace.notes.tables import is_form, lists_entries
from predigest.workspace.notes.titles import has_words, is_statement, label_and_title, lead_of, title_of


def entry_of(block: Block, body: Sequence[Block]) -> RawItem:
    """The item that `block` opens and `body` goes on with."""
    fields = list(fields_of(body))
    if block.kind == "heading":
        label, title = label_and_title(block.text)
        return _with_stated_title(RawItem(block.passage(), title, fields, label))
    lead, whole = lead_of(block.text), block.passage()
    heading, rest = part_of(whole, 0, lead.title_end), part_of(whole, lead.text_start)
    label = label_and_title(heading.text)[0] or _number_in(block.marker)
    is_sentence = not lead.is_marked and not lead.text_start and not is_title_case(lead.title)
    title = (is_sentence and presented_name(heading.text)) or lead.title
    return _with_stated_title(RawItem(heading, title, [*labelled(rest), *fields], label))


def _number_in(marker: str) -> str:
    return "" if marker.startswith(("[!", "<")) else marker.strip("-*+•●▪◦·>[^]:().、")


def _with_stated_title(raw: RawItem) -> RawItem:
    """A "Title:" or "Paper:" field counts for more than a heading such as "Notes"."""
    if not is_generic_title(raw.title):
        return raw
    papers = [field for field in raw.fields if is_listed(field.label, "roundups.paper_label") and title_of(field.text)]
    if not (stated := under(raw.fields, Field.TITLE) + papers):
        return raw
    heading = raw.heading.model_copy(update={"label": "link"})
    return raw._replace(heading=stated[0], title=title_of(stated[0].text), fields=[heading, *raw.fields])


def fields_of(blocks: Sequence[Block], inherited: str = "") -> Iterator[Passage]:
    """A label with nothing after it, like a sub-heading, covers the list below it. Code is left out."""
    carried = inherited
    for block in blocks:
        if block.kind == "heading":
            yield from _section(block, inherited)
        elif block.kind == "table":
            yield from _table(block, inherited)
        elif block.kind != "code":
            label, start = split_label(block.text)
            yield from labelled(block.passage(), carried if block.kind == "bullet" or not label else inherited)
            yield from fields_of(block.children, label or carried)
            if block.kind == "text":
                carried = label if label and start == len(block.text) else inherited


def field_in(block: Block) -> Field | None:
    """The field whose label opens the block."""
    return field_of(split_label(block.text)[0])


def is_field(block: Block) -> bool:
    """Whether the block is one line of a form ("Authors: …") or one part of a write-up ("## Method")."""
    if block.kind != "heading":
        return is_field_line(block.text)
    field = field_of(title_of(block.text))
    # Under "Paper" or "arXiv" stands an address, or else a section of a round-up.
    return field is not None and not (field in (Field.LINK, Field.ID) and any(map(_is_entry, block.children)))


def _is_entry(block: Block) -> bool:
    if block.kind == "table":
        return lists_entries(block.table)
    is_titled = block.kind == "heading" or block.text.startswith("**") or bool(find_ids(block.text))
    return is_titled and block.kind != "code" and not is_field(block) and has_words(block.text)


def _section(heading: Block, inherited: str) -> Iterator[Passage]:
    """A heading that is no label is a passage too if it has a figure, or if it was only guessed to be a heading."""
    title = title_of(heading.text)
    is_label, is_remark = field_of(title) is not None, field_of(inherited) in OF_THE_AUTHOR
    if not is_label and (heading.depth >= TITLE or any(map(str.isdigit, title))):
        yield from labelled(heading.passage(), SUBHEADING if _is_subheading(heading) and not is_remark else inherited)
    yield from fields_of(heading.children, title.lower() if is_label and not is_remark else inherited)


def _is_subheading(heading: Block) -> bool:
    """A bare line that was taken for a heading may be a statement that lacks its full stop, and so may a bold one."""
    if not heading.children or heading.depth < TITLE:
        return bool(heading.children)
    level, title = heading_level(heading.text), title_of(heading.text)
    opens_with_subject = title.partition(" ")[0].lower() not in lang.words("language.common")
    return level > 0 and not (level == MINOR and opens_with_subject and is_statement(title))


def _table(block: Block, inherited: str) -> Iterator[Passage]:
    if not is_form(block.table):
        yield block.passage(label=inherited if field_of(inherited) in OF_THE_AUTHOR else TABLE)
        return
    for row in block.table.rows:
        if len(row.cells) == 2 and row.cells[1]:
            yield Passage(line=row.line, text=row.cells[1], label=plain(row.cells[0]).lower())
