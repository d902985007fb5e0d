"""The ids, papers and window that a model pointed out, held against the workspace by code."""

import datetime as dt
from collections.abc import Iterator
from typing import NamedTuple

from predigest.audit.header import StatedWindow
from predigest.audit.id_conflict import conflicts_of
from predigest.audit.lines import Line
from predigest.audit.not_new import CalledNew, already_known
from predigest.audit.outside_window import stamped_after
from predigest.audit.pointed.pieces import Pieces
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.models.outline import Outline, Spot
from predigest.text.ids import find_ids, id_like
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.sources.namings import Naming


class _Paper(NamedTuple):
    line: Line
    id: str | None
    name: str
    is_new: bool


def invalid_ids(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    for paper in _papers(pieces, outline):
        if paper.id:
            yield from id_faults(paper.id, brief.today, brief.place(paper.line))


def conflicting_ids(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    named = (paper for paper in _papers(pieces, outline) if paper.name)
    return conflicts_of(brief, [Naming(paper.id, paper.name, brief.place(paper.line)) for paper in named if paper.id])


def known_papers(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    papers = list(_papers(pieces, outline))
    called_new = []
    for paper in (paper for paper in papers if paper.is_new):
        names = (other.name for other in papers if other is paper or (paper.id and other.id == paper.id))
        called_new.append(CalledNew(paper.line, paper.id, tuple(dict.fromkeys(filter(None, names)))))
    return already_known(brief, called_new)


def late_notes(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    """Of the notes that an increment rests on."""
    window = brief.window or stated_window(pieces, outline)
    citations = [citation for increment in outline.increments for citation in pieces.citations_at(increment.notes)]
    return stamped_after(brief, window, citations)


def stated_window(pieces: Pieces, outline: Outline) -> StatedWindow | None:
    """Only its end is used. The model writes that out, and the time must be one that the brief gives."""
    if not outline.window or not (place := pieces.at(outline.window.at)):
        return None
    try:
        until = dt.datetime.fromisoformat(outline.window.until).replace(tzinfo=None)
    except ValueError:
        return None
    is_given = until.time() == dt.time(23, 59) or str(until.hour % 12 or 12) in pieces.text_at(outline.window.at)
    is_given = is_given or str(until.hour) in pieces.text_at(outline.window.at)
    return StatedWindow(until, until, place[0].line, "", has_times=True) if is_given else None


def _papers(pieces: Pieces, outline: Outline) -> Iterator[_Paper]:
    for spot in outline.papers:
        if (spot.id or spot.name) and (place := pieces.find(Spot(at=spot.at, words=spot.id or spot.name))):
            yield _Paper(place.line, bare_id(place.text) if spot.id else None, pieces.own(spot.name), spot.new)


def bare_id(written: str) -> str:
    """Without "arXiv:" and a version. What is no arXiv id stays as it is."""
    return next((mention.id for mention in (*find_ids(written), *id_like(written))), written)
