"""The brief of a topic that could not run. It is printed and delivered, and never stored."""

from predigest.history.period import Period
from predigest.messages import DEFAULT_LANGUAGE
from predigest.models.brief import Brief, DocumentState
from predigest.models.notes import Window
from predigest.workspace.files.layout import Topic, Workspace


def failed_brief(workspace: Workspace, topic: Topic, period: Period, reason: str) -> Brief:
    return Brief(
        topic=topic.name,
        date=period.date,
        status="failed",
        window=period.window or Window(since=period.now, until=period.now),
        language=topic.settings.language or workspace.settings.language or DEFAULT_LANGUAGE,
        instance=workspace.settings.instance,
        job=workspace.settings.job,
        written_at=period.now,
        reader="",
        document=DocumentState(path=topic.paths[0], other_paths=topic.paths[1:]),
        notices=(reason,),
    )
