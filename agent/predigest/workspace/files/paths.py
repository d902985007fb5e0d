"""Paths as settings spell them and as predigest shows them, and what a file's name tells."""

import os
import re
from pathlib import Path

MARKDOWN = (".md", ".markdown")
_DAY = r"\d{4}\D?\d\d?\D?\d\d?[^\x00-\x7f]?"
BRIEF_NAME = re.compile(rf"{_DAY}(?:[T_-]\d{{4}})?[-_ ](?P<topic>.+)-e1prep(?:\.\d+)?\.md", re.IGNORECASE)


def locate(root: Path, setting: str) -> Path:
    """The path that a setting names, which may use `~`, `..` and backslashes."""
    return Path(os.path.normpath(root / os.path.expanduser(setting.replace("\\", "/"))))  # noqa: PTH111


def relative(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def is_within(path: str | Path, folder: str | Path) -> bool:
    """By spelling alone, which is many times faster than `Path.is_relative_to`."""
    return f"{path}{os.sep}".startswith(str(folder).rstrip(os.sep) + os.sep)
