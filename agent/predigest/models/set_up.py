"""What `init` and `doctor` return."""

from pathlib import Path
from typing import Literal

from predigest.models.base import Record


class NewWorkspace(Record):
    workspace: Path
    created: tuple[str, ...]
    """The files that were written, relative to the workspace."""
    can_fetch: bool
    """Whether its settings name a source for `fetch`."""


class Diagnosis(Record):
    """What one check of the set-up found, and for a fault, how to mend it."""

    check: str
    status: Literal["ok", "warning", "error"]
    """With an error no brief can be written; with a warning a run is partial, or poorer than it could be."""
    message: str
