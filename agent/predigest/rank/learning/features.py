"""Texts as rows of term counts. A term is a stem, two neighbouring words, or two neighbouring Chinese characters."""

import functools
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.feature_extraction import FeatureHasher

from predigest.text.terms import COMMONPLACE, terms

Vector = NDArray[np.float64]

_HASHER = FeatureHasher(2**31 - 1, input_type="string", alternate_sign=False)
_HYPHENATED = re.compile(r"\b[A-Za-z]++(?:-[A-Za-z]++)++")
_CAMEL_CASE = re.compile(r"\b[A-Z]*+[a-z]++[A-Z][A-Za-z]*+")
_CAMEL_PART = re.compile("[A-Z][a-z]{2,}|[A-Z]{2,}(?![a-z])")


def _terms(text: str) -> tuple[str, ...]:
    """Its stems, their neighbouring pairs, and the parts of each coined name: "TernCache" is about a cache."""
    found = terms(text)
    pairs = [pair for first, second in pairwise(found) if (pair := f"{first} {second}").isascii()]
    parts = (part for name in _CAMEL_CASE.findall(text) for part in _CAMEL_PART.findall(name))
    return (*found, *terms(" ".join(parts)), *pairs)


terms_in = functools.lru_cache(maxsize=4096)(_terms)
"""The terms of one of the document's texts, which several models ask for."""


def item_terms(text: str) -> tuple[str, ...]:
    """The terms of an item's text, with the initials of "key-value", which the document may write as "KV"."""
    initials = ("".join(part[0] for part in word.split("-")) for word in _HYPHENATED.findall(text))
    return (*_terms(text), *terms(" ".join(initials)))


def is_commonplace(term: str) -> bool:
    return COMMONPLACE.issuperset(term.split())


class Counts:
    """The term counts of several groups of texts, over one set of columns. The document's texts come first."""

    def __init__(self, known: Sequence[str], *items: Sequence[str]) -> None:
        """Only the terms of the `known` texts can be named; the others count towards their texts' length."""
        self.terms = sorted({term for text in known for term in terms_in(text)})
        groups = [_hashed([terms_in(text) for text in known]), *(_item_rows(tuple(texts)) for texts in items)]
        hashes, columns = np.unique(np.concatenate([group.indices for group in groups]), return_inverse=True)
        self.columns = np.searchsorted(hashes, _hashed([[term] for term in self.terms]).indices)
        """The column of each of `terms`."""
        parts = np.split(columns, np.cumsum([group.nnz for group in groups[:-1]]))
        self.groups = [
            csr_array((group.data, part, group.indptr), shape=(group.shape[0], len(hashes)))
            for group, part in zip(groups, parts, strict=True)
        ]


@functools.lru_cache(maxsize=8)
def _item_rows(texts: tuple[str, ...]) -> csr_array:
    """The items' rows. They are kept, since every topic of a run ranks the same items."""
    return _hashed(map(item_terms, texts)) if texts else _hashed([])


def _hashed(texts: Iterable[Sequence[str]]) -> csr_array:
    return csr_array(_HASHER.transform(texts)) if texts else csr_array((0, _HASHER.n_features))


def for_solver(rows: csr_array) -> csr_array:
    """The rows with 32-bit indices, as scikit-learn's solvers take no others."""
    return csr_array((rows.data, rows.indices.astype(np.int32), rows.indptr.astype(np.int32)), shape=rows.shape)


def rounded(weights: Vector) -> Vector:
    """Fitted weights to single precision. The digits beyond it are the solver's noise."""
    return weights.astype(np.float32).astype(np.float64)


def damped(rows: csr_array) -> csr_array:
    """The counts on a logarithmic scale, so that the tenth use of a term adds less than the second."""
    return csr_array((1 + np.log(rows.data), rows.indices, rows.indptr), shape=rows.shape)


def share_with(rows: csr_array, weights: Vector) -> Vector:
    """For each column, the summed weight of the rows that hold it."""
    found = np.bincount(rows.indices, np.repeat(weights, np.diff(rows.indptr)), minlength=rows.shape[1])
    return found.astype(np.float64)


def unit_rows(rows: csr_array, weights: Vector, slack: float = 1e-9) -> csr_array:
    """The rows weighted by column, at length 1. `slack` adds to each squared length, to damp a very short text."""
    weighted = csr_array((rows.data * weights[rows.indices], rows.indices, rows.indptr), shape=rows.shape)
    lengths = np.sqrt(weighted.multiply(weighted).sum(axis=1) + slack)
    weighted.data /= np.repeat(lengths, np.diff(rows.indptr))
    return weighted
