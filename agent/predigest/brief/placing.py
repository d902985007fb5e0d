"""Finds a section in the living document as it is now: its lines and numbers may have moved since a brief."""

import difflib
from collections.abc import Sequence

from predigest.models.document import LivingDocument, Section, label_of
from predigest.models.errors import PredigestError
from predigest.models.increments import Placement
from predigest.text.markdown.inline import narrow
from predigest.text.names import name_key

_REWORDED = 0.5
"""A heading that keeps its number and this much of its wording is the same section."""
_LISTED = 5


def find_again(place: Placement | Section, sections: Sequence[Section]) -> Section | None:
    """The section with that heading, or else the one with that number and a like heading."""
    namesakes = [section for section in sections if section.heading == place.heading]
    if namesakes:
        return min(namesakes, key=lambda section: (section.ref != place.ref, abs(section.line - place.line)))
    return next((s for s in sections if s.ref == place.ref and _likeness(s.heading, place.heading) >= _REWORDED), None)


def find_named(name: str, document: LivingDocument) -> Section:
    """The one section that the editor means by `name`. The error lists the likeliest when there are more, or none."""
    sections = document.sections
    found = _named(name, sections)
    if len(found) == 1:
        return found[0]
    if found:
        raise PredigestError(f"--section {name!r} fits several sections of {document.path}: {_listed(found)}")
    near = sorted(sections, key=lambda s: -max(_likeness(name, s.heading), _likeness(name, s.ref)))
    way_out = f"the nearest are: {_listed(near)}" if near else "it has no headings to file under"
    raise PredigestError(f"{document.path} has no section {name!r}; {way_out}")


def _named(name: str, sections: Sequence[Section]) -> list[Section]:
    """The sections with that ref ("§2.1" or "2.1"), else with that heading, else with it as a part of their heading."""
    bare, key = _bare(name), name_key(name)
    if by_ref := [section for section in sections if bare in (_bare(section.ref), _bare(label_of(section)))]:
        return by_ref
    if by_heading := [section for section in sections if bare == _bare(section.heading)]:
        return by_heading
    return [section for section in sections if key in name_key(label_of(section))] if any(map(str.isalpha, key)) else []


def _bare(name: str) -> str:
    return "".join(narrow(name).casefold().split()).lstrip("§").rstrip(".").replace(".(", "(")


def _likeness(a: str, b: str) -> float:
    return difflib.SequenceMatcher(None, a.casefold(), b.casefold()).ratio()


def _listed(sections: Sequence[Section]) -> str:
    return "; ".join(map(label_of, sections[:_LISTED]))
