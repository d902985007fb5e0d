"""Splits a block that holds more than one thing."""

import dataclasses
from collections.abc import Iterator
from itertools import takewhile

from predigest.text.markdown.blocks import Block, Cell, Kind, Run, lines_of
from predigest.text.markdown.inline import narrow
from predigest.text.markdown.marks import NUMBER
from predigest.workspace.document.citations import TITLE_WORDS, text_of, word_count
from predigest.workspace.document.parts import BOLD_LINE, Label, Listing, Part


def split(block: Block) -> Iterator[Part]:
    """A paragraph may open with a numbered label in bold, or hold a paper on each line."""
    runs = [run for run in block.runs if run.text or run.link]
    bold = "".join(run.text for run in takewhile(lambda run: run.bold and not run.link, runs))
    number = NUMBER.match(narrow(bold)) if block.kind in ("paragraph", "item") else None
    linked_lines = {run.line for run in runs if "://" in run.link}
    if number and (bold[0] == "§" or number["inner"] or "." in (number["dotted"] or "")):
        yield Label(text_of([Run(bold, block.line)]), block, BOLD_LINE)
        rest = block.source.split("**", 2)[-1].lstrip(" \t\n:：")
        line = block.line + block.source.count("\n", 0, len(block.source) - len(rest))
        after = [run for run in runs if not run.bold or run.text not in bold]
        yield from [Listing.of(_part_of(block, after, line, block.end_line, rest))] if rest else ()
    elif block.kind in ("paragraph", "item") and (len(linked_lines) > 1 or (bold and linked_lines - {block.line})):
        yield from _paper_by_paper(block)
    else:
        yield Listing.of(block)


def _paper_by_paper(block: Block) -> Iterator[Listing]:
    source = block.source.split("\n")
    lines = [Listing.of(_part_of(block, runs, runs[0].line, runs[-1].line, "")) for runs in lines_of(block.runs)]
    titled = [n for n, line in enumerate(lines) if line.title.is_marked and word_count(line.title.text) >= TITLE_WORDS]
    opens = [n for n in titled if bool(lines[n].title.link) == bool(lines[titled[-1]].title.link)]
    is_labelled = not lines[0].cites and opens[:1] == [1] and (len(opens) > 1 or titled[0] != 0)
    starts = sorted({0, *(opens if is_labelled else opens[1:])})
    if len(starts) == 1 or any(line.text[:1].islower() and not line.title.is_marked for line in lines):
        yield Listing.of(block)
        return
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        first, last = lines[start].head.line, lines[end - 1].head.end_line
        runs = [run for line in lines[start:end] for run in (*line.runs, Run("\n", line.head.end_line))]
        text = "\n".join(source[first - block.line : last - block.line + 1]).strip()
        yield Listing.of(_part_of(block, runs, first, last, text, "paragraph" if start else block.kind))


def _part_of(block: Block, runs: list[Run], line: int, end_line: int, source: str, kind: Kind = "paragraph") -> Block:
    return dataclasses.replace(block, kind=kind, line=line, end_line=end_line, cells=[Cell(runs)], source=source)
