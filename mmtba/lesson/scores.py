"""Scores and what supports them. Every string here is already in the report's language."""

import math

from mmtba.lesson.base import Frozen, Gap


class Evidence(Frozen):
    """A moment to open: an utterance, a stretch of the recording, or both."""

    note: str  # what the moment shows, in a few words
    quote: str | None = None  # part or all of the utterance's text, verbatim
    utterance: int | None = None
    start: float | None = None
    end: float | None = None


class Criterion(Frozen):
    id: str
    name: str
    weight: float
    value: float | None  # the indicator; None when it could not be measured
    score: float | None  # 0..10
    finding: str  # the measurement in words, or why there is none
    evidence: tuple[Evidence, ...] = ()


class TrainerItem(Frozen):
    """An item of the rubric that only a person can judge. It is never scored."""

    id: str
    name: str
    look_for: str = ""


class Standing(Frozen):
    """Where the measured score falls among real lessons that the same rubric scored."""

    group: str  # who they are, in a few words
    about: str  # and in full
    lessons: int
    lower: int  # how many of them scored less, before rounding
    by_score: tuple[int, ...]  # how many have each whole score from 0 to 10


class Calibration(Frozen):
    """How a dimension fitted to a trainer's grades did on lessons that were left out of the fit."""

    lessons: int
    error: float  # mean distance from the trainer's grade, in points of ten
    constant_error: float  # the same for giving every lesson one score
    beats_constant: bool  # by more than chance; until it does, the score is a draft


class Scale(Frozen):
    """From the weighted mean of a dimension's criteria to its measured score."""

    slope: float = 1
    offset: float = 0
    decimals: int = 0

    def shown(self, score: float) -> float:
        """Halves go up, as on a mark sheet."""
        steps: int = 10**self.decimals
        return math.floor(score * steps + 0.5 + 1e-9) / steps


def calibrated(mean: float, slope: float, offset: float) -> float:
    return min(max(offset + slope * mean, 0.0), 10.0)


def with_judge(measured: float, judged: float, decimals: int) -> float:
    """Not to whole points: every second mean is a half, and rounding those up would lift the grades."""
    return round((measured + judged) / 2, decimals + 1)


class Judged(Frozen):
    """A language model's own reading of a dimension."""

    score: float
    comment: str
    evidence: tuple[Evidence, ...] = ()


class Dimension(Frozen):
    id: str
    name: str
    score: float | None  # 0..10; None when there was too little to go on, and the comment says why
    grade: str | None
    comment: str
    evidence: tuple[Evidence, ...] = ()
    criteria: tuple[Criterion, ...] = ()
    for_trainer: tuple[TrainerItem, ...] = ()
    measured: float | None = None  # the rubric's own score; `score` equals it unless a judge was heard
    judged: Judged | None = None
    flagged: bool = False  # the judge and the rubric are far apart
    standing: Standing | None = None
    calibration: Calibration | None = None
    scale: Scale | None = None  # None without a score, and in a report of release 0.2

    @property
    def is_trainers(self) -> bool:
        """The whole dimension is left to a person."""
        return bool(self.for_trainer) and not self.criteria and self.score is None


class Feedback(Frozen):
    """One strength, or one thing to change."""

    dimension: str
    title: str
    text: str
    evidence: tuple[Evidence, ...]


class Assessment(Frozen):
    dimensions: tuple[Dimension, ...]
    strengths: tuple[Feedback, ...] = ()
    changes: tuple[Feedback, ...] = ()
    gaps: tuple[Gap, ...] = ()
