"""What `check` makes of a brief."""

from predigest.models.base import Record
from predigest.models.findings import Finding


class Audit(Record):
    findings: tuple[Finding, ...] = ()
    """In the order of the brief's lines."""
    notices: tuple[str, ...] = ()
    """What could not be checked, and what else bears on the findings."""
    partial: bool = False
    """A model was named and failed, so only code checked the brief."""
