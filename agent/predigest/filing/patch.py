"""Increments as a diff to the living document. Nothing here writes."""

import datetime as dt
from collections.abc import Sequence

from predigest.brief.placing import find_again, find_named
from predigest.filing.choosing import Chooser, Offer
from predigest.filing.diff import EditedFile
from predigest.filing.forms import Layout
from predigest.filing.wording import Wording
from predigest.history.anchors import Anchors
from predigest.history.references import find_increment
from predigest.history.store import Store
from predigest.messages import Words
from predigest.models.document import Section, label_of
from predigest.models.errors import PredigestError
from predigest.models.patch import Patch
from predigest.workspace.document import parse_files, read_document
from predigest.workspace.files.layout import Topic, Workspace


def make_patch(
    workspace: Workspace,
    refs: Sequence[str] = (),
    *,
    topic: str | None = None,
    date: dt.date | None = None,
    pending: bool = False,
    section: str | None = None,
) -> Patch:
    found = [find_increment(workspace, ref, topic=topic, date=date) for ref in refs]
    if len(topics := sorted({match.topic.name for match in found})) > 1:
        raise PredigestError(f"these increments belong to several topics ({', '.join(topics)}); patch one at a time")
    chosen = workspace.topic(topics[0] if topics else topic)
    edited = _EditedDocument(workspace, chosen, section)
    chooser = Chooser(workspace, Store(workspace, chosen.name), edited.original, date)
    offers, notices = chooser.choose([Offer(match.date, match.increment) for match in found], pending=pending)
    for offer in offers:
        edited.file(offer)
    return edited.patch(notices)


class _NoPlace(Exception):
    """The document has no place for an increment. The message says why."""


class _EditedDocument:
    """The living document's files in memory, with the increments that were filed so far."""

    def __init__(self, workspace: Workspace, topic: Topic, section: str | None) -> None:
        self._topic = topic.name
        self.original = read_document(workspace, topic)
        self._section = find_named(section, self.original) if section is not None else None
        # git does not follow a symbolic link.
        real = {path: (workspace.root / path).resolve() for path in topic.paths}
        self._files = {path: EditedFile(workspace.relative(real[path]), real[path].read_bytes()) for path in real}
        self._filed: list[str] = []
        self._unplaced: list[str] = []
        self._notices: list[str] = []

    def file(self, offer: Offer) -> None:
        try:
            self._insert(offer)
        except _NoPlace as reason:
            self._unplaced.append(offer.increment.id)
            self._notices.append(f"{offer} is left out: {reason}")
        else:
            self._filed.append(offer.increment.id)

    def patch(self, notices: list[str]) -> Patch:
        changed = [file for file in self._files.values() if file.hunks()]
        shown = changed or list(self._files.values())[:1]
        outside = [
            f"{file.path} lies outside the workspace, so `git apply` needs --unsafe-paths"
            for file in changed
            if file.path.startswith("../")
        ]
        return Patch(
            topic=self._topic,
            path=shown[0].path,
            paths=tuple(file.path for file in shown),
            encoding=shown[0].encoding,
            increments=tuple(self._filed),
            unplaced=tuple(self._unplaced),
            diff="".join(file.header() + file.hunks().decode(file.encoding, errors="replace") for file in changed),
            data=b"".join(file.header().encode() + file.hunks() for file in changed),
            notices=(*notices, *self._notices, *outside),
        )

    def _insert(self, offer: Offer) -> None:
        increment = offer.increment
        document = parse_files({path: "\n".join(file.lines()) for path, file in self._files.items()})
        wording = Wording(increment, offer.date, Words(self.original.language))
        is_update = increment.novelty == "update"
        anchor = Anchors(document).find(increment.arxiv_id, (increment.title,), increment.name) if is_update else None
        if anchor:
            if self._section:
                self._notices.append(f"{offer} is an update, so it goes at its entry, whatever --section says")
            path = anchor.path
            insertion = Layout(self._files[path].lines(), document, path).update(wording, anchor.line)
        else:
            section = self._best_section(offer, document.sections)
            path = document.locate(section.line)[0]
            insertion = Layout(self._files[path].lines(), document, path).add(wording, section)
        if insertion is None:
            raise _NoPlace(f"its place is in an HTML table of {path} that has no room for it; add it by hand")
        self._files[path].insert(insertion)

    def _best_section(self, offer: Offer, sections: Sequence[Section]) -> Section:
        """Returns the named section, or the best of the suggested ones that the document still has."""
        for place in [self._section] if self._section else offer.increment.sections:
            if section := find_again(place, sections):
                return section
            self._notices.append(f"{offer}: the document no longer has {label_of(place)}")
        new = offer.increment.new_section
        reason = f"it calls for a new section, “{new}”" if new else "no section of the document fits it"
        raise _NoPlace(f"{reason}; name one with --section")
