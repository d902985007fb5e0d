"""Checks of a set-up. Each says what it found, and for a fault, how to mend it."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from predigest.brief.deliver import find_services
from predigest.history.store import Store, lock_path
from predigest.llm.connect import Models, connect
from predigest.llm.errors import ModelError
from predigest.llm.messages import Message
from predigest.llm.model import Model
from predigest.models.base import Record
from predigest.models.errors import PredigestError, SourceError
from predigest.verifier.meaning.judge import Verifier
from predigest.workspace.document import read_document
from predigest.workspace.files.discovery import list_files
from predigest.workspace.files.layout import Topic, Workspace, open_workspace
from predigest.workspace.files.settings import SETTINGS_FILE

_FILES_NAMED = 5
_SMALL_ROOM = 6_000
_PROBE = Message("user", 'Reply with the JSON object {"ready": true}.')


class Check(Record):
    check: str
    status: Literal["ok", "warning", "error"]
    """With an error no brief can be written; with a warning a run is partial, or poorer than it could be."""
    message: str


class Probe(Record):
    ready: bool


def examine(root: Path, *, model: str | None, base_url: str | None, no_model: bool) -> Iterator[Check]:
    """Writes nothing, and sends no note: each model gets one small request, and the verifier the control claims."""
    try:
        workspace = open_workspace(root)
    except PredigestError as error:
        yield Check(check="workspace", status="error", message=str(error))
        return
    yield Check(check="workspace", status="ok", message=str(workspace.root))
    has_settings = (workspace.root / SETTINGS_FILE).exists()
    yield Check(check="settings", status="ok", message=SETTINGS_FILE if has_settings else "the defaults")
    yield _time_zone(workspace)
    yield from _topics(workspace)
    yield from _inbox(workspace)
    yield _writable("briefs", workspace, workspace.briefs_dir)
    yield _writable("state", workspace, workspace.state_dir, "runs", "cache")
    yield _lock(workspace)
    yield from _models(workspace, model, base_url, no_model)
    yield from _notifications(workspace)


def _time_zone(workspace: Workspace) -> Check:
    message = f"{workspace.zone}, where it is {workspace.now():%Y-%m-%d %H:%M}"
    if not workspace.settings.timezone:
        message += f"; this is the machine's, so set timezone in {SETTINGS_FILE} if runs happen elsewhere too"
    return Check(check="time zone", status="ok", message=message)


def _topics(workspace: Workspace) -> Iterator[Check]:
    try:
        topics = workspace.topics()
    except PredigestError as error:
        yield Check(check="document", status="error", message=str(error))
        return
    by_topic = [(_document(workspace, topic), _records(workspace, topic)) for topic in topics]
    one_can_run = any(all(check.status != "error" for check in checks) for checks in by_topic)
    for check in chain.from_iterable(by_topic):
        yield check.model_copy(update={"status": "warning"}) if one_can_run and check.status == "error" else check


def _document(workspace: Workspace, topic: Topic) -> Check:
    try:
        document = read_document(workspace, topic)
    except (PredigestError, SourceError) as error:
        return Check(check="document", status="error", message=f"{topic.name}: {error}; save it as UTF-8 Markdown")
    if not document.sections:
        message = f"{document.path} has no sections to file under: give it headings (## …)"
        return Check(check="document", status="warning", message=message)
    entries = sum(entry.section_line is not None for entry in document.entries)
    found = f"sections: {len(document.sections)}, entries: {entries}, arXiv ids: {len(document.ids)}"
    found += f", language: {document.language}"
    return Check(check="document", status="ok", message=f"{', '.join(topic.paths)} ({found})")


def _records(workspace: Workspace, topic: Topic) -> Check:
    store = Store(workspace, topic.name)
    try:
        dates = store.dates()
        for date in dates:
            store.load(date)
        store.dismissals()
    except PredigestError as error:
        return Check(check="records", status="error", message=str(error))
    found = f"{len(dates)}, the latest of {dates[-1]}" if dates else "none yet"
    return Check(check="records", status="ok", message=f"{topic.name}: {found}")


def _inbox(workspace: Workspace) -> Iterator[Check]:
    files, folder = list_files(workspace), workspace.relative(workspace.inbox_dir)
    kinds = Counter(file.kind for file in files)
    if kinds["note"]:
        found = f"notes: {kinds['note']}, cards: {kinds['card']}, of types that are not read: {kinds['unsupported']}"
        yield Check(check="inbox", status="ok", message=f"{folder} ({found})")
    else:
        advice = f"put .md, .txt, .json or .jsonl files there, or set paths.inbox in {SETTINGS_FILE}"
        yield Check(check="inbox", status="warning", message=f"no notes in {folder}: {advice}")
    faults = [
        f"{file.path}: {file.problem or 'no permission to read it'}"
        for file in files
        if file.problem or (file.kind != "unsupported" and not os.access(workspace.root / file.path, os.R_OK))
    ]
    if faults:
        more = f"; and {len(faults) - _FILES_NAMED} more" if len(faults) > _FILES_NAMED else ""
        yield Check(check="inbox", status="warning", message=f"mend or remove {'; '.join(faults[:_FILES_NAMED])}{more}")


def _writable(setting: str, workspace: Workspace, folder: Path, *inside: str) -> Check:
    for path in (folder, *(folder / name for name in inside)):
        nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
            advice = f"make it a folder that this user may write in, or set paths.{setting} in {SETTINGS_FILE}"
            return Check(check=setting, status="error", message=f"cannot write in {nearest}: {advice}")
    return Check(check=setting, status="ok", message=f"{workspace.relative(folder)} can be written")


def _lock(workspace: Workspace) -> Check:
    path = lock_path(workspace)
    try:
        if path.exists():
            with FileLock(path, timeout=0):
                pass
    except Timeout:
        return Check(check="lock", status="warning", message="another run is working here: let it end before the next")
    except OSError as error:
        return Check(check="lock", status="error", message=f"cannot take {path} ({error.strerror}): delete it")
    return Check(check="lock", status="ok", message="no other run is working here")


def _models(workspace: Workspace, model: str | None, base_url: str | None, no_model: bool) -> Iterator[Check]:
    try:
        models = connect(workspace.settings, model=model, base_url=base_url, no_model=no_model, cache_dir=None)
    except PredigestError as error:
        yield Check(check="model", status="error", message=str(error))
        return
    if models is None:
        yield Check(check="model", status="ok", message="none, so the built-in reader writes the briefs")
        return
    has_answered = False
    for table, asked in {"model": models.reader, "verifier": models.verifier}.items():
        if table == "model" or asked is not models.reader:
            try:
                asked.ask([_PROBE], Probe, stage="doctor")
            except ModelError as error:
                yield Check(check=table, status="warning", message=str(error))
            else:
                has_answered = asked is models.verifier
                yield _answered(table, asked)
    if has_answered:
        yield _controls(models)


def _controls(models: Models) -> Check:
    try:
        Verifier(models).test()
    except ModelError as error:
        return Check(
            check="controls", status="warning", message=f"{error}; until then, briefs only quote their sources"
        )
    return Check(check="controls", status="ok", message=f"{models.verifier.name} got every control claim right")


def _answered(table: str, model: Model) -> Check:
    endpoint = model.endpoint
    message = (
        f"{model.name} at {endpoint.place} answered "
        f"(provider: {endpoint.provider_name}, mode: {model.mode}, context: {endpoint.context_tokens})"
    )
    if model.room < _SMALL_ROOM:
        advice = f"give the model a context of 16384 or more, and set {table}.context_tokens to it"
        return Check(check=table, status="warning", message=f"{message}, but few notes fit: {advice}")
    return Check(check=table, status="ok", message=message)


def _notifications(workspace: Workspace) -> Iterator[Check]:
    services, problems = find_services(workspace.settings)
    for problem in problems:
        yield Check(check="notify", status="warning", message=problem)
    if services:
        names = ", ".join(str(service.service_name) for service in services)
        yield Check(check="notify", status="ok", message=f"{names} (nothing was sent)")
    elif not problems:
        message = f"off; to get a summary of each run, put apprise URLs in {workspace.settings.notify.urls_env}"
        yield Check(check="notify", status="ok", message=message)
