"""Increments as a diff to the living document. Nothing here writes."""

import datetime as dt
import logging
from collections.abc import Sequence
from typing import NamedTuple

from predigest.brief.placing import find_again, find_named
from predigest.brief.rank import is_withdrawal
from predigest.brief.telling import Teller
from predigest.filing.diff import EditedFile
from predigest.filing.forms import Layout
from predigest.filing.wording import Wording
from predigest.history.anchors import Anchors
from predigest.history.evidence import is_rewritten
from predigest.history.following import followed
from predigest.history.references import find_increment
from predigest.history.store import Store
from predigest.models.document import LivingDocument, Section, label_of
from predigest.models.errors import PredigestError
from predigest.models.increments import Increment
from predigest.workspace.document import parse_files, read_document
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.notes.sources import read_source

log = logging.getLogger(__name__)

_NAMED = 8


class Chosen(NamedTuple):
    date: dt.date
    """Of the brief that gave it its number."""
    increment: Increment


class Patch(NamedTuple):
    topic: str
    files: list[EditedFile]
    """Those that change; or the document's first, when there is nothing to file."""
    filed: list[str]
    unplaced: list[str]
    """The increments for which the document has no place."""

    def data(self) -> bytes:
        """Each file's part is in its own encoding."""
        return b"".join(file.header().encode() + hunks for file in self.files if (hunks := file.hunks()))

    def text(self) -> str:
        parts = ((file, file.hunks()) for file in self.files)
        return "".join(file.header() + hunks.decode(file.encoding, errors="replace") for file, hunks in parts if hunks)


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
    patcher = _Patcher(workspace, workspace.topic(topics[0] if topics else topic), section)
    brief = patcher.store.choose(date).brief
    named = [Chosen(match.date, match.increment) for match in found]
    today = [Chosen(brief.date, increment) for increment in brief.increments]
    earlier = _earlier(patcher.store, brief.date, workspace.settings.brief.follow_days, today)

    offered = [*(earlier if pending else ()), *(() if named else today)]
    chosen = [c for c in offered if c.increment.action == "file" and not patcher.obstacle(c)]
    for choice in list(chosen):
        if doubt := patcher.doubt(choice, [c.increment for c in (*earlier, *today) if c.date > choice.date]):
            log.warning("%s is left out: %s; name it to file it anyway", _name(choice), doubt)
            chosen.remove(choice)
    for choice in named:
        if obstacle := patcher.obstacle(choice):
            log.warning("%s is left out: %s", _name(choice), obstacle)
        else:
            chosen.append(choice)
    # Oldest first, so that a paper stands in the document before its update looks for it.
    for choice in sorted({c.increment.id: c for c in chosen}.values(), key=lambda choice: choice.date):
        patcher.file(choice)
    if not chosen and not named:
        _say_why_nothing(patcher, brief.date, today, earlier)
    return patcher.patch()


def _earlier(store: Store, date: dt.date, days: int, today: list[Chosen]) -> list[Chosen]:
    """Without those that the day's brief writes up again."""
    again = {choice.increment.id for choice in today}
    return [Chosen(*dated) for dated in followed(store, date, days) if dated[1].id not in again]


class _Patcher:
    def __init__(self, workspace: Workspace, topic: Topic, section: str | None) -> None:
        self._workspace = workspace
        self.store = Store(workspace, topic.name)
        self._document: LivingDocument = read_document(workspace, topic)
        self._anchors = Anchors(self._document)
        self._dismissed = {dismissal.increment for dismissal in self.store.dismissals().dismissals}
        self._section = find_named(section, self._document) if section is not None else None
        # git does not follow a symbolic link.
        real = {path: (workspace.root / path).resolve() for path in topic.paths}
        self._files = {path: EditedFile(workspace.relative(real[path]), real[path].read_bytes()) for path in real}
        self._filed: list[str] = []
        self._unplaced: list[str] = []

    def obstacle(self, choice: Chosen) -> str | None:
        if choice.increment.id in self._dismissed:
            return f"it was dismissed; `predigest dismiss --undo {choice.increment.id}` takes that back"
        anchor = self._anchors.of(choice.increment)
        return f"it is already in {anchor.path}, at line {anchor.file_line}" if anchor else None

    def doubt(self, choice: Chosen, later: list[Increment]) -> str | None:
        """What has happened since it was marked "file now"."""
        increment = choice.increment
        if any(other.key == increment.key and other.risk == "high" for other in later):
            return "a later note contradicts it"
        if any(other.key == increment.key and is_withdrawal(other) for other in later):
            return "a later note says that it was withdrawn"
        paths = sorted({piece.path for piece in increment.evidence})
        items = [item for path in paths for item in read_source(self._workspace, path).items]
        return "its note no longer holds what it quotes" if is_rewritten(increment.evidence, items) else None

    def file(self, choice: Chosen) -> None:
        if problem := self._insert(choice):
            self._unplaced.append(choice.increment.id)
            log.warning("%s is left out: %s", _name(choice), problem)
        else:
            self._filed.append(choice.increment.id)

    def patch(self) -> Patch:
        edited = [file for file in self._files.values() if file.hunks()]
        for file in (file for file in edited if file.path.startswith("../")):
            log.warning("%s lies outside the workspace, so `git apply` needs --unsafe-paths", file.path)
        return Patch(self.store.topic, edited or list(self._files.values())[:1], self._filed, self._unplaced)

    def _insert(self, choice: Chosen) -> str | None:
        """Gives the reason if it cannot."""
        increment = choice.increment
        document = parse_files({path: "\n".join(file.lines()) for path, file in self._files.items()})
        brief = self.store.load(choice.date).brief.model_copy(update={"language": self._document.language})
        wording, is_update = Wording(increment, Teller(brief)), increment.novelty == "update"
        anchor = Anchors(document).find(increment.arxiv_id, (increment.title,), increment.name) if is_update else None
        if anchor:
            if self._section:
                log.warning("%s is an update, so it goes at its entry, whatever --section says", _name(choice))
            path = anchor.path
            insertion = Layout(self._files[path].lines(), document, path).update(wording, anchor.line)
        elif section := self._best_section(choice, document.sections):
            path = document.locate(section.line)[0]
            insertion = Layout(self._files[path].lines(), document, path).add(wording, section)
        else:
            new = f"it calls for a new section, “{increment.new_section}”" if increment.new_section else None
            return f"{new or 'no section of the document fits it'}; name one with --section"
        if insertion is None:
            return f"its place is in an HTML table of {path} that has no room for it; add it by hand"
        for number, line in insertion.changed:
            self._files[path].replace(number, line)
        self._files[path].insert(insertion.after, insertion.lines)
        return None

    def _best_section(self, choice: Chosen, sections: Sequence[Section]) -> Section | None:
        for place in [self._section] if self._section else choice.increment.sections:
            if section := find_again(place, sections):
                return section
            log.warning("%s: the document no longer has %s", _name(choice), label_of(place))
        return None


def _name(choice: Chosen) -> str:
    increment = choice.increment
    return f"#{increment.number} of {choice.date} ({increment.name or increment.title})"


def _say_why_nothing(patcher: _Patcher, date: dt.date, today: list[Chosen], earlier: list[Chosen]) -> None:
    if any(choice.increment.action == "file" for choice in today):
        log.warning('nothing to file: all that the brief of %s marks "file now" is in the document or dismissed', date)
    else:
        log.warning('nothing to file: the brief of %s marks no increment "file now"', date)
    unfiled = [c.increment for c in today if c.increment.tier != "more" and not patcher.obstacle(c)]
    if to_check := [increment for increment in unfiled if increment.action == "check"] or unfiled:
        listed = ", ".join(
            f"#{increment.number} {increment.name or increment.title}" for increment in to_check[:_NAMED]
        )
        ref = str(to_check[0].number) + ("" if date == patcher.store.dates()[-1] else f" --date {date}")
        log.warning("to check first: %s; try `predigest explain %s`, then `predigest patch %s`", listed, ref, ref)
    if waiting := sum(c.increment.action == "file" and not patcher.obstacle(c) for c in earlier):
        log.warning("earlier days have %d to file; --pending adds them", waiting)
