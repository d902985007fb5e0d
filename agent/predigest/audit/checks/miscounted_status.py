"""count-mismatch: a tally in the status, such as "3 main, 2 adjacent", against the part that it names."""

import re
from collections.abc import Callable, Container, Iterator

from predigest.audit.checks.miscounted_lists import list_mismatch
from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief, Part
from predigest.audit.parsing.citations import cites_a_file
from predigest.audit.parsing.counts import NUMBER, value_of
from predigest.audit.parsing.lists import Listing, is_partial
from predigest.audit.parsing.new_papers import rows_of_new_lists
from predigest.audit.parsing.parts import increment_label
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.verifier.findings import as_caution

_CLAUSE = re.compile(rf"(?:(?! {lang.pattern('audit.list.and')} |\. | / )[^,;。·+()、])+")
_TALLIED = Part.MAIN | Part.ADJACENT | Part.NEW | Part.CARRIED | Part.SOURCES
_TIERS = Part.INCREMENTS | Part.MAIN | Part.ADJACENT


def miscounted_status(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """Which part a tally means is a guess, so each finding is a caution."""
    increments, right_counts = _increments(brief)
    rows_of = increments | {
        Part.NEW: _new_rows(brief),
        Part.CARRIED: _rows_under(Part.CARRIED, brief, lambda row: row.names_a_paper),
        Part.SOURCES: _rows_under(Part.SOURCES, brief, cites_a_file),
    }
    first_increment = min((head.number for head in increments[Part.MAIN]), default=0)
    for line in brief.lines:
        for part, stated, start in _tallies(line) if _sums_up(line, first_increment) else ():
            listing = Listing(line, tuple(rows_of[part]))
            if listing.rows and line not in listing.rows and stated not in right_counts.get(part, listing.sizes):
                yield as_caution(list_mismatch(brief, line, stated, start, listing))


def _sums_up(line: Line, first_increment: int) -> bool:
    """Whether it is of the status, or of any other part that comes before the increments and is no bookkeeping."""
    is_opening = line.number < first_increment and not line.within & (Part.BOOKKEEPING | Part.EARLIER)
    return (line.is_status or is_opening) and not line.leads_in


def _tallies(line: Line) -> Iterator[tuple[Part, int, int]]:
    """The part, the number and the place of each clause that holds those and nothing else of meaning."""
    for clause in _CLAUSE.finditer(_of_today(line.own_words)):
        numbers = NUMBER.findall(clause[0])
        part, *others = [part for part in _TALLIED if part.cue.search(clause[0])] or [Part.INCREMENTS]
        if len(numbers) == 1 and not others and _is_bare(clause[0], part):
            yield part, value_of(numbers[0]), clause.start()


def _of_today(text: str) -> str:
    """The text up to the first sentence that speaks of an earlier brief."""
    earlier = Part.EARLIER.cue.search(text)
    return text[: max(text.rfind(end, 0, earlier.start()) for end in (". ", "。")) + 1] if earlier else text


def _is_bare(clause: str, part: Part) -> bool:
    after_label = clause.rpartition(":")[2]
    rest = after_label if part.cue.search(after_label) else clause
    for words in (part.cue, NUMBER, lang.cue("audit.count.filler")):
        rest = words.sub(" ", rest)
    return bool(part.cue.search(clause)) and not any(map(str.isalnum, rest))


def _increments(brief: ParsedBrief) -> tuple[dict[Part, list[Line]], dict[Part, Container[int]]]:
    """The first lines of the main, of the adjacent and of all increments, and the counts that may be true of each."""
    heads = _heads(brief)
    main = [head for head in heads if _tier(head) is Part.MAIN]
    adjacent = [head for head in heads if _tier(head) is Part.ADJACENT]
    written = sum(increment.item.line >= main[0].number for increment in brief.increments) if main else 0
    most = max(len(main) + len(adjacent), written)
    # Where the main ones are not set apart from the rest, only a count above them all is surely wrong.
    fewest, most_main = (len(main), len(main)) if _are_set_apart(main, adjacent, brief) else (0, most)
    rows = {Part.MAIN: main, Part.ADJACENT: adjacent, Part.INCREMENTS: main and main + adjacent}
    return rows, {
        Part.MAIN: range(fewest, most_main + 1),
        Part.ADJACENT: {len(adjacent)},
        Part.INCREMENTS: range(fewest, most + 1),
    }


def _heads(brief: ParsedBrief) -> list[Line]:
    """The line that opens each increment. Those under one heading, such as (a) and (b), count as one."""
    starts = {increment.item.line for increment in brief.increments}
    heads = [line for line in brief.lines if line.number in starts or _is_heading_of_one(line)]
    above = set(heads)
    return [head for head in heads if above.isdisjoint(head.headings)]


def _is_heading_of_one(line: Line) -> bool:
    if line.kind != "heading" or line.within & (Part.DISPUTED | Part.BOOKKEEPING):
        return False
    return line.is_increment_heading or bool(line.headings and line.headings[-1].names & _TIERS and not line.names)


def _tier(head: Line) -> Part:
    """MAIN, ADJACENT or MORE, by its own label and else by the headings above it."""
    label = increment_label(head.text)
    if Part.ADJACENT.cue.search(label) or head.within & (Part.MAIN | Part.ADJACENT) == Part.ADJACENT:
        return Part.ADJACENT
    is_numbered = label or (head.kind == "heading" and head.text[:1].isdigit())
    return Part.MAIN if (is_numbered or head.within & _TIERS) and Part.MORE not in head.within else Part.MORE


def _are_set_apart(main: list[Line], adjacent: list[Line], brief: ParsedBrief) -> bool:
    """Whether these are surely all the main increments, and no others."""
    if len({head.headings for head in main}) != 1:
        return False
    if not (main[0].within & _TIERS or increment_label(main[0].text)):
        return False
    if adjacent or main[0].within & (Part.MAIN | Part.ADJACENT) == Part.MAIN:
        return True
    return not any(Part.ADJACENT.cue.search(line.text) for line in brief.lines)


def _new_rows(brief: ParsedBrief) -> list[Line]:
    """The first list of net-new ids, else the lines among the ids that list new ones or are tagged so."""
    for listing in brief.lists:
        rows = list(rows_of_new_lists([listing]))
        if any(row.names_a_paper for row in rows):
            return rows
    lines = dict.fromkeys(paper.line for paper in brief.new_papers if paper.is_listed)
    rows = [line for line in lines if line.is_closing or line.within & (Part.IDS | Part.NEW)]
    is_mixed = any(is_partial(row.text) or lang.cue("audit.new.denied").search(row.text) for row in rows)
    return [] if is_mixed else rows


def _rows_under(part: Part, brief: ParsedBrief, fits: Callable[[Line], bool]) -> list[Line]:
    """The list under the one heading of that part, if it is whole and every line of the part is a fitting row."""
    listings = [listing for listing in brief.lists if listing.lead.kind == "heading" and part in listing.lead.names]
    if len(listings) != 1 or listings[0].is_open_ended:
        return []
    heading, rows = listings[0].lead, list(listings[0].rows)
    is_whole = rows == [line for line in brief.lines if heading in line.headings]
    is_open = any(is_partial(line.text) for line in (heading, *rows))
    return rows if is_whole and not is_open and all(map(fits, rows)) else []
