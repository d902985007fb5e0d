"""The checks that code makes of a brief.

A check is a function of the parsed brief and its context that yields findings, and changes nothing:

    def late_notes(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
        for citation in brief.citations:
            if ...:
                yield brief.finding("outside-window", "late-note", citation.line, name=citation.file_name)

To add one, write it in a new file here, list it in `CHECKS`, and word its reason under `[finding]` in `messages/`.
What it only guesses it wraps in `as_caution`, and that is dropped when a model reads the brief.
"""

from collections.abc import Callable, Iterable

from predigest.audit.checks.conflicting_ids import conflicting_ids
from predigest.audit.checks.invalid_ids import ids_not_in_notes, invalid_ids
from predigest.audit.checks.known_papers import known_papers
from predigest.audit.checks.late_notes import late_notes
from predigest.audit.checks.miscounted_lines import miscounted_hours, miscounted_lines
from predigest.audit.checks.miscounted_lists import miscounted_lists
from predigest.audit.checks.miscounted_status import miscounted_status
from predigest.audit.checks.missing_sources import missing_files, missing_sections
from predigest.audit.checks.own_figures import (
    differing_summaries,
    document_conflicts,
    missing_baselines,
    stale_versions,
)
from predigest.audit.checks.wrong_arithmetic import wrong_arithmetic
from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.models.findings import Finding

Check = Callable[[ParsedBrief, Context], Iterable[Finding]]

CHECKS: tuple[Check, ...] = (
    invalid_ids,
    ids_not_in_notes,
    conflicting_ids,
    known_papers,
    miscounted_lists,
    miscounted_status,
    miscounted_lines,
    miscounted_hours,
    late_notes,
    wrong_arithmetic,
    differing_summaries,
    missing_baselines,
    stale_versions,
    document_conflicts,
    missing_files,
    missing_sections,
)
