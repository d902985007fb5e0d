"""What `dismiss` returns."""

from predigest.models.base import Record


class Decision(Record):
    """Where an increment stands after the editor's "no" was recorded or taken back."""

    topic: str
    increment: str
    """Its id."""
    title: str
    dismissed: bool
    why: str | None = None
    changed: bool
    """False when it stood so already."""
