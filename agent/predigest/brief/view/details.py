"""A paper's authors, venue and links as a brief shows them."""

from typing import NamedTuple

from predigest.messages import Words
from predigest.models.increments import Increment
from predigest.text.repositories import repository_of

_MOST_AUTHORS = 3


class Detail(NamedTuple):
    text: str
    url: str | None = None


def details_view(increment: Increment, words: Words) -> tuple[Detail, ...]:
    """Those that are known."""
    code, project = increment.code_url, increment.project_url
    details = (
        Detail(_authors(increment, words)),
        Detail(increment.venue or ""),
        Detail(words.labelled(words.say("brief.code"), repository_of(code)) if code else "", code),
        Detail(words.say("brief.project") if project else "", project),
    )
    return tuple(detail for detail in details if detail.text)


def _authors(increment: Increment, words: Words) -> str:
    names = words.listed(increment.authors[:_MOST_AUTHORS])
    is_cut = increment.more_authors or len(increment.authors) > _MOST_AUTHORS
    return words.say("brief.et-al", names=names) if names and is_cut else names
