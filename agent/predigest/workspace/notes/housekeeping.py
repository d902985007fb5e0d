"""What a vault's note holds for its author's own use: tasks, links to other notes, and unfilled templates."""

import re

from predigest.text.ids import id_like, other_ids
from predigest.text.markdown.inline import WIKI_LINK, plain
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.labels import Field, field_of, is_generic_title, split_label
from predigest.workspace.notes.titles import title_of

_PLACEHOLDER = re.compile(r"\{\{[^{}\n]{1,200}+\}\}|<%[^%\n]{1,200}+%>")
# In UTF-8 bytes: "looks good", "see also", "值得一读".
_LONGEST_NOD = 24


def is_template(title: str) -> bool:
    """Whether a placeholder stands where the note's subject would."""
    rest, placeholders = _PLACEHOLDER.subn("", title.partition("\n")[0])
    return bool(placeholders) and (not title_of(rest) or is_generic_title(title_of(rest)))


def take_housekeeping(parent: Block) -> list[Block]:
    """Takes the tasks and bare links out of the tree, with the headings that hold nothing else."""
    taken: list[Block] = []
    kept: list[Block] = []
    in_sources = False
    for block in parent.children:
        # Links that are given as sources say which note repeats which.
        in_sources = _names_sources(block) or (in_sources and block.kind == "bullet")
        if block.is_task and not any(leads_outside(inner.text) for inner in block.walk()):
            taken.append(block)
            continue
        below = [] if in_sources or not block.children else take_housekeeping(block)
        is_spent = bool(below) and block.kind == "heading" and not leads_outside(block.text)
        is_taken = not block.children and (is_spent or (not in_sources and _is_bare_link(block)))
        (taken if is_taken else kept).append(block)
        taken += below
    parent.children = kept
    return taken


def leads_outside(text: str) -> bool:
    """Whether it holds a paper's id or an address."""
    return "://" in text or bool(id_like(text) or other_ids(text))


def _names_sources(block: Block) -> bool:
    label = title_of(block.text) if block.kind == "heading" else split_label(block.text)[0]
    return field_of(label) is Field.SOURCE


def _is_bare_link(block: Block) -> bool:
    if "[[" not in block.text or block.kind not in ("bullet", "text") or split_label(block.text)[0]:
        return False
    rest, links = WIKI_LINK.subn("", block.text)
    said = plain(rest)
    is_nod = len(said.encode()) <= _LONGEST_NOD and not any(map(str.isdigit, said))
    return bool(links) and is_nod and not leads_outside(block.text)
