"""What a brief gives or counts as an arXiv id, whether or not it is one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from predigest.audit.parsing.lines import Line
from predigest.audit.parsing.lists import Listing
from predigest.audit.parsing.new_papers import new_within, rows_of_new_lists
from predigest.audit.parsing.parts import ID_SHAPED, Part
from predigest.text import lang
from predigest.text.ids import find_ids, id_like, other_ids

_MIXED = r"(?=\w{0,9}[0-9]\w{0,9}[0-9A-Z])(?=\w{0,9}[a-z][0-9A-Z])"
_OPENS_WITH_CODE = re.compile(rf"\W{{0,4}}(?:[0-9]{{1,3}}\W{{1,3}})?({_MIXED}[A-Za-z0-9]{{10}})\b", re.ASCII)
"""Ten mixed letters and digits, as OpenReview's ids are, after the row's own number if it has one."""


@dataclass(frozen=True)
class GivenId:
    line: Line
    id: str
    is_sure: bool = True
    """It has the mark or the shape of an arXiv id. Otherwise it only stands in a list of them."""


def ids_of(lines: Sequence[Line], lists: Sequence[Listing]) -> tuple[GivenId, ...]:
    """Each id once, where it first stands."""
    found = [given for line in lines for given in _in_line(line)]
    rows = [row for listing in lists if _lists_ids(listing.lead) for row in listing.rows if row.kind != "heading"]
    for row in (*rows, *rows_of_new_lists(lists)):
        shaped = [GivenId(row, written) for written in ID_SHAPED.findall(row.own_words)]
        # Beside a row's arXiv id, another site's is that paper's second identifier.
        found += shaped or _of_other_sites(row, row.own_words)
    first: dict[str, GivenId] = {}
    for given in sorted(found, key=lambda given: given.line.number):
        first.setdefault(given.id, given)
    return tuple(first.values())


def _in_line(line: Line) -> Iterator[GivenId]:
    """Whatever follows "arXiv:", has an id's full shape beside a real id, or is listed as a new id."""
    text = line.own_words
    yield from (GivenId(line, mention.id) for mention in id_like(text))
    if find_ids(text):
        yield from (GivenId(line, written) for written in ID_SHAPED.findall(text) if len(written) == len("2501.00001"))
    for listed in new_within(line):
        yield from (GivenId(line, written) for written in ID_SHAPED.findall(listed))
        yield from _of_other_sites(line, listed)


def _lists_ids(lead: Line) -> bool:
    return Part.IDS in lead.names and not lang.cue("audit.ids.not_counted").search(lead.text)


def _of_other_sites(line: Line, text: str) -> list[GivenId]:
    """The DOIs and OpenReview ids in the text, if its line counts them among arXiv's."""
    is_among_ids = Part.IDS in line.within or Part.IDS.cue.search(line.text)
    if not is_among_ids or lang.cue("audit.ids.not_counted").search(line.text):
        return []
    foreign = [identifier.partition(":")[2] for identifier in other_ids(text)]
    if code := _OPENS_WITH_CODE.match(text):
        foreign.append(code[1])
    return [GivenId(line, identifier, is_sure=False) for identifier in foreign]
