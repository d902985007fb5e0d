"""The record that every check reads, and the one function that makes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from predigest.audit.parsing.citations import Citation, citations_in
from predigest.audit.parsing.counts import Count, counts_in
from predigest.audit.parsing.header import Header, header_of
from predigest.audit.parsing.ids import GivenId, ids_of
from predigest.audit.parsing.increments import ParsedIncrement, increments_of, items_of
from predigest.audit.parsing.lines import LONGEST_LINE, Line
from predigest.audit.parsing.lists import Listing, lists_of
from predigest.audit.parsing.new_papers import NewPaper, new_papers_of
from predigest.audit.parsing.structure import lines_of
from predigest.models.base import Language
from predigest.models.findings import Evidence, Finding, Kind
from predigest.models.notes import Item
from predigest.text import lang
from predigest.text.language import language_of
from predigest.text.markdown import parse
from predigest.text.sentences import without_struck_sentences
from predigest.verifier.findings import finding
from predigest.workspace.files.decoding import BRIEF_MARK


@dataclass(frozen=True)
class ParsedBrief:
    """A brief by anyone, as far as code can read it."""

    path: str
    text: str
    language: Language
    is_ours: bool
    """predigest wrote it."""
    header: Header
    lines: tuple[Line, ...]
    """Each knows the parts of the brief that it stands in."""
    line_at: Mapping[int, Line]
    increments: tuple[ParsedIncrement, ...]
    increment_at: Mapping[int, ParsedIncrement]
    """By the number of any of its lines."""
    items: tuple[Item, ...]
    """The increments and the bookkeeping as a note's items, without the parts that report others' faults."""
    lists: tuple[Listing, ...]
    counts: Mapping[Line, tuple[Count, ...]]
    """Those outside the increments, where a count is of the brief itself and not of a paper's contents."""
    citations: tuple[Citation, ...]
    ids: tuple[GivenId, ...]
    new_papers: tuple[NewPaper, ...]

    def place(self, line: Line) -> Evidence:
        return Evidence(path=self.path, line=line.number, quote=line.raw.strip())

    def finding(self, kind: Kind, reason: str, line: Line, *against: Evidence, **facts: Any) -> Finding:
        """A finding at one of its lines. `reason` is a key of `[finding]` in the messages, and `facts` fill it in."""
        return finding(kind, reason, self.place(line), *against, **facts)


def parse_brief(path: str, text: str) -> ParsedBrief:
    raws = [raw[:LONGEST_LINE] for raw in text.split("\n")]
    blocks = parse(without_struck_sentences("\n".join(raws))).blocks
    lines = lines_of(blocks, raws)
    line_at = {line.number: line for line in lines}
    items = items_of(path, blocks, line_at)
    increments = increments_of(items, line_at)
    increment_at = {line.number: increment for increment in increments for line in increment.lines}
    outside = [line for line in lines if line.number not in increment_at]
    counts = {line: tuple(counts_in(line.own_words)) for line in outside if not line.is_increment_heading}
    lists = tuple(lists_of(lines))
    return ParsedBrief(
        path=path,
        text=text,
        language=_language(text, outside),
        is_ours=f"\n{BRIEF_MARK}" in f"\n{text}",
        header=header_of(path.rpartition("/")[2], lines),
        lines=lines,
        line_at=line_at,
        increments=increments,
        increment_at=increment_at,
        items=items,
        lists=lists,
        counts={line: stated for line, stated in counts.items() if stated},
        citations=_citations(lines),
        ids=ids_of(lines, lists),
        new_papers=tuple(new_papers_of(lines, lists, increment_at)),
    )


def _language(text: str, outside: Sequence[Line]) -> Language:
    """That of its own headings where it has enough, since its increments may quote another language at length."""
    headings = [line.text for line in outside if line.kind == "heading"]
    return language_of(" ".join(headings) if len(headings) > 2 else text[:20_000])


def _citations(lines: Sequence[Line]) -> tuple[Citation, ...]:
    own = (line for line in lines if not line.is_attributed and not lang.cue("audit.discovery").match(line.text))
    return tuple(citation for line in own for citation in citations_in(line))
