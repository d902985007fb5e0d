"""A finding, with the edit that mends it where nothing is lost and nothing is guessed."""

from dataclasses import dataclass
from typing import NamedTuple

from predigest.models.document import Entry
from predigest.models.findings import Finding


@dataclass(frozen=True)
class Removal:
    """Of the fault's whole entry."""


@dataclass(frozen=True)
class Correction:
    wrong_id: str
    right_id: str


@dataclass(frozen=True)
class NewVenue:
    venue: str


class Fault(NamedTuple):
    finding: Finding
    entry: Entry
    mend: Removal | Correction | NewVenue | None = None
