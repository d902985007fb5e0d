"""What a vault's note holds for its author's own use: tasks, links to other notes, and unfilled templates."""

import re

from predigest.text.ids import id_like, other_ids
from predigest.text.markdown import Block
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import wiki_links_in
from predigest.workspace.notes.labels import Field, field_of, is_generic_title
from predigest.workspace.notes.readers.markdown.entries import field_in
from predigest.workspace.notes.titles import title_of

_PLACEHOLDER = re.compile(r"\{\{[^{}\n]{1,200}+\}\}|<%[^%\n]{1,200}+%>")
_LONGEST_NOD = 24
"""In UTF-8 bytes, of the words beside a link: "looks good", "see also"."""


def is_template(root: Block) -> bool:
    """Whether a placeholder stands where the note's title would."""
    title = root.text or next((block.text for block in root.children), "")
    rest, placeholders = _PLACEHOLDER.subn("", title.partition("\n")[0])
    return bool(placeholders) and (not title_of(rest) or is_generic_title(title_of(rest)))


def take_housekeeping(parent: Block) -> list[Block]:
    """Takes the tasks and bare links out of the tree, with the headings that hold nothing else, and returns them."""
    taken: list[Block] = []
    kept: list[Block] = []
    in_sources = False
    for block in parent.children:
        # Links that are given as sources say which note repeats which.
        in_sources = _names_sources(block) or (in_sources and block.kind == "bullet")
        if _is_chore(block):
            taken.append(block)
        elif in_sources:
            kept.append(block)
        else:
            below = take_housekeeping(block)
            is_spent = bool(below) and block.kind == "heading" and not leads_outside(block.text)
            (taken if not block.children and (is_spent or _is_bare_link(block)) else kept).append(block)
            taken += below
    parent.children = kept
    return taken


def leads_outside(text: str) -> bool:
    """Whether it holds a paper's id or an address."""
    return "://" in text or bool(id_like(text) or other_ids(text))


def _is_chore(block: Block) -> bool:
    return block.is_task and not any(leads_outside(inner.text) for inner in block.walk())


def _names_sources(block: Block) -> bool:
    return (field_of(title_of(block.text)) if block.kind == "heading" else field_in(block)) is Field.SOURCE


def _is_bare_link(block: Block) -> bool:
    if block.kind not in ("bullet", "text") or not (links := wiki_links_in(block.text)) or field_in(block):
        return False
    rest = block.text
    for link in reversed(links):
        rest = rest[: link.start] + rest[link.end :]
    said = plain(rest)
    return len(said.encode()) <= _LONGEST_NOD and not any(map(str.isdigit, said)) and not leads_outside(block.text)
