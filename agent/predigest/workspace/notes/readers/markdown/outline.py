"""A note's blocks as a tree: each goes under what it belongs to, and all go under the note's title."""

import dataclasses
import re
from collections.abc import Collection, Sequence

from predigest.models.notes import Passage
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.inline import narrow
from predigest.workspace.notes.labels import Field, field_of, is_blank_title, is_generic_title, is_listed
from predigest.workspace.notes.readers.markdown.entries import field_in, is_field
from predigest.workspace.notes.titles import has_words, title_of

_DEEPEST = 30
_LONGEST_PREFACE = 200
_LETTER = re.compile(r"\*{0,2}\(?([a-h])\)")
_ORDINAL = re.compile(r"(\(?)([0-9]+|[a-h])([.)、])")


def outline(blocks: Sequence[Block], stated: Passage | None) -> Block:
    """The tree's root. Its text is the title that the front matter states, else the heading that holds everything."""
    root = Block("heading", 1, "", children=_with_parts_folded(nested(blocks)))
    heading = _only_heading(root, may_be_label=not stated)
    is_specific = stated and not is_generic_title(title_of(stated.text))
    if heading and not (is_specific and heading.depth > 1):
        heading.children[:0] = root.children[:-1]
        root = heading
        if not is_specific or find_ids(heading.text):
            return root
    if stated:
        root.line, root.text = stated.line, stated.text
    return root


def nested(blocks: Sequence[Block]) -> list[Block]:
    """The outermost of the blocks, with the others added to their children."""
    root = Block("heading", 1, "")
    open_blocks = [root]
    unindented = _with_unindented_text(blocks)
    for block in blocks:
        while len(open_blocks) > _DEEPEST or not _holds(open_blocks[-1], block, open_blocks[-1] in unindented):
            open_blocks.pop()
        open_blocks[-1].children.append(block)
        if block.kind in ("heading", "bullet"):
            open_blocks.append(block)
    return root.children


def without(blocks: Sequence[Block], taken: Collection[Block]) -> list[Block]:
    """A copy of the tree without these blocks and what they hold."""
    return [dataclasses.replace(b, children=without(b.children, taken)) for b in blocks if b not in taken]


def letter_of(block: Block) -> str:
    """The "b" of a part that opens with "(b)"."""
    letter = _LETTER.match(block.marker) or _LETTER.match(narrow(block.text[:6]))
    return letter[1] if letter else ""


def _holds(parent: Block, block: Block, is_unindented: bool) -> bool:
    # The author's closing remarks are on the whole, not on its last part.
    if block.kind == "text" and letter_of(parent) and field_in(block) is Field.REMARK:
        return False
    if block.kind == "heading":
        return parent.kind == "heading" and block.depth > parent.depth
    if parent.kind == "heading" or block.depth > parent.depth:
        return True
    is_quoted_below = block.marker.startswith((">", "[!")) and not parent.children
    return is_quoted_below or (is_unindented and _numbering(block) != _numbering(parent))


def _with_unindented_text(blocks: Sequence[Block]) -> set[Block]:
    """The numbered entries whose text follows them without an indent: "1. Title", paragraphs, "2. Title"."""
    found: set[Block] = set()
    last: dict[str, int] = {}
    for n, block in enumerate(blocks):
        if block.kind == "heading":
            last.clear()
        elif numbering := _numbering(block):
            if numbering in last and block.marker.strip("(.)、") not in ("1", "a"):
                previous, *between = blocks[last[numbering] : min(n, last[numbering] + 50)]
                if previous in found or any(other.depth <= previous.depth for other in between):
                    found |= {previous, block}
            if block.marker.endswith("、") or letter_of(block):
                found.add(block)
            last[numbering] = n
    return found


def _numbering(block: Block) -> str:
    """The same for the entries of one numbered list; "" for any other block."""
    ordinal = _ORDINAL.fullmatch(block.marker)
    return f"{block.depth}{ordinal[1]}{'a' if ordinal[2].isalpha() else '1'}{ordinal[3]}" if ordinal else ""


def _with_parts_folded(blocks: list[Block]) -> list[Block]:
    """ "# Title" and then "# Abstract" is one write-up, though its headings are of one level."""
    headings = [block for block in blocks if block.kind == "heading"]
    parts = set(filter(is_field, headings))
    titles = {heading for heading in headings if not is_blank_title(title_of(heading.text))} - parts
    folded: list[Block] = []
    for block in blocks:
        follows_title = block in parts and folded and folded[-1] in titles
        if follows_title and (len(titles) == 1 or not _may_close_note(block)):
            folded[-1].children.append(block)
        else:
            folded.append(block)
    return folded


def _may_close_note(heading: Block) -> bool:
    """After several write-ups, "Summary" or "References" closes the note rather than the last of them."""
    title = title_of(heading.text)
    return field_of(title) is not Field.CONTENT or is_listed(title, "roundups.closing")


def _only_heading(root: Block, *, may_be_label: bool) -> Block | None:
    """The one heading that holds all of the note but a short preface."""
    headings = [block for block in root.children if block.kind == "heading"]
    if len(headings) != 1 or not _is_preface(root.children[:-1]):
        return None
    (only,) = headings
    return only if not is_field(only) or (may_be_label and root.children == [only] and _holds_titles(only)) else None


def _is_preface(blocks: list[Block]) -> bool:
    prose = [block for block in blocks if not is_field(block)]
    is_short = sum(len(block.text) for block in prose if has_words(block.text)) < _LONGEST_PREFACE
    return is_short and not any(block.kind in ("bullet", "table") for block in prose)


def _holds_titles(heading: Block) -> bool:
    """ "Notes" is a part of a write-up, unless items with headings of their own stand under it."""
    titled = (child.kind == "heading" and not is_field(child) for child in heading.children)
    return is_blank_title(title_of(heading.text)) and any(titled)
