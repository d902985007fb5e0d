"""id-conflict: the metadata gives an id another paper's title."""

from collections.abc import Iterator

from predigest.models.findings import Side
from predigest.tidying.citations import Citation
from predigest.tidying.faults import Correction, Fault
from predigest.tidying.metadata import Known
from predigest.tidying.survey import Survey, told_by
from predigest.verifier.findings import as_caution, excerpt, finding

_IN_THE_ABSTRACT = 0.6
"""With this much of a title's words in the abstract, it may be that of another version."""


def other_titles(survey: Survey) -> Iterator[Fault]:
    for citation in survey.citations:
        if not (citation.id and citation.title) or survey.is_borne_out(citation, citation.id):
            continue
        other = next((known for known in survey.metadata.of(citation.id) if _is_another(citation, known, survey)), None)
        if other:
            yield _fault(citation, other, survey)


def _is_another(citation: Citation, known: Known, survey: Survey) -> bool:
    """A note-taker's title counts only against a listed one, whose words the whole note lacks."""
    told = told_by(citation)
    likeness = survey.titles.likeness(told, known.told)
    if known.is_firm:
        return likeness == "doubtful" or (likeness == "different" and (citation.is_listing or bool(told.name)))
    return likeness == "different" and citation.is_listing and not _fits_text(citation, known, survey)


def _fits_text(citation: Citation, known: Known, survey: Survey) -> bool:
    return survey.titles.share(citation.title, f"{known.title} {known.text}") >= _IN_THE_ABSTRACT


def _fault(citation: Citation, known: Known, survey: Survey) -> Fault:
    place, right = known.place, survey.right_id(citation, known.id) if known.is_firm else None
    given = Side(text=excerpt(known.title), path=place and place.path, line=place and place.line)
    facts = {"said": survey.side(citation), "given": given, "name": citation.title}
    places = [survey.place(citation.entry), *filter(None, [place])]
    if right:
        found = finding("id-conflict", "another-paper-one-known", *places, ids=(known.id, right), **facts)
        return Fault(found, citation.entry, Correction(known.id, right))
    if _fits_text(citation, known, survey):
        return Fault(as_caution(finding("id-conflict", "retitled", *places, ids=(known.id,), **facts)), citation.entry)
    found = finding("id-conflict", "another-paper", *places, ids=(known.id,), **facts)
    is_sure = known.is_firm and survey.is_refuted(citation, known.id)
    return Fault(found if is_sure else as_caution(found), citation.entry)
