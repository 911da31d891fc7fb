"""When each token was said, from where the decoder listened as it chose that token."""

import numpy as np
from numpy.typing import NDArray

_SMOOTHING = 3  # frames to either side


def first_frames(attention: NDArray[np.float32]) -> NDArray[np.intp]:
    """From (head, token, frame), each token's first frame on the best path that never turns back."""
    shares = attention / attention.sum(axis=2, keepdims=True).clip(1e-20)
    claims = (shares - shares.mean(axis=1, keepdims=True)) / shares.std(axis=1, keepdims=True).clip(1e-20)
    padded = np.pad(claims, ((0, 0), (0, 0), (_SMOOTHING, _SMOOTHING)), "reflect")
    return best_path(np.mean([_running_median(head) for head in padded], axis=0))


def _running_median(padded: NDArray[np.float32]) -> NDArray[np.float32]:
    """Half a bubble sort of whole shifted copies, which is many times faster than sorting each window."""
    width = padded.shape[1] - 2 * _SMOOTHING
    ranks = [padded[:, shift : shift + width] for shift in range(2 * _SMOOTHING + 1)]
    for last in range(2 * _SMOOTHING, _SMOOTHING - 1, -1):
        for at in range(last):
            ranks[at : at + 2] = np.minimum(ranks[at], ranks[at + 1]), np.maximum(ranks[at], ranks[at + 1])
    return ranks[_SMOOTHING]


def best_path(gains: NDArray[np.floating]) -> NDArray[np.intp]:
    """Dynamic time warping from corner to corner, a row at a time. Returns where it enters each row."""
    columns = np.arange(gains.shape[1])
    best = np.where(columns == 0, 0, -np.inf)
    entries: list[NDArray[np.intp]] = []
    diagonals = []
    for row in gains.astype(np.float64):
        from_left = np.r_[-np.inf, best[:-1]] if entries else best
        along = np.cumsum(row)
        entering = np.maximum(best, from_left) - (along - row)
        best_entering = np.maximum.accumulate(entering)
        entries.append(np.maximum.accumulate(np.where(entering == best_entering, columns, 0)))
        diagonals.append(from_left > best)
        best = best_entering + along
    firsts, column = [], columns[-1]
    for entry, diagonal in zip(entries[::-1], diagonals[::-1], strict=True):
        firsts.append(entry[column])
        column = firsts[-1] - diagonal[firsts[-1]]
    return np.array(firsts[::-1])
