"""The sections of a living document: the places where something can be filed, each with what stands in it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from predigest.models.document import Section
from predigest.text.markdown.inline import narrow
from predigest.text.markdown.marks import NUMBER
from predigest.workspace.document.parts import Label, Listing, Part, is_housekeeping, year_in
from predigest.workspace.notes.labels import label_key

_PREFACE = re.compile(r"introduction|about(?:this\w*)?|usage|简介|前言|关于\w{0,3}|说明|使用说明")
_NEWS = re.compile(r"(?:latest|recent|最新|最近|近期)?(?:news|updates?|log|and|&|/|what.?snew|新闻|动态|更新|消息)+")
_FEWEST_PAPERS = 3
_LONGEST_HEADING = 120


@dataclass(eq=False)
class Place:
    """A label with what stands directly under it. The document's own top has no label."""

    label: Label | None
    above: "Place | None" = None
    number: str = ""
    heading: str = ""
    end_line: int = 0
    listings: list[Listing] = field(default_factory=list)
    below: list["Place"] = field(default_factory=list)
    years: dict[int, int] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return self.label.block.line if self.label else 1

    @property
    def year(self) -> int | None:
        return year_in(self.heading) or (self.above.year if self.above else None)

    def walk(self) -> list["Place"]:
        return [self, *(place for inner in self.below for place in inner.walk())]


def outline_of(parts: Sequence[Part], last_line: int) -> Place:
    """The top of the document, named by its title if it has one."""
    title = _title(parts)
    top = Place(title, heading=title.text if title else "", end_line=last_line)
    place = top
    for part in parts:
        block = part.block if isinstance(part, Label) else part.head
        if part is title:
            continue
        while place.above and place.label and _ends(place.label, part):
            place = place.above
        if isinstance(part, Listing):
            place.listings.append(part)
        else:
            place = _opened(part, place, block.line)
    _set_ends(top, last_line)
    years = Counter(year_in(place.heading) for place in top.walk())
    _merge_groups(top, is_by_subject=any(year and count > 1 for year, count in years.items()))
    return top


def _title(parts: Sequence[Part]) -> Label | None:
    """The first heading, if it is unnumbered and stands above the others."""
    headings = [part for part in parts if isinstance(part, Label) and part.block.kind == "heading"]
    if not headings or NUMBER.match(narrow(headings[0].text)) or headings[0].level > 1:
        return None
    first, *others = headings
    return first if all(other.level > 1 for other in others) else None


def _ends(label: Label, part: Part) -> bool:
    block = part.block if isinstance(part, Label) else part.head
    if label.last and block.line > label.last.end_line:
        return True
    if label.block.folds and block.folds[: len(label.block.folds)] != label.block.folds:
        return label.block.kind != "heading" or (isinstance(part, Label) and part.level <= label.level)
    is_in_its_fold = label.block.kind == "summary"
    return isinstance(part, Label) and part.level <= label.level and not is_in_its_fold


def _opened(label: Label, above: Place, line: int) -> Place:
    text = re.sub(r" ?\{#[\w-]+\}$", "", label.text)
    place = Place(label, above, heading=text, end_line=line)
    if (match := NUMBER.match(narrow(text))) and not year_in(text):
        number = re.sub(r"(?<=\d)\(", ".(", match["dotted"] or match["chinese"] or f"({match['inner']})")
        outer: Place | None = above
        while outer and not outer.number:
            outer = outer.above
        place.number = f"{outer.number}.{number}" if outer and "." not in number else number
        place.heading = text[match.end() :].strip(" :：") or text
    above.below.append(place)
    return place


def _set_ends(top: Place, last_line: int) -> None:
    places = top.walk()
    for place, following in zip(places, [*(place.line for place in places[1:]), last_line + 1], strict=True):
        own = place.listings[-1].blocks[-1].end_line if place.listings else place.line
        limit = place.label.last.end_line if place.label and place.label.last else last_line
        place.end_line = max(own, min(following - 1, limit))


def _merge_groups(place: Place, *, is_by_subject: bool) -> None:
    """A year, or a fold that only hides a heading's whole content, is part of the section that it stands in.

    Where each subject has its own years, so are the venues below a year.
    """
    for inner in place.below:
        _merge_groups(inner, is_by_subject=is_by_subject)
    if place.above is None:
        return
    folds = [inner for inner in place.below if inner.label and inner.label.block.kind == "summary"]
    kept = []
    for inner in place.below:
        year = year_in(inner.heading)
        is_venue = is_by_subject and year_in(place.heading) is not None
        if (year and not inner.below) or is_venue or not inner.heading or (folds == place.below == [inner]):
            place.listings = sorted([*place.listings, *inner.listings], key=lambda listing: listing.head.line)
            place.years = inner.years | ({year: inner.line} if year else {}) | place.years
            place.end_line = max(place.end_line, inner.end_line)
            for lower in inner.below:
                lower.above = place
            kept += inner.below
        else:
            kept.append(inner)
    place.below = kept


def is_a_list(top: Place) -> bool:
    """Whether most of what the document holds is a title with a link, rather than prose."""
    places = (place for place in top.walk() if not is_housekeeping(place.heading))
    listings = [listing for place in places for listing in place.listings if listing.text]
    papers = sum(bool(listing.addresses and listing.title.text) for listing in listings)
    return papers >= _FEWEST_PAPERS and 2 * papers > len(listings)


def filing_places(top: Place, *, is_list: bool, is_alone: bool) -> list[Place]:
    """`is_alone` says that the document has no other file."""
    places = [place for place in top.walk()[1:] if _takes_entries(place, is_list=is_list)]
    listed = [listing for listing in top.listings if listing.is_paper and listing.head.kind != "paragraph"]
    is_flat = not places and any(listing.text for listing in top.listings)
    return [top, *places] if is_flat or len(listed) >= (2 * _FEWEST_PAPERS if is_alone else 2) else places


def _takes_entries(place: Place, *, is_list: bool) -> bool:
    """An empty leaf waits for its first entry. In a list of papers, a part that cites none is about the list."""
    key = label_key(place.heading).strip("!:.")
    if not key or is_housekeeping(key) or (not place.number and _PREFACE.fullmatch(key)):
        return False
    if is_list and _is_news(place):
        return False
    if not place.listings:
        return not place.below and len(place.heading) <= _LONGEST_HEADING and not place.heading.endswith(("!", "."))
    if not is_list:
        return any(listing.ids or (listing.text and not _leads_within(listing)) for listing in place.listings)
    cited = [listing for listing in place.listings if listing.ids or (listing.cites and listing.title.text)]
    is_prose = all(listing.head.kind == "paragraph" and not listing.title.link for listing in cited)
    return bool(cited) and not (is_prose and place.below)


def _is_news(place: Place) -> bool:
    """With all below it, unless that is the rest of the list: keepers are careless with heading levels."""
    if _NEWS.fullmatch(label_key(place.heading).strip("!:.")):
        return True
    if not (place.above and place.above.above and _is_news(place.above)):
        return False
    inside, around = (sum(len(p.listings) for p in outer.walk()) for outer in (place.above, place.above.above))
    return 2 * inside < around


def _leads_within(listing: Listing) -> bool:
    return not listing.cites and listing.head.kind != "paragraph" and any(run.link[:1] == "#" for run in listing.runs)


def sections_of(places: Sequence[Place], offset: int, name: str) -> list[Section]:
    """`offset` is the number of lines before their file, and `name` stands in for a title that it lacks."""
    latest = max((place.year or 0 for place in places), default=0)
    return [
        Section(
            ref=f"§{place.number}" if place.number else place.heading or name,
            heading=place.heading or name,
            line=place.line + offset,
            end_line=place.end_line + offset,
            parent=_parent(place),
            years=tuple(
                (year, place.years[year] + offset) for year in sorted(place.years, key=place.years.__getitem__)
            ),
            is_closed=(place.year or latest) < latest,
        )
        for place in places
    ]


def _parent(place: Place) -> str:
    above = place.above
    return above.heading if above and above.above and not is_housekeeping(above.heading) else ""


def with_distinct_refs(sections: Sequence[Section]) -> list[Section]:
    counts = Counter(section.ref for section in sections)
    seen: Counter[str] = Counter()
    distinct = []
    for section in sections:
        ref = f"{section.parent} / {section.ref}" if counts[section.ref] > 1 and section.parent else section.ref
        seen[ref] += 1
        distinct.append(section.model_copy(update={"ref": ref if seen[ref] == 1 else f"{ref} ({seen[ref]})"}))
    return distinct
