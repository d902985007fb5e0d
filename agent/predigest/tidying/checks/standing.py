"""withdrawn and venue-missing: what has become of a paper since it was filed."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import replace_links
from predigest.text.venues import names_venue, read_venue, venue_in_comment
from predigest.text.withdrawal import marks_withdrawal
from predigest.tidying.citations import Citation, is_title_link
from predigest.tidying.faults import Fault, NewVenue
from predigest.tidying.survey import Survey, grouped
from predigest.verifier.findings import finding

_BETWEEN_FIELDS = re.compile(r"[][()|,;:\n]|</?(?:br|td)\b[^<>]{0,200}>|\*\*")
_MOST_FIELDS = 60


def withdrawn_papers(survey: Survey) -> Iterator[Fault]:
    """At each listing of the paper, or else where it is first cited; but not if the document says so itself."""
    for id, group in grouped(survey.citations, lambda citation: citation.id).items():
        if not any(known.is_withdrawn for known in survey.metadata.of(id)[:1]):
            continue
        listings = [citation for citation in group if citation.is_listing]
        for citation in listings or group[:1]:
            if not any(marks_withdrawal(one.entry.quote, one.title) for one in ([citation] if listings else group)):
                place = survey.place(citation.entry)
                found = finding("withdrawn", "listed-withdrawn", place, ids=(id,), said=survey.side(citation))
                yield Fault(found, citation.entry)


def new_venues(survey: Survey) -> Iterator[Fault]:
    published = [(listing, venue) for listing in survey.listings if (venue := _venue_of(listing, survey))]
    lacking = [(listing, venue) for listing, venue in published if _is_listed_as_preprint(listing, venue)]
    if lacking and not any(map(_gives_standing, survey.listings)):
        survey.notices.append(f"no entry gives a venue, so none is asked for; {len(lacking)} could have one")
        return
    for listing, venue in lacking:
        facts = {"ids": (listing.id,), "said": survey.side(listing), "expected": venue}
        found = finding("venue-missing", "now-published", survey.place(listing.entry), **facts)
        yield Fault(found, listing.entry, NewVenue(venue))


def _venue_of(listing: Citation, survey: Survey) -> str | None:
    return next((known.venue for known in survey.metadata.of(listing.id) if known.venue), None)


def _is_listed_as_preprint(listing: Citation, venue: str) -> bool:
    """An entry that names another venue is not: a venue has several names, and a paper may have several venues."""
    written, badges = _written(listing), _on_badges(listing)
    labels = [link.text for link in listing.links if not is_title_link(link, listing.title)]
    fields = [field for field in (*written, *labels, *badges) if field not in listing.title]
    if names_venue(" ".join(fields), venue) or any(map(_is_dated_venue, fields)):
        return False
    # Beside a badge that says "arXiv", the acronyms on other badges are tags.
    others = [field for field in fields if field not in badges] if any(map(_says_preprint, badges)) else fields
    return any(map(_says_preprint, written)) or not any(map(_is_bare_venue, others))


def _gives_standing(listing: Citation) -> bool:
    """Whether it has a venue, or says that it has none. A link that says "arXiv" only tells where it leads."""
    written = _written(listing)
    return any(map(_says_preprint, written)) or any(map(_is_dated_venue, (*written, *_on_badges(listing))))


def _says_preprint(field: str) -> bool:
    return bool(lang.cue("venues.none").match(field)) and not find_ids(field)


def _is_dated_venue(field: str) -> bool:
    return venue_in_comment(field.replace("' ", "'")) is not None


def _is_bare_venue(field: str) -> bool:
    """Whether it is an acronym alone, as in a column of venues."""
    return field.isalpha() and not field.istitle() and read_venue(field) is not None


def _written(listing: Citation) -> list[str]:
    """The stretches of text beside its title and its links."""
    text = replace_links(listing.entry.quote, lambda _: "|").replace(listing.title, "|")
    return list(filter(None, (plain(field).strip(" .*") for field in _BETWEEN_FIELDS.split(text))))[:_MOST_FIELDS]


def _on_badges(listing: Citation) -> list[str]:
    """The words of each badge, together and apart. Its address ends in "label-message-colour"."""
    names = (unquote(link.picture).partition("?")[0].rpartition("/")[2] for link in listing.links[:_MOST_FIELDS])
    badges = (name.replace("_", " ").rpartition("-")[0] for name in names)
    return [words for badge in badges for words in (badge, *badge.split("-")) if words]
