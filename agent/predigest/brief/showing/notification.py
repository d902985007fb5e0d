"""A brief as a short message in plain text, for a chat or a phone."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.brief.view import BriefView
from predigest.brief.view.increments import IncrementView
from predigest.brief.view.status import dotted
from predigest.messages import Words
from predigest.models.brief import Status

_LINE_CHARACTERS = 240
_MOST_NOTICES = 3
_MENTION = re.compile(r"<(?=[A-Za-z!@#/])|(?<!\w)@(?=\w)")
"""Chat services read mentions and links into plain text, and a note must not ring a whole channel."""


class Notification(NamedTuple):
    status: Status
    title: str
    opening: str
    details: Sequence[str]
    words: Words

    def bodies(self) -> Iterator[str]:
        """Its text, then ever shorter ones: details are left out from the end and counted, then the opening is cut."""
        for kept in range(len(self.details), -1, -1):
            missing = len(self.details) - kept
            ending = [self.words.say("notify.left-out", count=missing)] if missing else []
            yield "\n\n".join([self.opening, *self.details[:kept], *ending])
        for length in range(len(self.opening), -1, -1):
            yield self.opening[:length] + "…"


def notification_of(view: BriefView, path: str | None) -> Notification:
    """`path` is where the brief was written. A run in trouble gives its reason first."""
    status = view.status
    notices = [_line(notice) for notice in status.notices[:_MOST_NOTICES]]
    reason = notices.pop(0) if notices and status.kind in ("partial", "failed") else None
    opening = [reason, path, dotted(status.increments, status.net_new) or status.headline]
    main = view.tiers["main"].shown if "main" in view.tiers else ()
    title = f"{view.header.topic} {view.header.date}: {view.words.say(f'notify.status-{status.kind}')}"
    revisited = (f"[{row.action.text}] {_line(row.title)}" for row in view.revisited if row.action)
    details = [*notices, *map(_increment, main), *revisited]
    return Notification(status.kind, title, "\n".join(filter(None, opening)), details, view.words)


def failure_notification(instance: str, reason: str, words: Words) -> Notification:
    """For a run that wrote no brief at all."""
    return Notification("failed", f"{instance}: {words.say('notify.status-failed')}", _line(reason), (), words)


def _increment(increment: IncrementView) -> str:
    heading = f"{increment.number}. {increment.stars.earned} [{increment.action.text}] {_line(increment.title)}"
    # A claim is never shortened: the part cut off might be its condition.
    return heading if increment.is_title_only else f"{heading}\n{_inert(increment.claim.text)}"


def _inert(text: str) -> str:
    return _MENTION.sub(r"\g<0> ", text)


def _line(text: str) -> str:
    line = " ".join(_inert(text).split())
    return line if len(line) <= _LINE_CHARACTERS else line[: _LINE_CHARACTERS - 1] + "…"
