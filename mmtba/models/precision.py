"""The precision-recall curve that every kind of average precision is read from."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def precision_envelope(scores: ArrayLike, hits: ArrayLike) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """At each distinct score, falling: the hits so far, and the best precision from there on.

    Equal scores enter together, so the order of rows is no help.
    """
    order = np.argsort(-np.asarray(scores), kind="stable")
    ends = np.flatnonzero(np.diff(np.asarray(scores)[order], append=-np.inf))
    found = np.cumsum(np.asarray(hits)[order])[ends]
    return found, np.maximum.accumulate((found / (ends + 1))[::-1])[::-1]
