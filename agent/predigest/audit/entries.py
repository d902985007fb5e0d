"""A brief's increments, among the items that the reader of notes finds in it."""

import itertools
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.citations import citations_in
from predigest.audit.lines import LONGEST_LINE, QUOTATION, REMARK, Line
from predigest.models.notes import Item, Sentence
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import narrow
from predigest.workspace.notes.headings import FLAT_TITLE
from predigest.workspace.notes.sources import sentences_of, title_sentence

_LEAD_IN = re.compile(r"^[^:]{0,40}:")


class Entry(NamedTuple):
    item: Item
    lines: list[Line]
    sentences: list[Sentence]
    """What the brief says of it in its own words, the title first."""


def with_plain_parts(text: str, lines: Sequence[Line]) -> str:
    """The text with marks on its flattened headings, and one name for all bookkeeping. Every line keeps its number.

    Knowing that a file is a brief tells more of its parts than the reader of notes may assume.
    """
    raws = [raw[:LONGEST_LINE] for raw in text.split("\n")]
    is_flat = all(line.depth >= FLAT_TITLE for line in lines[1:] if line.kind == "heading")
    # A part ends at a deeper heading that it does not hold, which marks can only say by giving both one level.
    pairs = itertools.pairwise(line for line in lines if line.kind == "heading")
    depths = {line: after.depth for line, after in pairs if after.depth > line.depth and line not in after.headings}
    for line in lines:
        if line.kind == "heading" and (is_flat or line.depth < FLAT_TITLE):
            depth = depths.get(line, line.depth)
            marks = "#" * (depth - FLAT_TITLE + 1 if depth >= FLAT_TITLE else depth)
            if line.is_bookkeeping:
                raws[line.number - 1] = f"{marks} Status"
            elif line.text.isupper() and wording.INCREMENTS.search(line.text) and not line.is_entry_heading:
                raws[line.number - 1] = f"{marks} {line.text.capitalize()}"
            elif line.depth >= FLAT_TITLE:
                raws[line.number - 1] = f"{marks} {re.sub('^[①-⑳]', '', line.raw.strip())}"
        elif line.is_closing:
            raws[line.number - 1] = "## Status" if is_flat else f"{'#' * min(line.headings[-1].depth, 6)} Status"
    return "\n".join(raws)


def entries_of(items: Sequence[Item], line_at: Mapping[int, Line]) -> list[Entry]:
    """In a brief with parts, what stands in the header or under bookkeeping is none."""
    has_parts = any(len(line.headings) > 1 for line in line_at.values())

    def is_increment(item: Item) -> bool:
        line = line_at[item.line]
        is_header = len(line.headings) < 2 and (line.is_status or line.number == 1) and not item.arxiv_id
        return not (has_parts and (is_header or any(heading.is_bookkeeping for heading in line.headings[-1:])))

    return [_entry(item, line_at) for item in items if item.role == "entry" and is_increment(item)]


def is_own(sentence: Sentence, line: Line | None) -> bool:
    """Neither quoted nor in a part that reports others' faults."""
    if line is None or line.is_attributed or line.raw.lstrip().startswith(">"):
        return False
    quotations = QUOTATION.findall(line.text)
    beside = _LEAD_IN.sub("", REMARK.sub("", line.own_words))
    core = narrow(sentence.text).strip('“”"「」 ')
    return not quotations or (any(map(str.isalnum, beside)) and not any(core in quotation for quotation in quotations))


def _entry(item: Item, line_at: Mapping[int, Line]) -> Entry:
    passages = (item.heading, *item.passages, *item.remarks)
    first = min(passage.line for passage in passages)
    last = max(passage.line + passage.text.count("\n") for passage in passages)
    # The field that gives the id is no passage, and may come last.
    if line_at[item.line].kind == "heading" and (after := line_at.get(last + 1)) and _is_id_field(after, item):
        last += 1
    lines = [line_at[number] for number in range(first, last + 1) if number in line_at]
    own = [sentence for sentence in sentences_of(item) if is_own(sentence, line_at.get(sentence.line))]
    return Entry(item.model_copy(update={"arxiv_id": _own_id(item, lines)}), lines, [title_sentence(item), *own])


def _is_id_field(line: Line, item: Item) -> bool:
    return line.kind != "heading" and not line.is_closing and bool(item.arxiv_id and item.arxiv_id in line.raw)


def _own_id(item: Item, lines: Sequence[Line]) -> str | None:
    """Not one that it only quotes. Where it declares none, the id beside its cited note."""
    if item.arxiv_id and not any(item.arxiv_id in line.text and item.arxiv_id not in line.own_words for line in lines):
        return item.arxiv_id
    beside = {mention.id for line in lines if any(citations_in(line)) for mention in find_ids(line.own_words)}
    is_declared = any(item.arxiv_id and item.arxiv_id in line.own_words for line in lines)
    return item.arxiv_id if is_declared else beside.pop() if len(beside) == 1 else None
