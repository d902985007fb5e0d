"""The top of a brief: what it covers, and what kind of day it was."""

import datetime as dt
from collections import Counter
from typing import NamedTuple

from predigest.brief.view.increments import decision_on
from predigest.brief.view.places import Placed, document_paths
from predigest.brief.view.sources import read_counts, untold_reason
from predigest.messages import Words
from predigest.models.brief import Brief, Status
from predigest.models.increments import BUILT_IN
from predigest.models.notes import Window
from predigest.models.usage import Usage

_LISTED_IDS = 8


class Header(NamedTuple):
    title: str
    topic: str
    date: dt.date
    window: str
    document_paths: tuple[str, ...]
    document: str
    """Its version, and how many ids it holds."""
    reader: str
    usage: str
    written: str


class StatusView(NamedTuple):
    kind: Status
    headline: str
    notices: tuple[str, ...]
    unreadable: tuple[Placed, ...]
    """The files with a fault of their own. A model's failures are told once, in a notice."""
    total: int
    increments: str
    net_new: str
    net_new_ids: str
    """Empty when there are too many for a line."""
    read: str
    lifted: str
    """The earlier increments that have become ones to file."""
    settled: str
    withheld: str
    days_missed: str
    older_left: str


def header_of(brief: Brief, words: Words) -> Header:
    since, until = brief.window.since, brief.window.until
    hours = round((until.timestamp() - since.timestamp()) / 3600)
    offset = until.isoformat(timespec="seconds")[19:]
    return Header(
        title=words.say("brief.title", topic=brief.topic, date=brief.date),
        topic=brief.topic,
        date=brief.date,
        window=window_text(brief.window) + words.aside(words.say("brief.hours", hours=hours, offset=offset)),
        document_paths=document_paths(brief),
        document=dotted(brief.document.version, words.say("brief.id-count", count=brief.document.id_count)),
        reader=words.say(
            "brief.reader-built-in" if brief.reader == BUILT_IN else "brief.reader-model", name=brief.reader
        ),
        usage=_usage(brief.usage, words),
        written=dotted(f"{brief.written_at:%F %H:%M}", brief.instance, brief.job),
    )


def status_of(brief: Brief, words: Words) -> StatusView:
    def labelled(key: str, text: str) -> str:
        return words.labelled(words.say(key), text)

    def if_any(key: str, count: int) -> str:
        return words.say(key, count=count) if count else ""

    failed = (source for source in brief.sources if source.status == "failed")
    return StatusView(
        kind=brief.status,
        headline=_headline(brief, words),
        notices=brief.notices,
        unreadable=tuple(Placed(source.path, reason) for source in failed if (reason := untold_reason(brief, source))),
        total=len(brief.increments),
        increments=labelled("brief.increments", _tier_counts(brief, words)) if brief.increments else "",
        net_new=labelled("brief.net-new", str(len(brief.net_new_ids))) if brief.increments else "",
        net_new_ids=words.listed(brief.net_new_ids) if len(brief.net_new_ids) <= _LISTED_IDS else "",
        read=labelled("brief.read", read_counts(brief.sources, words)) if brief.sources else "",
        lifted=_lifted(brief, words),
        settled=if_any("brief.settled-count", _settled_count(brief)),
        withheld=if_any("brief.withheld-count", len(brief.withheld)),
        days_missed=if_any("brief.days-missed", brief.days_missed),
        older_left=if_any("brief.older-left", brief.older_files_left),
    )


def _settled_count(brief: Brief) -> int:
    return sum(len(increment.full_text.settled) for increment in brief.with_revisited if increment.full_text)


def _lifted(brief: Brief, words: Words) -> str:
    names = words.listed(increment.name or increment.title for increment in brief.lifted)
    return words.labelled(words.say("brief.lifted"), names) if names else ""


def window_text(window: Window) -> str:
    return f"{window.since:%F %H:%M} → {window.until:%F %H:%M}"


def dotted(*facts: str | None) -> str:
    return " · ".join(filter(None, facts))


def _usage(usage: Usage, words: Words) -> str:
    if not usage.requests:
        return words.say("brief.usage-none")
    stages = words.listed(f"{name} {stage.requests}" for name, stage in usage.stages.items())
    spent = words.say("brief.usage", by_stage=words.aside(stages), **dict(usage))
    spent += words.aside(words.say("brief.estimated") if usage.estimated else None)
    return words.clauses([spent, None if usage.cost is None else words.say("brief.cost", cost=usage.cost)])


def _headline(brief: Brief, words: Words) -> str:
    if brief.status == "failed":
        return words.say("brief.day-failed")
    if brief.status == "partial":
        partial = words.say("brief.day-partial")
        return f"{partial} {_what_is_to_do(brief, words)}" if brief.increments else partial
    if brief.increments or brief.lifted:
        return _what_is_to_do(brief, words)
    if brief.status == "ok":
        return words.say("brief.day-revisited")
    if brief.not_judged:
        return words.say("brief.day-unjudged")
    return words.say("brief.day-quiet" if brief.sources else "brief.day-empty")


def _what_is_to_do(brief: Brief, words: Words) -> str:
    increments = (*brief.increments, *brief.lifted)
    actions = Counter(increment.action for increment in increments if not decision_on(brief, increment))
    if actions["file"]:
        return words.say("brief.day-notable", count=actions["file"])
    if actions["check"]:
        return words.say("brief.day-plain")
    decided = len(increments) - actions.total()
    return words.say("brief.day-done", count=decided) if decided else words.say("brief.day-minor")


def _tier_counts(brief: Brief, words: Words) -> str:
    tiers = Counter(increment.tier for increment in brief.increments)
    updates = sum(increment.novelty == "update" for increment in brief.increments)
    counts = words.say("brief.tier-counts", main=tiers["main"], adjacent=tiers["adjacent"], more=tiers["more"])
    return counts + words.aside(words.say("brief.updates", count=updates) if updates else None)
