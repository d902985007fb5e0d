"""The checks of a living document. Each takes a `Survey` and yields faults."""

from collections.abc import Callable, Iterable

from predigest.tidying.checks.crossed_ids import crossed_ids
from predigest.tidying.checks.duplicates import duplicates
from predigest.tidying.checks.invalid_ids import invalid_ids, missing_ids
from predigest.tidying.checks.other_titles import other_titles
from predigest.tidying.checks.shared_ids import shared_addresses, shared_ids, shared_titles
from predigest.tidying.checks.standing import new_venues, withdrawn_papers
from predigest.tidying.faults import Fault
from predigest.tidying.survey import Survey

CHECKS: tuple[Callable[[Survey], Iterable[Fault]], ...] = (
    crossed_ids,
    invalid_ids,
    missing_ids,
    shared_ids,
    shared_addresses,
    other_titles,
    shared_titles,
    duplicates,
    withdrawn_papers,
    new_venues,
)
"""A citation that one check faults is hidden from the later ones, so that one slip gives one finding."""
