"""A Markdown or plain-text note, from its text to its items."""

from predigest.models.notes import Item, Passage
from predigest.text.ids import find_ids
from predigest.text.markdown.comments import without_comments
from predigest.workspace.notes.asides import asides_of
from predigest.workspace.notes.blocks import Block, blocks_of, front_matter
from predigest.workspace.notes.fields import is_field
from predigest.workspace.notes.headings import cut_at_titles, with_flat_headings
from predigest.workspace.notes.housekeeping import is_template, leads_outside, take_housekeeping
from predigest.workspace.notes.labels import Field, field_of, is_blank_title, is_generic_title
from predigest.workspace.notes.outline import outline
from predigest.workspace.notes.roundups import entry_items, section_items
from predigest.workspace.notes.shape import Shape
from predigest.workspace.notes.titles import has_words, title_of


def note_items(path: str, text: str, *, is_card: bool = False) -> list[Item]:
    lines = without_comments(text).split("\n")
    front, start = front_matter(lines)
    root = outline(with_flat_headings(cut_at_titles(blocks_of(lines, start))))
    root.children = _with_parts_folded(root.children)
    title = next((field for field in front if field_of(field.label) is Field.TITLE), None)
    fields = [field for field in front if field is not title and field_of(field.label)]
    root = _titled(root, title)
    if is_template(root.text or next((block.text for block in root.children), "")):
        return list(asides_of(path, root, root.children))
    housekeeping = take_housekeeping(root)
    if is_card:
        return list(entry_items(path, Shape(root, fields), root, None))
    has_subject = root.children or any(leads_outside(part.text) for part in (root.passage(), *fields))
    items = section_items(path, Shape(root, fields), root, None) if has_subject or not housekeeping else ()
    return sorted([*items, *asides_of(path, None, housekeeping)], key=lambda item: item.line)


def _with_parts_folded(blocks: list[Block]) -> list[Block]:
    """ "# Title" and then "# Abstract" is one write-up, though its headings are of one level."""
    subjects = {b for b in blocks if b.kind == "heading" and not is_field(b) and not is_blank_title(title_of(b.text))}
    folded: list[Block] = []
    for block in blocks:
        is_part = block.kind == "heading" and is_field(block)
        if is_part and folded and folded[-1] in subjects and (len(subjects) == 1 or _is_never_last_word(block)):
            folded[-1].children.append(block)
        else:
            folded.append(block)
    return folded


def _is_never_last_word(heading: Block) -> bool:
    """After several write-ups, "Summary" or "References" closes the note rather than the last of them."""
    title = title_of(heading.text).lower()
    return field_of(title) is Field.CONTENT and title not in ("summary", "总结", "details", "详细", "详情")


def _only_holds_subjects(heading: Block) -> bool:
    """ "Notes" is a part of a write-up, unless subjects with headings of their own stand under it."""
    return is_blank_title(title_of(heading.text)) and any(
        child.kind == "heading" and not is_field(child) for child in heading.children
    )


def _titled(root: Block, title: Passage | None) -> Block:
    """The root under the note's title: the front matter's, else the one heading that holds everything."""
    headings = [block for block in root.children if block.kind == "heading"]
    before = [block for block in root.children if block.kind != "heading"]
    above = sum(len(block.text) for block in before if has_words(block.text) and not is_field(block))
    if (
        len(headings) == 1
        and above < 200
        and not any(b.kind in ("bullet", "table") and not is_field(b) for b in before)
    ):
        only = headings[0]
        is_title = not is_field(only) or (not title and not before and _only_holds_subjects(only))
        if is_title and (not title or only.depth == 1 or is_generic_title(title_of(title.text))):
            only.children[:0] = before
            root = only
            title = None if not title or is_generic_title(title_of(title.text)) or find_ids(only.text) else title
    if title:
        root.line, root.text = title.line, title.text
    return root
