"""Fit a rubric to a trainer's own grades, and say honestly how well it then agrees with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from mmtba.lecture.calibration.agreement import Agreement, cross_validated
from mmtba.lecture.calibration.fitting import Sample, fitted
from mmtba.lecture.calibration.sheet import Graded
from mmtba.lecture.rubric import DimensionRule, Fit, Rubric
from mmtba.lesson import Dimension, InputError

FEWEST_LESSONS = 10
_ROUNDING = 0.15  # of a stored value and its score


@dataclass(frozen=True)
class Outcome:
    rule: DimensionRule  # as it was, where too few lessons were graded
    lessons: int
    agreement: Agreement | None


def calibrate(
    rubric: Rubric, grades: Sequence[Graded], scored: Mapping[Path, Sequence[Dimension]]
) -> tuple[Rubric, list[Outcome]]:
    """`scored` holds each report's dimensions, from this rubric."""
    for path, dimensions in scored.items():
        _require_same_rubric(path, dimensions, rubric)
    outcomes = [
        _outcome(rule, rubric, grades, scored) for rule in rubric.dimensions.values() if rule.criteria
    ]
    dimensions_now = rubric.dimensions | {each.rule.id: each.rule for each in outcomes}
    return rubric.model_copy(update={"dimensions": dimensions_now}), outcomes


def _outcome(
    rule: DimensionRule, rubric: Rubric, grades: Sequence[Graded], scored: Mapping[Path, Sequence[Dimension]]
) -> Outcome:
    rows = [
        (each, {x.id: x.score for x in dimension.criteria})
        for each in grades
        for dimension in scored[each.report]
        if dimension.id == rule.id and dimension.measured is not None and rule.id in each.marks
    ]
    if len(rows) < FEWEST_LESSONS or len({each.teacher for each, _ in rows}) < 2:
        return Outcome(rule, len(rows), None)
    sample = Sample(
        scores=np.array([[scores.get(name) for name in rule.criteria] for _, scores in rows], float),
        marks=np.array([each.marks[rule.id] for each, _ in rows]),
    )
    weights = np.array([criterion.weight for criterion in rule.criteria.values()])
    agreement = cross_validated(sample, weights, [each.teacher for each, _ in rows], rubric)
    agreement = replace(agreement, circular=2 * sum(rule.id in x.as_drafted for x, _ in rows) > len(rows))
    model = fitted(sample, weights)
    criteria = {
        name: criterion.model_copy(update={"weight": min(float(f"{weight:.3g}"), 1000.0)})
        for (name, criterion), weight in zip(rule.criteria.items(), model.weights, strict=True)
    }
    rule = rule.model_copy(update={"criteria": criteria})
    slope, offset = round(model.slope, 3), round(model.offset, 3)
    fit = Fit(
        lessons=len(rows),
        error=round(agreement.error, 2),
        constant_error=round(agreement.constant_error, 2),
        beats_constant=agreement.beats_constant,
        slope=slope,
        offset=offset,
        of=rule.digest(slope, offset),
    )
    return Outcome(rule.model_copy(update={"fit": fit}), len(rows), agreement)


def _require_same_rubric(path: Path, dimensions: Sequence[Dimension], rubric: Rubric) -> None:
    """Weights may differ, since only the criteria's scores are read."""

    def fits(dimension: Dimension) -> bool:
        rule = rubric.dimensions.get(dimension.id)
        if rule is None or dimension.score is None or not dimension.criteria:
            return rule is not None
        # A criterion that can only add to a score may be newer than the report.
        needed = {name for name, each in rule.criteria.items() if not each.credit_only}
        if dimension.measured is None or not needed <= {x.id for x in dimension.criteria} <= set(
            rule.criteria
        ):
            return False
        capped = rubric.highest_by_instances.values()
        gaps = [
            (rule.criteria[x.id].score(x.value) - x.score, x.score in capped)
            for x in dimension.criteria
            if x.value is not None and x.score is not None
        ]
        return all(abs(gap) <= _ROUNDING or (gap > 0 and held_down) for gap, held_down in gaps)

    if not all(map(fits, dimensions)):
        remedy = "Name the rubric that made it with --rubric, or evaluate the lesson again"
        raise InputError(path, "this report was scored by another rubric, or by an earlier version", remedy)
