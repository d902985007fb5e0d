"""The public functions. Each imports its work late, so that using one does not load the others."""

import datetime as dt
import logging
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from predigest.models.brief import Brief
from predigest.models.errors import PredigestError


def run(
    workspace: str | PathLike[str] = ".",
    *,
    topics: Sequence[str] = (),
    date: dt.date | str | None = None,
    since: dt.datetime | dt.date | str | None = None,
    until: dt.datetime | dt.date | str | None = None,
    dry_run: bool = False,
    notify: bool = False,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> list[Brief]:
    """Writes and returns one brief per topic. With no window given, reads all that is unread.

    A topic that fails has the status "failed". Raises `PredigestError` when nothing can run.
    """
    from predigest.brief.deliver import deliver, deliver_failure
    from predigest.history.period import choose_period
    from predigest.llm.connect import connect
    from predigest.pipeline import run_topics
    from predigest.workspace.layout import open_workspace

    opened = open_workspace(Path(workspace))
    try:
        chosen = opened.topics([topics] if isinstance(topics, str) else topics)
        period = choose_period(opened, date, since, until)
        models = connect(
            opened.settings,
            model=model,
            base_url=base_url,
            no_model=no_model,
            cache_dir=opened.cache_dir,
            write_cache=not dry_run,
        )
        briefs = run_topics(opened, chosen, period, models, dry_run=dry_run)
    except PredigestError as error:
        if notify:
            deliver_failure(str(error), opened.settings)
        raise
    for problem in deliver(briefs, opened.settings) if notify else ():
        logging.getLogger(__name__).warning("%s", problem)
    return briefs
