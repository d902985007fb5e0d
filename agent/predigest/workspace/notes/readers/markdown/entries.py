"""One heading, list entry or paragraph, with what stands under it, as a raw item."""

from collections.abc import Sequence

from predigest.text.markdown import Block
from predigest.text.names import is_title_case
from predigest.workspace.notes.fields import labelled, part_of
from predigest.workspace.notes.identity import presented_name
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.labels import Field, is_generic_title, is_listed
from predigest.workspace.notes.readers.markdown.fields import fields_of
from predigest.workspace.notes.titles import label_and_title, lead_of, title_of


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
    if not (stated := raw.under(Field.TITLE) + papers):
        return raw
    heading = raw.heading.model_copy(update={"label": "link"})
    return raw._replace(heading=stated[0], title=title_of(stated[0].text), fields=[heading, *raw.fields])
