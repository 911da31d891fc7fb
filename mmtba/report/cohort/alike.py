"""Like for like: a criterion that needs a plan, a picture, times or pupils counts only if all have it.

A score is the mean of what could be measured, so a missing plan alone can move it. These scores serve to
compare lessons, and never replace a lesson's own.
"""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from mmtba.lesson import Dimension, Frozen
from mmtba.lesson.scores import Scale, calibrated, with_judge

_NEEDED_BY = {
    "plan": ("plan_steps", "plan_timing", "coverage", "objectives_taught", "key_point_time"),
    "picture": ("gestures", "circulating", "class_activity", "hands_raised"),
    "times": ("wait_time", "pace"),
    "pupils": ("inviting", "responses", "follow_up", "pupil_answers"),
}
NEEDS: Mapping[str, str] = {id: need for need, ids in _NEEDED_BY.items() for id in ids}


class Part(NamedTuple):
    """A criterion of NEEDS that was measured."""

    id: str
    weight: float  # 0 for one that may only raise the score, and does not
    score: float


class Basis(Frozen):
    """What the program's score of one dimension rests on."""

    weight: float  # of the criteria that need only the teacher's words
    total: float  # of their weighted scores
    parts: tuple[Part, ...]
    scale: Scale
    judged: float | None

    def score_without(self, left_out: Container[str]) -> float | None:
        """As the rubric would give it, or None if nothing is left."""
        kept = [part for part in self.parts if part.id not in left_out]
        weight, scale = self.weight + sum(part.weight for part in kept), self.scale
        if not weight:
            return None
        mean = (self.total + sum(part.weight * part.score for part in kept)) / weight
        score = scale.shown(calibrated(mean, scale.slope, scale.offset))
        return score if self.judged is None else with_judge(score, self.judged, scale.decimals)


def basis_of(dimension: Dimension) -> Basis | None:
    """A report of release 0.2 has no scale, which is unknown only if its rubric was calibrated."""
    if dimension.score is None or (dimension.calibration and not dimension.scale):
        return None
    measured = [
        Part(each.id, 0 if each.score is None else each.weight, each.score or 0)
        for each in dimension.criteria
        if each.value is not None
    ]
    words = [part for part in measured if part.id not in NEEDS]
    return Basis(
        weight=sum(part.weight for part in words),
        total=sum(part.weight * part.score for part in words),
        parts=tuple(part for part in measured if part.id in NEEDS),
        scale=dimension.scale or Scale(decimals=1 if (dimension.measured or 0) % 1 else 0),
        judged=dimension.judged.score if dimension.judged else None,
    )


class LeftOut(NamedTuple):
    measured: int  # in this many lessons
    of: int  # that have a score in its dimension


def uneven(by_dimension: Iterable[Iterable[Basis | None]]) -> dict[str, LeftOut]:
    """The criteria that only some of these lessons have."""
    found: dict[str, LeftOut] = {}
    for each in by_dimension:
        scored = list(filter(None, each))
        counts = Counter(part.id for basis in scored for part in basis.parts)
        found |= {id: LeftOut(count, len(scored)) for id, count in counts.items() if count < len(scored)}
    return {id: found[id] for id in NEEDS if id in found}


def mean_of(scores: Sequence[float | None]) -> float | None:
    """Only of all the dimensions: means of different ones would not compare."""
    given = [score for score in scores if score is not None]
    return round(fmean(given), 2) if given and len(given) == len(scores) else None
