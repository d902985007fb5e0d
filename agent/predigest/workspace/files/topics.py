"""Which topics a workspace has, and which files are the living document of each."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from predigest.models.errors import PredigestError
from predigest.models.settings import Settings
from predigest.workspace.files.paths import BRIEF_NAME, MARKDOWN, locate, relative
from predigest.workspace.files.settings import SETTINGS_FILE


def documents_by_topic(root: Path, settings: Settings) -> dict[str, list[Path]]:
    """The topics that the settings name, and one for each other document in the knowledge folder."""
    knowledge = locate(root, settings.paths.knowledge)
    by_stem = {path.stem: path for path in _documents_in(knowledge)}
    topics: dict[str, list[Path]] = {}
    for name, table in settings.topics.items():
        if table.document:
            topics[name] = _matching(root, name, table.document)
        elif knowledge.is_file() and len(settings.topics) == 1:
            topics[name] = [knowledge]
        elif path := by_stem.get(name) or _in_any_case(by_stem, name):
            topics[name] = [path]
        else:
            raise _no_document(name, relative(root, knowledge / f"{name}.md"))
    claimed = set().union(*topics.values())
    return {stem: [path] for stem, path in by_stem.items() if path not in claimed} | topics


def _in_any_case(by_stem: dict[str, Path], name: str) -> Path | None:
    return next((path for stem, path in by_stem.items() if stem.casefold() == name.casefold()), None)


def _matching(root: Path, name: str, setting: str | Sequence[str]) -> list[Path]:
    """A glob takes the Markdown files that it matches, by name, but never a brief."""
    found: list[Path] = []
    for pattern in [setting] if isinstance(setting, str) else setting:
        path = locate(root, pattern)
        matches = glob.glob(os.path.relpath(path, root), root_dir=root, recursive=True)  # noqa: PTH207
        files = [path] if path.is_file() else sorted(filter(_is_document, (locate(root, match) for match in matches)))
        if not files:
            raise _no_document(name, relative(root, path))
        found += files
    return list(dict.fromkeys(found))


def _documents_in(knowledge: Path) -> list[Path]:
    if knowledge.is_dir():
        return sorted(filter(_is_document, knowledge.iterdir()))
    return [knowledge] if knowledge.is_file() else []


def _is_document(path: Path) -> bool:
    is_markdown = path.suffix.lower() in MARKDOWN and path.name[0] != "." and path.name.isprintable()
    return is_markdown and not BRIEF_NAME.fullmatch(path.name) and path.is_file()


def _no_document(name: str, place: str) -> PredigestError:
    return PredigestError(
        f"{SETTINGS_FILE}: topic {name!r} has no living document at {place}; create it or set topics.{name}.document"
    )
