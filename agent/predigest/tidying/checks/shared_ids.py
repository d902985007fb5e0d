"""id-conflict and link-conflict: one id or address for two papers, and two ids for one."""

from collections.abc import Iterator
from typing import Any

from predigest.models.findings import Finding, Kind
from predigest.tidying.citations import Citation
from predigest.tidying.faults import Correction, Fault
from predigest.tidying.likeness import have_other_authors
from predigest.tidying.links import address_key, is_of_one_paper
from predigest.tidying.survey import MOST_COMPARED, Survey, grouped, is_titled, told_by
from predigest.verifier.findings import as_caution, finding

_MOST_TITLES = 2
"""With more under one address, it is a programme or a volume."""


def shared_ids(survey: Survey) -> Iterator[Fault]:
    """Each citation is held against the one whose id it most likely is."""
    named = (citation for citation in survey.citations if citation.title)
    for id, group in grouped(named, lambda citation: citation.id).items():
        if len(group) < 2:
            continue
        owner = max(group[:MOST_COMPARED], key=lambda citation: _claim(citation, id, survey))
        for citation in group:
            likeness = survey.likeness(citation, owner)
            if likeness in ("different", "doubtful") and not _is_other_name(citation, owner, group, survey):
                yield _two_papers(citation, owner, id, survey, is_sure=likeness == "different")


def shared_addresses(survey: Survey) -> Iterator[Fault]:
    linked = (listing for listing in survey.listings if not listing.id and is_of_one_paper(listing.address or ""))
    for group in grouped(linked, lambda listing: address_key(listing.address or "")).values():
        first, *others = group
        if len({listing.key for listing in group}) <= _MOST_TITLES:
            for listing in others:
                if survey.likeness(listing, first) == "different":
                    found = _at("link-conflict", "address-shared", listing, first, survey, words=listing.address)
                    yield Fault(found, listing.entry)


def shared_titles(survey: Survey) -> Iterator[Fault]:
    cited = (citation for citation in survey.citations if citation.id and citation.title)
    for group in grouped(cited, lambda citation: citation.key).values():
        if len({citation.id for citation in group}) < 2:
            continue
        first = max(group[:MOST_COMPARED], key=lambda citation: survey.is_borne_out(citation, citation.id))
        for citation in group:
            if citation.id != first.id and _is_same_paper(citation, first, survey):
                ids = (citation.id, first.id)
                found = _at("id-conflict", "two-ids", citation, first, survey, ids=ids, name=citation.title)
                yield Fault(found if is_titled(citation) else as_caution(found), citation.entry)


def _claim(citation: Citation, id: str, survey: Survey) -> tuple[bool, ...]:
    """How good its claim to the id is."""
    has_no_other = not survey.right_id(citation, id)
    return survey.is_borne_out(citation, id), has_no_other, is_titled(citation), citation.is_listing


def _is_other_name(citation: Citation, owner: Citation, group: list[Citation], survey: Survey) -> bool:
    """Whether the metadata, or a third place, has both for this paper."""
    if survey.is_borne_out(citation, citation.id):
        return True
    thirds = (third for third in group[:MOST_COMPARED] if third.key not in (citation.key, owner.key))
    return any({survey.likeness(third, one) for one in (citation, owner)} <= {"same", "akin"} for third in thirds)


def _two_papers(citation: Citation, owner: Citation, id: str, survey: Survey, *, is_sure: bool) -> Fault:
    names = {"name": told_by(citation).name or citation.title, "expected": told_by(owner).name or owner.title}
    if is_sure and (right := survey.right_id(citation, id)):
        found = _at("id-conflict", "two-papers-one-known", citation, owner, survey, ids=(id, right), **names)
        return Fault(found, citation.entry, Correction(id, right))
    found = _at("id-conflict", "two-papers", citation, owner, survey, ids=(id,), **names)
    return Fault(found if is_sure else as_caution(found), citation.entry)


def _is_same_paper(one: Citation, other: Citation, survey: Survey) -> bool:
    """For two of one title. Papers often share a name, so a name counts only if its ids are a slip apart."""
    if survey.is_borne_out(one, one.id) or have_other_authors(told_by(one), told_by(other)):
        return False
    if is_titled(one) and is_titled(other):
        return True
    from rapidfuzz.distance import OSA

    return OSA.distance(one.id or "", other.id or "") == 1


def _at(kind: Kind, reason: str, citation: Citation, other: Citation, survey: Survey, **facts: Any) -> Finding:
    sides = {"said": survey.side(citation), "given": survey.side(other, with_place=True)}
    return finding(kind, reason, survey.place(citation.entry), survey.place(other.entry), **sides, **facts)
