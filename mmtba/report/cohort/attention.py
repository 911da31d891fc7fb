"""Why a lesson needs a trainer's eye, and how soon. It orders the work, and is no grade."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from mmtba.report.cohort.summary import LessonSummary, Score
from mmtba.report.wording import Wording

_BORDERLINE = 0.5  # above the pass mark; with whole scores, the pass mark itself
_MUCH_UNMEASURED = 1 / 3  # of the criteria's weight: more than a transcript without a plan loses


@dataclass(frozen=True)
class Reason:
    kind: str
    text: str
    weight: float  # a lesson's reasons add up


def reasons(
    lesson: LessonSummary, say: Wording, twin: str | None = None, left_out: Container[str] = ()
) -> list[Reason]:
    """The weightiest first. A signature settles them all, until something changes.

    `twin` names another lesson that was made from the same file. `left_out` are the criteria that
    only some lessons of its group have.
    """
    if lesson.status == "signed":
        return []
    found = [*_of_the_run(lesson, say), *_of_the_scores(lesson, say, left_out)]
    if twin:
        found.append(_reason("twin", 75, say, name=twin))
    return sorted(found, key=lambda reason: -reason.weight)


def _reason(kind: str, weight: float, say: Wording, **values: object) -> Reason:
    return Reason(kind, say(f"cohort.reason.{kind}", **values), weight)


def _of_the_run(lesson: LessonSummary, say: Wording) -> Iterator[Reason]:
    if lesson.status == "changed":
        yield _reason("changed", 100, say)
    if lesson.moments_to_check:
        yield _reason("moments", 90, say, n=lesson.moments_to_check)
    if lesson.failed_stages:
        stages = say("page.comma").join(say.name("stage", stage) for stage in lesson.failed_stages)
        yield _reason("incomplete", 80, say, stages=stages)
    if lesson.plan_mismatch:
        yield _reason("mismatch", 70, say)
    if lesson.outdated:
        yield _reason("outdated", 40, say)
    if lesson.warnings[lesson.plan_mismatch :]:  # a mismatch brings a warning of its own
        yield _reason("warnings", 10, say, n=len(lesson.warnings))


def _shown(score: Score, compared: float | None, say: Wording) -> str:
    if score.final is None:
        return score.name
    alike = "" if compared in (None, score.final) else say("cohort.alike.beside", score=f"{compared:g}")
    return f"{score.name} {score.final:g}{alike}"


def _of_the_scores(lesson: LessonSummary, say: Wording, left_out: Container[str]) -> Iterator[Reason]:
    """The weights go by the like-for-like scores. A lesson's own failing score is a reason all the same."""
    compared = {each.id: each.compared(left_out) for each in lesson.scores}

    def named(scores: Sequence[Score]) -> str:
        return say("page.comma").join(_shown(each, compared[each.id], say) for each in scores)

    mark = lesson.pass_mark
    margin = {id: score - mark for id, score in compared.items() if score is not None}
    low = [x for x in lesson.scores if x.final is not None and (x.final < mark or margin.get(x.id, 0) < 0)]
    if low:
        weight = sum(20 - 8 * min(margin.get(each.id, 0), 0) for each in low)
        yield _reason("low", weight, say, scores=named(low))
    drafts = [each for each in lesson.scores if not each.by_trainer and not each.trainers_only]
    if near := [each for each in drafts if each not in low and 0 <= margin.get(each.id, -1) < _BORDERLINE]:
        yield _reason("borderline", 6 * len(near), say, scores=named(near))
    if apart := [each for each in drafts if each.flagged]:
        yield _reason("judge", 30, say, scores=named(apart))
    if unscored := [each for each in drafts if each.final is None]:
        everything = all(each.final is None for each in lesson.scores)
        yield _reason("nothing" if everything else "unscored", 60, say, scores=named(unscored))
    elif drafts and lesson.unmeasured_share > _MUCH_UNMEASURED:
        yield _reason("unmeasured", 15, say, n=lesson.unmeasured, total=len(lesson.criteria))
