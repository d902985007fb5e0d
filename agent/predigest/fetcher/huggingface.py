"""Hugging Face's daily papers."""

import datetime as dt
import json
from typing import Any

from predigest.fetcher.entries import Entry, Listing, listing_of, one_line, web_address
from predigest.fetcher.web import Reply
from predigest.models.errors import SourceError
from predigest.text.ids import find_ids


def read_daily_papers(reply: Reply) -> Listing:
    try:
        rows = json.loads(reply.body)
    except (ValueError, RecursionError):
        rows = None
    if not isinstance(rows, list):
        raise SourceError("the reply is not a JSON list of papers")
    return listing_of([_entry(row) for row in rows], if_empty="no papers listed", validators=reply.validators)


def _entry(row: Any) -> Entry | None:
    if not isinstance(row, dict) or not isinstance(row.get("paper"), dict):
        return None
    fields = row | row["paper"]
    ids = find_ids(f"arXiv:{one_line(fields.get('id'))}")
    if not ids or not (title := one_line(fields.get("title"))):
        return None
    return Entry(
        title=title,
        arxiv_id=ids[0].id,
        url=f"https://arxiv.org/abs/{ids[0].id}",
        date=_date(one_line(fields.get("publishedAt"))),
        authors=_authors(fields.get("authors")) or None,
        abstract=one_line(fields.get("summary")) or None,
        code_url=web_address(fields.get("githubRepo")),
        project_url=web_address(fields.get("projectPage")),
    )


def _authors(people: Any) -> tuple[str, ...]:
    listed = people if isinstance(people, list) else []
    return tuple(filter(None, (one_line(person.get("name")) for person in listed if isinstance(person, dict))))


def _date(stamp: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(stamp[:10])
    except ValueError:
        return None
