"""One lesson in one row: all that the cohort's page, its sheets and the app's home page show of it."""

from collections.abc import Container
from datetime import datetime
from typing import NamedTuple
from urllib.parse import unquote

from mmtba.lesson import Frozen, Language, Report
from mmtba.lesson.batch import Origin
from mmtba.lesson.reviewed import Reviewed, Status
from mmtba.lesson.store import digest
from mmtba.report.cohort.alike import Basis, basis_of, mean_of
from mmtba.report.cohort.indicators import indicators

_PASS_MARK = 6  # of the shipped rubrics, for reports that do not carry their grades


class Score(Frozen):
    id: str
    name: str
    final: float | None  # the trainer's where there is one
    grade: str | None
    machine: float | None
    by_trainer: bool
    trainers_only: bool  # the rubric leaves it to a person
    flagged: bool  # the judge and the rubric are far apart
    basis: Basis | None  # of the program's score

    def compared(self, left_out: Container[str]) -> float | None:
        """Like for like. The trainer's score stands as it was given."""
        basis = None if self.by_trainer else self.basis
        if basis and any(part.weight and part.id in left_out for part in basis.parts):
            return basis.score_without(left_out)
        return self.final


class CriterionScore(NamedTuple):
    """A tuple, because a cohort holds tens of thousands."""

    id: str
    name: str
    score: float | None


class Scoring(Frozen):
    """Scores compare only where this is equal."""

    rubric: str
    models: str
    judge_failed: bool = False  # so its scores are the rubric's alone, and the others' are not


class LessonSummary(Frozen):
    folder: str  # its name in the cohort's folder
    path: tuple[str, ...]  # the input folder's name and the way to its file from there, if a batch made it
    title: str
    trainee: str | None
    attempt: int | None
    subject: str | None
    topic: str | None
    report_language: Language
    duration: float | None
    status: Status
    signed_by: str | None
    signed_at: datetime | None
    scoring: Scoring
    rubric: str | None  # its name
    version: str
    judge: str | None
    pass_mark: float  # below it lies the lowest grade
    scores: tuple[Score, ...]
    criteria: tuple[CriterionScore, ...]
    items: tuple[CriterionScore, ...]  # those that only a person can judge
    indicators: dict[str, float]  # by the ids of INDICATORS; one that was not measured is absent
    unmeasured: int  # criteria
    unmeasured_share: float  # of their weight
    warnings: tuple[str, ...]
    failed_stages: tuple[str, ...]
    source: str | None  # the digest of its recording or transcript
    has_plan: bool
    plan_mismatch: bool
    moments_to_check: int
    outdated: bool  # corrections have not been applied yet

    @property
    def name(self) -> str:
        return self.trainee or self.folder

    @property
    def is_reviewed(self) -> bool:
        return self.status != "draft" or any(score.by_trainer for score in self.scores)

    @property
    def mean(self) -> float | None:
        return mean_of([score.final for score in self.scores])


def summarise(reviewed: Reviewed, folder: str, origin: Origin | None = None) -> LessonSummary:
    report, review = reviewed.report, reviewed.review
    moments = report.classroom.moments if report.classroom else ()
    criteria = [each for dimension in report.dimensions for each in dimension.criteria]
    unmeasured = [each.weight for each in criteria if each.value is None]
    return LessonSummary(
        folder=folder,
        path=_path(origin) if origin else (),
        title=report.title,
        trainee=report.trainee,
        attempt=report.attempt,
        subject=report.subject_name or report.subject,
        topic=report.topic.name if report.topic else None,
        report_language=report.report_language,
        duration=report.duration,
        status=reviewed.status,
        signed_by=review.reviewer if review.signed else None,
        signed_at=review.signed,
        scoring=scoring_of(report),
        rubric=report.provenance.rubric,
        version=report.provenance.version,
        judge=report.judgement.model if report.judgement else None,
        pass_mark=min(filter(None, report.grades.values()), default=_PASS_MARK),
        scores=tuple(
            Score(
                id=each.id,
                name=each.name,
                final=each.score,
                grade=each.grade,
                machine=each.machine.score,
                by_trainer=each.own_score,
                trainers_only=each.machine.is_trainers,
                flagged=each.machine.flagged,
                basis=basis_of(each.machine),
            )
            for each in reviewed.dimensions
        ),
        criteria=tuple(
            CriterionScore(f"{dimension.id}/{each.id}", each.name, each.score)
            for dimension in report.dimensions
            for each in dimension.criteria
        ),
        items=tuple(
            CriterionScore(each.key, each.name, each.score)
            for dimension in reviewed.dimensions
            for each in dimension.items
        ),
        indicators=indicators(report),
        unmeasured=len(unmeasured),
        unmeasured_share=round(sum(unmeasured) / (sum(each.weight for each in criteria) or 1), 3),
        warnings=report.warnings,
        failed_stages=tuple(failure.stage for failure in report.failures),
        source=report.provenance.digests.source,
        has_plan=bool(report.plan or report.provenance.digests.plan or report.plan_mismatch),
        plan_mismatch=report.plan_mismatch,
        moments_to_check=sum(each.id not in review.moments for each in moments),
        outdated=reviewed.outdated,
    )


def _path(origin: Origin) -> tuple[str, ...]:
    within, whole = origin.within.split("/"), unquote(origin.source).split("/")
    return (*whole[-len(within) - 1 : -len(within)], *within)


def scoring_of(report: Report) -> Scoring:
    """Release 0.2 kept no digests, so its reports go by what they show of the rubric and the models."""
    made = report.provenance
    if made.digests.rubric and made.digests.models:
        judge_failed = any(failure.stage == "judge" for failure in report.failures)
        return Scoring(rubric=made.digests.rubric, models=made.digests.models, judge_failed=judge_failed)
    rubric = [
        (each.id, each.calibration, [(criterion.id, criterion.weight) for criterion in each.criteria])
        for each in report.dimensions
    ]
    judge = report.judgement.model if report.judgement else None
    return Scoring(
        rubric=digest(rubric), models=digest(made.version, made.profile, judge, report.gesture_model)
    )
