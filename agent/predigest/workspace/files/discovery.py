"""Which files a workspace holds. A year of notes is listed on every run, so this works on plain strings."""

import fnmatch
import os
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import Literal, NamedTuple

from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.papers import kept_id
from predigest.workspace.files.paths import BRIEF_NAME, is_within
from predigest.workspace.files.settings import SETTINGS_FILE
from predigest.workspace.notes.readers import SUFFIXES

Kind = Literal["note", "card", "unsupported"]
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
    files = _without_full_texts(workspace, walk.files(inbox, "note"))
    if cards != inbox:
        files += walk.files(cards, "card")
    if ignore or not (is_within(briefs, inbox) or is_within(briefs, cards)):
        # Earlier briefs are the history, which no pattern hides.
        listed = {file.path for file in files}
        others = (file for file in _Walk(workspace, own).files(briefs, "note") if file.path not in listed)
        files += (file for file in others if _brief_topic(workspace, file.path))
    return sorted(files)


def _without_full_texts(workspace: Workspace, files: Iterable[NoteFile]) -> list[NoteFile]:
    """Where the papers' folder lies inside the inbox, it may well hold notes too."""
    papers, inbox = str(workspace.papers_dir), str(workspace.inbox_dir)
    if papers == inbox or not is_within(papers, inbox):
        return list(files)
    folder = workspace.relative(workspace.papers_dir) + "/"
    return [file for file in files if not (file.path.startswith(folder) and kept_id(PurePath(file.path)))]


def is_own_history(workspace: Workspace, topic_name: str, path: str) -> bool:
    """Whether the file is one of this topic's briefs in our instance's folder, whoever wrote it."""
    return _brief_topic(workspace, path) == topic_name.casefold()


def is_card(workspace: Workspace, path: str) -> bool:
    """Whether it lies in the cards' folder, and not in an inbox inside that."""
    full, cards, inbox = os.path.normpath(workspace.root / path), workspace.cards_dir, workspace.inbox_dir
    return is_within(full, cards) and not (is_within(inbox, cards) and is_within(full, inbox))


def leads_out(workspace: Workspace, path: str) -> bool:
    """Whether links take the path beyond the workspace and the folders that its settings name."""
    real = os.path.realpath(workspace.root / path)
    homes = (workspace.root, workspace.inbox_dir, workspace.cards_dir, workspace.briefs_dir, workspace.papers_dir)
    return not any(is_within(real, home) for home in homes)


def _brief_topic(workspace: Workspace, path: str) -> str | None:
    name = BRIEF_NAME.fullmatch(path.rpartition("/")[2]) if "e1prep" in path.lower() else None
    is_ours = name and is_within(os.path.normpath(workspace.root / path), workspace.briefs_dir)
    return name["topic"].casefold() if name and is_ours else None


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """One expression for all the globs. `**/` may stand for no folder at all."""
    globs = [pattern.replace("\\", "/").removeprefix("./").strip("/") for pattern in patterns]
    spellings = {spelling for glob in globs for spelling in (glob, glob.replace("**/", ""))}
    return re.compile("|".join(map(fnmatch.translate, spellings)), re.IGNORECASE)


class _Walk:
    """Lists folders, but for hidden files, the paths in `own` and those that match `ignore`."""

    def __init__(self, workspace: Workspace, own: set[str], ignore: Sequence[str] = ()) -> None:
        self.workspace = workspace
        self.own = own
        self.ignored = _any_of(ignore) if ignore else None
        self.entered = {str(workspace.inbox_dir), str(workspace.cards_dir), str(workspace.state_dir)}

    def files(self, folder: str, kind: Kind) -> Iterator[NoteFile]:
        path = os.path.relpath(folder, self.workspace.root).replace(os.sep, "/")
        if not os.path.lexists(folder):
            return
        if leads_out(self.workspace, path):
            yield _refused(folder, path, kind, f"{LEADS_OUT} (name the real folder under [paths] in {SETTINGS_FILE})")
            return
        folders = [(folder, path)]
        while folders:
            folder, path = folders.pop()
            try:
                entries = self._entries(folder, "" if path == "." else f"{path}/")
            except OSError as error:
                yield _refused(folder, path, kind, f"the folder cannot be read: {error.strerror}")
                continue
            for entry, inner in entries:
                if file := self._file(entry, inner, kind):
                    yield file
                elif not entry.is_symlink() or self._is_first_visit(entry):
                    folders.append((entry.path, inner))

    def _entries(self, folder: str, prefix: str) -> list[tuple[os.DirEntry[str], str]]:
        """Each with its path in the workspace."""
        with os.scandir(folder) as listing:
            entries = [(entry, prefix + entry.name) for entry in listing if not self._is_own(entry)]
        return [(entry, path) for entry, path in entries if not self.ignored.match(path)] if self.ignored else entries

    def _is_own(self, entry: os.DirEntry[str]) -> bool:
        return entry.name[0] == "." or entry.path in self.own or entry.name.lower() == SETTINGS_FILE

    def _file(self, entry: os.DirEntry[str], path: str, kind: Kind) -> NoteFile | None:
        """None for a folder that may be entered."""
        try:
            if problem := self._problem(entry, path):
                return _refused(entry.path, path, kind, problem)
            if entry.is_dir():
                return None
            status = entry.stat()
        except OSError as error:
            return _refused(entry.path, path, kind, f"cannot be read: {error.strerror}")
        is_readable = entry.name.lower().endswith(SUFFIXES)
        return NoteFile(path, status.st_size, status.st_mtime_ns, kind if is_readable else "unsupported")

    def _problem(self, entry: os.DirEntry[str], path: str) -> str | None:
        if not path.isascii() and path != path.encode(errors="replace").decode():
            return "its name is not valid UTF-8; rename it"
        if entry.is_symlink():
            if not Path(entry.path).exists():
                return "a broken link"
            if leads_out(self.workspace, entry.path):
                return LEADS_OUT
        return None if entry.is_file() or entry.is_dir() else "not a regular file"

    def _is_first_visit(self, link: os.DirEntry[str]) -> bool:
        """A link to a folder that is listed anyway, or to one above it, would repeat its notes."""
        real = os.path.realpath(link.path)
        if any(is_within(real, folder) or is_within(folder, real) for folder in self.entered):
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
