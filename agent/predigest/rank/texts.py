"""The text by which a candidate is ranked."""

import functools
from typing import NamedTuple

from predigest.models.document import LivingDocument
from predigest.models.notes import Candidate
from predigest.text.markdown.inline import plain

_BODY_CHARACTERS = 6000
"""What an item is about shows well before this point."""
_MOST_ITEMS, _MOST_PASSAGES = 3, 100

_plain = functools.lru_cache(maxsize=1024)(plain)
"""Every topic of a run ranks the same items."""


class ItemText(NamedTuple):
    title: str
    body: str
    path: str
    is_in_document: bool
    is_paper: bool

    @classmethod
    def of(cls, candidate: Candidate, document: LivingDocument) -> "ItemText":
        passages = (item.passages[:_MOST_PASSAGES] for item in candidate.items[:_MOST_ITEMS])
        bodies = (" ".join(passage.text[:_BODY_CHARACTERS] for passage in own) for own in passages)
        body = " ".join(_plain(body[:_BODY_CHARACTERS]) for body in bodies).strip()
        path = candidate.items[0].path
        return cls(title_of(candidate), body, path, candidate.key in document.ids, bool(candidate.arxiv_id))


def title_of(candidate: Candidate) -> str:
    """All the titles that its notes give it, as one text."""
    titles = (title for item in candidate.items[:_MOST_ITEMS] for title in (item.title, *item.other_titles))
    return " . ".join(dict.fromkeys(titles))
