"""Blocks as a tree: lines that act as headings become headings, and each block goes under what it belongs to."""

import re

from predigest.text.ids import find_ids
from predigest.text.markup import narrow
from predigest.text.names import short_name
from predigest.workspace.blocks import FLAT_CHAPTER, Block, is_bold, is_flat_section
from predigest.workspace.labels import ENTRY_LABEL, Field, field_of, is_aside_title, is_generic_title, split_label
from predigest.workspace.titles import has_words, title_of

# Levels for headings without marks, below Markdown's six.
FLAT_TITLE, CHAPTER, SECTION, MINOR = 7, 8, 9, 10

_DEEPEST = 30
_LETTER = re.compile(r"\*{0,2}\(?([a-h])\)")
_ORDINAL = re.compile(r"(\(?)([0-9]+|[a-h])([.)、])")
_NOT_A_TITLE = re.compile(r"[。;]|\. [A-Z]|[.,:]$|[^\x00-\x7f],|\b(?:an?|the|of|to|in|on|at|by|and|or|with|than|for)$")
_AUTHORS = re.compile(r"(?:[*_]?[A-Z][\w.'-]{0,20}(?: [A-Z][\w.'-]{0,20}){1,3}(?:, ?(?:and )?| and |[*_]?$)){2,}")
_ET_AL = re.compile(r".{1,40} et[. ]al\.?")
_WRAP_WIDTH = 60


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


def with_flat_headings(blocks: list[Block], *, is_flat: bool = False) -> list[Block]:
    """A bold or numbered line is a heading anywhere; a bare line only where the note marks no others."""
    levels = [_marked_level(block) for block in blocks]
    is_flat = is_flat or sum(block.kind == "heading" for block in blocks) <= 1
    is_numbered = (
        CHAPTER in levels
        or SECTION in levels
        or any(block.depth == CHAPTER for block in blocks if block.kind == "heading")
    )
    title_fields = [b for b in blocks if b.kind == "text" and field_of(split_label(b.text)[0]) is Field.TITLE]
    titled = set(title_fields) if len(title_fields) > 1 else set()
    promoted: list[Block] = []
    for block, level, following in zip(blocks, levels, [*blocks[1:], None], strict=False):
        if block in titled:
            level = MINOR
        elif not level and is_flat and _opens_with_title(block, following):
            title = title_of(block.text.partition("\n")[0])
            if not promoted:
                level = FLAT_TITLE if is_numbered or is_generic_title(title) else CHAPTER
            elif not is_numbered or is_aside_title(title):
                level = CHAPTER
        promoted += as_heading(block, level) if level else [block]
    return promoted


def as_heading(block: Block, level: int, end: int | None = None) -> list[Block]:
    """The block's first line, or its text up to `end`, as a heading, and then the rest of it."""
    end = end or len(block.text.partition("\n")[0])
    heading = Block("heading", block.line, block.text[:end].rstrip(), level, block.marker)
    rest = block.text[end:].lstrip(" \t\n:：")
    line = block.line + block.text.count("\n", 0, len(block.text) - len(rest))
    return [heading, Block("text", line, rest)] if rest else [heading]


def is_author_line(text: str) -> bool:
    return len(text) < 1000 and bool(_ET_AL.fullmatch(text) or _AUTHORS.fullmatch(text))


def _marked_level(block: Block) -> int:
    if block.kind != "text" or block.marker or "\n" in block.text or len(block.text) > 600:
        return 0
    line = narrow(block.text).strip("*_ ")
    if FLAT_CHAPTER.match(line):
        return CHAPTER
    if is_flat_section(line) or (ENTRY_LABEL.match(line) and not line.endswith(("。", "."))):
        return SECTION
    is_field = field_of(line.rstrip(":")) if line.endswith(":") else split_label(line)[0]
    return MINOR if is_bold(block.text) and not is_field and not line.endswith(("。", ".")) else 0


def _opens_with_title(block: Block, following: Block | None) -> bool:
    if block.kind != "text" or block.marker or block.depth > 3:
        return False
    first, _, rest = block.text.partition("\n")
    first, rest = narrow(first).strip(), rest.lstrip()
    if len(first) > 200 or _NOT_A_TITLE.search(first) or split_label(first)[0] or is_author_line(first):
        return False
    if not rest:
        is_listed = following and following.kind == "text" and _differ_in_id(first, following.text.partition("\n")[0])
        return following is not None and not is_listed and has_words(first)
    is_wrapped = len(first) >= _WRAP_WIDTH and not short_name(first) and first.split()[-1].islower()
    return not is_wrapped and not (rest[0].islower() and rest.split()[0].islower()) and has_words(first)


def _differ_in_id(line: str, other: str) -> bool:
    own, others = ({mention.id for mention in find_ids(text)} for text in (line, other))
    return bool(own and others) and own.isdisjoint(others)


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
