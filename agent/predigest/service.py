"""The public functions. Each imports its work late, so that using one does not load the others.

All take `model`, `base_url` and `no_model` as the commands do, and raise `PredigestError` where those exit 2.
"""

import datetime as dt
import logging
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from predigest.llm.connect import connect
from predigest.models.errors import PredigestError
from predigest.workspace.files.layout import Workspace, open_workspace

if TYPE_CHECKING:
    from predigest.models.audit import Audit
    from predigest.models.brief import Brief
    from predigest.models.explanation import Explanation
    from predigest.models.rulings import Verifications

log = logging.getLogger(__name__)

Location = str | PathLike[str]


def run(
    workspace: Location = ".",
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
) -> "list[Brief]":
    """Writes and returns one brief per topic. With no window given, reads all that is unread.

    A topic that fails has the status "failed". `notify` sends the summaries that the command sends.
    """
    from predigest.brief.deliver import deliver, deliver_failure
    from predigest.history.period import choose_period
    from predigest.models.settings import Settings
    from predigest.pipeline import run_topics

    settings = Settings()
    try:
        opened = open_workspace(Path(workspace))
        settings = opened.settings
        chosen = opened.topics([topics] if isinstance(topics, str) else topics)
        period = choose_period(opened, date, since, until)
        cache = opened.cache_dir
        models = connect(
            settings, model=model, base_url=base_url, no_model=no_model, cache_dir=cache, write_cache=not dry_run
        )
        briefs = run_topics(opened, chosen, period, models, dry_run=dry_run)
    except PredigestError as error:
        if notify:
            deliver_failure(str(error), settings)
        raise
    for problem in deliver(briefs, settings) if notify else ():
        log.warning("%s", problem)
    return briefs


def check(
    file: Location,
    *,
    workspace: Location = ".",
    topic: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> "Audit":
    """Audits anyone's brief against the workspace. A relative `file` is looked for here, then in the workspace."""
    from predigest.audit.audit import audit_brief

    opened, path = open_workspace(Path(workspace)), Path(file)
    models = connect(opened.settings, model=model, base_url=base_url, no_model=no_model, cache_dir=_cache_of(opened))
    if not path.exists() and (opened.root / path).exists():
        path = opened.root / path
    return audit_brief(path, opened, topic=topic, models=models)


def verify(
    rows: Iterable[Mapping[str, object] | str],
    *,
    workspace: Location = ".",
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> "Verifications":
    """Checks rows of {id, source, claim}, as mappings or lines of JSON. Only the workspace's settings are used."""
    from predigest.verifier.rows import verify_rows

    if isinstance(rows, str | Mapping):
        raise PredigestError("verify takes a list of rows, or an open JSONL file")
    opened = open_workspace(Path(workspace))
    models = connect(opened.settings, model=model, base_url=base_url, no_model=no_model, cache_dir=_cache_of(opened))
    return verify_rows(rows, models)


def explain(
    ref: str | int,
    question: str | None = None,
    *,
    workspace: Location = ".",
    topic: str | None = None,
    date: dt.date | str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> "Explanation":
    """Why an increment is in a brief, or why an item is not. A question needs a model."""
    from predigest.explainer.explain import explain_ref
    from predigest.history.period import read_day

    opened = open_workspace(Path(workspace))
    models = connect(opened.settings, model=model, base_url=base_url, no_model=no_model or not question, cache_dir=None)
    day = read_day(date) if date else None
    return explain_ref(opened, str(ref), topic=topic, date=day, question=question, models=models)


def _cache_of(workspace: Workspace) -> Path | None:
    """Any folder will do for `check` and `verify`, and one that has no state is not given any."""
    return workspace.cache_dir if workspace.state_dir.is_dir() else None
