"""count-mismatch: a count in a heading, a lead-in or the status, against the list that it counts."""

import re
from collections.abc import Callable, Iterator, Sequence

from predigest.audit import wording
from predigest.audit.citations import citations_in
from predigest.audit.counts import NUMBER, Count, counts_in, value_of
from predigest.audit.lines import REMARK, Line
from predigest.audit.lists import list_below
from predigest.audit.net_new import called_new, new_lists
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.ids import find_ids
from predigest.text.language import Phrase
from predigest.verifier.sides import short_quote

_LISTED = Phrase(
    "{said} counts {stated}, and the list at line {at} has {found}",
    "{said}写的是 {stated}，而第 {at} 行起列出的是 {found}",
)
_CLAUSE = re.compile(r"(?:(?! and |\. )[^,;。·+()、])+")


def miscounted_lists(brief: Subject) -> Iterator[Finding]:
    yield from _announcements(brief)
    yield from _status(brief)


def _announcements(brief: Subject) -> Iterator[Finding]:
    for place, lead in enumerate(brief.lines):
        is_caption = lead.kind == "text" and not lead.names_a_paper and len(lead.text) < 100
        if not (lead.leads_in or is_caption) or lead.number in brief.entry_lines or lead.is_entry_heading or place == 0:
            continue
        counts = list(counts_in(lead.text))
        rows = list_below(brief.lines, place) if counts else []
        rows = [row for row in rows if not wording.TOTAL_ROW.match(row.text.lstrip("| "))]
        if not rows or wording.PARTIAL.search(lead.text) or (not lead.leads_in and rows[0].kind != "row"):
            continue
        # "12 new cards, 3 on topic:" lists the three.
        stated = {*map(value_of, NUMBER.findall(lead.text, counts[0].start)), sum(count.value for count in counts)}
        count = next((count for count in counts if _counts_these(count, lead, rows)), None)
        if count and stated.isdisjoint(_sizes(rows) | _whole_section(brief, lead)):
            yield _mismatch(brief, lead, count.value, count.start, rows)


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


def _sizes(rows: Sequence[Line]) -> set[int]:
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


def _status(brief: Subject) -> Iterator[Finding]:
    """ "3 main, 2 adjacent; net-new ids: 4", against the parts of those names."""
    lists = {wording.MAIN: _part(brief, wording.MAIN), wording.ADJACENT: _part(brief, wording.ADJACENT)}
    new_rows = [[listed.line for listed in rows] for rows in new_lists(brief)]
    lists[wording.NEW] = next((rows for rows in new_rows if any(row.names_a_paper for row in rows)), [])
    listing = [listed.line for listed in called_new(brief) if not listed.is_row and find_ids(listed.text)]
    if not lists[wording.NEW] and len(listing) == 1 and not wording.PARTIAL.search(listing[0].text):
        lists[wording.NEW] = [] if wording.NOT_NEW.search(listing[0].text) or not listing[0].headings[1:] else listing
    lists[wording.CARRIED] = _rows_under(brief, wording.CARRIED, lambda row: row.names_a_paper)
    lists[wording.CHECKED] = _rows_under(brief, wording.CHECKED, lambda row: any(citations_in(row)))
    for line in brief.lines:
        if not line.is_status or line.leads_in:
            continue
        for clause in _CLAUSE.finditer(_of_today(line.own_words)):
            numbers = NUMBER.findall(clause[0])
            cues = [cue for cue in lists if cue.search(clause[0])]
            if len(numbers) != 1 or len(cues) != 1 or not (rows := lists[cues[0]]) or not _is_tally(clause[0], cues[0]):
                continue
            stated = value_of(numbers[0])
            sizes = {len(rows)} if cues[0] in (wording.MAIN, wording.ADJACENT) else _sizes(rows)
            if stated not in sizes and line not in rows:
                yield _mismatch(brief, line, stated, clause.start(), rows)


def _of_today(text: str) -> str:
    """Up to the first sentence that speaks of an earlier brief."""
    earlier = wording.EARLIER.search(text)
    return text[: max(text.rfind(end, 0, earlier.start()) for end in (". ", "。")) + 1] if earlier else text


def _is_tally(clause: str, cue: re.Pattern[str]) -> bool:
    """Nothing but the number, the part's name and words for what is counted."""
    after_label = clause.rpartition(":")[2]
    rest = after_label if cue.search(after_label) else clause
    for words in (cue, NUMBER, wording.TALLY):
        rest = words.sub(" ", rest)
    return not any(map(str.isalnum, rest))


def _rows_under(brief: Subject, cue: re.Pattern[str], fits: Callable[[Line], bool]) -> list[Line]:
    """The list under the one heading that bears the name, if it is whole and every row is of the kind."""
    places = [place for place, line in enumerate(brief.lines) if line.kind == "heading" and cue.search(line.text)]
    if len(places) != 1:
        return []
    heading, rows = brief.lines[places[0]], list_below(brief.lines, places[0])
    is_whole = all(line in rows for line in brief.lines if heading in line.headings and not line.is_closing)
    is_open = any(wording.PARTIAL.search(line.text) or wording.AND_MORE.search(line.text) for line in (heading, *rows))
    return rows if is_whole and not is_open and all(map(fits, rows)) else []


def _part(brief: Subject, cue: re.Pattern[str]) -> list[Line]:
    """The increments under the one heading that bears the name. Plain "Increments" are the main ones."""
    headings = [line for line in brief.lines[1:] if line.kind == "heading" and line.number not in brief.entry_lines]
    parts = {
        line: _increments_under(brief, line) for line in headings if len(line.text) < 48 and not line.is_entry_heading
    }
    named = [rows for line, rows in parts.items() if rows and cue.search(line.text)]
    if not named and cue is wording.MAIN:
        plain = (line for line in parts if wording.INCREMENTS.search(line.text) and not wording.OTHER.search(line.text))
        named = [
            parts[line]
            for line in plain
            if parts[line] and not any(wording.ADJACENT.search(r.text) for r in parts[line])
        ]
    return named[0] if len(named) == 1 else []


def _increments_under(brief: Subject, heading: Line) -> list[Line]:
    """Its sub-headings, since (a) and (b) share one; where it has none, the entries of its list."""
    below = [line for line in brief.lines if line.headings[-1:] == (heading,)]
    starts = {entry.item.line for entry in brief.entries}
    if not any(heading in brief.line_at[start].headings for start in starts):
        return []
    return [line for line in below if line.kind == "heading"] or [line for line in below if line.number in starts]


def _mismatch(brief: Subject, line: Line, stated: int, start: int, rows: Sequence[Line]) -> Finding:
    said = short_quote(line.text, start, start)
    return brief.fault(
        "count-mismatch", _LISTED, line, said=said, stated=stated, found=max(_sizes(rows)), at=rows[0].number
    )
