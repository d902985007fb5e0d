"""The lines that act as headings, though nothing marks them so."""

import re
from itertools import pairwise

from predigest.text.ids import find_ids
from predigest.text.markdown.inline import narrow
from predigest.text.names import short_name
from predigest.workspace.notes.blocks import FLAT_CHAPTER, Block, is_bold, is_flat_section
from predigest.workspace.notes.labels import (
    ENTRY_LABEL,
    PROVENANCE,
    Field,
    field_of,
    is_aside_title,
    is_generic_title,
    split_label,
)
from predigest.workspace.notes.titles import has_words, is_plain_label, title_of

# Levels for headings without marks, below Markdown's six.
FLAT_TITLE, CHAPTER, SECTION, MINOR = 7, 8, 9, 10

_NOT_A_TITLE = re.compile(
    r"[。;]|\. (?:[A-Z]|http)|[.,:]$|[^\x00-\x7f],"
    r"|\b(?:an?|the|of|to|in|on|at|by|and|or|with|than|for)$"
)
_AUTHORS = re.compile(r"(?:[*_]?[A-Z][\w.'-]{0,20}(?: [A-Z][\w.'-]{0,20}){1,3}(?:, ?(?:and )?| and |[*_]?$)){2,}")
_ET_AL = re.compile(r".{1,40} et[. ]al\.?")
_ENDED = re.compile(r"[.。](?: \S{1,190}[0-9/]\S{0,20})?$")
"""A full stop, which an address or an id may follow."""
_WRAP_WIDTH = 60


def with_flat_headings(blocks: list[Block], *, is_flat: bool = False) -> list[Block]:
    """A bold or numbered line is a heading anywhere; a bare line only where the note marks no others."""
    is_flat = is_flat or _marks_no_headings(blocks)
    levels = [_marked_level(block) for block in blocks]
    is_numbered = (
        CHAPTER in levels
        or SECTION in levels
        or any(block.depth == CHAPTER for block in blocks if block.kind == "heading")
    )
    title_fields = [b for b in blocks if (b.kind == "text" or is_flat) and _field_in(b) is Field.TITLE]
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
    if _is_one_write_up(promoted):
        promoted[0].depth = FLAT_TITLE
    return _with_ids_below_titles(promoted) if titled else promoted


def cut_at_titles(blocks: list[Block]) -> list[Block]:
    """For text that lost its empty lines along with its marks."""
    return [part for block in blocks for part in _titled_parts(block)] if _marks_no_headings(blocks) else blocks


def as_heading(block: Block, level: int, end: int | None = None) -> list[Block]:
    """The block's first line, or its text up to `end`, as a heading, and then the rest of it."""
    end = end or len(block.text.partition("\n")[0])
    heading = Block("heading", block.line, block.text[:end].rstrip(), level, block.marker)
    rest = block.text[end:].lstrip(" \t\n:：")
    line = block.line + block.text.count("\n", 0, len(block.text) - len(rest))
    return [heading, Block("text", line, rest)] if rest else [heading]


def is_author_line(text: str) -> bool:
    return len(text) < 1000 and bool(_ET_AL.fullmatch(text) or _AUTHORS.fullmatch(text))


def _field_in(block: Block) -> Field | None:
    return field_of(split_label(block.text)[0])


def _is_one_write_up(blocks: list[Block]) -> bool:
    """Whether the first bare title is a paper's, and the others name nothing: "The catch", "效果如何"."""
    later = [n for n, block in enumerate(blocks) if n and block.kind == "heading"]
    if not later or blocks[0].kind != "heading" or blocks[0].depth != CHAPTER:
        return False
    if not any(find_ids(block.text) for block in blocks[: later[0]]):
        return False
    if not all(is_plain_label(blocks[n].text) for n in later):
        return False
    return not any(_field_in(block) in PROVENANCE or not has_words(block.text) for block in blocks[later[0] :])


def _with_ids_below_titles(blocks: list[Block]) -> list[Block]:
    """In a listing whose records open with the id, as arXiv's mails do, each id belongs to the next title."""
    titles = [n for n, block in enumerate(blocks) if _field_in(block) is Field.TITLE]
    ids = [n for n, block in enumerate(blocks) if _field_in(block) is Field.ID]
    if len(ids) != len(titles) or not all(0 < title - id_ <= 2 for id_, title in zip(ids, titles, strict=True)):
        return blocks
    moved = list(blocks)
    for id_, title in zip(ids, titles, strict=True):
        moved.insert(id_, moved.pop(title))
    return moved


def _marks_no_headings(blocks: list[Block]) -> bool:
    return sum(block.kind == "heading" for block in blocks) <= 1


def _titled_parts(block: Block) -> list[Block]:
    """A title follows a full stop, or a section's name."""
    if block.kind != "text" or block.marker or "\n" not in block.text:
        return [block]
    lines = block.text.split("\n")
    starts = [0]
    for n in range(1, len(lines)):
        above, below = lines[n - 1].strip(), "".join(lines[n + 1 : n + 2])
        is_title = bool(_ENDED.search(above[-200:])) and _is_title_line(lines[n], below)
        if is_title or _is_section_name(above) or _is_section_name(lines[n]):
            starts.append(n)
    spans = pairwise([*starts, len(lines)])
    return [
        Block("text", block.line + start, "\n".join(lines[start:end]).lstrip(), block.depth) for start, end in spans
    ]


def _is_section_name(line: str) -> bool:
    line = line.strip()
    return len(line) < 24 and line.replace(" ", "").isalpha() and not line[0].islower() and is_generic_title(line)


def _is_title_line(line: str, below: str) -> bool:
    return bool(below) and _opens_with_title(Block("text", 0, f"{line.strip()}\n{below}"), None)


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
