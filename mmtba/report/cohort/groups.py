"""Lessons that were scored alike. Nothing is ranked, averaged or compared across groups."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, quantiles

from mmtba.report.cohort.attention import Reason, reasons
from mmtba.report.cohort.indicators import INDICATORS
from mmtba.report.cohort.summary import LessonSummary, Score, Scoring
from mmtba.report.wording import Wording


@dataclass(frozen=True)
class Row:
    lesson: LessonSummary
    reasons: Sequence[Reason]
    turn: int | None  # in the group's order of looking, from 1; None with no reason
    scores: Sequence[Score | None]  # one for each of the group's dimensions


@dataclass(frozen=True)
class Spread:
    """Of the values that were measured."""

    count: int
    mean: float
    lowest: float
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: float


@dataclass(frozen=True)
class Group:
    number: int
    scoring: Scoring
    title: str
    about: str
    dimensions: dict[str, str]  # names by id, as `criteria` and `items`
    criteria: dict[str, str]
    items: dict[str, str]
    indicators: Sequence[str]  # those that were measured in any of its lessons
    rows: Sequence[Row]  # by name and attempt

    @property
    def first(self) -> list[Row]:
        return sorted((row for row in self.rows if row.turn), key=lambda row: row.turn or 0)

    def scores(self, dimension: int) -> list[Score]:
        return [score for row in self.rows if (score := row.scores[dimension]) and score.final is not None]

    def score_spread(self, dimension: int) -> Spread | None:
        return spread(score.final for score in self.scores(dimension))

    def mean_spread(self) -> Spread | None:
        return spread(row.lesson.mean for row in self.rows)

    def indicator_spread(self, id: str) -> Spread | None:
        return spread(row.lesson.indicators.get(id) for row in self.rows)

    def histogram(self, dimension: int) -> list[tuple[int, int]]:
        """For each whole score from 0 to 10, how many are the program's and how many the trainer's."""
        counts = [[0, 0] for _ in range(11)]
        for score in self.scores(dimension):
            counts[min(max(int(score.final or 0), 0), 10)][score.by_trainer] += 1
        return [(machine, trainer) for machine, trainer in counts]


def spread(values: Iterable[float | None]) -> Spread | None:
    measured = [value for value in values if value is not None]
    if not measured:
        return None
    lower, median, upper = quantiles(measured, method="inclusive") if measured[1:] else measured * 3
    return Spread(len(measured), fmean(measured), min(measured), lower, median, upper, max(measured))


def grouped(lessons: Sequence[LessonSummary], say: Wording) -> list[Group]:
    """The largest first."""
    alike: dict[Scoring, list[LessonSummary]] = defaultdict(list)
    for lesson in sorted(lessons, key=lambda each: (_natural(each.name), each.attempt or 0, each.folder)):
        alike[lesson.scoring].append(lesson)
    ordered = sorted(alike.values(), key=lambda members: -len(members))
    return [_group(number, members, ordered[0][0].scoring, say) for number, members in enumerate(ordered, 1)]


def _natural(name: str) -> bytes:
    """Lesson 2 comes before lesson 10. The encoding has the common Chinese characters in pinyin order."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()).encode("gb18030", "replace")


def _twins(members: Sequence[LessonSummary]) -> dict[str, str]:
    """For a lesson that was added twice, or a video that two trainees handed in: the other's folder."""
    first: dict[str, str] = {}
    twins: dict[str, str] = {}
    for lesson in members:
        if lesson.source and (other := first.setdefault(lesson.source, lesson.folder)) != lesson.folder:
            twins |= {lesson.folder: other, other: lesson.folder}
    return twins


def _group(number: int, members: Sequence[LessonSummary], main: Scoring, say: Wording) -> Group:
    # A report has its names in one language, so take them from those in the page's, where there are any.
    naming = sorted(members, key=lambda each: each.report_language == say.language)
    dimensions = {score.id: score.name for lesson in naming for score in lesson.scores}
    twins = _twins(members)
    why = {x.folder: reasons(_renamed(x, dimensions), say, twins.get(x.folder)) for x in members}
    waiting = sorted(filter(why.get, why), key=lambda folder: -sum(reason.weight for reason in why[folder]))
    turns = {folder: turn for turn, folder in enumerate(waiting, 1)}
    rows = []
    for lesson in members:
        scores = {score.id: score for score in lesson.scores}
        rows.append(Row(lesson, why[lesson.folder], turns.get(lesson.folder), [*map(scores.get, dimensions)]))
    return Group(
        number=number,
        scoring=naming[-1].scoring,
        title=naming[-1].rubric or say("cohort.rubric.unnamed"),
        about=" · ".join(_about(naming[-1], main, say)),
        dimensions=dimensions,
        criteria={each.id: each.name for lesson in naming for each in lesson.criteria},
        items={each.id: each.name for lesson in naming for each in lesson.items},
        indicators=[id for id in INDICATORS if any(id in lesson.indicators for lesson in members)],
        rows=rows,
    )


def _renamed(lesson: LessonSummary, names: dict[str, str]) -> LessonSummary:
    if all(score.name == names[score.id] for score in lesson.scores):
        return lesson
    scores = tuple(score.model_copy(update={"name": names[score.id]}) for score in lesson.scores)
    return lesson.model_copy(update={"scores": scores})


def _about(lesson: LessonSummary, main: Scoring, say: Wording) -> list[str]:
    scoring = lesson.scoring
    facts = {
        "cohort.differs.rubric": scoring.rubric != main.rubric,
        "cohort.differs.models": scoring.models != main.models,
        "cohort.judge": bool(lesson.judge),
        "cohort.judge_failed": scoring.judge_failed,
    }
    return [
        *(say(key, model=lesson.judge) for key, holds in facts.items() if holds),
        f"mmtba {lesson.version}",
    ]
