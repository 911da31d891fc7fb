"""From spans of time to one value a second, and back."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Span = tuple[float, float]
Mask = NDArray[np.bool_]
Value = TypeVar("Value")


def seconds_in(start: float, end: float, count: int) -> range:
    """Those of the first `count` seconds whose middle lies in the span."""
    return range(max(0, math.ceil(start - 0.5)), min(count, math.ceil(end - 0.5)))


def covered(spans: Iterable[Span], count: int) -> Mask:
    mask = np.zeros(count, bool)
    for span in spans:
        if seconds := seconds_in(*span, count):
            mask[seconds.start : seconds.stop] = True
    return mask


def without(spans: Iterable[Span], taken: Iterable[Span]) -> list[Span]:
    left = list(spans)
    for first, last in taken:
        pieces = (
            piece for start, end in left for piece in ((start, min(end, first)), (max(start, last), end))
        )
        left = [(start, end) for start, end in pieces if end > start]
    return left


def stretches(values: Iterable[Value]) -> Iterator[tuple[int, int, Value]]:
    """Start, end and value, wherever the value stays the same."""
    start = 0
    for value, same in groupby(values):
        end = start + sum(1 for _ in same)
        yield start, end, value
        start = end


def lasting(mask: Mask, least: int) -> Mask:
    """Without the stretches that are shorter than `least` seconds."""
    return covered(
        ((start, end) for start, end, on in stretches(mask) if on and end - start >= least), len(mask)
    )


def bridged(mask: Mask, longest: int) -> Mask:
    """With the short holes between two stretches filled."""
    holes = (
        (start, end)
        for start, end, on in stretches(mask)
        if not on and end - start <= longest and start > 0 and end < len(mask)
    )
    return mask | covered(holes, len(mask))


def nearest(times: Sequence[float], reach: float, count: int) -> list[int | None]:
    """For each second, the index of the nearest of the sorted times, if that is within reach."""
    if not times:
        return [None] * count
    middles, known = np.arange(count) + 0.5, np.array(times)
    closest = np.searchsorted((known[1:] + known[:-1]) / 2, middles)
    near = np.abs(known[closest] - middles) <= reach
    return [index if found else None for index, found in zip(closest.tolist(), near, strict=True)]
