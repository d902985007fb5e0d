"""The lines that act as headings though nothing marks them so: numbered, bold, or bare in flattened text."""

import dataclasses
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.blocks import Block
from predigest.text.markdown.inline import narrow
from predigest.text.markdown.marks import NUMBER, marks_of

TITLE, CHAPTER, SECTION, MINOR = 7, 8, 9, 10
"""The levels of such headings in a note or a brief. They stand below Markdown's six."""

_CHAPTER = re.compile(rf"(?:{lang.pattern('headings.numeral')}、|§ ?[0-9]{{1,2}}\.? )[^。;]{{1,60}}(?<![.:,])$")
_SECTION = re.compile(
    r"§?[0-9]{1,2}\.(?:[0-9]{1,2}\.?|\([0-9]{1,2}\)){1,3} "
    rf"(?!(?:[a-z]+|[KMGT]B|[×%]|{lang.pattern('headings.times')}) )"  # "2.3 times faster" is a wrapped sentence.
    r"[^。;,]{1,160}(?<![.:])$"
)
_LONGEST_LINE = 600
_LONGEST_BARE = 60


@functools.cache
def entry_label() -> re.Pattern[str]:
    """Matches the label by which a brief numbers its blocks: "Increment 2", "Adjacent A"."""
    return re.compile(
        rf"(?:{'|'.join(lang.words('headings.entry'))})(?!S\b) ?#?"
        rf"(?:[0-9]{{1,3}}|(?-i:[A-Z])|{lang.pattern('headings.numeral')})"
        rf"(?=[ 【\[:.、·)—–*-]|$)(?!\.[0-9]| {lang.pattern('headings.counted')})",
        re.IGNORECASE,
    )


def heading_level(line: str) -> int:
    """The level of a line that is numbered as a heading is, or all in bold. 0 for any other."""
    if len(line) > _LONGEST_LINE:
        return 0
    text = narrow(line).strip("*_ ")
    if _CHAPTER.match(text):
        return CHAPTER
    if text.endswith((".", "。")):
        return 0
    if _SECTION.match(text) or entry_label().match(text):
        return SECTION
    return MINOR if is_bold(line) else 0


def is_bold(line: str) -> bool:
    """Whether all of it is, but for a paper's id in brackets."""
    sign = line.strip()[:2]
    if sign not in ("**", "__"):
        return False
    title, closed, rest = (part.strip() for part in narrow(line).strip()[2:].partition(sign))
    is_id = rest.startswith("(") and rest.find(")") == len(rest) - 1 < 72 and bool(find_ids(rest))
    return bool(title and closed) and (not rest or is_id)


def with_unmarked_headings(blocks: Sequence[Block], level_of: Callable[[str], int] = heading_level) -> list[Block]:
    """The blocks, with each line of running text that `level_of` gives a level cut out as a heading."""
    found: list[Block] = []
    for block in blocks:
        lines = block.text.split("\n") if block.kind in ("text", "bullet") else []
        levels = [0 if block.marker and not n else level_of(line.strip()) for n, line in enumerate(lines)]
        found += _cut_at_headings(block, levels)
    return found


def with_bare_headings(blocks: Sequence[Block], lines: Sequence[str]) -> list[Block]:
    """For a document that was flattened, its short lines as headings, at Markdown's levels.

    A document that marks its headings gets no others.
    """
    marked = sum(block.kind == "heading" for block in blocks)
    if marked + sum(line.startswith(("<details", "<summary")) for line in lines) > 1:
        return list(blocks)
    read = (block for block in blocks if block.kind != "code")
    levels = _bare_levels({n: lines[n - 1] for block in read for n in range(block.line, block.end_line + 1)})
    found: list[Block] = []
    for block in blocks:
        whole = _with_number(block, lines[block.line - 1]) if block.kind == "bullet" and block.line in levels else block
        found += _cut_at_headings(whole, [levels.get(n, 0) for n in range(block.line, block.end_line + 1)])
    return found


def _with_number(bullet: Block, line: str) -> Block:
    """The list entry as a paragraph that opens with its number, since that is part of a heading."""
    number = line[: marks_of(line).end]
    return Block("text", bullet.line, number + bullet.text, start=bullet.start - len(number))


def _cut_at_headings(block: Block, levels: list[int]) -> Iterator[Block]:
    """`levels` has one for each of the block's lines, 0 where it is no heading."""
    if block.kind not in ("text", "bullet") or not any(levels):
        yield block
        return
    for piece in block.cut([n for n in range(1, len(levels)) if levels[n] or levels[n - 1]]):
        level = levels[piece.line - block.line]
        yield dataclasses.replace(piece, kind="heading", depth=level, children=[]) if level else piece


def _bare_levels(lines: dict[int, str]) -> dict[int, int]:
    """The levels of the short lines, by their numbers. The first line is the title, unless it is the only heading."""
    short = [n for n in list(lines)[:-1] if _may_be_heading(lines[n])]
    plain = [n for n in short if not _numbered_level(lines[n])]
    levels = _numbered_levels(lines, short) or {n: 2 for n in plain if lines[n][0].isalnum() and n - 1 not in lines}
    if plain and plain[0] == min(lines) and list(levels) != plain[:1]:
        levels[plain[0]] = 1
    return levels


def _numbered_levels(lines: dict[int, str], short: list[int]) -> dict[int, int]:
    """A numbered line directly above or below one of its like is a list entry."""
    levels = {n: _numbered_level(line) for n, line in lines.items()}
    listed = {n for pair in pairwise(lines) if levels[pair[0]] == levels[pair[1]] for n in pair}
    return {n: levels[n] for n in short if levels[n] and n not in listed}


def _may_be_heading(line: str) -> bool:
    text = line.strip()
    is_plain = not line.startswith((" ", "\t", *"#-*+|<>![`•=")) and "://" not in text and not find_ids(text)
    return is_plain and len(text) <= _LONGEST_BARE and not text.endswith(tuple(".。;；,，:："))


def _numbered_level(line: str) -> int:
    if not (number := NUMBER.match(narrow(line.strip()))):
        return 0
    return 4 if number["inner"] else 3 if number["dotted"] and not number["dotted"].isdecimal() else 2
