"""Spans in, few enough marks out: a long lesson's timeline weighs no more than a short one's."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from mmtba.report.moments import Moment, Span

BINS = 80  # about 5 px each on a laptop
_TOUCHING = 1 / 1000  # of the axis: a gap that no screen could show
_LONGEST_RUN = 1 / 20  # of the axis, so that a click opens a moment near the pointer


@dataclass(frozen=True)
class Mark:
    span: Span
    fill: float = 1  # 0..1: how much of the mark's stretch its spans cover


def runs(spans: Iterable[Span], gap: float = 0, longest: float = math.inf) -> list[Span]:
    """Spans no more than `gap` apart, joined; each run opens where its first span does."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if joined and span.start - joined[-1].end <= gap and span.end - joined[-1].start <= longest:
            joined[-1] = replace(joined[-1], end=max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined


def longest_run(spans: Iterable[Span]) -> Moment:
    return max(runs(spans), key=lambda run: run.end - run.start).moment


def binned(spans: Iterable[Span], length: float) -> list[Mark]:
    """A mark for each bin that holds anything. It opens a real span, never a bin's empty edge."""
    width = length / BINS
    filled = [0.0] * BINS
    first: dict[int, Span] = {}
    for span in sorted(spans, key=lambda span: span.start):
        opening = min(int(span.start / width), BINS - 1)
        for index in range(opening, min(max(math.ceil(span.end / width), opening + 1), BINS)):
            filled[index] += min(span.end, (index + 1) * width) - max(span.start, index * width)
            first.setdefault(index, span)
    return [
        Mark(Span(index * width, (index + 1) * width, span.moment), min(filled[index] / width, 1))
        for index, span in sorted(first.items())
    ]


def draw(rows: Sequence[Sequence[Span]], length: float) -> tuple[list[list[Mark]], bool]:
    """Each row's marks, and whether they are binned. A lane's rows are drawn alike, so they compare."""
    exact = [runs(spans, length * _TOUCHING, length * _LONGEST_RUN) for spans in rows]
    if any(len(row) > BINS for row in exact):
        return [binned(spans, length) for spans in rows], True
    return [[Mark(span) for span in row] for row in exact], False
