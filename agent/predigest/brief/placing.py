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
    namesakes = [section for section in sections if section.heading == place.heading]
    if namesakes:
        return min(namesakes, key=lambda section: (section.ref != place.ref, abs(section.line - place.line)))
    return next((s for s in sections if s.ref == place.ref and _likeness(s.heading, place.heading) >= _REWORDED), None)


def find_named(name: str, document: LivingDocument) -> Section:
    """By its ref ("§2.1" or "2.1"), its heading, or a part of the heading that no other has."""
    sections, key = document.sections, name_key(name)
    found = (
        [s for s in sections if _bare(name) in (_bare(s.ref), _bare(label_of(s)))]
        or [s for s in sections if _bare(name) == _bare(s.heading)]
        or [s for s in sections if any(map(str.isalpha, key)) and key in name_key(label_of(s))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        raise PredigestError(f"--section {name!r} fits several sections of {document.path}: {_listed(found)}")
    near = sorted(sections, key=lambda s: -max(_likeness(name, s.heading), _likeness(name, s.ref)))
    way_out = f"the nearest are: {_listed(near)}" if near else "it has no headings to file under"
    raise PredigestError(f"{document.path} has no section {name!r}; {way_out}")


def _bare(name: str) -> str:
    return "".join(narrow(name).casefold().split()).lstrip("§").rstrip(".").replace(".(", "(")


def _likeness(a: str, b: str) -> float:
    return difflib.SequenceMatcher(None, a.casefold(), b.casefold()).ratio()


def _listed(sections: Sequence[Section]) -> str:
    return "; ".join(map(label_of, sections[:_LISTED]))
