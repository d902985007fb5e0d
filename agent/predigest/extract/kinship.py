"""Whether an item tells of one of the document's own systems, which says more than any shared word."""

import re

from predigest.models.document import LivingDocument
from predigest.models.notes import Item
from predigest.text.markup import narrow
from predigest.text.names import is_coined, short_name
from predigest.text.versions import versions_in

IN_TITLE, IN_TEXT = 1.0, 0.5
"""What it adds to an item's similarity, in multiples of the threshold."""

_WORD = re.compile(r"[A-Za-z][\w+]*+(?:[.-][\w+]++)*+", re.ASCII)
_SHORTEST_NAME = 4


class Kinship:
    def __init__(self, document: LivingDocument) -> None:
        self._ids = document.ids
        names = [short_name(f"{label}:") for entry in document.entries for label in entry.ids.values() if label]
        names += [short_name(entry.text) for entry in document.entries]
        names += [
            version.system for entry in document.entries for version in versions_in(entry.text) if version.certain
        ]
        self._subjects = {name for name in names if name and len(name) >= _SHORTEST_NAME}
        # "Quest" or "FREE" may turn up in any text by chance.
        self._coined = {name for name in self._subjects if is_coined(name) and not name.isupper()}

    def bonus(self, item: Item, body: str) -> float:
        title = narrow(item.title)
        opening = None if item.arxiv_id else _WORD.match(title)
        if (opening and opening[0] in self._subjects) or not self._coined.isdisjoint(_WORD.findall(title)):
            return IN_TITLE
        is_named = not self._coined.isdisjoint(_WORD.findall(body)) or any(id_ in self._ids for id_ in item.cited_ids)
        return IN_TEXT if is_named else 0
