"""Which files a workspace holds. A year of notes is listed on every run, so this works on plain strings."""

import fnmatch
import os
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from predigest.workspace.files.decoding import PROSE
from predigest.workspace.files.layout import BRIEF_NAME, Workspace
from predigest.workspace.files.settings import SETTINGS_FILE

Kind = Literal["note", "card", "unsupported"]
JSON = (".json", ".jsonl", ".ndjson")
READABLE = (*PROSE, *JSON)
LEADS_OUT = "a link that leads out of the workspace; not followed"


class NoteFile(NamedTuple):
    path: str
    """Relative to the workspace."""
    size: int
    mtime_ns: int
    kind: Kind
    problem: str | None = None
    """Why it cannot be opened."""


def list_files(workspace: Workspace) -> list[NoteFile]:
    """The notes, briefs and cards, by path. Hidden and ignored files and the workspace's own are not among them."""
    inbox, cards, briefs = map(str, (workspace.inbox_dir, workspace.cards_dir, workspace.briefs_dir))
    own = {str(workspace.state_dir), str(workspace.queue_file), cards, inbox}
    own.update(os.path.normpath(workspace.root / path) for path in workspace.document_paths)
    ignore = workspace.settings.paths.ignore
    walk = _Walk(workspace, own, ignore)
    files = list(walk.start(inbox, "note"))
    if cards != inbox:
        files += walk.start(cards, "card")
    if ignore or not (_is_within(briefs, inbox) or _is_within(briefs, cards)):
        # Earlier briefs are the history, which no pattern hides.
        listed = {file.path for file in files}
        others = (file for file in _Walk(workspace, own).start(briefs, "note") if file.path not in listed)
        files += (file for file in others if _brief_topic(workspace, file.path))
    return sorted(files)


def is_own_history(workspace: Workspace, topic_name: str, path: str) -> bool:
    """Whether the file is one of this topic's briefs in our instance's folder, whoever wrote it."""
    return _brief_topic(workspace, path) == topic_name.casefold()


def is_card(workspace: Workspace, path: str) -> bool:
    full, cards, inbox = os.path.normpath(workspace.root / path), str(workspace.cards_dir), str(workspace.inbox_dir)
    return _is_within(full, cards) and not (_is_within(inbox, cards) and _is_within(full, inbox))


def leads_out(workspace: Workspace, path: str) -> bool:
    """Whether links take the path beyond the workspace and the folders that its settings name."""
    real = os.path.realpath(workspace.root / path)
    homes = (workspace.root, workspace.inbox_dir, workspace.cards_dir, workspace.briefs_dir)
    return not any(_is_within(real, str(home)) for home in homes)


def _brief_topic(workspace: Workspace, path: str) -> str | None:
    name = BRIEF_NAME.fullmatch(path.rpartition("/")[2]) if "e1prep" in path.lower() else None
    is_ours = name and _is_within(os.path.normpath(workspace.root / path), str(workspace.briefs_dir))
    return name[1].casefold() if name and is_ours else None


def _is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """One expression for all the globs. `**/` may stand for no folder at all."""
    globs = [pattern.replace("\\", "/").removeprefix("./").strip("/") for pattern in patterns]
    spellings = {spelling for glob in globs for spelling in (glob, glob.replace("**/", ""))}
    return re.compile("|".join(map(fnmatch.translate, spellings)), re.IGNORECASE)


class _Walk:
    def __init__(self, workspace: Workspace, own: set[str], ignore: Sequence[str] = ()) -> None:
        self.workspace = workspace
        self.own = own
        self.ignored = _any_of(ignore) if ignore else None
        self.entered = {str(workspace.inbox_dir), str(workspace.cards_dir), str(workspace.state_dir)}

    def start(self, folder: str, kind: Kind) -> Iterator[NoteFile]:
        path = os.path.relpath(folder, self.workspace.root).replace(os.sep, "/")
        if not os.path.lexists(folder):
            return
        if leads_out(self.workspace, path):
            yield _refused(folder, path, kind, f"{LEADS_OUT} (name the real folder under [paths] in {SETTINGS_FILE})")
            return
        folders = [(folder, path)]
        while folders:
            yield from self._folder(*folders.pop(), kind, folders)

    def _folder(self, folder: str, path: str, kind: Kind, folders: list[tuple[str, str]]) -> Iterator[NoteFile]:
        prefix = "" if path == "." else f"{path}/"
        try:
            with os.scandir(folder) as listing:
                entries = [entry for entry in listing if entry.name[0] != "." and entry.path not in self.own]
        except OSError as error:
            yield _refused(folder, path, kind, f"the folder cannot be read: {error.strerror}")
            return
        if self.ignored:
            entries = [entry for entry in entries if not self.ignored.match(prefix + entry.name)]
        for entry in entries:
            inner, name = prefix + entry.name, entry.name.lower()
            try:
                if not name.isascii() and inner != inner.encode(errors="replace").decode():
                    yield _refused(entry.path, inner, kind, "its name is not valid UTF-8; rename it")
                elif entry.is_symlink() and (problem := self._link_problem(entry)):
                    yield _refused(entry.path, inner, kind, problem)
                elif entry.is_file():
                    if name != SETTINGS_FILE:
                        status = entry.stat()
                        readable = name.endswith(READABLE)
                        yield NoteFile(inner, status.st_size, status.st_mtime_ns, kind if readable else "unsupported")
                elif not entry.is_dir():
                    yield _refused(entry.path, inner, kind, "not a regular file")
                elif not entry.is_symlink() or self._is_first_visit(entry):
                    folders.append((entry.path, inner))
            except OSError as error:
                yield _refused(entry.path, inner, kind, f"cannot be read: {error.strerror}")

    def _link_problem(self, link: os.DirEntry[str]) -> str | None:
        if not Path(link.path).exists():
            return "a broken link"
        return LEADS_OUT if leads_out(self.workspace, link.path) else None

    def _is_first_visit(self, link: os.DirEntry[str]) -> bool:
        """A link to a folder that is listed anyway, or to one above it, would repeat its notes."""
        real = os.path.realpath(link.path)
        if any(_is_within(real, folder) or _is_within(folder, real) for folder in self.entered):
            return False
        self.entered.add(real)
        return True


def _refused(full: str, path: str, kind: Kind, problem: str) -> NoteFile:
    """It keeps a time of its own, so that it is reported in the window in which it appeared."""
    try:
        mtime_ns = os.lstat(full).st_mtime_ns
    except OSError:
        mtime_ns = time.time_ns()
    return NoteFile(os.fsencode(path).decode(errors="backslashreplace"), 0, mtime_ns, kind, problem)
