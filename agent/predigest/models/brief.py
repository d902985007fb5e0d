"""The brief: what `run --json` prints, and what the Markdown and HTML are rendered from."""

import datetime as dt
from typing import Literal

from predigest.models.base import Language, Record
from predigest.models.findings import Finding, Risk
from predigest.models.increments import Action, Increment, Question, Withheld
from predigest.models.notes import Card, QueueEntry, Window
from predigest.models.usage import Usage

Status = Literal["ok", "quiet", "partial", "failed"]
Outcome = Literal[
    "increment", "known", "pending", "dismissed", "off-topic", "not-judged", "excluded", "no-news", "aside"
]


class DocumentState(Record):
    path: str
    """Of its first file."""
    other_paths: tuple[str, ...] = ()
    version: str | None = None
    id_count: int = 0


class Carried(Record):
    """Mentioned today, but not new."""

    title: str
    arxiv_id: str | None
    novelty: Literal["known", "pending", "dismissed"]
    section: str | None = None
    path: str | None = None
    line: int | None = None
    id_offered: bool = False
    """The document names it without its id."""
    first_reported: dt.date | None = None


class Contradiction(Record):
    finding: Finding
    risk: Risk
    increment: str | None = None


class FollowUp(Record):
    """Where an earlier increment stands now."""

    increment: str
    title: str
    arxiv_id: str | None
    reported: dt.date
    days: int
    action: Action
    card: str | None = None
    anchored: bool = False
    section: str | None = None
    path: str | None = None
    line: int | None = None


class Revisited(Record):
    """An earlier brief's increment, as it stands after its paper was tried."""

    reported: dt.date
    increment: Increment
    is_filed: bool = False
    is_lifted: bool = False
    """It has just become one to file."""

    @property
    def is_news(self) -> bool:
        """Whether the editor has anything to learn. A paper that merely agrees with a note is none."""
        reading = self.increment.full_text
        return bool(self.increment.question or (reading and reading.settled))


class Unjudged(Record):
    """An item that no model read, and that has too few words in common with the document to be judged by them."""

    title: str
    arxiv_id: str | None = None
    path: str
    line: int


class QuestionNews(Record):
    """An earlier open question that one of today's notes bears on."""

    question: Question
    title: str
    path: str
    line: int


class Comparison(Record):
    """The previous brief, beside this one."""

    date: dt.date
    increments: int
    net_new: int
    continued: tuple[str, ...] = ()
    """Titles of its main increments that today's notes mention again."""
    silent: tuple[str, ...] = ()


class SourceReport(Record):
    path: str
    status: Literal["used", "nothing", "unread", "failed", "unsupported"]
    reason: str | None = None
    items: int = 0
    outcomes: dict[Outcome | Literal["read-before"], int] = {}
    """What became of its items; these add up to `items`."""


class Brief(Record):
    format: Literal[1] = 1
    topic: str
    date: dt.date
    status: Status
    window: Window
    language: Language = "en"
    instance: str
    job: str = ""
    written_at: dt.datetime
    reader: str
    path: str | None = None
    """Where the Markdown was written; None on a dry run or a failure."""
    document: DocumentState
    notices: tuple[str, ...] = ()
    """What went wrong, or what else the editor must know first."""
    days_missed: int = 0
    older_files_left: int = 0
    increments: tuple[Increment, ...] = ()
    dismissed: tuple[str, ...] = ()
    """The increments of this day that the editor had dismissed by its last run."""
    lines_shown: int = 20
    """How many of the `more` increments get a line in the Markdown."""
    net_new_ids: tuple[str, ...] = ()
    carried_ids: tuple[str, ...] = ()
    carried: tuple[Carried, ...] = ()
    not_judged: tuple[Unjudged, ...] = ()
    withheld: tuple[Withheld, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    follow_up: tuple[FollowUp, ...] = ()
    revisited: tuple[Revisited, ...] = ()
    question_news: tuple[QuestionNews, ...] = ()
    cards: tuple[Card, ...] = ()
    """The new cards that bear on this topic."""
    other_cards: dict[str, int] = {}
    """The rest, counted by category."""
    queue: tuple[QueueEntry, ...] = ()
    previous: Comparison | None = None
    sources: tuple[SourceReport, ...] = ()
    usage: Usage = Usage()

    @property
    def with_revisited(self) -> list[Increment]:
        return [*self.increments, *(row.increment for row in self.revisited)]

    @property
    def lifted(self) -> list[Increment]:
        """The earlier increments that their papers have made ones to file, and that are not filed yet."""
        return [row.increment for row in self.revisited if row.is_lifted and not row.is_filed]
