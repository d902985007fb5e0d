"""A short summary of each brief, sent through apprise. The URLs are secrets: no message or log holds one."""

import json
import logging
import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from predigest.models.base import Language
from predigest.models.brief import Brief, Status
from predigest.models.increments import Action
from predigest.models.settings import Settings
from predigest.text.language import Phrase

if TYPE_CHECKING:
    from apprise import NotifyBase

_STATUSES: dict[Status, Phrase] = {
    "ok": Phrase("brief ready", "简报已生成"),
    "quiet": Phrase("a quiet day", "今日平静"),
    "partial": Phrase("PARTIAL RUN", "仅部分完成"),
    "failed": Phrase("RUN FAILED", "运行失败"),
}
_KINDS: dict[Status, str] = {"ok": "success", "quiet": "info", "partial": "warning", "failed": "failure"}
_ACTIONS: dict[Action, Phrase] = {
    "file": Phrase("file now", "立即归档"),
    "check": Phrase("check first", "先核实"),
    "watch": Phrase("watch", "观察"),
}
_COUNTS = Phrase(
    "Increments: {all}. Main: {main}. Net-new ids: {ids}.", "增量 {all} 条，主要 {main} 条，净新增 id {ids} 个。"
)
_LEFT_OUT = Phrase("… and {count} more", "……另有 {count} 条")

_MOST_BYTES = 16_000
"""Feishu takes 20 KB for the whole request."""
_LIMITS_IN_BYTES = {"NotifyWeComBot"}
_LINE_CHARACTERS = 240
_MENTION = re.compile(r"<(?=[A-Za-z!@#/])|(?<!\w)@(?=\w)")
"""Chat services read mentions and links into plain text, and a note must not ring a whole channel."""


class Summary(NamedTuple):
    status: Status
    title: str
    opening: str = ""
    """Cut last."""
    details: Sequence[str] = ()
    """Left out from the end where space is short."""
    language: Language = "en"


def deliver(briefs: Sequence[Brief], settings: Settings) -> list[str]:
    """One message per brief and service. Returns what went wrong, and never raises."""
    wanted = [brief for brief in briefs if brief.status != "quiet" or settings.notify.quiet_days]
    return _send([_summary(brief) for brief in wanted], settings)


def deliver_failure(message: str, settings: Settings) -> list[str]:
    """For a run that wrote no brief at all."""
    title = f"{settings.instance}: {_STATUSES['failed'].say(settings.language or 'en')}"
    return _send([Summary("failed", title, _line(message))], settings)


def find_services(settings: Settings) -> tuple[list["NotifyBase"], list[str]]:
    """The services that the environment names, and what is wrong with the others. Nothing is sent."""
    variable = settings.notify.urls_env
    if not (urls := os.environ.get(variable, "").strip()):
        return [], []
    try:
        from apprise import Apprise
    except ImportError:
        return [], [f"{variable} is set, but apprise is not installed: install predigest[notify]"]
    logging.getLogger("apprise").disabled = True  # It quotes URLs.
    services = Apprise()
    unknown = f"a URL in {variable} is not one that apprise knows: compare it with apprise's list of services"
    problems = [] if services.add(urls) else [unknown]
    return list(services), problems


def _send(summaries: list[Summary], settings: Settings) -> list[str]:
    if not summaries:
        return []
    try:
        services, problems = find_services(settings)
    except Exception as error:
        return [f"cannot set up notifications ({type(error).__name__}): check {settings.notify.urls_env}"]
    for service in services:
        sent = [_notify(service, summary) for summary in summaries]
        if not all(sent):
            problems.append(f"cannot notify {service.service_name}: check its URL in {settings.notify.urls_env}")
    return problems


def _notify(service: "NotifyBase", summary: Summary) -> bool:
    from apprise import Apprise

    try:
        body = _fitted(summary, service)
        return bool(Apprise(service).notify(body, summary.title, _KINDS[summary.status], body_format="text"))
    except Exception:  # Any of a hundred plugins may fail in its own way, and its words may hold the URL.
        return False


def _summary(brief: Brief) -> Summary:
    language = brief.language
    main = [increment for increment in brief.increments if increment.tier == "main"]
    opening = [_line(notice) for notice in brief.notices[:1] if brief.status in ("partial", "failed")]
    details = [_line(notice) for notice in brief.notices[len(opening) : 3]]
    if brief.path:
        opening.append(brief.path)
    if brief.status != "failed":
        opening.append(_COUNTS.say(language, all=len(brief.increments), main=len(main), ids=len(brief.net_new_ids)))
    for increment in main:
        # A claim is never shortened: the part cut off might be its condition.
        claim = increment.claim if increment.claim != increment.title else ""
        heading = f"{increment.number}. {'★' * increment.stars} [{_ACTIONS[increment.action].say(language)}]"
        details.append(f"{heading} {_line(increment.title)}\n{_inert(claim)}".strip())
    title = f"{brief.topic} {brief.date}: {_STATUSES[brief.status].say(language)}"
    return Summary(brief.status, title, "\n".join(opening), details, language)


def _inert(text: str) -> str:
    return _MENTION.sub(r"\g<0> ", text)


def _line(text: str) -> str:
    line = " ".join(_inert(text).split())
    return line if len(line) <= _LINE_CHARACTERS else line[: _LINE_CHARACTERS - 1] + "…"


def _fitted(summary: Summary, service: "NotifyBase") -> str:
    def fits(body: str) -> bool:
        whole = f"{summary.title}\r\n{body}"
        size = len(whole.encode(errors="replace")) if type(service).__name__ in _LIMITS_IN_BYTES else len(whole)
        return size <= service.body_maxlen and len(json.dumps(whole)) <= _MOST_BYTES

    for kept in range(len(summary.details), -1, -1):
        missing = len(summary.details) - kept
        ending = [_LEFT_OUT.say(summary.language, count=missing)] if missing else []
        if fits(body := "\n\n".join([summary.opening, *summary.details[:kept], *ending])):
            return body
    body = summary.opening
    while body and not fits(body + "…"):
        body = body[:-1]
    return body + "…"
