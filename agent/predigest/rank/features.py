"""Texts as rows of term counts. A term is a stem, two neighbouring words, or two neighbouring Chinese characters."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.feature_extraction import FeatureHasher

from predigest.models.notes import Candidate
from predigest.text.markdown.inline import plain
from predigest.text.terms import COMMONPLACE, terms, words

Vector = NDArray[np.float64]

_HASHER = FeatureHasher(2**31 - 1, input_type="string", alternate_sign=False)
_HYPHENATED = re.compile(r"\b[A-Za-z]++(?:-[A-Za-z]++)++")
_CAMEL_CASE = re.compile(r"\b[A-Z]*+[a-z]++[A-Z][A-Za-z]*+")
_CAMEL_PART = re.compile("[A-Z][a-z]{2,}|[A-Z]{2,}(?![a-z])")
_BODY_CHARACTERS = 6000
"""What an item is about shows well before this point."""
_NOTES = 3


def title_of(candidate: Candidate) -> str:
    return " . ".join(dict.fromkeys(t for item in candidate.items[:_NOTES] for t in (item.title, *item.other_titles)))


def body_of(candidate: Candidate) -> str:
    notes = (" ".join(p.text[:_BODY_CHARACTERS] for p in item.passages[:100]) for item in candidate.items[:_NOTES])
    return " ".join(_plain(note[:_BODY_CHARACTERS]) for note in notes).strip()


_plain = functools.lru_cache(maxsize=1024)(plain)


def _terms(text: str) -> tuple[str, ...]:
    """With the parts of a coined name: "TernCache" is about a cache."""
    found = terms(text)
    pairs = [pair for first, second in pairwise(found) if (pair := f"{first} {second}").isascii()]
    parts = (part for name in _CAMEL_CASE.findall(text) for part in _CAMEL_PART.findall(name))
    return (*found, *terms(" ".join(parts)), *pairs)


terms_in = functools.lru_cache(maxsize=4096)(_terms)
"""Of a text of the document."""


def note_terms(text: str) -> tuple[str, ...]:
    """With the initials of "key-value", which the document may write as "KV"."""
    initials = ("".join(part[0] for part in word.split("-")) for word in _HYPHENATED.findall(text))
    return (*_terms(text), *terms(" ".join(initials)))


def is_commonplace(term: str) -> bool:
    return COMMONPLACE.issuperset(term.split())


class Counts:
    """Groups of texts over one set of columns."""

    def __init__(self, known: Sequence[str], *notes: Sequence[str]) -> None:
        """Only the terms of the `known` texts can be named; the others count towards their texts' length."""
        self.terms = sorted({term for text in known for term in terms_in(text)})
        groups = [_hashed([terms_in(text) for text in known]), *(_of_notes(tuple(texts)) for texts in notes)]
        hashes, columns = np.unique(np.concatenate([group.indices for group in groups]), return_inverse=True)
        self.columns = np.searchsorted(hashes, _hashed([[term] for term in self.terms]).indices)
        """The column of each of `terms`."""
        parts = np.split(columns, np.cumsum([group.nnz for group in groups[:-1]]))
        self.groups = [
            csr_array((group.data, part, group.indptr), shape=(group.shape[0], len(hashes)))
            for group, part in zip(groups, parts, strict=True)
        ]


@functools.lru_cache(maxsize=8)
def _of_notes(texts: tuple[str, ...]) -> csr_array:
    """Kept, since every topic of a run reads the same notes."""
    return _hashed(map(note_terms, texts)) if texts else _hashed([])


def _hashed(texts: Iterable[Sequence[str]]) -> csr_array:
    return csr_array(_HASHER.transform(texts)) if texts else csr_array((0, _HASHER.n_features))


def damped(rows: csr_array) -> csr_array:
    """So that the tenth use of a term adds less than the second."""
    return csr_array((1 + np.log(rows.data), rows.indices, rows.indptr), shape=rows.shape)


def share_with(rows: csr_array, weights: Vector) -> Vector:
    """For each column, the summed weight of the rows that hold it."""
    found = np.bincount(rows.indices, np.repeat(weights, np.diff(rows.indptr)), minlength=rows.shape[1])
    return found.astype(np.float64)


def unit_rows(rows: csr_array, weights: Vector, slack: float = 1e-9) -> csr_array:
    """Weighted by column, at length 1. `slack` adds to every squared length, so that one word cannot be all of it."""
    weighted = csr_array((rows.data * weights[rows.indices], rows.indices, rows.indptr), shape=rows.shape)
    lengths = np.sqrt(weighted.multiply(weighted).sum(axis=1) + slack)
    weighted.data /= np.repeat(lengths, np.diff(rows.indptr))
    return weighted


def spellings(texts: Iterable[str]) -> dict[str, str]:
    """Each stem as the texts most often spell it."""
    uses = Counter((term, word.lower() if word.istitle() else word) for term, word in words("\n".join(texts)))
    return dict(pair for pair, _ in reversed(uses.most_common()))
