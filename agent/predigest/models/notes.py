"""What is read from the inbox, the paper cards and the work queue."""

import datetime as dt
from typing import Literal, NamedTuple

from predigest.models.base import Record
from predigest.models.findings import Evidence


class Window(Record):
    """A span of time, its end excluded. A file's time is one too: a minute, or a day if it has a date alone."""

    since: dt.datetime
    until: dt.datetime

    def overlaps(self, other: "Window") -> bool:
        return self.since < other.until and other.since < self.until


class Passage(Record):
    """A paragraph, list entry, table cell or JSON string, exactly as the file has it."""

    line: int
    text: str
    label: str = ""
    """The field or column that it stands under, lower-cased: "abstract"."""
    is_unescaped: bool = False
    """It had to be unescaped, as a JSON string does, so it is no slice and its line breaks are not the file's."""


class Sentence(Evidence):
    text: str
    """The quote as a person reads it: one line, with no markup and no leading bullet."""
    label: str = ""

    def evidence(self) -> Evidence:
        return Evidence(path=self.path, line=self.line, quote=self.quote)


class Item(Record):
    """One paper or piece of news, as one note tells it."""

    path: str
    line: int
    digest: str
    """Of the content alone: moving, renumbering or re-encoding the item does not change it."""
    role: Literal["entry", "aside"] = "entry"
    """An aside is a note's own bookkeeping (status, contents, sources checked, id lists): never an increment."""
    label: str = ""
    """How the note itself numbers the item: "Increment 2", "3"."""
    title: str
    """Plain text, without numbering, tags, stars or ids."""
    other_titles: tuple[str, ...] = ()
    """The same title in another language."""
    heading: Passage
    """Where the title stands."""
    passages: tuple[Passage, ...] = ()
    """What it says of its subject; none for a bare title. Authors, dates, tags, links, images and code are left out."""
    remarks: tuple[Passage, ...] = ()
    """What its author adds: where it came from, where to file it, how it relates to a document, how sure they are."""
    authors: tuple[str, ...] = ()
    """Its fields of authors, as written."""
    stated: tuple[Passage, ...] = ()
    """All its fields, from which its details are read if it comes to be reported."""
    arxiv_id: str | None = None
    """Its own id, without version."""
    arxiv_version: int | None = None
    cited_ids: tuple[str, ...] = ()
    other_ids: tuple[str, ...] = ()
    """Its own identifiers elsewhere: "OpenReview:…", "DOI:…"."""
    url: str | None = None
    dated: dt.date | None = None
    """The date that the item gives itself, as a tracker's row does."""
    cites: tuple[str, ...] = ()
    """The other notes that it names as its source, as written."""
    reported_as: tuple[str, ...] = ()
    """The keys of the earlier increments that quoted it, whatever their titles were."""


class Source(Record):
    """One file of the inbox or one paper card, read."""

    path: str
    items: tuple[Item, ...] = ()
    problems: tuple[str, ...] = ()
    """Why the file, or a line of it, could not be read."""
    is_our_brief: bool = False


class Card(Record):
    path: str
    title: str
    arxiv_id: str | None = None
    category: str | None = None
    form: str | None = None
    filed: dt.date | None = None


class QueueEntry(Evidence):
    heading: str
    title: str
    arxiv_id: str | None = None


class Candidate(Record):
    """The items about one paper or event, the fullest first."""

    key: str
    """The arXiv id, or else a digest of the title."""
    title: str
    name: str | None = None
    """The system's short name, when the title starts with one."""
    arxiv_id: str | None = None
    arxiv_version: int | None = None
    items: tuple[Item, ...]
    echoes: dict[str, str] = {}
    """For each note that only repeats another, the path of the note that it repeats."""

    @property
    def titles(self) -> tuple[str, ...]:
        """Every title that its items give it."""
        return tuple(dict.fromkeys(title for item in self.items for title in (item.title, *item.other_titles)))


class Details(Record):
    """What an entry gives of a paper beside its title and id. The fields are those of an increment."""

    authors: tuple[str, ...] = ()
    more_authors: bool = False
    venue: str | None = None
    code_url: str | None = None
    project_url: str | None = None
    published: dt.date | None = None


class Paper(Details):
    """What arXiv itself says of a paper. The venue is from its journal reference or its authors' comment."""

    arxiv_id: str
    version: int | None = None
    title: str
    abstract: str
    updated: dt.date | None = None
    withdrawal: str | None = None
    """The words that say that it is withdrawn."""
    origin: str
    """The fetched note that holds it, or "arXiv" for a look-up."""

    @property
    def is_withdrawn(self) -> bool:
        return self.withdrawal is not None


class PaperLookUp(NamedTuple):
    papers: dict[str, Paper]
    unreachable: frozenset[str] = frozenset()
    """The ids whose look-up was wanted and failed."""
    missing: frozenset[str] = frozenset()
    """The ids that arXiv answered it does not have."""
    problem: str | None = None
