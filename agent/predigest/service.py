"""Each job that a user can ask for, as one function. A front end calls nothing else.

A job takes plain arguments, returns frozen records, prints nothing, and raises `PredigestError` when it cannot run.
`model`, `base_url` and `no_model` mean what the options of those names do. Progress goes to the log, at INFO.

Each function imports its work when it is called, so that `--help` is quick and one job does not load the others.
"""

from __future__ import annotations

import datetime as dt
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from predigest.models.errors import PredigestError, SourceError

if TYPE_CHECKING:
    from predigest.llm.connect import Models
    from predigest.models.audit import Audit
    from predigest.models.backtest import Backtest
    from predigest.models.brief import Brief
    from predigest.models.decision import Decision
    from predigest.models.explanation import Explanation
    from predigest.models.fetch import FetchResult
    from predigest.models.patch import Patch
    from predigest.models.report import Report
    from predigest.models.rulings import Verifications
    from predigest.models.set_up import Diagnosis, NewWorkspace
    from predigest.models.tidy import Tidy
    from predigest.workspace.files.layout import Workspace

log = logging.getLogger(__name__)

Location = str | PathLike[str]
Day = dt.date | str
Ref = str | int
"""An increment's number in the brief, its id or its name, or its paper's arXiv id."""


@contextmanager
def _job() -> Iterator[None]:
    """Turns a file's failure into a `PredigestError`, so that a caller has one exception to catch."""
    try:
        yield
    except SourceError as error:
        raise PredigestError(str(error)) from error
    except OSError as error:
        raise PredigestError(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from error


@_job()
def run(
    workspace: Location = ".",
    *,
    topics: Sequence[str] = (),
    date: Day | None = None,
    since: dt.datetime | Day | None = None,
    until: dt.datetime | Day | None = None,
    dry_run: bool = False,
    notify: bool = False,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> list[Brief]:
    """Writes and returns one brief per topic. With no window given, reads all that is unread.

    A topic that fails has the status "failed". `notify` sends the summaries that the command sends.
    """
    from predigest.brief.deliver import deliver, deliver_failure
    from predigest.history.period import choose_period
    from predigest.models.settings import Settings
    from predigest.pipeline import run_topics

    settings = Settings()
    try:
        opened = _open(workspace)
        settings = opened.settings
        chosen = opened.topics(_texts(topics))
        period = choose_period(opened, date, since, until)
        models = _connect(opened, model, base_url, no_model, cache_dir=opened.cache_dir, write_cache=not dry_run)
        briefs = run_topics(opened, chosen, period, models, dry_run=dry_run)
    except PredigestError as error:
        if notify:
            deliver_failure(str(error), settings)
        raise
    for problem in deliver(briefs, settings) if notify else ():
        log.warning("%s", problem)
    return briefs


@_job()
def read_brief(workspace: Location = ".", *, topic: str | None = None, date: Day | None = None) -> Brief:
    """Returns the brief of that day as it was recorded, or the latest."""
    from predigest.history.store import Store

    opened = _open(workspace)
    return Store(opened, opened.topic(topic).name).choose(_day(date)).brief


@_job()
def explain(
    ref: Ref,
    question: str | None = None,
    *,
    workspace: Location = ".",
    topic: str | None = None,
    date: Day | None = None,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> Explanation:
    """Returns why an increment is in a brief, or why an item is not. A question needs a model."""
    from predigest.explainer.explain import explain_ref

    opened = _open(workspace)
    models = _connect(opened, model, base_url, no_model) if question else None
    return explain_ref(opened, str(ref), topic=topic, date=_day(date), question=question, models=models)


def converse(
    ref: Ref,
    questions: Iterable[str],
    *,
    first: str = "",
    workspace: Location = ".",
    topic: str | None = None,
    date: Day | None = None,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> Iterator[Explanation]:
    """Yields what `explain` returns for the REF, and then the same with an answer, once for each question.

    A question is taken only when its answer is wanted, and may build on those before it. `first` is asked before them.
    With no model, the first explanation says so in `unanswered`, with the passages for `first`, and no other follows.
    """
    from predigest.explainer.conversation import Conversation
    from predigest.explainer.explain import explain_ref, without_model

    with _job():
        opened = _open(workspace)
        case = explain_ref(opened, str(ref), topic=topic, date=_day(date))
        if _connect(opened, model, base_url, no_model) is None:
            yield without_model(opened, case, first)
            return
        yield case
        conversation = Conversation(opened, case)
        for question in chain([first] if first else [], questions):
            # Each question gets its own limits, so that the time to think of the next one costs nothing.
            if models := _connect(opened, model, base_url, no_model):
                yield conversation.ask(question, models)


@_job()
def patch(
    refs: Ref | Iterable[Ref] = (),
    *,
    workspace: Location = ".",
    topic: str | None = None,
    date: Day | None = None,
    pending: bool = False,
    section: str | None = None,
    new_section: str | None = None,
) -> Patch:
    """Returns a diff that files these increments in the living document, or those marked "file now". Writes nothing.

    `pending` adds the earlier days' "file now". `section` is a ref, a heading or part of one to file under.
    `new_section` is a heading to make for them: inside `section`, or else beside the section that fits best.
    """
    from predigest.filing.patch import make_patch

    opened, day = _open(workspace), _day(date)
    return make_patch(
        opened, _texts(refs), topic=topic, date=day, pending=pending, section=section, new_section=new_section
    )


@_job()
def apply(patch: Patch, *, workspace: Location = ".") -> Patch:
    """Writes a patch to the living document, and returns it as applied. Refuses if the document has changed since."""
    from predigest.filing.applying import apply_patch

    return apply_patch(_open(workspace), patch)


@_job()
def dismiss(
    refs: Ref | Iterable[Ref],
    *,
    workspace: Location = ".",
    topic: str | None = None,
    date: Day | None = None,
    why: str | None = None,
    undo: bool = False,
) -> list[Decision]:
    """Records the editor's "no" to increments, or takes it back, and returns where each one stands.

    Nothing is written unless every REF is found.
    """
    from predigest import dismissing

    if undo and why:
        raise PredigestError("--why gives the reason for a dismissal, and --undo takes one back; give one of them")
    return dismissing.dismiss(_open(workspace), _texts(refs), topic=topic, date=_day(date), why=why, undo=undo)


@_job()
def report(workspace: Location = ".", *, out: Location | None = None) -> Report:
    """Writes the briefs as static HTML, to `out` or the state folder, and returns where the index is."""
    from predigest.brief.showing.report import write_report

    return write_report(_open(workspace), Path(out).expanduser() if out else None)


@_job()
def backtest(workspace: Location = ".", *, topics: Sequence[str] = ()) -> list[Backtest]:
    """Returns, for each topic, how well the papers that its document took from the inbox would have been picked."""
    from predigest import backtesting
    from predigest.history.inbox import Inbox

    opened = _open(workspace)
    inbox = Inbox(opened)
    return [backtesting.backtest(topic, inbox) for topic in opened.topics(_texts(topics))]


@_job()
def check(
    file: Location,
    *,
    workspace: Location = ".",
    topic: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> Audit:
    """Audits anyone's brief against the workspace. A relative `file` is looked for here, then in the workspace."""
    from predigest.audit.audit import audit_brief

    opened, path = _open(workspace), Path(file)
    models = _connect(opened, model, base_url, no_model, cache_dir=_existing_cache(opened))
    if not path.exists() and (opened.root / path).exists():
        path = opened.root / path
    return audit_brief(path, opened, topic=topic, models=models)


@_job()
def tidy(workspace: Location = ".", *, topics: Sequence[str] = (), apply: bool = False) -> list[Tidy]:
    """Returns, for each topic, the faults of its living document and a diff that mends the safe ones.

    The document is changed only with `apply`. A topic that fails is `partial`.
    """
    from predigest.tidying.tidy import tidy_topics

    opened = _open(workspace)
    return tidy_topics(opened, opened.topics(_texts(topics)), apply=apply)


@_job()
def verify(
    rows: Iterable[Mapping[str, object] | str] | PathLike[str] | bytes,
    *,
    workspace: Location = ".",
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
) -> Verifications:
    """Checks rows of {id, claim} with a `source` or a `source_file`: mappings, lines of JSON, or a JSONL file.

    The file is given as a `Path` or as its bytes. A relative `source_file` starts from that path's folder, or else
    from the current one. Of the workspace, only the settings and the cache are used.
    """
    from predigest.cache import Cache
    from predigest.verifier.rows import verify_rows

    if isinstance(rows, str | Mapping):
        raise PredigestError("verify takes a list of rows, or a JSONL file: open, or as a Path")
    folder = Path(rows).parent if isinstance(rows, PathLike) else Path()
    if isinstance(rows, PathLike | bytes):
        rows = _text_of(rows).split("\n")
    opened = _open(workspace)
    cache_dir = _existing_cache(opened)
    models = _connect(opened, model, base_url, no_model, cache_dir=cache_dir)
    return verify_rows(rows, models, folder=folder, cache=Cache(cache_dir, writable=True))


@_job()
def fetch(workspace: Location = ".", *, since: Day | None = None, dry_run: bool = False) -> list[FetchResult]:
    """Fills the inbox from the sources that the settings name, and returns what each gave.

    One that fails has the status "failed". `since` reaches back to that day, whatever was fetched before.
    """
    from predigest.fetcher.inbox import fill_inbox

    return fill_inbox(_open(workspace), since=_day(since, "--since"), dry_run=dry_run)


@_job()
def doctor(
    workspace: Location = ".", *, model: str | None = None, base_url: str | None = None, no_model: bool = False
) -> list[Diagnosis]:
    """Returns what each check of the set-up and the endpoint found. Writes nothing."""
    from predigest.doctor import examine

    return list(examine(Path(workspace), model=model, base_url=base_url, no_model=no_model))


@_job()
def init(
    workspace: Location = ".",
    *,
    example: bool = False,
    topic: str | None = None,
    document: Location | None = None,
    categories: Sequence[str] = (),
    feeds: Sequence[str] = (),
    model: str | None = None,
    base_url: str | None = None,
) -> NewWorkspace:
    """Sets a workspace up, as the example or for a document or a topic, and returns what it wrote."""
    from predigest.models.set_up import NewWorkspace
    from predigest.starter import write_example, write_starter

    root = Path(workspace)
    if not example:
        created = write_starter(root, topic, Path(document) if document else None, categories, feeds, model, base_url)
    elif any((topic, document, categories, feeds, model)):
        raise PredigestError("--example is complete as it is, and takes no topic, document, source or model")
    else:
        created = write_example(root, dt.datetime.now().astimezone().date())
    sources = _open(root).settings.fetch
    can_fetch = any((sources.arxiv_queries, sources.arxiv_categories, sources.feeds))
    return NewWorkspace(workspace=root, created=tuple(created), can_fetch=can_fetch)


def _open(workspace: Location) -> Workspace:
    from predigest.workspace.files.layout import open_workspace

    return open_workspace(Path(workspace))


def _connect(
    workspace: Workspace,
    model: str | None,
    base_url: str | None,
    no_model: bool,
    *,
    cache_dir: Path | None = None,
    write_cache: bool = True,
) -> Models | None:
    from predigest.llm.connect import connect

    settings = workspace.settings
    return connect(
        settings, model=model, base_url=base_url, no_model=no_model, cache_dir=cache_dir, write_cache=write_cache
    )


def _existing_cache(workspace: Workspace) -> Path | None:
    """Any folder will do for `check` and `verify`, and one that has no state is not given any."""
    return workspace.cache_dir if workspace.state_dir.is_dir() else None


def _day(day: Day | None, option: str = "--date") -> dt.date | None:
    from predigest.history.period import read_day

    return read_day(day, option) if day else None


def _texts(values: Ref | Iterable[Ref] | None) -> list[str]:
    """A single name or number is taken for a list of one, and not for its letters."""
    return [str(values)] if isinstance(values, str | int) else [str(value) for value in values or ()]


def _text_of(file: PathLike[str] | bytes) -> str:
    from predigest.workspace.files.decoding import decode, read_text

    if isinstance(file, bytes):
        return decode(file).text
    try:
        return read_text(Path(file))
    except SourceError as error:
        raise PredigestError(f"{Path(file)}: {error}") from error
