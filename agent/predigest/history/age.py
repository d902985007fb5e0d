"""How old a paper is, told from its own date or its arXiv id."""

import datetime as dt

from predigest.models.notes import Candidate
from predigest.text.ids import id_month

_RECENT = dt.timedelta(days=61)
_MONTH = dt.timedelta(days=30)


def is_old(candidate: Candidate, today: dt.date) -> bool:
    """More than two months. The id comes first, because a tracker's date is often that of a late revision."""
    if candidate.arxiv_id and (month := id_month(candidate.arxiv_id)):
        return today - (month + _MONTH) > _RECENT
    dates = [item.dated for item in candidate.items if item.dated]
    return bool(dates) and today - max(dates) > _RECENT
