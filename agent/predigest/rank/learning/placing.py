"""Which sections the day's items belong in, learned from where the keepers put their like."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from predigest.models.document import LivingDocument, Section
from predigest.rank.learning.features import (
    Counts,
    Vector,
    damped,
    for_solver,
    is_commonplace,
    rounded,
    share_with,
    unit_rows,
)
from predigest.rank.texts import ItemText
from predigest.rank.training import Example

_HEADING = 3
"""A heading counts as so many entries."""
_TITLE = 0.35
"""The title's share of an item's row. The rest is its body's."""
_PAIR = 0.7
"""A pair of words repeats them, so it counts for less."""
_LIKENESS = 2
"""The weight of an item's likeness to a section's entries, beside the regression, which neglects small sections."""
_OTHER_KIND = 0.3
"""What a paper loses in a section of tools, talks or courses."""
_FEW_ITEMS = 20
_MOST_TERMS = 8


class SectionModel:
    """Scores each open section for each item: by a ridge regression, and by the cosine to the section's centre."""

    def __init__(self, document: LivingDocument, examples: Sequence[Example], items: Sequence[ItemText]) -> None:
        self._sections = [section for section in document.sections if not section.is_closed]
        texts, homes, weights = _training_rows(document, self._sections, examples)
        counts = Counts(texts, [item.title for item in items], [item.body for item in items])
        self._terms = counts.terms
        entries, self._items = _tf_idf(counts)
        centres = csr_array((entries.T @ (homes * weights[:, None])).T)
        self._centres = unit_rows(centres, np.ones(len(self._terms))).toarray()
        self._scores = _LIKENESS * (self._items @ self._centres.T)
        if len(self._sections) > 1 and self._terms:
            ridge = Ridge(tol=1e-3).fit(for_solver(entries), homes, sample_weight=weights)
            self._scores += self._items @ rounded(ridge.coef_).T + rounded(ridge.intercept_)
        is_paper = [item.is_paper for item in items]
        self._scores -= _OTHER_KIND * np.outer(is_paper, _holds_no_papers(document, self._sections))

    def ranked(self, item: int) -> list[Section]:
        """The open sections for the item in that row, best first."""
        return [self._sections[n] for n in np.argsort(-self._scores[item].round(3), kind="stable")]

    def shared_terms(self, item: int, section: Section) -> list[str]:
        """The terms that the item has in common with the section's entries, the weightiest first."""
        row = self._items[[item]]
        parts = (row.data * self._centres[self._sections.index(section), row.indices]).round(4)
        terms = (self._terms[row.indices[at]] for at in np.argsort(-parts, kind="stable") if parts[at] > 0)
        return [term for term in terms if not is_commonplace(term)][:_MOST_TERMS]


def _training_rows(
    document: LivingDocument, sections: Sequence[Section], examples: Sequence[Example]
) -> tuple[list[str], Vector, Vector]:
    """The entries' and headings' texts; for each, a row with a 1 in its section's column; and their weights."""
    column = _columns(document, sections)
    filed = [example for example in examples if example.section in column]
    usual = float(np.mean([example.weight for example in filed] or [1]))
    rows = [example._replace(weight=example.weight / usual) for example in filed]
    rows += [Example(section.heading, section.line, _HEADING) for section in sections]
    texts, lines, weights = zip(*rows, strict=True)
    return list(texts), np.eye(len(sections))[[column[line] for line in lines]], np.array(weights)


def _columns(document: LivingDocument, sections: Sequence[Section]) -> dict[int, int]:
    """Each section's column, by its line. A past year's section teaches this year's of the same name."""
    by_heading = {section.heading: n for n, section in enumerate(sections)}
    past = {s.line: by_heading[s.heading] for s in document.sections if s.is_closed and s.heading in by_heading}
    return {section.line: n for n, section in enumerate(sections)} | past


def _tf_idf(counts: Counts) -> tuple[csr_array, csr_array]:
    """The document's texts and the items, as rows of length 1 over the document's terms."""
    entries, titles, bodies = (csr_array(rows[:, counts.columns]) for rows in counts.groups)
    entries, titles = damped(entries), damped(titles)  # Not the bodies: an abstract repeats what it is about.
    rarity = 1 + np.log((1 + entries.shape[0]) / (1 + share_with(entries, np.ones(entries.shape[0]))))
    rarity *= [_PAIR if " " in term else 1 for term in counts.terms]
    # A word that half of the day's abstracts hold is no reason for a section.
    telling = (1 - share_with(bodies, np.ones(bodies.shape[0])) / (bodies.shape[0] + _FEW_ITEMS)) ** 2
    items = _TITLE * unit_rows(titles, rarity) + (1 - _TITLE) * unit_rows(bodies, rarity * telling)
    return unit_rows(entries, rarity), unit_rows(csr_array(items), np.ones(len(rarity)))


def _holds_no_papers(document: LivingDocument, sections: Sequence[Section]) -> list[bool]:
    """Whether each links to several things and none is on arXiv, in a list where many are."""
    linked = [entry for entry in document.entries if entry.url]
    links, papers = Counter(e.section_line for e in linked), Counter(e.section_line for e in linked if e.ids)
    return [3 * papers.total() > len(linked) and links[s.line] > 2 and not papers[s.line] for s in sections]
