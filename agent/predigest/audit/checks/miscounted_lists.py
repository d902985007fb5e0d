"""count-mismatch: a count in a heading or a lead-in, against the list below it."""

import re
from collections.abc import Iterator, Sequence

from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief
from predigest.audit.parsing.citations import cites_a_file
from predigest.audit.parsing.counts import NUMBER, Count, value_of
from predigest.audit.parsing.lists import Listing, ids_in, is_partial
from predigest.audit.parsing.parts import without_brackets
from predigest.models.findings import Finding
from predigest.verifier.findings import as_caution, side

_NEXT_CLAUSE = re.compile(r"[;。]|[,.] \D")


def miscounted_lists(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    for listing in brief.lists:
        lead, counts = listing.lead, brief.counts.get(listing.lead, ())
        count = next((count for count in counts if _is_of(count, listing)), None)
        if count is None or not _is_whole(listing):
            continue
        if _stated(lead, counts).isdisjoint(listing.sizes | _section_sizes(lead, brief)):
            found = list_mismatch(brief, lead, count.value, count.start, listing)
            # One count, right above one marked list or table, leaves nothing to guess.
            is_exact = len(counts) == 1 and lead.leads_in and listing.rows[0].kind != "text"
            yield found if is_exact else as_caution(found)


def list_mismatch(brief: ParsedBrief, line: Line, stated: int, start: int, listing: Listing) -> Finding:
    facts = {"words": str(stated), "expected": str(max(listing.sizes)), "name": str(listing.rows[0].number)}
    return brief.finding("count-mismatch", "count-of-list", line, said=side(line.text, None, start, start), **facts)


def _is_of(count: Count, listing: Listing) -> bool:
    """Whether the count is in the clause that leads in to the list, and the rows are of the kind that it counts."""
    lead, rows = listing.lead, listing.rows
    if lead.kind != "heading" and _NEXT_CLAUSE.search(without_brackets(lead.text[count.end : -1])):
        return False
    if count.counted == "files":
        return 2 * sum(map(cites_a_file, rows)) > len(rows)
    if count.counted == "papers":
        return rows[0].kind in ("row", "heading") or 2 * sum(row.names_a_paper for row in rows) > len(rows)
    return not lead.is_sentence


def _is_whole(listing: Listing) -> bool:
    """Whether the rows are given as all that is counted. A title counts the whole brief, and not its first list."""
    if listing.lead.is_title or is_partial(listing.lead.text):
        return False
    return not listing.is_open_ended or all(row.names_a_paper for row in listing.rows)


def _stated(lead: Line, counts: Sequence[Count]) -> set[int]:
    """Any number of the line may be the list's, or their sum: "12 new cards, 3 on topic:" lists the three."""
    return {*map(value_of, NUMBER.findall(lead.text, counts[0].start)), sum(count.value for count in counts)}


def _section_sizes(heading: Line, brief: ParsedBrief) -> set[int]:
    """A heading may count the increments below it, or the rows or the ids of several lists of bookkeeping."""
    if increments := sum(heading in increment.lines[0].headings for increment in brief.increments):
        return {increments}
    below = [line for line in brief.lines if heading in line.headings]
    rows = [line for line in below if line.kind in ("row", "bullet") and not line.leads_in]
    return {len(rows), len(ids_in(below))} - {0} if any(line.leads_in for line in below) else set()
