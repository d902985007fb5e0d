"""What `tidy` makes of a living document."""

from pydantic import Field

from predigest.models.base import Record
from predigest.models.findings import Finding


class Tidy(Record):
    """The faults of one topic's document, and a diff for those that are safe to mend."""

    topic: str
    findings: tuple[Finding, ...] = ()
    """In the order of the document's lines. Once the diff is applied, those that are left."""
    mended: tuple[Finding, ...] = ()
    """The findings that the diff mends, at the lines that they have without it."""
    diff: str = ""
    applied: bool = False
    """The diff was written to the document."""
    notices: tuple[str, ...] = ()
    """What could not be checked or mended, and what was taken as meant."""
    partial: bool = False
    """The document could not be read or written, or a look-up failed."""
    data: bytes = Field(b"", exclude=True, repr=False)
    """The diff as `git apply` takes it, each file's part in that file's encoding. It is not in the JSON."""
