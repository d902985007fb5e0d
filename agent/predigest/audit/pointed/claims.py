"""The claims that a model pointed out, each with the notes that its increment cites."""

from collections.abc import Iterator

from predigest.audit.against_notes import Placed, evidence_of, is_verified, placed
from predigest.audit.citations import citations_in
from predigest.audit.cited_notes import notes_about
from predigest.audit.pointed.papers import bare_id
from predigest.audit.pointed.pieces import Pieces
from predigest.audit.subject import Subject
from predigest.models.outline import Outline
from predigest.text.names import names_it


def pointed_claims(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Placed]:
    for increment in outline.increments:
        name, arxiv_id = pieces.own(increment.name), bare_id(pieces.own(increment.id)) or None
        lines = dict.fromkeys(piece.line for piece in pieces.at(increment.notes))
        notes = notes_about(brief, name, arxiv_id, [citation for line in lines for citation in citations_in(line)])
        for piece in filter(None, map(pieces.find, increment.claims)) if evidence_of(notes) else ():
            if not is_verified(brief, piece.text):
                # A cell or a bullet leaves its subject to the row or the heading.
                subject = "" if names_it(piece.text, name) else name
                yield placed(brief, piece.line, piece.text, notes, subject)
