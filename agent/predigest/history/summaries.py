"""The few facts of each earlier brief that every later run needs, in a form that is quick to cache."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from predigest.models.increments import Increment
from predigest.models.records import RunRecord
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.text.stories import page_of, release_of
from predigest.workspace.files.decoding import BRIEF_MARK
from predigest.workspace.notes.sources import items_in

_OUR_HEADING = re.compile(r"^### \d+\. (.+) ★+", re.MULTILINE)
_QUESTION_NUMBER = re.compile(r"(?<![A-Za-z0-9])O(\d{1,6})(?![A-Za-z0-9])")
_QUOTE_LENGTH = 80


class Reported(NamedTuple):
    """An increment of an earlier brief. One from a brief without a run record has no id."""

    date: str
    id: str
    key: str
    arxiv_id: str | None
    title: str
    title_key: str
    name_key: str
    tier: str
    reader: str
    facts: list[str]
    question: int | None
    release: str = ""
    page: str = ""
    quotes: Sequence[tuple[str, str]] = ()
    """The path and the start of each piece of its evidence."""


class Unsettled(NamedTuple):
    """An item that the built-in reader read in a model's stead."""

    digest: str
    key: str
    path: str
    state: str
    reader: str
    prompts: str | None


class Summary(TypedDict, total=False):
    reported: list[Any]
    unsettled: list[Any]
    done: dict[str, str]
    """Item digests by criteria and reader. Digests are joined by spaces, which loads far faster than a list."""
    files: str
    left: str
    anchored: list[str]
    settled: list[str]
    """The increments whose question the paper closed."""
    last_question: int


def summarize_record(record: RunRecord) -> Summary:
    brief = record.brief
    done: dict[str, list[str]] = {}
    for reading in record.readings:
        if reading.state == "done":
            done.setdefault(f"{reading.criteria} {reading.reader}", []).append(reading.digest)
    reported = [_report_of(increment, str(brief.date)) for increment in brief.increments]
    return Summary(
        reported=reported,
        unsettled=[
            Unsettled(r.digest, r.key, r.path, r.state, r.reader, r.prompts)
            for r in record.readings
            if r.state != "done"
        ],
        done={reader: " ".join(digests) for reader, digests in done.items()},
        files=" ".join(record.files.values()),
        left=" ".join(record.left),
        anchored=[row.increment for row in brief.follow_up if row.anchored],
        settled=[increment.id for increment in brief.with_revisited if increment.closed_number],
        last_question=max((increment.question_number for increment in brief.with_revisited), default=0),
    )


def _report_of(increment: Increment, date: str) -> Reported:
    is_news = not increment.arxiv_id
    return Reported(
        date=date,
        id=increment.id,
        key=increment.key,
        arxiv_id=increment.arxiv_id,
        title=increment.title,
        title_key=name_key(increment.title),
        name_key=name_key(increment.name or ""),
        tier=increment.tier,
        reader=increment.reader,
        facts=list(increment.facts),
        question=increment.question.number if increment.question else None,
        release=release_of(increment.title) if is_news else "",
        page=page_of(increment.url) if is_news else "",
        quotes=[(piece.path, piece.quote[:_QUOTE_LENGTH]) for piece in increment.evidence],
    )


def summarize_markdown(path: str, date: str, text: str) -> Summary:
    """A brief with no run record, such as one from before predigest: its entries and all its ids were reported."""
    if BRIEF_MARK in text:  # Of one of ours, only the numbered headings are increments.
        reported = [_mention(date, None, plain(title), "main") for title in _OUR_HEADING.findall(text)]
    else:
        entries = (item for item in items_in(path, text).items if item.role == "entry")
        reported = [_mention(date, item.arxiv_id, item.title, "main") for item in entries]
    own_ids = {entry.arxiv_id for entry in reported}
    ids = dict.fromkeys(found.id for found in find_ids(text))
    reported += [_mention(date, arxiv_id, arxiv_id, "more") for arxiv_id in ids if arxiv_id not in own_ids]
    return Summary(reported=reported, last_question=max(map(int, _QUESTION_NUMBER.findall(text)), default=0))


def _mention(date: str, arxiv_id: str | None, title: str, tier: str) -> Reported:
    return Reported(
        date=date,
        id="",
        key=arxiv_id or "",
        arxiv_id=arxiv_id,
        title=title,
        title_key=name_key(title),
        name_key=name_key(short_name(title) or ""),
        tier=tier,
        reader="",
        facts=[],
        question=None,
        release="" if arxiv_id else release_of(title),
    )
