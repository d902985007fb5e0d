"""count-mismatch: a count in a heading or a lead-in, against the list that it counts."""

import re
from collections.abc import Iterator, Sequence

from predigest.audit import wording
from predigest.audit.citations import citations_in
from predigest.audit.counts import NUMBER, Count, counts_in, value_of
from predigest.audit.lines import REMARK, Line
from predigest.audit.lists import list_below
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.ids import find_ids
from predigest.verifier.findings import as_caution, side


def miscounted_lists(brief: Subject) -> Iterator[Finding]:
    for place, lead in enumerate(brief.lines):
        is_caption = lead.kind == "text" and not lead.names_a_paper and len(lead.text) < 100
        if not (lead.leads_in or is_caption) or lead.number in brief.entry_lines or lead.is_entry_heading or place == 0:
            continue
        counts = list(counts_in(lead.text))
        rows = list_below(brief.lines, place) if counts else []
        rows = [row for row in rows if not wording.TOTAL_ROW.match(row.text.lstrip("| "))]
        if not rows or wording.PARTIAL.search(lead.text):
            continue
        is_label = lead.is_closing and counts[-1].end == len(lead.text)
        if not (lead.leads_in or is_label or rows[0].kind == "row"):
            continue
        # "12 new cards, 3 on topic:" lists the three.
        stated = {*map(value_of, NUMBER.findall(lead.text, counts[0].start)), sum(count.value for count in counts)}
        count = next((count for count in counts if _counts_these(count, lead, rows)), None)
        if count and stated.isdisjoint(sizes_of(rows) | _whole_section(brief, lead)):
            found = mismatch(brief, lead, count.value, count.start, rows)
            # One count, right above one marked list or table, leaves nothing to guess.
            is_exact = len(counts) == 1 and lead.leads_in and rows[0].kind != "text"
            yield found if is_exact else as_caution(found)


def _counts_these(count: Count, lead: Line, rows: Sequence[Line]) -> bool:
    """Whether the rows are of the kind that is counted, and are given as all of them."""
    if any(wording.AND_MORE.search(row.text) for row in rows) and not all(row.names_a_paper for row in rows):
        return False
    if lead.kind != "heading" and re.search(r"[;。]|[,.] \D", REMARK.sub("", lead.text[count.end : -1])):
        return False
    if count.counted == "things" and lead.text.endswith((".", "。")):
        return False
    if count.counted == "files":
        return 2 * sum(any(citations_in(row)) for row in rows) > len(rows)
    if count.counted == "papers":
        return rows[0].kind in ("row", "heading") or 2 * sum(row.names_a_paper for row in rows) > len(rows)
    return True


def sizes_of(rows: Sequence[Line]) -> set[int]:
    """Its rows, or what they hold where a row holds several."""
    ids = {mention.id for row in rows for mention in find_ids(row.text)}
    files = {citation.name for row in rows for citation in citations_in(row)}
    is_open = rows[0].kind == "bullet" and any(wording.AND_MORE.search(row.text) for row in rows)
    return {len(held) for held in (ids, files) if len(held) > len(rows) or (is_open and held)} | {len(rows)}


def _whole_section(brief: Subject, lead: Line) -> set[int]:
    """A heading may count what stands in several lists below it."""
    below = [line for line in brief.lines if lead in line.headings]
    if not any(line.leads_in for line in below) or brief.entry_lines.intersection(line.number for line in below):
        return set()
    rows = [line for line in below if line.kind == "row" or (line.kind == "bullet" and not line.leads_in)]
    return {len(rows), len({mention.id for line in below for mention in find_ids(line.text)})} - {0}


def mismatch(brief: Subject, line: Line, stated: int, start: int, rows: Sequence[Line]) -> Finding:
    numbers = {"words": str(stated), "expected": str(max(sizes_of(rows))), "name": str(rows[0].number)}
    return brief.fault("count-mismatch", "count-of-list", line, said=side(line.text, None, start, start), **numbers)
