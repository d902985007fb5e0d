"""Sends notifications through apprise. The URLs are secrets: no message or log holds one."""

import json
import logging
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from predigest.brief.showing.notification import Notification, failure_notification, notification_of
from predigest.brief.view import view_of
from predigest.messages import DEFAULT_LANGUAGE, Words
from predigest.models.brief import Brief, Status
from predigest.models.settings import Settings

if TYPE_CHECKING:
    from apprise import NotifyBase

_KINDS: dict[Status, str] = {"ok": "success", "quiet": "info", "partial": "warning", "failed": "failure"}
_MOST_BYTES = 16_000
"""Feishu takes 20 KB for the whole request."""
_LIMITS_IN_BYTES = {"NotifyWeComBot"}


def deliver(briefs: Sequence[Brief], settings: Settings) -> list[str]:
    """Sends one message per brief and service. Returns what went wrong, and never raises."""
    wanted = [brief for brief in briefs if brief.status != "quiet" or settings.notify.quiet_days]
    return _send((notification_of(view_of(brief), brief.path) for brief in wanted), settings) if wanted else []


def deliver_failure(message: str, settings: Settings) -> list[str]:
    """As `deliver`, for a run that wrote no brief at all."""
    words = Words(settings.language or DEFAULT_LANGUAGE)
    return _send([failure_notification(settings.instance, message, words)], settings)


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


def _send(notifications: Iterable[Notification], settings: Settings) -> list[str]:
    try:
        services, problems = find_services(settings)
    except Exception as error:
        return [f"cannot set up notifications ({type(error).__name__}): check {settings.notify.urls_env}"]
    # Most runs notify nobody, and need not word anything.
    notifications = list(notifications) if services else []
    for service in services:
        sent = [_notify(service, notification) for notification in notifications]
        if not all(sent):
            problems.append(f"cannot notify {service.service_name}: check its URL in {settings.notify.urls_env}")
    return problems


def _notify(service: "NotifyBase", notification: Notification) -> bool:
    from apprise import Apprise

    title, kind = notification.title, _KINDS[notification.status]
    try:
        body = next((body for body in notification.bodies() if _fits(f"{title}\r\n{body}", service)), "…")
        return bool(Apprise(service).notify(body, title, kind, body_format="text"))
    except Exception:  # Any of a hundred plugins may fail in its own way, and its words may hold the URL.
        return False


def _fits(message: str, service: "NotifyBase") -> bool:
    size = len(message.encode(errors="replace")) if type(service).__name__ in _LIMITS_IN_BYTES else len(message)
    return size <= service.body_maxlen and len(json.dumps(message)) <= _MOST_BYTES
