"""The claims that a model pointed out, each with the notes that its increment cites."""

from predigest.audit.against_notes import Placed, evidence_of, is_verified, placed
from predigest.audit.cited_notes import CitedNote, notes_about
from predigest.audit.pointed.papers import bare_id
from predigest.audit.pointed.pieces import Pieces
from predigest.audit.subject import Subject
from predigest.models.outline import IncrementSpot
from predigest.text.names import names_it

_SHORT_NOTE = 3000
"""In characters."""


def claims_of(brief: Subject, pieces: Pieces, increment: IncrementSpot) -> list[Placed] | None:
    """None if it makes claims, and cites no note that they could be held against."""
    name, arxiv_id = pieces.own(increment.name), bare_id(pieces.own(increment.id)) or None
    cited = notes_about(brief, name, arxiv_id, pieces.citations_at(increment.notes))
    notes = list(map(_whole_if_short, cited))
    said = [piece for piece in map(pieces.find, increment.claims) if piece and not is_verified(brief, piece.text)]
    if said and not evidence_of(notes):
        return None
    # A cell or a bullet leaves its subject to the row or the heading.
    return [placed(brief, piece.line, piece.text, notes, "" if names_it(piece.text, name) else name) for piece in said]


def _whole_if_short(note: CitedNote) -> CitedNote:
    """The model tells whose a sentence is better than the note's layout does."""
    whole = CitedNote(note.source, list(note.source.items))
    return whole if 0 < len(evidence_of([whole])) <= _SHORT_NOTE else note
