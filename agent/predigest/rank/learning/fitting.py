"""Fits scikit-learn's linear models, or takes the weights from the cache if these very data were fitted before."""

import base64
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression, Ridge

from predigest.cache import Cache
from predigest.rank.learning.features import Vector

_INVERSE_PENALTY = 5


class Fitter(NamedTuple):
    cache: Cache
    topic: str

    def logistic(self, name: str, rows: csr_array, labels: Vector, weights: Vector) -> Vector:
        """A weight for each column."""

        def fit() -> Vector:
            model = LogisticRegression(C=_INVERSE_PENALTY, solver="liblinear", intercept_scaling=10, random_state=0)
            return np.asarray(model.fit(_with_short_indices(rows), labels, sample_weight=weights).coef_)

        return self._cached(name, [rows.data, rows.indices, rows.indptr, labels, weights], fit)

    def ridge(self, name: str, rows: csr_array, targets: Vector, weights: Vector) -> Vector:
        """For each column of `targets`, a row with a weight for each column of `rows` and then the intercept."""

        def fit() -> Vector:
            model = Ridge(tol=1e-3).fit(_with_short_indices(rows), targets, sample_weight=weights)
            return np.column_stack([np.atleast_2d(model.coef_), model.intercept_])

        found = self._cached(name, [rows.data, rows.indices, rows.indptr, targets, weights], fit)
        return found.reshape(targets.shape[1], -1)

    def _cached(self, name: str, inputs: list[Vector], fit: Callable[[], Vector]) -> Vector:
        def encoded() -> str:
            return base64.b64encode(fit().astype("<f4").tobytes()).decode()

        key = b"".join(array.astype(np.float32).tobytes() for array in inputs)
        text = self.cache.remember(f"rank/{self.topic}/{name}", key, encoded)
        return np.frombuffer(base64.b64decode(text), "<f4").astype(np.float64)


def _with_short_indices(rows: csr_array) -> csr_array:
    """The solvers take 32-bit indices only."""
    return csr_array((rows.data, rows.indices.astype(np.int32), rows.indptr.astype(np.int32)), shape=rows.shape)
