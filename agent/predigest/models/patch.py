"""What `patch` returns."""

from pydantic import Field

from predigest.models.base import Record


class FileChange(Record):
    path: str
    before: bytes
    """The file that the diff was made against."""
    content: bytes
    """The whole file as the diff leaves it."""


class Patch(Record):
    """A unified diff that files increments in the living document."""

    topic: str
    path: str
    """The first of `paths`."""
    paths: tuple[str, ...]
    """The files that the diff edits; or the document's first, when there is nothing to file."""
    encoding: str
    """That of the file at `path`."""
    increments: tuple[str, ...] = ()
    """The ids of those that the diff files."""
    unplaced: tuple[str, ...] = ()
    """The ids of those for which the document has no place."""
    diff: str = ""
    notices: tuple[str, ...] = ()
    """What was left out and why, and what to try when there is nothing to file."""
    applied: bool = False
    """It was written to the document."""
    changes: tuple[FileChange, ...] = Field((), exclude=True, repr=False)
    """What `apply` writes. It is not in the JSON."""
    data: bytes = Field(b"", exclude=True, repr=False)
    """The diff as `git apply` takes it, each file's part in that file's encoding. It is not in the JSON."""
