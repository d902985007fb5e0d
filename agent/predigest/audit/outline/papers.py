"""The papers that a model pointed out, held against the workspace by code."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.audit.checks.conflicting_ids import conflicts_of
from predigest.audit.checks.known_papers import already_known
from predigest.audit.context import Context
from predigest.audit.outline.pieces import Pieces
from predigest.audit.parsing import Line, ParsedBrief
from predigest.audit.parsing.new_papers import NewPaper
from predigest.models.findings import Finding
from predigest.models.outline import Outline, Spot
from predigest.text.ids import find_ids, id_like
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.sources.titles import Title


class _Mention(NamedTuple):
    line: Line
    id: str | None
    name: str
    is_new: bool


def wrong_papers(outline: Outline, pieces: Pieces, brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """Invalid ids, conflicting ids, and known papers that are called new."""
    mentions = list(_mentions(outline, pieces))
    named = []
    for line, arxiv_id, name, _ in mentions:
        if arxiv_id:
            yield from id_faults(arxiv_id, context.today, brief.place(line))
            named += [Title(arxiv_id, name, brief.place(line))] if name else []
    yield from conflicts_of(named, brief, context)
    yield from already_known([_paper(mention, mentions) for mention in mentions if mention.is_new], brief, context)


def _mentions(outline: Outline, pieces: Pieces) -> Iterator[_Mention]:
    for spot in outline.papers:
        if (words := spot.id or spot.name) and (place := pieces.find(Spot(at=spot.at, words=words))):
            yield _Mention(place.line, bare_id(place.text) if spot.id else None, pieces.own(spot.name), spot.new)


def _paper(mention: _Mention, mentions: Sequence[_Mention]) -> NewPaper:
    names = [other.name for other in mentions if other.id == mention.id] if mention.id else [mention.name]
    return NewPaper(mention.line, mention.id, tuple(dict.fromkeys(filter(None, names))))


def bare_id(written: str) -> str:
    """The id without "arXiv:" and a version. What is no arXiv id stays as it is."""
    return next((mention.id for mention in (*find_ids(written), *id_like(written))), written)
