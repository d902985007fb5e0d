"""The part of the document that takes an entry, and a new section."""

from typing import NamedTuple

from predigest.brief.showing.escaping import escape
from predigest.filing.diff import NoPlace
from predigest.filing.place.labels import Label
from predigest.filing.place.page import Page
from predigest.models.document import Section


class Group(NamedTuple):
    """A label's line, and the last line under it."""

    line: int
    end_line: int

    @classmethod
    def of(cls, part: Section | Label) -> "Group":
        return cls(part.line, part.end_line)


class Place(NamedTuple):
    group: Group
    """The lines to file among, or those that a new group is modelled on."""
    labels: tuple[str, ...] = ()
    """The lines that head a new group, the outermost first."""
    beside: Group | None = None
    """What a new group goes directly above or below."""
    is_above: bool = False


def new_section(page: Page, heading: str, near: Section, *, is_inside: bool) -> Place:
    """A section after the last one that `near` holds, or after the last of its peers."""
    own = Label(page, near.line)
    if peers := _children(page, near) if is_inside else _later_peers(page, near):
        last = Label(page, peers[-1].line)
        model = next((peer for peer in reversed(peers) if page.runs_in(*Group.of(peer))), near)
        return Place(Group.of(model), (last.with_words(last.next_number() + escape(heading)),), Group.of(last))
    if not 0 < own.level < 6:
        raise NoPlace(f"“{near.heading}” is no heading that can have one below it; add the subsection by hand")
    number = f"{near.ref[1:]}.1 " if near.ref.startswith("§") else ""
    return Place(Group.of(near), (f"{'#' * (own.level + 1)} {number}{escape(heading)}",), Group.of(near))


def _children(page: Page, parent: Section) -> list[Section]:
    end_line = Label(page, parent.line).end_line
    return [s for s in page.sections if s.parent == parent.heading and parent.line < s.line <= end_line]


def _later_peers(page: Page, first: Section) -> list[Section]:
    own = Label(page, first.line)
    later = (s for s in page.sections if s.parent == first.parent and s.line >= first.line)
    return [
        s for s in later if (label := Label(page, s.line)).level == own.level and label.ancestors() == own.ancestors()
    ]
