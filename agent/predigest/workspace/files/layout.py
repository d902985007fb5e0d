"""Where things are in a workspace."""

import datetime as dt
import difflib
import glob
import os
import re
import zoneinfo
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from predigest.models.errors import PredigestError
from predigest.models.settings import Paths, Settings, TopicSettings
from predigest.workspace.files.settings import SETTINGS_FILE, read_settings, suggestion

MARKDOWN = (".md", ".markdown")
BRIEF_NAME = re.compile(r"\d{4}[-_.年]?\d\d?[-_.月]?\d\d?日?(?:[T_-]\d{4})?[-_ ](.+)-e1prep(?:\.\d+)?\.md", re.I)


@dataclass(frozen=True)
class Topic:
    name: str
    paths: tuple[str, ...]
    """The files of its living document, relative to the workspace."""
    settings: TopicSettings


@dataclass(frozen=True)
class Workspace:
    root: Path
    settings: Settings
    zone: dt.tzinfo
    state_dir: Path
    cache_dir: Path
    briefs_dir: Path
    inbox_dir: Path
    cards_dir: Path
    queue_file: Path
    all_topics: tuple[Topic, ...]

    def topics(self, names: Sequence[str] = ()) -> list[Topic]:
        """The named topics, or all of them."""
        if not self.all_topics:
            raise PredigestError(
                f"no living document in {locate(self.root, self.settings.paths.knowledge)}; put a Markdown file there,"
                f" set paths.knowledge in {SETTINGS_FILE}, or run `predigest init`"
            )
        found = {topic.name: topic for topic in map(self._named, names)}
        return list(found.values() or self.all_topics)

    def topic(self, name: str | None) -> Topic:
        first, *others = self.topics([name] if name else [])
        if others:
            names = ", ".join(topic.name for topic in self.all_topics)
            raise PredigestError(f"this workspace has several topics; choose one with --topic: {names}")
        return first

    @property
    def document_paths(self) -> list[str]:
        return [path for topic in self.all_topics for path in topic.paths]

    def brief_path(self, topic_name: str, date: dt.date) -> Path:
        return self.briefs_dir / f"{date.isoformat()}-{topic_name}-e1prep.md"

    def now(self) -> dt.datetime:
        return dt.datetime.now(self.zone)

    def relative(self, path: Path) -> str:
        return _relative(self.root, path)

    def _named(self, name: str) -> Topic:
        exact = [topic for topic in self.all_topics if topic.name == name]
        found = exact or [topic for topic in self.all_topics if topic.name.casefold() == name.casefold()]
        if not found:
            raise PredigestError(f"unknown topic {name!r}; {suggestion(name, (t.name for t in self.all_topics))}")
        return found[0]


def open_workspace(root: Path) -> Workspace:
    try:
        root = root.expanduser().resolve()
        if not root.is_dir():
            raise PredigestError(f"no workspace at {root}: not a folder; name one with -w, or run `predigest init`")
        return _laid_out(root, read_settings(root))
    except OSError as error:
        raise PredigestError(f"cannot read {error.filename}: {error.strerror}") from error


def locate(root: Path, setting: str) -> Path:
    return Path(os.path.normpath(root / os.path.expanduser(setting.replace("\\", "/"))))  # noqa: PTH111


def _laid_out(root: Path, settings: Settings) -> Workspace:
    paths = settings.paths
    inbox, state = locate(root, paths.inbox), locate(root, paths.state)
    _check_name("instance", settings.instance)
    _check_inputs(root, paths)
    return Workspace(
        root=root,
        settings=settings,
        zone=_zone(settings.timezone),
        state_dir=state,
        cache_dir=state / "cache",
        briefs_dir=locate(root, paths.briefs) if paths.briefs else inbox / settings.instance,
        inbox_dir=inbox,
        cards_dir=locate(root, paths.cards),
        queue_file=locate(root, paths.queue),
        all_topics=_topics(root, settings),
    )


def _relative(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def _check_name(setting: str, name: str) -> None:
    if not name.strip() or name.startswith(".") or "/" in name or "\\" in name or not name.isprintable():
        raise PredigestError(f"{SETTINGS_FILE}: {setting} {name!r} cannot be a file name; use a plain word")


def _check_inputs(root: Path, paths: Paths) -> None:
    """A mistyped folder would pass for a quiet day, every day."""
    for name, setting in (("knowledge", paths.knowledge), ("inbox", paths.inbox), ("cards", paths.cards)):
        if name in paths.model_fields_set and not (path := locate(root, setting)).exists():
            near = _near(path)
            advice = f"did you mean {_relative(root, near)}?" if near else "create it, or correct the setting"
            raise PredigestError(f"{SETTINGS_FILE}: paths.{name} is {setting!r}, which does not exist; {advice}")


def _near(path: Path) -> Path | None:
    """The existing path that is spelled most like it."""
    if path.exists():
        return path
    parent = _near(path.parent) if path.parent != path else None
    siblings = {child.name.lower(): child for child in parent.iterdir()} if parent and parent.is_dir() else {}
    return next((siblings[name] for name in difflib.get_close_matches(path.name.lower(), siblings, n=1)), None)


def _zone(name: str | None) -> dt.tzinfo:
    if not name:
        return _local_zone()
    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError) as error:
        wanted = name.lower().replace(" ", "_")
        known = {zone.lower(): zone for zone in sorted(zoneinfo.available_timezones())}
        if wanted in known:
            return zoneinfo.ZoneInfo(known[wanted])
        example = next((zone for key, zone in known.items() if key.endswith(f"/{wanted}")), "Asia/Shanghai")
        raise PredigestError(f"{SETTINGS_FILE}: unknown timezone {name!r}; use an IANA name like {example}") from error


def _local_zone() -> dt.tzinfo:
    import tzlocal

    try:
        return tzlocal.get_localzone()
    except (zoneinfo.ZoneInfoNotFoundError, ValueError):
        # TZ holds a POSIX rule such as CST-8, which the C library still understands.
        return dt.datetime.now(dt.UTC).astimezone().tzinfo or dt.UTC


def _topics(root: Path, settings: Settings) -> tuple[Topic, ...]:
    knowledge = locate(root, settings.paths.knowledge)
    unclaimed = {path.stem: path for path in _documents(knowledge)}
    topics = []
    for name, table in settings.topics.items():
        _check_name("topic", name)
        if table.document:
            topics.append(Topic(name, _named_files(root, name, table.document), table))
            continue
        if knowledge.is_file() and len(settings.topics) == 1:
            path = knowledge
        else:
            namesakes = (path for stem, path in unclaimed.items() if stem.casefold() == name.casefold())
            path = unclaimed.get(name) or next(namesakes, knowledge / f"{name}.md")
        if not path.is_file():
            raise _no_document(name, _relative(root, path))
        topics.append(Topic(name, (_relative(root, path),), table))
    claimed = {path for topic in topics for path in topic.paths}
    for stem, path in unclaimed.items():
        if stem not in settings.topics and (relative := _relative(root, path)) not in claimed:
            topics.append(Topic(stem, (relative,), TopicSettings()))
    return tuple(sorted(topics, key=lambda topic: topic.name))


def _named_files(root: Path, name: str, setting: str | Sequence[str]) -> tuple[str, ...]:
    """A glob takes the Markdown files that it matches, by name, but never a brief."""
    found: list[Path] = []
    for pattern in [setting] if isinstance(setting, str) else setting:
        path = locate(root, pattern)
        matches = glob.glob(os.path.relpath(path, root), root_dir=root, recursive=True)  # noqa: PTH207
        files = [path] if path.is_file() else sorted(filter(_is_document, (locate(root, match) for match in matches)))
        if not files:
            raise _no_document(name, _relative(root, path))
        found += files
    return tuple(dict.fromkeys(_relative(root, path) for path in found))


def _no_document(name: str, place: str) -> PredigestError:
    return PredigestError(
        f"{SETTINGS_FILE}: topic {name!r} has no living document at {place}; create it or set topics.{name}.document"
    )


def _is_document(path: Path) -> bool:
    is_named_so = path.suffix.lower() in MARKDOWN and path.name[0] != "." and path.name.isprintable()
    return is_named_so and not BRIEF_NAME.fullmatch(path.name) and path.is_file()


def _documents(knowledge: Path) -> list[Path]:
    if not knowledge.is_dir():
        return [knowledge] if knowledge.is_file() else []
    return sorted(filter(_is_document, knowledge.iterdir()))
