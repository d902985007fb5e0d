"""The few lines by which a run reports a brief in the terminal."""

from predigest.brief.view.increments import increment_view
from predigest.brief.view.status import status_of
from predigest.messages import Words
from predigest.models.brief import Brief


def summary_lines(brief: Brief) -> list[str]:
    """The headline, the main increments and the counts, as plain text."""
    status = status_of(brief, Words(brief.language))
    main = (increment_view(brief, increment) for increment in brief.increments if increment.tier == "main")
    return [
        f"{brief.topic} {brief.date}: {status.headline}",
        *(f"  {i.number}. {i.stars.earned} {i.title} → {i.action.text}" for i in main),
        *(f"  {line}" for line in (status.increments, status.lifted, status.settled, status.older_left) if line),
    ]


def warning_lines(brief: Brief) -> list[str]:
    """Its notices and the files that could not be read, each under the topic's name."""
    status = status_of(brief, Words(brief.language))
    unreadable = (f"{path}: {reason}" for path, reason in status.unreadable)
    return [f"{brief.topic}: {warning}" for warning in (*status.notices, *unreadable)]
