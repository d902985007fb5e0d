"""Checks all that is said of one paper or event: note against note, and notes against the document.

A check is a function from `Notes` to findings. To add one, write it in a module here, and name it in `CHECKS`.
"""

import datetime as dt

from predigest.models.document import LivingDocument
from predigest.models.findings import Finding
from predigest.models.notes import Candidate
from predigest.verifier.sources.document_conflict import document_conflicts
from predigest.verifier.sources.invalid_id import invalid_ids
from predigest.verifier.sources.notes import Check, Notes, index_of
from predigest.verifier.sources.source_arithmetic import source_slips
from predigest.verifier.sources.source_conflict import source_conflicts
from predigest.verifier.sources.source_doubt import source_doubts
from predigest.verifier.sources.stale_version import stale_versions

CHECKS: tuple[Check, ...] = (
    invalid_ids,
    source_slips,
    source_conflicts,
    document_conflicts,
    stale_versions,
    source_doubts,
)


def check_candidate(candidate: Candidate, document: LivingDocument, today: dt.date) -> list[Finding]:
    notes = Notes(candidate, index_of(document), today)
    return [finding for check in CHECKS for finding in check(notes)]
