"""Checks of a set-up. Each says what it found, and for a fault, how to mend it."""

import logging
import os
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from predigest.brief.deliver import find_services
from predigest.history.store import Store, lock_path
from predigest.llm.connect import Models, connect
from predigest.llm.errors import ModelError
from predigest.llm.messages import Message
from predigest.llm.model import Model
from predigest.models.base import Record
from predigest.models.errors import PredigestError, SourceError
from predigest.models.set_up import Diagnosis
from predigest.text.markdown.inline import printable
from predigest.verifier.meaning.judge import Verifier
from predigest.workspace.document import read_document
from predigest.workspace.files.discovery import list_files
from predigest.workspace.files.layout import Topic, Workspace, open_workspace
from predigest.workspace.files.settings import SETTINGS_FILE
from predigest.workspace.shelf import papers_in

log = logging.getLogger(__name__)

_FILES_NAMED = 5
_SMALL_ROOM = 6_000
_PROBE = Message("user", 'Reply with the JSON object {"ready": true}.')


class Probe(Record):
    ready: bool


def examine(root: Path, *, model: str | None, base_url: str | None, no_model: bool) -> Iterator[Diagnosis]:
    """Writes nothing, and sends no note: each model gets one small request, and the verifier the control claims."""
    try:
        workspace = open_workspace(root)
    except PredigestError as error:
        yield _error("workspace", str(error))
        return
    yield _ok("workspace", str(workspace.root))
    has_settings = (workspace.root / SETTINGS_FILE).exists()
    yield _ok("settings", SETTINGS_FILE if has_settings else "the defaults")
    yield _time_zone(workspace)
    yield from _topics(workspace)
    yield from _inbox(workspace)
    yield from _papers(workspace)
    yield _writable("briefs", workspace, workspace.briefs_dir)
    yield _writable("state", workspace, workspace.state_dir, "runs", "cache")
    yield _lock(workspace)
    yield from _models(workspace, model, base_url, no_model)
    yield from _notifications(workspace)


def _ok(check: str, message: str) -> Diagnosis:
    return Diagnosis(check=check, status="ok", message=message)


def _warning(check: str, message: str) -> Diagnosis:
    return Diagnosis(check=check, status="warning", message=message)


def _error(check: str, message: str) -> Diagnosis:
    return Diagnosis(check=check, status="error", message=message)


def _time_zone(workspace: Workspace) -> Diagnosis:
    message = f"{workspace.zone}, where it is {workspace.now():%Y-%m-%d %H:%M}"
    if not workspace.settings.timezone:
        message += f"; this is the machine's, so set timezone in {SETTINGS_FILE} if runs happen elsewhere too"
    return _ok("time zone", message)


def _topics(workspace: Workspace) -> Iterator[Diagnosis]:
    """A topic that cannot run is only a warning beside one that can, since a run goes on with the others."""
    try:
        topics = workspace.topics()
    except PredigestError as error:
        yield _error("document", str(error))
        return
    by_topic = [(_document(workspace, topic), _records(workspace, topic)) for topic in topics]
    one_can_run = any(all(check.status != "error" for check in checks) for checks in by_topic)
    for check in chain.from_iterable(by_topic):
        yield check.model_copy(update={"status": "warning"}) if one_can_run and check.status == "error" else check


def _document(workspace: Workspace, topic: Topic) -> Diagnosis:
    try:
        document = read_document(workspace, topic)
    except (PredigestError, SourceError) as error:
        return _error("document", f"{topic.name}: {error}; save it as UTF-8 Markdown")
    if not document.sections:
        message = f"{document.path} has no sections to file under: give it headings (## …)"
        return _warning("document", message)
    entries = sum(entry.section_line is not None for entry in document.entries)
    found = f"sections: {len(document.sections)}, entries: {entries}, arXiv ids: {len(document.ids)}"
    found += f", language: {document.language}"
    return _ok("document", f"{', '.join(topic.paths)} ({found})")


def _records(workspace: Workspace, topic: Topic) -> Diagnosis:
    store = Store(workspace, topic.name)
    try:
        dates = store.dates()
        for date in dates:
            store.load(date)
        store.dismissals()
    except PredigestError as error:
        return _error("records", str(error))
    found = f"{len(dates)}, the latest of {dates[-1]}" if dates else "none yet"
    return _ok("records", f"{topic.name}: {found}")


def _inbox(workspace: Workspace) -> Iterator[Diagnosis]:
    files, folder = list_files(workspace), workspace.relative(workspace.inbox_dir)
    kinds = Counter(file.kind for file in files)
    if kinds["note"]:
        found = f"notes: {kinds['note']}, cards: {kinds['card']}, of types that are not read: {kinds['unsupported']}"
        yield _ok("inbox", f"{folder} ({found})")
    else:
        advice = f"put .md, .txt, .json or .jsonl files there, or set paths.inbox in {SETTINGS_FILE}"
        yield _warning("inbox", f"no notes in {folder}: {advice}")
    faults = [
        f"{file.path}: {file.problem or 'no permission to read it'}"
        for file in files
        if file.problem or (file.kind != "unsupported" and not os.access(workspace.root / file.path, os.R_OK))
    ]
    if faults:
        more = f"; and {len(faults) - _FILES_NAMED} more" if len(faults) > _FILES_NAMED else ""
        yield _warning("inbox", f"mend or remove {'; '.join(faults[:_FILES_NAMED])}{more}")


def _papers(workspace: Workspace) -> Iterator[Diagnosis]:
    """Files that are passed over in the papers' folder would go unseen, unless they are notes."""
    folder = workspace.relative(workspace.papers_dir)
    files = papers_in(workspace)
    notes = {file.path for file in list_files(workspace)} if files else set()
    unused = [name for path, id in files if id is None and (name := workspace.relative(path)) not in notes]
    fetched = "are fetched from arXiv" if workspace.settings.fetch.full_text else "are not fetched (fetch.full_text)"
    yield _ok("papers", f"{folder} (full texts: {sum(id is not None for _, id in files)}); others {fetched}")
    if unused:
        more = f" and {len(unused) - _FILES_NAMED} more" if len(unused) > _FILES_NAMED else ""
        advice = "a full text is a PDF or HTML file in the workspace, with its arXiv id in its name"
        yield _warning("papers", f"not read: {printable(', '.join(unused[:_FILES_NAMED]))}{more}; {advice}")


def _writable(setting: str, workspace: Workspace, folder: Path, *inside: str) -> Diagnosis:
    for path in (folder, *(folder / name for name in inside)):
        nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
            advice = f"make it a folder that this user may write in, or set paths.{setting} in {SETTINGS_FILE}"
            return _error(setting, f"cannot write in {nearest}: {advice}")
    return _ok(setting, f"{workspace.relative(folder)} can be written")


def _lock(workspace: Workspace) -> Diagnosis:
    path = lock_path(workspace)
    try:
        if path.exists():
            with FileLock(path, timeout=0):
                pass
    except Timeout:
        return _warning("lock", "another run is working here: let it end before the next")
    except OSError as error:
        return _error("lock", f"cannot take {path} ({error.strerror}): delete it")
    return _ok("lock", "no other run is working here")


def _models(workspace: Workspace, model: str | None, base_url: str | None, no_model: bool) -> Iterator[Diagnosis]:
    try:
        models = connect(workspace.settings, model=model, base_url=base_url, no_model=no_model, cache_dir=None)
    except PredigestError as error:
        yield _error("model", str(error))
        return
    if models is None:
        yield _ok("model", "none, so the built-in reader writes the briefs")
        return
    own_verifier = {} if models.verifier is models.reader else {"verifier": models.verifier}
    for table, asked in {"model": models.reader, **own_verifier}.items():
        log.info("asking %s at %s", asked.name, asked.endpoint.place)
        try:
            asked.ask([_PROBE], Probe, stage="doctor")
        except ModelError as error:
            yield _warning(table, str(error))
            continue
        yield _answered(table, asked)
        if asked is models.verifier:
            yield _controls(models)


def _controls(models: Models) -> Diagnosis:
    try:
        Verifier(models).test()
    except ModelError as error:
        return _warning("controls", f"{error}; until then, briefs only quote their sources")
    return _ok("controls", f"{models.verifier.name} got every control claim right")


def _answered(table: str, model: Model) -> Diagnosis:
    endpoint = model.endpoint
    message = (
        f"{model.name} at {endpoint.place} answered "
        f"(provider: {endpoint.provider_name}, mode: {model.mode}, context: {endpoint.context_tokens})"
    )
    if model.room < _SMALL_ROOM:
        advice = f"give the model a context of 16384 or more, and set {table}.context_tokens to it"
        return _warning(table, f"{message}, but few notes fit: {advice}")
    return _ok(table, message)


def _notifications(workspace: Workspace) -> Iterator[Diagnosis]:
    services, problems = find_services(workspace.settings)
    for problem in problems:
        yield _warning("notify", problem)
    if services:
        names = ", ".join(str(service.service_name) for service in services)
        yield _ok("notify", f"{names} (nothing was sent)")
    elif not problems:
        message = f"off; to get a summary of each run, put apprise URLs in {workspace.settings.notify.urls_env}"
        yield _ok("notify", message)
