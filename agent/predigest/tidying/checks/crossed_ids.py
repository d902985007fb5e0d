"""id-conflict: a link that shows one id and leads to another, and an entry whose links give its paper two ids."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations
from typing import NamedTuple

from predigest.models.document import Entry
from predigest.models.findings import Finding
from predigest.text.ids import id_problem
from predigest.text.names import name_key
from predigest.tidying.citations import Citation, is_title_link
from predigest.tidying.faults import Correction, Fault
from predigest.tidying.links import Link
from predigest.tidying.survey import MOST_COMPARED, Survey, grouped
from predigest.verifier.findings import as_caution, finding
from predigest.workspace.document.runs import word_count
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.titles import without_ids

_TITLE, _BADGE, _BARE = "<title>", "<badge>", ""
"""The roles of the links that have no label of their own."""

Owners = dict[str, list[Citation]]


class _Pair(NamedTuple):
    """Two links of one entry."""

    roles: tuple[str, str]
    ids: tuple[str, str]
    second: Link

    @property
    def agrees(self) -> bool:
        return self.ids[0] == self.ids[1]


def crossed_ids(survey: Survey) -> Iterator[Fault]:
    owners = grouped(survey.citations, lambda citation: citation.id)
    mislabelled = list(_mislabelled(survey, owners))
    yield from mislabelled
    faulted = {id(fault.entry) for fault in mislabelled}
    yield from (fault for fault in _links_that_differ(survey, owners) if id(fault.entry) not in faulted)


def _links_that_differ(survey: Survey, owners: Owners) -> Iterator[Fault]:
    """Where two kinds of link lead to one paper in the other entries, they are meant to here."""
    pairs = {listing: _pairs(listing) for listing in survey.listings}
    agreement: Counter[tuple[str, str]] = Counter()
    for pair in chain.from_iterable(pairs.values()):
        agreement[pair.roles] += 1 if pair.agrees else -1
    for listing, own in pairs.items():
        # A pair counts against itself, so -1 means that the other entries say nothing.
        crossed = (p for p in own if not p.agrees and agreement[p.roles] >= (-1 if _is_plain(p) else 0))
        if first := next(crossed, None):
            place = survey.place(listing.entry, first.second.line)
            found = finding("id-conflict", "links-differ", place, ids=first.ids, said=survey.side(listing))
            fault = _settled(found, listing.entry, survey, owners)
            yield fault if agreement[first.roles] >= 0 or fault.mend else fault._replace(finding=as_caution(found))


def _pairs(listing: Citation) -> list[_Pair]:
    links = _by_role(listing)
    return [_Pair((a, b), (_id(links[a]), _id(links[b])), links[b]) for a, b in combinations(links, 2)]


def _mislabelled(survey: Survey, owners: Owners) -> Iterator[Fault]:
    for entry, links in survey.links:
        crossed = {(link.shown_ids[0], link.id): link for link in links if link.id and link.shown_ids}
        for (shown, target), link in crossed.items():
            if target not in link.shown_ids:
                found = finding("id-conflict", "label-id-differs", survey.place(entry, link.line), ids=(shown, target))
                yield _settled(found, entry, survey, owners)


def _id(link: Link) -> str:
    return link.id or next(iter(link.shown_ids), "")


def _by_role(listing: Citation) -> dict[str, Link]:
    """The first link with an id under each label. A second under the same label is another paper's."""
    roles: dict[str, Link] = {}
    for link in [link for link in listing.links if _id(link)][:MOST_COMPARED]:
        label = name_key(without_ids(link.text))
        role = _TITLE if is_title_link(link, listing.title) else label or (_BADGE if link.picture else _BARE)
        # An id in a sentence cites another paper, whatever the other entries do.
        if role != _BARE or not roles or word_count(link.lead) <= 1:
            roles.setdefault(role, link)
    return roles


def _is_plain(pair: _Pair) -> bool:
    """Whether each is the title, a badge, an id or a label such as "pdf", and no words bring in the second."""
    only_point = (role in (_TITLE, _BADGE, _BARE) or field_of(role) in (Field.ID, Field.LINK) for role in pair.roles)
    return all(only_point) and not word_count(pair.second.lead)


def _settled(found: Finding, entry: Entry, survey: Survey, owners: Owners) -> Fault:
    """The fault, with its correction if the evidence is for one of its two ids and not for the other."""
    one, other = found.facts.ids
    own = [citation for id in (one, other) for citation in owners.get(id, ()) if citation.entry is entry]
    citation = own[0] if own else Citation(entry, entry.title, None)
    weights = {id: _weight(id, citation, survey, owners) for id in (one, other)}
    wrong, right = sorted(weights, key=weights.__getitem__)
    is_settled = weights[wrong] < weights[right] and weights[wrong] <= 0 <= weights[right]
    return Fault(found, entry, Correction(wrong, right) if is_settled else None)


def _weight(id: str, citation: Citation, survey: Survey, owners: Owners) -> int:
    """1 if the id is this paper's by the metadata or another entry, -1 if it is another's or nobody's, and else 0."""
    if id_problem(id, survey.today) or id in survey.missing:
        return -1
    if not citation.title:
        return 0
    if any(known.is_firm for known in survey.metadata.of(id)):
        return 1 if survey.is_borne_out(citation, id) else -survey.is_refuted(citation, id)
    others = [owner for owner in owners.get(id, ())[:MOST_COMPARED] if owner.entry is not citation.entry]
    likenesses = {survey.likeness(citation, owner) for owner in others if owner.title}
    return ("same" in likenesses) - ("different" in likenesses)
