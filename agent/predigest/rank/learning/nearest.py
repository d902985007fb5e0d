"""The entries of the document that are most like a text."""

import numpy as np
from scipy.sparse import csr_array

from predigest.models.document import Entry, LivingDocument
from predigest.rank.learning.features import Counts, damped, is_commonplace, item_terms, share_with, unit_rows

_TITLE_WEIGHT = 3
"""A word of the title counts as this many in the body."""


class Neighbours:
    def __init__(self, document: LivingDocument, *, in_full: bool = False) -> None:
        """A listed paper is known by its title, unless `in_full`."""
        self._entries = [entry for entry in document.entries if entry.section_line]
        counts = Counts([entry.text if in_full else entry.subject for entry in self._entries])
        rows = damped(csr_array(counts.groups[0][:, counts.columns]))
        self._column = {term: column for column, term in enumerate(counts.terms)}
        self._rarity = np.log((len(self._entries) + 1) / (share_with(rows, np.ones(len(self._entries))) + 0.5))
        self._rarity *= [0 if is_commonplace(term) else 0.5 if " " in term else 1 for term in counts.terms]
        self._rows = unit_rows(rows, self._rarity)

    def of(self, title: str, body: str = "", least: float = 0, most: int | None = None) -> list[Entry]:
        """Those with a cosine above `least`, the nearest first. A paper that is listed twice comes once."""
        found = [self._column[t] for t in item_terms(title) * _TITLE_WEIGHT + item_terms(body) if t in self._column]
        vector = np.log1p(np.bincount(np.array(found, int), minlength=len(self._column))) * self._rarity
        cosines = (self._rows @ vector / (np.linalg.norm(vector) or 1)).round(4)
        nearest: dict[str, Entry] = {}
        for at in np.argsort(-cosines, kind="stable")[: int((cosines > least).sum())]:
            if len(nearest) == most:
                break
            nearest.setdefault(self._entries[at].title or self._entries[at].text, self._entries[at])
        return list(nearest.values())
