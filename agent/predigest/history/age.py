"""How old a paper or a piece of news is."""

import datetime as dt

from predigest.models.notes import Candidate
from predigest.text.ids import id_month

_RECENT_DAYS = 61
_MONTH = dt.timedelta(days=30)


def age_in_days(candidate: Candidate, today: dt.date) -> int:
    """The id's month bounds a note's own date, which in a tracker is often that of a late revision."""
    dates = [item.dated for item in candidate.items if item.dated]
    if candidate.arxiv_id and (month := id_month(candidate.arxiv_id)):
        dates.append(month + _MONTH)
    return (today - min([today, *dates])).days


def is_old(candidate: Candidate, today: dt.date) -> bool:
    return age_in_days(candidate, today) > _RECENT_DAYS
