"""count-mismatch: a tally in the status, against the part of the brief that it names."""

import re
from collections.abc import Callable, Container, Iterator

from predigest.audit import wording
from predigest.audit.citations import citations_in
from predigest.audit.count_lists import mismatch, sizes_of
from predigest.audit.counts import NUMBER, value_of
from predigest.audit.lines import Line
from predigest.audit.lists import list_below
from predigest.audit.net_new import called_new, is_marked, new_lists
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.ids import find_ids
from predigest.verifier.findings import as_caution
from predigest.workspace.notes.labels import ENTRY_LABEL

_CLAUSE = re.compile(r"(?:(?! and |\. | / )[^,;。·+()、])+")
_NUMBERED = re.compile(r"[0-9]{1,2}[.、)](?![0-9])")

Tally = tuple[list[Line], Container[int]]
"""A part's rows, and the counts that are true of it."""


def miscounted_status(brief: Subject) -> Iterator[Finding]:
    """ "3 main, 2 adjacent; net-new ids: 4", against the parts of those names. Which part is meant is a guess."""
    lists = {
        wording.NEW: _new_rows(brief),
        wording.CARRIED: _rows_under(brief, wording.CARRIED, lambda row: row.names_a_paper),
        wording.CHECKED: _rows_under(brief, wording.CHECKED, lambda row: any(citations_in(row))),
    }
    tallies = _increments(brief) | {cue: (rows, sizes_of(rows)) for cue, rows in lists.items() if rows}
    for line in _summing_up(brief):
        for clause in _CLAUSE.finditer(_of_today(line.own_words)):
            numbers = NUMBER.findall(clause[0])
            cues = [cue for cue in (wording.MAIN, wording.ADJACENT, *lists) if cue.search(clause[0])]
            cues = cues or [wording.INCREMENTS]
            if len(numbers) == len(cues) == 1 and cues[0] in tallies and _is_tally(clause[0], cues[0]):
                (rows, sizes), stated = tallies[cues[0]], value_of(numbers[0])
                if rows and stated not in sizes and line not in rows:
                    yield as_caution(mismatch(brief, line, stated, clause.start(), rows))


def _summing_up(brief: Subject) -> Iterator[Line]:
    """The status, and what the brief's first part says of its increments, whatever that part is called."""
    first = next((line for line in brief.lines[1:] if line.kind == "heading"), None)
    is_opening = first and not (first.is_bookkeeping or first.is_entry_heading or wording.EARLIER.search(first.text))
    for line in brief.lines:
        opens = is_opening and line.headings[-1:] == (first,) and wording.INCREMENTS.search(line.text)
        if (line.is_status or opens) and not line.leads_in:
            yield line


def _increments(brief: Subject) -> dict[re.Pattern[str], Tally]:
    """With no heading over a part, its increments are told by their own numbering."""
    heads = [line for line in brief.lines[1:] if line.kind == "heading" and not line.is_attributed]
    labels = {line: label[0] for line in heads if (label := ENTRY_LABEL.match(line.text.replace("|", " ")))}
    labelled = {
        line: " ".join([label, *(heading.text for heading in line.headings[1:])])
        for line, label in labels.items()
        if not any(heading.is_bookkeeping or heading in labels for heading in line.headings)
    }
    adjacent = _part(brief, wording.ADJACENT) or [line for line in labelled if wording.ADJACENT.search(labels[line])]
    main = _part(brief, wording.MAIN)
    is_exact = bool(main)
    if not main:
        main = [line for line, label in labelled.items() if not wording.OTHER.search(label)]
        has_others = any(wording.ADJACENT.search(line.text) for line in brief.lines) and not adjacent
        is_exact = bool(main) and not has_others and len({line.headings for line in main}) == 1
        main = main or [line for line in heads if line.number in brief.entry_lines and _NUMBERED.match(line.text)]
    written = sum(entry.item.line >= row.number for entry in brief.entries for row in main[:1])
    # Where the main ones are not set apart from the rest, only a count above them all is surely wrong.
    fewest, most = len(main) * is_exact, max(len(main) + len(adjacent), written)
    return {
        wording.MAIN: (main, {len(main)} if is_exact else range(most + 1)),
        wording.ADJACENT: (adjacent, {len(adjacent)}),
        wording.INCREMENTS: (main and main + adjacent, range(fewest, most + 1)),
    }


def _new_rows(brief: Subject) -> list[Line]:
    """The list of net-new ids, else the one line that lists them, else the ids that are marked as new."""
    for rows in new_lists(brief):
        if any(listed.line.names_a_paper for listed in rows):
            return [listed.line for listed in rows]
    listing = [listed.line for listed in called_new(brief) if not listed.is_row and find_ids(listed.text)]
    if len(listing) == 1 and not wording.PARTIAL.search(listing[0].text):
        return [] if wording.NOT_NEW.search(listing[0].text) or not listing[0].headings[1:] else listing
    return [line for line in brief.lines if line.is_among_ids and line.names_a_paper and is_marked(brief, line)]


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
    return bool(cue.search(clause)) and not any(map(str.isalnum, rest))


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
