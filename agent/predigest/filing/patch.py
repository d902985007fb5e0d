"""Increments as a diff to the living document. Nothing here writes."""

import datetime as dt
from collections.abc import Sequence

from predigest.brief.placing import find_again, find_named
from predigest.filing.choosing import Chooser, Offer
from predigest.filing.diff import NoPlace
from predigest.filing.editing import EditedDocument
from predigest.filing.wording import Wording
from predigest.history.anchors import Anchors
from predigest.history.references import find_increment
from predigest.history.store import Store
from predigest.models.document import Section, label_of
from predigest.models.errors import PredigestError
from predigest.models.patch import Patch
from predigest.text.names import name_key
from predigest.workspace.files.layout import Workspace


def make_patch(
    workspace: Workspace,
    refs: Sequence[str] = (),
    *,
    topic: str | None = None,
    date: dt.date | None = None,
    pending: bool = False,
    section: str | None = None,
    new_section: str | None = None,
) -> Patch:
    found = [find_increment(workspace, ref, topic=topic, date=date) for ref in refs]
    if len(topics := sorted({match.topic.name for match in found})) > 1:
        raise PredigestError(f"these increments belong to several topics ({', '.join(topics)}); patch one at a time")
    chosen = workspace.topic(topics[0] if topics else topic)
    edited = EditedDocument(workspace, chosen)
    named = [Offer(match.date, match.increment) for match in found]
    offers, notices = Chooser(workspace, Store(workspace, chosen.name), edited.original, date).choose(
        named, pending=pending
    )
    # To name the section that a brief proposes is to accept it.
    if section and section in {offer.increment.new_section for offer in offers}:
        section, new_section = None, new_section or section
    return _Filer(edited, section, new_section, notices).patch(offers, named)


class _Filer:
    """Takes each increment to its entry, or to the section that was named or suggested."""

    def __init__(self, edited: EditedDocument, section: str | None, heading: str | None, notices: list[str]) -> None:
        if heading is not None and not name_key(heading):
            raise PredigestError("--new-section needs the words of a heading")
        self._edited, self._notices = edited, notices
        self._section = find_named(section, edited.original) if section is not None else None
        self._heading = " ".join((heading or "").lstrip("# ").split())

    def patch(self, offers: Sequence[Offer], named: Sequence[Offer]) -> Patch:
        filed, unplaced = [], []
        for offer in offers:
            try:
                self._file(offer)
                filed.append(offer.increment.id)
            except NoPlace as reason:
                self._notices.append(f"{offer} is left out: {reason}")
                # A list of titles has no place for most news of a known paper, and that is no failure of a day's patch.
                if offer in named or offer.increment.novelty == "new":
                    unplaced.append(offer.increment.id)
        return self._edited.patch(increments=filed, unplaced=unplaced, notices=self._notices)

    def _file(self, offer: Offer) -> None:
        increment, document = offer.increment, self._edited.document
        wording = Wording(increment, offer.date, self._edited.words)
        is_update = increment.novelty == "update"
        if anchor := is_update and Anchors(document).find(increment.arxiv_id, (increment.title,), increment.name):
            if self._section or self._heading:
                self._notices.append(f"{offer} is an update, so it goes at its entry, whatever --section says")
            self._edited.update(wording, anchor.line)
        elif not self._heading:
            self._edited.add(wording, self._best_section(offer))
        elif made := self._made():
            self._edited.add(wording, made)
        else:
            self._edited.add(
                wording, self._best_section(offer), new_heading=self._heading, is_inside=bool(self._section)
            )

    def _made(self) -> Section | None:
        """The new section, if the document has it already."""
        namesakes = (s for s in self._edited.document.sections if name_key(s.heading) == name_key(self._heading))
        return next((s for s in namesakes if not self._section or s.parent == self._section.heading), None)

    def _best_section(self, offer: Offer) -> Section:
        """The named section, or the best of the suggested ones that the document still has."""
        sections = self._edited.document.sections
        for place in [self._section] if self._section else offer.increment.sections:
            if section := find_again(place, sections):
                return section
            self._notices.append(f"{offer}: the document no longer has {label_of(place)}")
        if self._heading and (filled := [section for section in sections if not section.is_closed]):
            return filled[-1]
        if new := offer.increment.new_section:
            raise NoPlace(
                f"it calls for a new section, “{new}”; accept that with --new-section, or name one with --section"
            )
        raise NoPlace("no section of the document fits it; name one with --section")
