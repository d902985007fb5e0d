"""The lists of a brief: those below a heading or a lead-in, and those within a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from predigest.audit.parsing.citations import citations_in
from predigest.audit.parsing.lines import Line
from predigest.audit.parsing.parts import Part, without_brackets
from predigest.text import lang
from predigest.text.ids import find_ids

_ELLIPSES = ("…", "...")
_BRACKETED = r"\((?P<bracketed>(?:[^()]|\([^()]{0,200}\))*+)\)"
_TO_THE_END = r"[:—] ?(?P<rest>(?:[^;。.]|\.(?! |$))*+)"
_INLINE_LIST = re.compile(rf"[^0-9(:,;。.]{{0,16}}?(?:{_BRACKETED}|{_TO_THE_END})")
_AND = lang.pattern("audit.list.and")
_SEPARATOR = re.compile(rf" ?([,、/+;]) ?(?:{_AND} )?| {_AND} | - ")


@dataclass(frozen=True)
class Listing:
    """A list, a table or a run of sub-headings, with the line that introduces it."""

    lead: Line
    rows: tuple[Line, ...]
    """At least one. Nested entries, a table's head and a row of totals are left out."""

    @property
    def is_open_ended(self) -> bool:
        """Whether a row stands for several more."""
        more = lang.cue("audit.list.and_more")
        return any(row.text.startswith(_ELLIPSES) or more.search(row.text) for row in self.rows)

    @property
    def sizes(self) -> set[int]:
        """The counts that are true of it: that of its rows, and that of its ids or files where a row holds several."""
        files = {citation.name for row in self.rows for citation in citations_in(row)}
        fewest = 1 if self.is_open_ended else len(self.rows)
        return {len(self.rows)} | {len(held) for held in (ids_in(self.rows), files) if len(held) >= fewest}


def ids_in(lines: Sequence[Line]) -> set[str]:
    return {mention.id for line in lines for mention in find_ids(line.text)}


def lists_of(lines: Sequence[Line]) -> Iterator[Listing]:
    """Every list that a heading, a line that ends in a colon, or a caption introduces."""
    for place, lead in enumerate(lines[:-1]):
        introduces = lead.leads_in or _is_caption(lead, lines[place + 1])
        if introduces and (rows := tuple(filter(_is_counted, _introduced_by(lead, lines[place + 1 :])))):
            yield Listing(lead, rows)


def _is_counted(row: Line) -> bool:
    """A row that was struck out is empty by now."""
    text = row.text.strip("| ")
    return bool(text) and not lang.cue("audit.list.total_row").match(text)


def _introduced_by(lead: Line, following: Sequence[Line]) -> list[Line]:
    if lead.kind == "heading":
        return _under_heading(lead, following)
    if lead.kind == "bullet":
        return _first_list(list(takewhile(lambda line: _nested_in(line, lead), following)))
    return _first_list(following)


def _is_caption(line: Line, following: Line) -> bool:
    """Whether a short line with no colon stands over a table, or is a label such as "Net-new (2)"."""
    if line.kind != "text" or line.names_a_paper or len(line.text) >= 100:
        return False
    return following.kind == "row" or line.is_closing or (Part.NEW in line.names and not line.is_sentence)


def _under_heading(heading: Line, following: Sequence[Line]) -> list[Line]:
    """Its sub-headings, unless a list comes before them. A list may follow one sentence of introduction."""
    below = list(takewhile(lambda line: heading in line.headings or heading.is_title, following))
    opening = list(takewhile(lambda line: line.kind != "heading", below))
    if len(opening) < len(below) and all(map(_is_prose, opening[:3])):
        parent = below[len(opening)].headings
        return [line for line in below if line.kind == "heading" and line.headings == parent]
    is_introduced = len(opening) > 1 and _is_prose(opening[0]) and opening[1].kind != "text"
    return _first_list(opening[1:] if is_introduced else opening)


def _nested_in(line: Line, bullet: Line) -> bool:
    return line.kind != "heading" and line.depth > bullet.depth


def _first_list(lines: Sequence[Line]) -> list[Line]:
    """The entries of the list or table that the lines start with."""
    if not lines:
        return []
    first = lines[0]
    if first.kind == "bullet":
        run = takewhile(lambda line: line.kind == "bullet" or _nested_in(line, first), lines)
        return [line for line in run if line.depth <= first.depth]
    rows = _unbroken(lines)
    return rows if first.kind == "row" else _table_without_bars(rows)


def _unbroken(lines: Sequence[Line]) -> list[Line]:
    """The opening lines that are of one kind and have no gap between them."""
    run: list[Line] = []
    for number, line in enumerate(lines, lines[0].number):
        if line.number != number or line.kind != lines[0].kind or line.leads_in:
            break
        run.append(line)
    return run


def _table_without_bars(lines: list[Line]) -> list[Line]:
    """Bare lines are rows only if most of them hold a paper, a file or a number. The table's head holds none."""
    rows = lines if all(map(_looks_like_row, lines[:1])) else lines[1:]
    return rows if 2 * sum(map(_looks_like_row, rows)) > len(rows) else []


def _looks_like_row(line: Line) -> bool:
    return line.names_a_paper or line.text[:1].isdigit() or line.opens_with_file


def _is_prose(line: Line) -> bool:
    return line.kind == "text" and not line.leads_in


def is_partial(text: str) -> bool:
    """Whether the words mark a list as only some of the whole."""
    return any(ellipsis in text for ellipsis in _ELLIPSES) or bool(lang.cue("audit.list.partial").search(text))


def inline_list(text: str) -> str:
    """What stands in the brackets, or after the colon, that come within a word or two of the text's start."""
    found = _INLINE_LIST.match(text)
    return found["bracketed"] or found["rest"] or "" if found else ""


def members_of(text: str) -> list[str]:
    """The members of that inline list, if it is whole and has one kind of separator."""
    if not (listed := inline_list(text)):
        return []
    bare = without_brackets(listed)
    if is_partial(text.partition(listed)[0] + bare) or len(set(_SEPARATOR.findall(bare)) - {""}) > 1:
        return []
    members = (member.strip(" -") for member in _SEPARATOR.split(bare)[::2])
    return list(filter(None, members))
