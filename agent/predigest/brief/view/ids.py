"""The brief's list of citable ids: the new ones, and the "carried" ones, which were known before today."""

from typing import NamedTuple

from predigest.brief.view.places import LISTED_ROWS, in_document
from predigest.messages import Words
from predigest.models.brief import Brief, Carried


class Id(NamedTuple):
    id: str
    name: str
    """Empty for a carried id of which nothing but the id is known."""
    number: int = 0
    """Of its increment."""
    known_from: str = ""
    """For a carried id: its place in the document, or its earlier brief."""


class IdList(NamedTuple):
    heading: str
    named: tuple[Id, ...]
    rest_label: str
    rest: tuple[Id, ...]
    """Those that share one line."""


class Ids(NamedTuple):
    new: IdList | None
    carried: IdList | None
    other: tuple[Id, ...]
    """DOIs and the like, which are not counted."""


def ids_of(brief: Brief, words: Words) -> Ids | None:
    other = tuple(Id(words.listed(i.other_ids), i.name or i.title) for i in brief.increments if i.other_ids)
    ids = Ids(_new(brief, words), _carried(brief, words), other)
    return ids if any(ids) else None


def _new(brief: Brief, words: Words) -> IdList | None:
    named: list[Id] = []
    rest: list[Id] = []
    for increment in brief.increments:
        if increment.novelty == "new" and increment.arxiv_id:
            row = Id(increment.arxiv_id, increment.name or increment.title, increment.number)
            (rest if increment.tier == "more" else named).append(row)
    heading = words.say("brief.ids-new", count=len(named) + len(rest))
    return IdList(heading, tuple(named), words.say("brief.tier-more"), tuple(rest)) if named or rest else None


def _carried(brief: Brief, words: Words) -> IdList | None:
    """An id that the document could use comes first, and always gets a line."""
    if not (carried := sorted((c for c in brief.carried if c.arxiv_id), key=lambda c: not c.id_offered)):
        return None
    room = max(LISTED_ROWS, sum(entry.id_offered for entry in carried))
    rows = tuple(_carried_id(brief, entry, words) for entry in carried)
    heading = words.say("brief.ids-carried", count=len(rows))
    return IdList(heading, rows[:room], words.say("brief.and-more", count=len(rows[room:])), rows[room:])


def _carried_id(brief: Brief, carried: Carried, words: Words) -> Id:
    place = in_document(brief, carried.path, carried.line, carried.section)
    known_from = [
        words.say(f"brief.carried-{carried.novelty}", place=place, date=carried.first_reported),
        words.say("brief.id-offered") if carried.id_offered else None,
    ]
    name = "" if carried.title == carried.arxiv_id else carried.title
    return Id(carried.arxiv_id or "", name, known_from=words.clauses(known_from))
