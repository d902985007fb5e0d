"""The few facts of each earlier brief that every later run needs, in a form that is quick to cache."""

import re
from typing import Any, NamedTuple, TypedDict

from predigest.models.records import RunRecord
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.text.stories import page_of, release_of
from predigest.workspace.notes.sources import BRIEF_MARK, items_in

_OUR_HEADING = re.compile(r"^### \d+\. (.+) ★+", re.MULTILINE)
_QUESTION_NUMBER = re.compile(r"(?<![A-Za-z0-9])O(\d{1,6})(?![A-Za-z0-9])")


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
    last_question: int


def summarize_record(record: RunRecord) -> Summary:
    brief = record.brief
    done: dict[str, list[str]] = {}
    for reading in record.readings:
        if reading.state == "done":
            done.setdefault(f"{reading.criteria} {reading.reader}", []).append(reading.digest)
    reported = [
        Reported(
            str(brief.date), i.id, i.key, i.arxiv_id, i.title, name_key(i.title), name_key(i.name or ""),
            i.tier, i.reader, list(i.facts), i.question.number if i.question else None,
            *(() if i.arxiv_id else (release_of(i.title), page_of(i.url))),
        )
        for i in brief.increments
    ]  # fmt: skip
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
        last_question=max((entry.question or 0 for entry in reported), default=0),
    )


def summarize_markdown(path: str, date: str, text: str) -> Summary:
    """A brief with no run record, such as one from before predigest: its entries and all its ids were reported."""
    titled: list[tuple[str | None, str, str]]
    if BRIEF_MARK in text:  # Of one of ours, only the numbered headings are increments.
        titled = [(None, plain(title), "main") for title in _OUR_HEADING.findall(text)]
    else:
        titled = [(item.arxiv_id, item.title, "main") for item in items_in(path, text).items if item.role == "entry"]
    own_ids = {id_ for id_, _, _ in titled}
    mentioned = [
        (id_, id_, "more") for id_ in dict.fromkeys(found.id for found in find_ids(text)) if id_ not in own_ids
    ]
    reported = [
        Reported(
            date, "", id_ or "", id_, title, name_key(title), name_key(short_name(title) or ""), tier, "", [], None,
            "" if id_ else release_of(title),
        )
        for id_, title, tier in titled + mentioned
    ]  # fmt: skip
    return Summary(reported=reported, last_question=max(map(int, _QUESTION_NUMBER.findall(text)), default=0))
