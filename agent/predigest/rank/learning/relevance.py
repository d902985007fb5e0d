"""How much the day's items look like what the keepers took in, rather than like the rest of the inbox.

A logistic regression sets the document's titles against the inbox's. The inbox is unlabelled, and may be all on topic
or all off, so an item's score is not read as a probability. It is compared with what the document's own entries score.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack
from sklearn.linear_model import LogisticRegression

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
from predigest.rank.training import PastItem, TrainingSet
from predigest.text.language import UNSPACED

_KEPT_FROM = 0.52
"""An item that scores this share of a usual entry's score has a relevance of 1."""
_TITLE = 0.3
"""The title's share of an item's score. The rest is that of its whole text."""
_TITLE_ALONE = 0.75
_PAIR = 0.8
"""A pair of words repeats them, so it counts for a little less."""
_FEW_TERMS = 4
"""Every text is taken to hold so many more rare terms, so that one lucky word does not carry a short one."""
_MASS = 300
"""The weight of each side of the regression, however many texts it has."""
_INVERSE_PENALTY = 5
_PER_FILE = 100
"""A file weighs as so many items at most, so that one long tracker does not pass for the whole inbox."""
_UNRELATED, _UNRELATED_SHARE = 20, 0.15
"""The background also holds texts that share no term with anything: so many, and this share of the real ones."""
_LOOK_ALIKE = 1.1
"""A title that is this much more like the document than its usual entry may well be on topic."""
_ON_TOPIC_INBOX, _FEW_ITEMS = (0.25, 0.5), 5
"""Between these shares of such titles, the inbox comes to count as on topic, and they cease to be background.

Else it would teach that the topic's words mean nothing."""
_NEIGHBOURS, _DISMISSED = 5, 0.95
"""An item loses up to that share of its score, when its nearest titles are dismissed ones. One or two do little."""
_FEW_ENTRIES = 10
"""A document of about this size is half trusted."""
_LENGTH = 10
"""With term weights of this length, a list's usual entry scores about 1."""
_WORDS = 5
_BATCH = 500

_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")


class Score(NamedTuple):
    relevance: float = 0
    terms: tuple[str, ...] = ()
    """The terms that counted most."""
    shares_a_term: bool = False


def scores_of(items: Sequence[ItemText], training: TrainingSet) -> list[Score]:
    """Each script is learned apart, so that an abstract is not diluted by its translation. The better score counts."""
    scripts = [_only_spaced]
    # A stray Chinese heading above English titles is nothing to learn from.
    if 10 * sum(bool(_UNSPACED_RUN.search(text)) for text in training.main_texts) > len(training.main_texts):
        scripts.append(_only_unspaced)
    by_script = [_RelevanceModel(items, training, part).scores() for part in scripts]
    return [max(scores) for scores in zip(*by_script, [Score()] * len(items), strict=True)]


def _only_unspaced(text: str) -> str:
    return " ".join(_UNSPACED_RUN.findall(text))


def _only_spaced(text: str) -> str:
    return text if text.isascii() else _UNSPACED_RUN.sub(" ", text)


class _RelevanceModel:
    """Scores the items by the `part` of each text that is in one script."""

    def __init__(self, items: Sequence[ItemText], training: TrainingSet, part: Callable[[str], str]) -> None:
        on_topic, self._kept_weights = _on_topic_texts(training, part)
        self._bare = np.array([not item.body for item in items])
        self._counts = Counts(
            [*on_topic, *map(part, training.dismissed)],
            [part(item.title) for item in items],
            [part(item.body) for item in items],
            [part(item.title) for item in training.background],
        )
        known, titles, bodies, past = self._counts.groups
        self._rows = [damped(csr_array(rows)) for rows in (known, vstack([titles, past]), titles + bodies)]
        """The known texts, all titles with the day's first, and the day's whole texts."""
        self._worth = np.array([0 if is_commonplace(t) else _PAIR if " " in t else 1 for t in self._counts.terms])
        self._undecided = np.array([*[True] * len(items), *(not item.is_dismissed for item in training.background)])
        self._background = _background_weights(items, training.background)

    def scores(self) -> list[Score]:
        counts, today, entries = self._counts, len(self._bare), len(self._kept_weights)
        if not counts.terms or not entries:
            return [Score()] * today
        _, titles, texts = self._rows
        alike = self._look_alikes() * self._undecided
        on_topic = np.interp(self._background @ alike / (self._background.sum() + _FEW_ITEMS), _ON_TOPIC_INBOX, (0, 1))
        background = self._background * (1 - on_topic * alike)
        in_texts = share_with(texts, background[:today])
        holders = in_texts + share_with(titles[today:], background[today:])
        known, titles, texts = self._weighted(1 + np.log((1 + _with_unrelated(background)) / (1 + holders)))
        kept = known[:entries]
        # Titles hide how common a word is in running text.
        telling = (1 - in_texts / _with_unrelated(background[:today]))[counts.columns]
        weights = self._in_entries(kept, telling * self._fit(kept, titles, background)) / _KEPT_FROM

        of_title, of_text = np.where(self._bare, _TITLE_ALONE, _TITLE), np.where(self._bare, 0, 1 - _TITLE)
        rows = csr_array(titles[:today] * of_title[:, None] + texts * of_text[:, None])
        relevance = rows @ weights * (1 - _DISMISSED * _dismissed_share(rows, known, entries) ** 2)
        # A few entries can be matched by chance, so beside them a high score says less.
        relevance = np.minimum(relevance, 1 + (relevance - 1) * entries / (entries + _FEW_ENTRIES))
        shared, parts = rows @ (kept.sum(axis=0) > 0) > 0, csr_array(rows * weights)
        return [Score(round(float(relevance[n]), 2), self._best_terms(parts, n), bool(shared[n])) for n in range(today)]

    def _weighted(self, rarity: Vector) -> list[csr_array]:
        """The known texts, the titles and the day's texts as TF-IDF, in the columns of the known terms."""
        slack, columns = _FEW_TERMS * rarity.max() ** 2, self._counts.columns
        return [csr_array(unit_rows(rows, rarity, slack)[:, columns] * self._worth) for rows in self._rows]

    def _look_alikes(self) -> Vector:
        """1 for each title that is plainly like the document, before anything is learned, and else 0."""
        known, titles, _ = self._weighted(np.ones(self._counts.groups[0].shape[1]))
        kept = known[: len(self._kept_weights)]
        return np.where(titles @ self._in_entries(kept, self._kept_weights @ kept) > _LOOK_ALIKE, 1.0, 0.0)

    def _fit(self, kept: csr_array, titles: csr_array, background: Vector) -> Vector:
        """A weight for each term. None is negative: that the inbox is full of a word does not count against a paper."""
        rows = csr_array(vstack([kept, titles, csr_array((1, kept.shape[1]))]))
        labels = (np.arange(rows.shape[0]) < kept.shape[0]).astype(float)
        others = np.append(background, _with_unrelated(background) - background.sum())
        shares = np.concatenate([self._kept_weights / self._kept_weights.sum(), others / others.sum()])
        model = LogisticRegression(C=_INVERSE_PENALTY, solver="liblinear", intercept_scaling=10, random_state=0)
        return rounded(model.fit(for_solver(rows), labels, sample_weight=_MASS * shares).coef_[0]).clip(0)

    def _in_entries(self, kept: csr_array, weights: Vector) -> Vector:
        """The weights, scaled by what the median entry scores on the terms that other entries have too.

        They are scaled only half way: where all entries repeat one phrase a paper need not reach their score, and where
        they have little in common a word or two should not reach it.
        """
        weights = weights * _LENGTH / (np.linalg.norm(weights) or 1)
        holders = share_with(kept, np.ones(kept.shape[0])).clip(1)
        scores = kept @ (weights * (1 - 1 / holders))
        order = np.argsort(scores)
        middle = np.searchsorted(np.cumsum(self._kept_weights[order]), self._kept_weights.sum() / 2)
        usual = (len(scores) * scores[order][middle] + _FEW_ENTRIES) / (len(scores) + _FEW_ENTRIES)
        return weights / float(usual**0.5)

    def _best_terms(self, parts: csr_array, row: int) -> tuple[str, ...]:
        span = slice(parts.indptr[row], parts.indptr[row + 1])
        values, columns = parts.data[span], parts.indices[span]
        best = [at for at in np.argsort(-values.round(4), kind="stable")[: 2 * _WORDS] if values[at] > 0]
        return tuple(self._counts.terms[columns[at]] for at in best)


def _on_topic_texts(training: TrainingSet, part: Callable[[str], str]) -> tuple[list[str], Vector]:
    """The entries and descriptions that have words in this script, and their weights."""
    weighted = [(part(example.text), example.weight) for example in training.examples]
    weighted += [(part(text), 1) for text in training.descriptions]
    worded = [(text, weight) for text, weight in weighted if text.strip()]
    return [text for text, _ in worded], np.array([weight for _, weight in worded], float)


def _background_weights(items: Sequence[ItemText], past: Sequence[PastItem]) -> Vector:
    """How much each title counts as background: less in a long file, and not at all if the document holds it."""
    paths = [*(item.path for item in items), *(item.path for item in past)]
    in_file = Counter(paths)
    weights = np.array([min(1, _PER_FILE / in_file[path]) for path in paths])
    weights[: len(items)] *= [not item.is_in_document for item in items]
    return weights


def _dismissed_share(rows: csr_array, known: csr_array, entries: int) -> Vector:
    """For each item, the share of its nearest titles that were dismissed. In `known` those follow the entries."""
    if known.shape[0] == entries:
        return np.zeros(rows.shape[0])
    shares = []
    for start in range(0, rows.shape[0], _BATCH):
        likeness = (rows[start : start + _BATCH] @ known.T).toarray()
        nearest = np.argsort(-likeness.round(6), kind="stable")[:, :_NEIGHBOURS]
        near = np.take_along_axis(likeness, nearest, axis=1)
        shares.append(((nearest >= entries) & (near > near[:, :1] / 3)).sum(axis=1) / _NEIGHBOURS)
    return np.concatenate(shares)


def _with_unrelated(background: Vector) -> float:
    """The background's whole weight."""
    return float(background.sum() * (1 + _UNRELATED_SHARE) + _UNRELATED)
