"""A living document's files in memory. A change is kept only if the document, parsed again, reads as it should."""

from collections.abc import Sequence

from predigest.filing.adding import adding
from predigest.filing.diff import EditedFile, NoPlace, Splice
from predigest.filing.place.contents import with_contents
from predigest.filing.place.groups import new_section
from predigest.filing.place.page import Listed, Page
from predigest.filing.place.periods import place_in
from predigest.filing.reference import Reference
from predigest.filing.rereading import Reading, new_entries
from predigest.filing.updating import list_of, updating
from predigest.filing.wording import Wording
from predigest.history.anchors import Anchors
from predigest.messages import Words
from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.increments import Increment
from predigest.models.patch import FileChange, Patch
from predigest.text.ids import id_month
from predigest.text.names import name_key
from predigest.text.venues import read_venue
from predigest.workspace.document.reading import in_its_language
from predigest.workspace.files.decoding import read_bytes
from predigest.workspace.files.layout import Topic, Workspace


class EditedDocument:
    """Each method raises NoPlace, and changes nothing, if it cannot do its part."""

    def __init__(self, workspace: Workspace, topic: Topic) -> None:
        self._topic = topic.name
        # git does not follow a symbolic link.
        real = {path: (workspace.root / path).resolve() for path in topic.paths}
        files = {path: EditedFile.of(workspace.relative(file), read_bytes(file)) for path, file in real.items()}
        self._first = self._now = Reading.of(files)
        self.original = in_its_language(self._first.document, workspace, topic)
        self.words = Words(self.original.language)

    @property
    def document(self) -> LivingDocument:
        """As it stands after the changes so far."""
        return self._now.document

    def add(self, wording: Wording, section: Section, *, new_heading: str = "", is_inside: bool = False) -> None:
        """Files a paper in a section of `document`, or under a new heading inside it or among its peers."""
        page = self._page(section.line)
        own = page.own(section)
        if new_heading:
            place = new_section(page, new_heading, own, is_inside=is_inside)
        else:
            place = place_in(page, own, wording.reference())
        after = self._after(page, adding(page, place, wording), has_heading=bool(place.labels))
        if not _is_read_back(self._now, after, section, wording.increment):
            raise NoPlace("its entry would not be read back as one entry for that paper; add it by hand")
        self._now = after

    def update(self, wording: Wording, line: int) -> None:
        """Brings the entry on that line of `document` up to date."""
        page = self._page(line)
        self._keep(self._after(page, updating(page, line - page.offset, wording)))

    def amend(self, entry: Entry, *, venue: str) -> None:
        """Gives an entry of `original` its venue."""
        page, listed = self._listed(entry)
        month = id_month(listed.arxiv_id or "")
        paper = Reference(entry.title, arxiv_id=listed.arxiv_id, url=entry.url, venue=read_venue(venue), filed=month)
        if not (splices := list_of(page, listed, self.words).amending(listed, paper)):
            raise NoPlace("its form has no place for a venue")
        self._keep(self._after(page, splices))

    def remove(self, entry: Entry) -> None:
        """Takes an entry of `original` out."""
        page, listed = self._listed(entry)
        self._keep(self._after(page, list_of(page, listed, self.words).removing(listed)))

    def replace(self, line: int, old: str, new: str) -> None:
        """Corrects the first such words on a line of `original`."""
        page, own = self._line_now(line)
        if (column := page.lines[own - 1].find(old)) < 0:
            raise NoPlace(f"line {own} of {page.path} does not hold “{old}”")
        start = page.start_of(own) + column
        self._keep(self._after(page, [Splice(start, start + len(old), new)]), ids_may_change=True)

    def patch(
        self, *, increments: Sequence[str] = (), unplaced: Sequence[str] = (), notices: Sequence[str] = ()
    ) -> Patch:
        files = list(self._now.files.values())
        changed = [file for file in files if file.after != file.before]
        shown = changed or files[:1]
        outside = (file.path for file in changed if file.path.startswith("../"))
        hunks = [(file, file.hunks()) for file in changed]
        return Patch(
            topic=self._topic,
            path=shown[0].path,
            paths=tuple(file.path for file in shown),
            encoding=shown[0].encoding,
            increments=tuple(increments),
            unplaced=tuple(unplaced),
            diff="".join(file.header() + data.decode(file.encoding, errors="replace") for file, data in hunks),
            data=b"".join(file.header().encode() + data for file, data in hunks),
            changes=tuple(FileChange(path=f.path, before=f.before, content=f.after) for f in changed),
            notices=(
                *notices,
                *(f"{path} lies outside the workspace, so `git apply` needs --unsafe-paths" for path in outside),
            ),
        )

    def _page(self, line: int) -> Page:
        path = self.document.locate(line)[0]
        return Page(self._now.files[path].text, self.document, path)

    def _line_now(self, line: int) -> tuple[Page, int]:
        """Where a line of `original` stands now."""
        path, origin = self.original.locate(line)[0], self._first.origin(line)
        own = next((n for n, now in enumerate(self._now.files[path].lines, 1) if now.origin is origin), None)
        if own is None:
            raise NoPlace("an earlier change removed it")
        return self._page(self.document.files[path] + own), own

    def _listed(self, entry: Entry) -> tuple[Page, Listed]:
        page, line = self._line_now(entry.line)
        if (listed := page.listed_at(line)) is None:
            raise NoPlace("it is no entry of a list")
        return page, listed

    def _after(self, page: Page, splices: Sequence[Splice], *, has_heading: bool = False) -> Reading:
        file = self._now.files[page.path]
        edited = file.spliced(splices)
        return Reading.of({**self._now.files, page.path: with_contents(file, edited) if has_heading else edited})

    def _keep(self, after: Reading, *, ids_may_change: bool = False) -> None:
        new_entries(self._now, after, ids_may_change=ids_may_change)
        self._now = after


def _is_read_back(before: Reading, after: Reading, section: Section, increment: Increment) -> bool:
    """Whether the new lines are one entry that later runs will know as this paper, by its id if the others give one."""
    added = [entry for entry in new_entries(before, after) if entry.section_line]
    are_its_own = [_is_title_of(entry.title, increment) for entry in added if entry.title]
    has_ids = any(entry.ids for entry in before.document.entries if entry.section_line == section.line)
    is_cited = increment.arxiv_id in (None, *after.document.ids) or not has_ids
    return all((added, are_its_own in ([], [True]), is_cited, Anchors(after.document).of(increment)))


def _is_title_of(title: str, increment: Increment) -> bool:
    """Whether it is the increment's title or name, or a part of the title, or holds it."""
    read, own = name_key(title), name_key(increment.title)
    return read in own or own in read or read == name_key(increment.name or "")
