"""Blocks as a tree: each goes under what it belongs to."""

import re

from predigest.text.markdown.inline import narrow
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.labels import Field, field_of, split_label

_DEEPEST = 30
_LETTER = re.compile(r"\*{0,2}\(?([a-h])\)")
_ORDINAL = re.compile(r"(\(?)([0-9]+|[a-h])([.)、])")


def outline(blocks: list[Block]) -> Block:
    """A root that holds all the blocks."""
    root = Block("heading", 1, "")
    open_blocks = [root]
    adopters = _adopters(blocks)
    for block in blocks:
        while len(open_blocks) > _DEEPEST or not _holds(open_blocks[-1], block, open_blocks[-1] in adopters):
            open_blocks.pop()
        open_blocks[-1].children.append(block)
        if block.kind in ("heading", "bullet"):
            open_blocks.append(block)
    return root


def _holds(parent: Block, block: Block, adopts: bool) -> bool:
    # The author's closing remarks are on the whole, not on its last part.
    if block.kind == "text" and letter_of(parent) and field_of(split_label(block.text)[0]) is Field.REMARK:
        return False
    if parent.kind == "heading":
        return block.kind != "heading" or block.depth > parent.depth
    if block.kind == "heading":
        return False
    if block.depth > parent.depth or (block.marker == ">" and not parent.children):
        return True
    return adopts and _style(block) != _style(parent)


def _adopters(blocks: list[Block]) -> set[Block]:
    """The numbered entries whose text follows them without an indent: "1、Title", paragraphs, "2、Title"."""
    adopters: set[Block] = set()
    last: dict[str, tuple[int, Block]] = {}
    for index, block in enumerate(blocks):
        if block.kind == "heading":
            last.clear()
        elif style := _style(block):
            if style in last and not block.marker.strip("(").startswith(("1.", "1)", "1、", "a)")):
                previous_index, previous = last[style]
                between = blocks[previous_index + 1 : min(index, previous_index + 50)]
                if previous in adopters or any(other.depth <= previous.depth for other in between):
                    adopters |= {previous, block}
            if block.marker.endswith("、") or letter_of(block):
                adopters.add(block)
            last[style] = index, block
    return adopters


def _style(block: Block) -> str:
    """The same for the entries of one numbered list; "" for any other block."""
    ordinal = _ORDINAL.fullmatch(block.marker)
    return f"{block.depth}{ordinal[1]}{'a' if ordinal[2].isalpha() else '1'}{ordinal[3]}" if ordinal else ""


def letter_of(block: Block) -> str:
    """The "b" of a part that opens with "(b)"."""
    letter = _LETTER.match(block.marker) or _LETTER.match(narrow(block.text[:6]))
    return letter[1] if letter else ""
