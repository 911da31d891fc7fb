"""Lessons that were scored alike. Nothing is ranked, averaged or compared across groups."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, quantiles

from mmtba.report.cohort.alike import LeftOut, mean_of, uneven
from mmtba.report.cohort.attention import Reason, reasons
from mmtba.report.cohort.indicators import INDICATORS
from mmtba.report.cohort.namesakes import places_of, twins_of
from mmtba.report.cohort.summary import LessonSummary, Score, Scoring
from mmtba.report.wording import Wording


@dataclass(frozen=True)
class Row:
    lesson: LessonSummary
    reasons: Sequence[Reason]
    turn: int | None  # in the group's order of looking, from 1; None with no reason
    scores: Sequence[Score | None]  # one for each of the group's dimensions
    compared: Sequence[float | None]  # the same, like for like
    place: str | None  # where its file lies, if its name does not tell it from another lesson

    @property
    def compared_mean(self) -> float | None:
        return mean_of(self.compared)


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
    left_out: dict[str, LeftOut]  # of every comparison, by the criterion's own id
    rows: Sequence[Row]  # by name and attempt

    @property
    def first(self) -> list[Row]:
        return sorted((row for row in self.rows if row.turn), key=lambda row: row.turn or 0)

    def criterion_name(self, id: str) -> str:
        return next(name for key, name in self.criteria.items() if key.endswith(f"/{id}"))

    def lacking(self, id: str) -> list[Row]:
        """Those for whose sake a criterion is left out."""
        places = [n for n, dimension in enumerate(self.dimensions) if f"{dimension}/{id}" in self.criteria]

        def lacks(score: Score | None) -> bool:
            return bool(score and score.basis and all(part.id != id for part in score.basis.parts))

        return [row for row in self.rows if any(lacks(row.scores[n]) for n in places)]

    def scores(self, dimension: int, own: bool = False) -> list[tuple[float, bool]]:
        """Like for like, or the lessons' `own`; and whether the trainer gave each."""
        given = ((row.scores[dimension], row.compared[dimension]) for row in self.rows)
        found = ((score.final if own else compared, score.by_trainer) for score, compared in given if score)
        return [(value, by_trainer) for value, by_trainer in found if value is not None]

    def score_spread(self, dimension: int, own: bool = False) -> Spread | None:
        return spread(value for value, _ in self.scores(dimension, own))

    def mean_spread(self) -> Spread | None:
        return spread(row.compared_mean for row in self.rows)

    def indicator_spread(self, id: str) -> Spread | None:
        return spread(row.lesson.indicators.get(id) for row in self.rows)

    def histogram(self, dimension: int, own: bool = False) -> list[tuple[int, int]]:
        """For each whole score from 0 to 10, how many are the program's and how many the trainer's."""
        counts = [[0, 0] for _ in range(11)]
        for value, by_trainer in self.scores(dimension, own):
            counts[min(max(int(value), 0), 10)][by_trainer] += 1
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
    places = places_of(lessons)
    return [_group(n, members, ordered[0][0].scoring, places, say) for n, members in enumerate(ordered, 1)]


def _natural(name: str) -> bytes:
    """Lesson 2 comes before lesson 10. The encoding has the common Chinese characters in pinyin order."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()).encode("gb18030", "replace")


def _group(
    number: int, members: Sequence[LessonSummary], main: Scoring, places: dict[str, str], say: Wording
) -> Group:
    # A report has its names in one language, so take them from those in the page's, where there are any.
    naming = sorted(members, key=lambda each: each.report_language == say.language)
    dimensions = {score.id: score.name for lesson in naming for score in lesson.scores}
    twins = twins_of(members)
    by_id = [{score.id: score for score in lesson.scores} for lesson in members]
    left_out = uneven((own[id].basis for own in by_id if id in own) for id in dimensions)
    why = {x.folder: reasons(_renamed(x, dimensions), say, twins.get(x.folder), left_out) for x in members}
    waiting = sorted(filter(why.get, why), key=lambda folder: -sum(reason.weight for reason in why[folder]))
    turns = {folder: turn for turn, folder in enumerate(waiting, 1)}
    rows = []
    for lesson, own in zip(members, by_id, strict=True):
        folder, scores = lesson.folder, [*map(own.get, dimensions)]
        compared = [score.compared(left_out) if score else None for score in scores]
        rows.append(Row(lesson, why[folder], turns.get(folder), scores, compared, places.get(folder)))
    return Group(
        number=number,
        scoring=naming[-1].scoring,
        title=naming[-1].rubric or say("cohort.rubric.unnamed"),
        about=" · ".join(_about(naming[-1], main, say)),
        dimensions=dimensions,
        criteria={each.id: each.name for lesson in naming for each in lesson.criteria},
        items={each.id: each.name for lesson in naming for each in lesson.items},
        indicators=[id for id in INDICATORS if any(id in lesson.indicators for lesson in members)],
        left_out=left_out,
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
