"""From the shared parse to a brief's lines: the headings that only a brief has, and what stands under each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from predigest.audit.parsing.counts import counts_in
from predigest.audit.parsing.lines import Line, readable
from predigest.audit.parsing.parts import Part, increment_label, parts_named, without_brackets
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.headings import CHAPTER, MINOR, TITLE, heading_level, with_unmarked_headings
from predigest.text.markdown.inline import narrow
from predigest.workspace.notes.labels import PROVENANCE, field_of, is_aside_title, is_generic_title, split_label
from predigest.workspace.notes.readers.markdown.titles import may_be_title

_OF_INCREMENTS = Part.INCREMENTS | Part.ADJACENT
_CHAPTERS = _OF_INCREMENTS | Part.STATUS | Part.DISPUTED | Part.IDS | Part.NEW | Part.CARRIED | Part.SOURCES
"""The parts whose bare name is a heading in a brief that marks none."""
_LONGEST_HEADING = 80


def lines_of(blocks: Sequence[Block], raws: Sequence[str]) -> tuple[Line, ...]:
    """The lines that say something: no blank lines, code, comments or heads of tables. `raws` are all the file's."""
    is_flat = sum(block.kind == "heading" for block in blocks) <= 1
    lines = [line for block in with_unmarked_headings(blocks, _level) for line in _lines_in(block, raws)]
    return tuple(_nested(_with_title(_with_bare_headings(lines) if is_flat else lines)))


def _level(line: str) -> int:
    """As in any note, but a bold title may be followed by brackets or stars, and a bold label is no heading."""
    if not line.startswith(("**", "__")):
        return heading_level(line)
    bare = without_brackets(narrow(line)).rstrip(" ★")
    level = heading_level(bare)
    return 0 if level == MINOR and bare.rstrip("*_ ").endswith(":") else level


def _lines_in(block: Block, raws: Sequence[str]) -> Iterator[Line]:
    if block.kind == "table":
        yield from (Line(r.line, raws[r.line - 1], r.text, readable(r.text), "row", 0) for r in block.table.rows)
    elif block.kind != "code":
        first, *rest = block.lines()
        yield Line(first.line, raws[first.line - 1], first.text, readable(first.text), block.kind, block.depth)
        for later in rest:
            text = readable(later.text)
            is_wrapped = block.kind == "bullet" and not text.endswith(":")
            depth = block.depth + 2 if is_wrapped else later.depth
            yield Line(later.line, raws[later.line - 1], later.text, text, "text", depth)


def _with_bare_headings(lines: Sequence[Line]) -> list[Line]:
    """The lines of a brief that lost its markup, with its title, its parts and its increments' titles as headings."""
    found = [replace(line, kind="heading", depth=TITLE) if _is_phrase(line) else line for line in lines[:1]]
    titles, chapter = _bare_titles(lines), None
    for line in lines[1:]:
        if level := _bare_level(line, found[-1], chapter, line in titles):
            line = replace(line, kind="heading", depth=level)
        if line.kind == "heading" and line.depth <= CHAPTER:
            chapter = line
        found.append(line)
    return found


def _bare_titles(lines: Sequence[Line]) -> set[Line]:
    """Where nothing numbers the increments, the lines that are set as titles right above a source or an id."""
    if any(line.is_increment_heading for line in lines):
        return set()
    return {
        line
        for previous, line, following in zip(lines, lines[1:], lines[2:], strict=False)
        if line.kind == "text" and line.number > previous.number + 1 and not previous.raw[:1].isdigit()
        if field_of(split_label(following.text)[0]) in PROVENANCE and may_be_title(line.text)
    }


def _bare_level(line: Line, previous: Line, chapter: Line | None, is_title: bool) -> int:
    """The level of the line as a heading, or 0. "Net-new" and "Carried" stand inside a chapter of all the ids."""
    follows_gap = line.number > previous.number + 1
    above = parts_named(chapter.text) if chapter else Part.NONE
    if (follows_gap and _is_labelled_part(line, chapter)) or _is_bare_part(line, previous, follows_gap):
        is_inner = parts_named(line.text) & (Part.NEW | Part.CARRIED)
        return MINOR if is_inner and above & (Part.IDS | Part.NEW | Part.CARRIED) == Part.IDS else CHAPTER
    if is_title:
        return MINOR if above & _CHAPTERS and Part.STATUS not in above else CHAPTER
    return 0


def _is_phrase(line: Line) -> bool:
    """Whether it is a short line of text that is neither a sentence, a lead-in nor a file's name."""
    is_short_text = line.kind == "text" and 0 < len(line.text) <= _LONGEST_HEADING
    return is_short_text and not (line.is_sentence or line.leads_in or line.opens_with_file)


def _is_bare_part(line: Line, previous: Line, follows_gap: bool) -> bool:
    """Whether it is a part's name alone, and neither a tally in the status nor the head of a table without bars."""
    name = without_brackets(line.text)
    if not _is_phrase(line) or line.names_a_paper or not _names_a_chapter(name):
        return False
    if not follows_gap and previous.kind != "row" and any(counts_in(name)):
        return False
    is_table_head = previous.leads_in and previous.depth != TITLE and len(line.text.split()) > 2 and name == line.text
    return not is_table_head or Part.NEW in parts_named(name)


def _is_labelled_part(line: Line, chapter: Line | None) -> bool:
    """Whether it is a part's name and a colon, with no markup. After the first chapter, "Summary:" is a field."""
    name = without_brackets(line.text).removesuffix(":")
    is_plain_label = line.kind == "text" and line.body.endswith((":", "："))
    if not is_plain_label or any(map(str.isdigit, name)) or len(name.encode()) > 36:
        return False
    named = parts_named(name)
    if Part.STATUS in named:
        return chapter is None
    return _names_a_chapter(name) and (bool(named & (_OF_INCREMENTS | Part.IDS | Part.SOURCES)) or _is_of_ids(name))


def _names_a_chapter(name: str) -> bool:
    """Punctuation makes it a clause, unless that is part of the name, as in "TL;DR"."""
    if len(name.split()) > 5 or any(mark in Part.STATUS.cue.sub("", name) for mark in "。;:"):
        return False
    return bool(parts_named(name) & _CHAPTERS) or is_aside_title(name)


def _is_of_ids(label: str) -> bool:
    """Whether it is "Net-new ids", "Carried papers" or the like."""
    opens = lang.cue("audit.part.new", "audit.part.carried").match(label)
    return bool(opens and lang.cue("audit.ids.label").search(label))


def _with_title(lines: list[Line]) -> list[Line]:
    """The title is a heading at the very top that stands above all the others, or only names the occasion."""
    headings = [line for line in lines if line.kind == "heading"]
    if not headings or headings[0] not in lines[:3]:
        return lines
    first, *others = headings
    is_highest = all(first.depth < other.depth for other in others) and first.depth in (1, 2)
    is_title = first.depth == TITLE or is_highest or (first.depth == 1 and is_generic_title(first.text))
    return [replace(line, is_title=is_title) if line is first else line for line in lines]


def _nested(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines with their headings and the parts that they name."""
    above: list[Line] = []
    for line in lines:
        if line.kind == "heading":
            above = [heading for heading in above if _holds(heading, line)]
        line = replace(line, headings=tuple(above), names=_names(line, above))
        if above and _closes(line, above[-1]):
            above.pop()
            line = replace(line, headings=tuple(above), names=line.names | Part.BOOKKEEPING, is_closing=True)
        if line.is_closing or (line.kind == "heading" and not line.is_title):
            above.append(line)
        yield line


def _holds(heading: Line, later: Line) -> bool:
    """Increments may follow the status with no heading of their own, and are no part of it."""
    if heading.is_closing or (Part.STATUS in heading.names and increment_label(later.text)):
        return False
    return heading.depth < later.depth


def _names(line: Line, above: Sequence[Line]) -> Part:
    """Under another heading, "Summary" or "Source" is a field of an increment, and no part of the brief."""
    if line.kind == "row":
        return Part.NONE
    named = parts_named(line.text)
    return named & ~(Part.STATUS | Part.BOOKKEEPING) if named and above and field_of(line.text) else named


def _closes(line: Line, heading: Line) -> bool:
    """Whether it opens bookkeeping after the increments: a label for ids or sources, with a count or a list."""
    if line.kind != "text" or line.raw[:1].isspace() or line.is_attributed:
        return False
    label = line.text.partition(":")[0]
    if len(label) > 40 or not (_is_of_ids(label) or Part.SOURCES.cue.match(label)):
        return False
    if Part.BOOKKEEPING in heading.names:
        return heading.is_closing
    if line.leads_in:
        return not heading.names & _CHAPTERS
    return any(counts_in(line.text)) or len(find_ids(line.text)) > 1
