"""Where things are in a workspace."""

import datetime as dt
import difflib
import zoneinfo
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from predigest.models.errors import PredigestError
from predigest.models.settings import Paths, Settings, TopicSettings
from predigest.workspace.files.paths import locate, relative
from predigest.workspace.files.settings import SETTINGS_FILE, read_settings, suggestion
from predigest.workspace.files.topics import documents_by_topic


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
    papers_dir: Path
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
        """The named topic, or the only one."""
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
        return relative(self.root, path)

    def _named(self, name: str) -> Topic:
        exact = [topic for topic in self.all_topics if topic.name == name]
        found = exact or [topic for topic in self.all_topics if topic.name.casefold() == name.casefold()]
        if not found:
            raise PredigestError(f"unknown topic {name!r}; {suggestion(name, (t.name for t in self.all_topics))}")
        return found[0]


def open_workspace(root: Path) -> Workspace:
    """The folder with its settings read and checked. Raises PredigestError, with the way out."""
    try:
        root = root.expanduser().resolve()
        if not root.is_dir():
            raise PredigestError(f"no workspace at {root}: not a folder; name one with -w, or run `predigest init`")
        return _laid_out(root, read_settings(root))
    except OSError as error:
        raise PredigestError(f"cannot read {error.filename}: {error.strerror}") from error


def _laid_out(root: Path, settings: Settings) -> Workspace:
    paths = settings.paths
    inbox, state = locate(root, paths.inbox), locate(root, paths.state)
    _check_name("instance", settings.instance)
    for name in settings.topics:
        _check_name("topic", name)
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
        papers_dir=locate(root, paths.papers),
        queue_file=locate(root, paths.queue),
        all_topics=_topics(root, settings),
    )


def _check_name(setting: str, name: str) -> None:
    if not name.strip() or name.startswith(".") or "/" in name or "\\" in name or not name.isprintable():
        raise PredigestError(f"{SETTINGS_FILE}: {setting} {name!r} cannot be a file name; use a plain word")


def _check_inputs(root: Path, paths: Paths) -> None:
    """A mistyped folder would pass for a quiet day, every day."""
    for name in ("knowledge", "inbox", "cards", "papers"):
        setting = getattr(paths, name)
        if name in paths.model_fields_set and not (path := locate(root, setting)).exists():
            near = _near(path)
            advice = f"did you mean {relative(root, near)}?" if near else "create it, or correct the setting"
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
    return tuple(
        Topic(name, tuple(relative(root, path) for path in paths), settings.topics.get(name) or TopicSettings())
        for name, paths in sorted(documents_by_topic(root, settings).items())
    )
