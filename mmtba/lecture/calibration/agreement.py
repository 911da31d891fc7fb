"""Agreement with a trainer on lessons that were left out of the fit, beside giving every lesson one score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from mmtba.lecture.calibration.fitting import Sample, fitted
from mmtba.lecture.rubric import Rubric

_FOLDS = 10
_CONFIDENCE = 0.975  # one-sided


@dataclass(frozen=True)
class Agreement:
    """Errors are mean distances from the trainer's marks, in points of ten."""

    error: float
    constant_error: float
    unfitted_error: float
    gain: tuple[float, float]  # over the constant: its 95% interval
    same_grade: float
    constant_same_grade: float
    correlation: float | None  # Spearman's; None where either side never varies
    circular: bool = False  # most of the marks are the machine's own scores, signed as they were

    @property
    def beats_constant(self) -> bool:
        return self.gain[0] > 0 and not self.circular


def cross_validated(
    sample: Sample, weights: np.ndarray, teachers: Sequence[str], rubric: Rubric
) -> Agreement:
    """A teacher's lessons are left out together, and count as one piece of evidence."""
    _, teacher = np.unique(teachers, return_inverse=True)
    folds = np.random.default_rng(0).permutation(teacher.max() + 1)[teacher] % _FOLDS
    exact, constant = np.zeros(len(folds)), np.zeros(len(folds))
    for fold in np.unique(folds):
        rest = sample.part(folds != fold)
        exact[folds == fold] = fitted(rest, weights).predict(sample.part(folds == fold))
        constant[folds == fold] = best_constant(rest, rubric)
    shown = np.vectorize(rubric.shown)
    errors, constant_errors = np.abs(sample.misses(shown(exact))), np.abs(sample.misses(constant))
    # With few lessons, a constant swings away from the one left out. Then the best for all is the rival.
    hindsight = np.full(len(folds), best_constant(sample, rubric))
    if np.abs(sample.misses(hindsight)).mean() < constant_errors.mean():
        constant, constant_errors = hindsight, np.abs(sample.misses(hindsight))
    middles = sample.marks.mean(1)
    varies = np.ptp(middles) > 0 and np.ptp(exact) > 0
    return Agreement(
        error=float(errors.mean()),
        constant_error=float(constant_errors.mean()),
        unfitted_error=float(np.abs(sample.misses(shown(sample.means(weights)))).mean()),
        gain=_interval(constant_errors - errors, teacher),
        same_grade=_same_grade(shown(exact), middles, rubric),
        constant_same_grade=_same_grade(constant, middles, rubric),
        correlation=float(stats.spearmanr(exact, middles).statistic) if varies else None,
    )


def best_constant(sample: Sample, rubric: Rubric) -> float:
    """Of the scores that the rubric can show."""
    candidates = sorted({rubric.shown(mark) for mark in sample.marks.ravel()})
    return min(candidates, key=lambda score: np.abs(sample.misses(score)).sum())


def _interval(gains: np.ndarray, teacher: np.ndarray) -> tuple[float, float]:
    """Of the mean over lessons, with a standard error clustered by teacher."""
    count, mean = teacher.max() + 1, gains.mean()
    totals = np.bincount(teacher, gains - mean)
    margin = (
        stats.t.ppf(_CONFIDENCE, count - 1) * np.sqrt(count / (count - 1) * (totals**2).sum()) / len(gains)
    )
    return float(mean - margin), float(mean + margin)


def _same_grade(predicted: np.ndarray, marks: np.ndarray, rubric: Rubric) -> float:
    pairs = zip(predicted, marks, strict=True)
    return float(np.mean([rubric.grade(score) == rubric.grade(rubric.shown(mark)) for score, mark in pairs]))
