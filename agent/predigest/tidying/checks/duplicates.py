"""duplicate: a paper that is listed twice, by its id, its address or its title."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from predigest.models.document import LivingDocument
from predigest.text.names import name_key, same_title, short_name
from predigest.text.terms import terms
from predigest.tidying.citations import Citation
from predigest.tidying.faults import Fault, Removal
from predigest.tidying.likeness import have_other_authors
from predigest.tidying.links import address_key, is_of_one_paper
from predigest.tidying.repeats import only_repeats
from predigest.tidying.survey import MOST_COMPARED, Survey, is_titled, told_by
from predigest.verifier.findings import as_caution, finding
from predigest.workspace.document.parts import year_in

_HABIT = 3
"""With this many papers in several sections, the keeper files a paper wherever it fits."""
_EDGE = 24
"""Two spellings of a title have this many letters in common at one end."""

Pair = tuple[Citation, Citation]
"""A listing, and an earlier one of the same paper."""


def duplicates(survey: Survey) -> Iterator[Fault]:
    homes, listings = _homes(survey.document), survey.listings
    across: list[Pair] = []
    for listing, earlier in _with_earlier(listings, survey):
        beside = [other for other in earlier if homes[other.entry.section_line] == homes[listing.entry.section_line]]
        if beside:
            yield _in_one_section(listing, beside, survey)
        else:
            across += [(listing, other) for other in earlier if _share_a_link(listing, other)][:1]
    yield from _across_sections(_without_picks(across, listings), survey)


def _across_sections(across: list[Pair], survey: Survey) -> Iterator[Fault]:
    if len(across) >= _HABIT or any(_fits_both(pair, survey.document) for pair in across):
        survey.notices.append(f"entries that repeat a paper of another section are taken as meant: {len(across)}")
        return
    for listing, first in across:
        if is_titled(listing) and is_titled(first) and survey.likeness(listing, first) != "unknown":
            yield _fault("listed-elsewhere", listing, first, survey, is_sure=False)


def _fits_both(pair: Pair, document: LivingDocument) -> bool:
    """Whether its title has a word of each heading that the other heading lacks, as a survey of one subject has."""
    sections = (document.section_at(listing.entry.line) for listing in pair)
    one, other = (set(terms(section.heading if section else "")) for section in sections)
    words = set(terms(pair[0].title))
    return bool(words & (one - other) and words & (other - one))


def _homes(document: LivingDocument) -> dict[int | None, int | str]:
    """What each section counts as. The years under one heading are one section, since a paper is of one year."""
    return {s.line: s.parent if year_in(s.heading) else s.line for s in document.sections}


def _with_earlier(listings: Sequence[Citation], survey: Survey) -> Iterator[tuple[Citation, list[Citation]]]:
    """Each listing that repeats a paper, with the earlier listings of that paper."""
    seen: defaultdict[tuple[str, str], list[Citation]] = defaultdict(list)
    for listing in listings:
        keys = {"id": listing.id, "link": _address(listing), "start": listing.key[:_EDGE], "end": listing.key[-_EDGE:]}
        groups = [seen[kind, key] for kind, key in keys.items() if key]
        candidates = dict.fromkeys(other for group in groups for other in group[-MOST_COMPARED:])
        if earlier := [other for other in candidates if _is_same_paper(listing, other, survey)]:
            yield listing, sorted(earlier, key=lambda other: other.entry.line)
        for group in groups:
            group.append(listing)


def _address(listing: Citation) -> str | None:
    return address_key(listing.address) if listing.address else None


def _share_a_link(one: Citation, other: Citation) -> bool:
    return one.id == other.id if one.id and other.id else _address(one) == _address(other) is not None


def _is_same_paper(one: Citation, other: Citation, survey: Survey) -> bool:
    if one.id and other.id:
        return one.id == other.id and survey.likeness(one, other) != "different"
    if _share_a_link(one, other):
        # The papers of a programme share its address, and some of their words.
        is_akin = is_of_one_paper(one.address or "") and survey.likeness(one, other) == "akin"
        return is_akin or same_title(one.title, other.title) or _is_its_name(one, other)
    has_its_title = is_titled(one) and is_titled(other) and same_title(one.title, other.title)
    return has_its_title and not have_other_authors(told_by(one), told_by(other))


def _is_its_name(one: Citation, other: Citation) -> bool:
    """Whether one title is just the name that the other opens with."""
    return any(a.key == name_key(short_name(b.title) or b.title) for a, b in ((one, other), (other, one)))


def _without_picks(pairs: list[Pair], listings: Sequence[Citation]) -> list[Pair]:
    """Most papers of a section such as "Must-read" stand elsewhere too."""
    sizes = Counter(listing.entry.section_line for listing in listings)
    repeated = Counter(listing.entry.section_line for listing in {listing for pair in pairs for listing in pair})
    picks = {line for line, count in repeated.items() if 2 * count > sizes[line]}
    return [pair for pair in pairs if not any(listing.entry.section_line in picks for listing in pair)]


def _in_one_section(listing: Citation, earlier: list[Citation], survey: Survey) -> Fault:
    if first := next((other for other in earlier if only_repeats(listing.entry, other.entry, survey)), None):
        return _fault("listed-twice", listing, first, survey, is_sure=True)._replace(mend=Removal())
    first = earlier[0]
    # Two bullets that open with one name may each make a point of their own.
    is_sure = is_titled(listing) or is_titled(first)
    reason = "listed-twice" if listing.key == first.key else "listed-twice-retitled"
    return _fault(reason, listing, first, survey, is_sure=is_sure and survey.likeness(listing, first) != "unknown")


def _fault(reason: str, listing: Citation, first: Citation, survey: Survey, *, is_sure: bool) -> Fault:
    section = survey.document.section_at(first.entry.line)
    path, line = survey.document.locate(first.entry.line)
    found = finding(
        "duplicate",
        reason,
        survey.place(listing.entry),
        survey.place(first.entry),
        said=survey.side(listing),
        given=survey.side(first, with_place=True),
        words=f"{posixpath.basename(path)}:{line}",
        name=section.heading if section else "",
        ids=tuple(filter(None, [listing.id])),
    )
    return Fault(found if is_sure else as_caution(found), listing.entry)
