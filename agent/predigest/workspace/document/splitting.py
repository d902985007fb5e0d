"""Cuts elements into listings. A paragraph may open with a numbered label in bold, or hold a paper on each line."""

import dataclasses
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from predigest.text.markdown.elements import Cell, Element, Kind, Run, lines_of
from predigest.text.markdown.inline import narrow
from predigest.text.markdown.marks import NUMBER
from predigest.workspace.document.parts import BOLD_LINE, Label, Listing, Part
from predigest.workspace.document.runs import TITLE_WORDS, text_of, word_count
from predigest.workspace.document.tables import table_parts
from predigest.workspace.document.titles import title_below_authors


def parts_of(elements: Sequence[Element]) -> list[Part]:
    parts: list[Part] = []
    for table, group in groupby(elements, lambda element: element.table):
        run = list(group)
        parts += table_parts(run) if table else (part for element in run for part in _split(element))
    return parts


def _split(element: Element) -> Sequence[Part]:
    if element.kind not in ("paragraph", "item"):
        return [Listing.of(element)]
    runs = [run for run in element.runs if run.text or run.link]
    bold = "".join(run.text for run in takewhile(lambda run: run.bold and not run.link, runs))
    if _has_section_number(bold):
        return [Label(text_of([Run(bold, element.line)]), element, BOLD_LINE), *_after_label(element, runs, bold)]
    return _paper_by_paper(element) if _may_hold_several(element, is_bold=bool(bold)) else [Listing.of(element)]


def _may_hold_several(element: Element, *, is_bold: bool) -> bool:
    """Whether several of its lines have links, or a linked line follows a bold opening."""
    linked_lines = {run.line for run in element.runs if "://" in run.link}
    return len(linked_lines) > 1 or (is_bold and bool(linked_lines - {element.line}))


def _has_section_number(text: str) -> bool:
    """Whether it opens with "§2", "(3)" or "2.7". A plain "2." numbers a paper as often."""
    number = NUMBER.match(narrow(text))
    return bool(number and (text[0] == "§" or number["inner"] or "." in (number["dotted"] or "")))


def _after_label(element: Element, runs: list[Run], label: str) -> list[Listing]:
    rest = element.source.split("**", 2)[-1].lstrip(" \t\n:：")
    line = element.line + element.source.count("\n", 0, len(element.source) - len(rest))
    after = [run for run in runs if not run.bold or run.text not in label]
    return [_listing(element, after, line, element.end_line, rest)] if rest else []


def _paper_by_paper(element: Element) -> list[Listing]:
    lines = [_listing(element, runs, runs[0].line, runs[-1].line, "") for runs in lines_of(element.runs)]
    starts = _paper_starts(lines)
    if title_below_authors(element.runs):
        starts = sorted({*starts} - {1})
    is_wrapped_prose = any(line.text[:1].islower() and not line.title.is_marked for line in lines)
    if len(starts) == 1 or is_wrapped_prose:
        return [Listing.of(element)]
    source = element.source.split("\n")
    listings = []
    for start, end in pairwise([*starts, len(lines)]):
        first, last = lines[start].head.line, lines[end - 1].head.end_line
        runs = [run for line in lines[start:end] for run in (*line.runs, Run("\n", line.head.end_line))]
        text = "\n".join(source[first - element.line : last - element.line + 1]).strip()
        listings.append(_listing(element, runs, first, last, text, "paragraph" if start else element.kind))
    return listings


def _paper_starts(lines: list[Listing]) -> list[int]:
    """The lines that open a listing: the first, and each whose title is marked as the last title is."""
    titled = [n for n, line in enumerate(lines) if line.title.is_marked and word_count(line.title.text) >= TITLE_WORDS]
    opens = [n for n in titled if bool(lines[n].title.link) == bool(lines[titled[-1]].title.link)]
    first_is_label = not lines[0].cites and opens[:1] == [1] and (len(opens) > 1 or titled[0] != 0)
    return [0, *(opens if first_is_label else opens[1:])]


def _listing(whole: Element, runs: list[Run], line: int, end: int, source: str, kind: Kind = "paragraph") -> Listing:
    return Listing.of(dataclasses.replace(whole, kind=kind, line=line, end_line=end, cells=[Cell(runs)], source=source))
