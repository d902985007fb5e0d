"""The titles that only a note's content tells: `Title:` fields in a listing, and bare lines in flattened text."""

import re
from collections.abc import Sequence

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.headings import CHAPTER, MINOR, SECTION, TITLE, heading_level, with_unmarked_headings
from predigest.text.markdown.inline import narrow
from predigest.text.names import short_name
from predigest.workspace.notes.fields import is_author_line
from predigest.workspace.notes.labels import PROVENANCE, Field, field_of, is_aside_title, is_generic_title, split_label
from predigest.workspace.notes.readers.markdown.entries import field_in
from predigest.workspace.notes.readers.markdown.paragraphs import cut_at_lines, cut_outside_struck
from predigest.workspace.notes.titles import has_words, is_plain_label, title_of

_PROSE = re.compile(r"[。;]|\. (?:[A-Z]|http)|[.,:]$|[^\x00-\x7f],")
_FULL_STOP = re.compile(r"[.。](?: \S{1,190}[0-9/]\S{0,20})?$")
"""An address or an id may follow it."""
_LONGEST_TITLE = 200
_LONGEST_SECTION_NAME = 24
_WRAP_WIDTH = 60


def note_blocks(parsed: Sequence[Block]) -> list[Block]:
    """A bold or numbered line is a heading anywhere; a bare line only where the note marks no more than one."""
    blocks = [_unless_ruled_off(block) for block in parsed]
    is_flat = sum(block.kind == "heading" for block in blocks) <= 1
    blocks = cut_at_lines(with_unmarked_headings(blocks, _level_unless_field))
    if not is_flat:
        return _with_title_fields(blocks, ("text",))
    blocks = [piece for block in blocks for piece in cut_outside_struck(block, _title_lines(block))]
    return _with_bare_titles(_with_title_fields(blocks, ("text", "bullet")))


def may_be_title(line: str) -> bool:
    """Whether the line is set as a title is: it is no sentence or part of one, no field and no list of authors."""
    line = narrow(line).strip()
    is_unfinished = line.rpartition(" ")[2] in lang.words("headings.unfinished")
    if len(line) > _LONGEST_TITLE or is_unfinished or _PROSE.search(line):
        return False
    return not split_label(line)[0] and not is_author_line(line) and has_words(line)


def as_heading(block: Block, level: int) -> list[Block]:
    """The block's first line as a heading, and then the rest of it."""
    heading, *rest = cut_outside_struck(block, [1] if "\n" in block.text else [])
    return [Block("heading", heading.line, heading.text, level, heading.marker, start=heading.start), *rest]


def _unless_ruled_off(block: Block) -> Block:
    """Dashes under a field part two entries, and make no heading of it."""
    is_underlined = block.kind == "heading" and block.marker == "-" and block.depth == 2
    return Block("text", block.line, block.text, start=block.start) if is_underlined and field_in(block) else block


def _level_unless_field(line: str) -> int:
    if (level := heading_level(line)) != MINOR:
        return level
    text = narrow(line).strip("*_ ")
    is_field = field_of(text.rstrip(":")) if text.endswith(":") else split_label(text)[0]
    return 0 if is_field else MINOR


def _with_title_fields(blocks: list[Block], kinds: tuple[str, ...]) -> list[Block]:
    """Where a note has several `Title:` fields, each opens a record."""
    titles = [n for n, block in enumerate(blocks) if block.kind in kinds and field_in(block) is Field.TITLE]
    if len(titles) < 2:
        return blocks
    return _promoted(_with_ids_below(titles, blocks), {blocks[n]: MINOR for n in titles})


def _with_ids_below(titles: list[int], blocks: list[Block]) -> list[Block]:
    """In a listing whose records open with the id, as arXiv's mails do, each id belongs to the next title."""
    ids = [n for n, block in enumerate(blocks) if field_in(block) is Field.ID]
    ordered = list(blocks)
    if len(ids) == len(titles) and all(0 < title - id_ <= 2 for id_, title in zip(ids, titles, strict=True)):
        for id_, title in zip(ids, titles, strict=True):
            ordered.insert(id_, ordered.pop(title))
    return ordered


def _title_lines(block: Block) -> list[int]:
    """In text that lost its empty lines, a title follows a full stop, and a section's name stands alone."""
    lines = [line.strip() for line in block.text.split("\n")] if block.kind == "text" and not block.marker else []
    found = []
    for n in range(1, len(lines)):
        is_title = n + 1 < len(lines) and _FULL_STOP.search(lines[n - 1][-200:]) and _heads(lines[n], lines[n + 1])
        if is_title or _is_section_name(lines[n - 1]) or _is_section_name(lines[n]):
            found.append(n)
    return found


def _is_section_name(line: str) -> bool:
    is_short = len(line) < _LONGEST_SECTION_NAME and line.replace(" ", "").isalpha()
    return is_short and not line[0].islower() and is_generic_title(line)


def _with_bare_titles(blocks: list[Block]) -> list[Block]:
    """Where the sections are numbered, a bare line is only the note's title or the name of its bookkeeping."""
    is_numbered = any(block.kind == "heading" and block.depth in (CHAPTER, SECTION) for block in blocks)
    levels: dict[Block, int] = {}
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if not _opens_with_title(block, following):
            continue
        title = title_of(block.text.partition("\n")[0])
        if block is blocks[0]:
            levels[block] = TITLE if is_numbered or is_generic_title(title) else CHAPTER
        elif not is_numbered or is_aside_title(title):
            levels[block] = CHAPTER
    promoted = _promoted(blocks, levels)
    if _is_one_write_up(promoted):
        promoted[0].depth = TITLE
    return promoted


def _promoted(blocks: list[Block], levels: dict[Block, int]) -> list[Block]:
    return [part for block in blocks for part in (as_heading(block, levels[block]) if block in levels else [block])]


def _opens_with_title(block: Block, following: Block | None) -> bool:
    if block.kind != "text" or block.marker or block.depth > 3:
        return False
    first, _, rest = block.text.partition("\n")
    if rest:
        return _heads(first.strip(), rest)
    return following is not None and may_be_title(first) and not _is_next_in_list(first, following)


def _heads(line: str, below: str) -> bool:
    """Whether the line is the title of the text below it, and not the start of a wrapped sentence."""
    word = below.lstrip().partition(" ")[0]
    if not may_be_title(line) or (word[:1].islower() and word.islower()):
        return False
    return len(line) < _WRAP_WIDTH or bool(short_name(narrow(line))) or not line.split()[-1].islower()


def _is_next_in_list(line: str, following: Block) -> bool:
    own, others = ({mention.id for mention in find_ids(text)} for text in (line, following.text.partition("\n")[0]))
    return following.kind == "text" and bool(own and others) and own.isdisjoint(others)


def _is_one_write_up(blocks: list[Block]) -> bool:
    """Whether the first bare title is a paper's, and the others name nothing: "The setup", "The catch"."""
    headings = [n for n, block in enumerate(blocks) if block.kind == "heading"]
    if len(headings) < 2 or headings[0] != 0 or blocks[0].depth != CHAPTER:
        return False
    opening, rest = blocks[: headings[1]], blocks[headings[1] :]
    has_sources = any(field_in(block) in PROVENANCE or not has_words(block.text) for block in rest)
    names_nothing = all(is_plain_label(blocks[n].text) for n in headings[1:])
    return names_nothing and not has_sources and any(find_ids(block.text) for block in opening)
