"""How closely the lesson follows the steps and minutes of its plan."""

import math
from dataclasses import dataclass

from mmtba.lecture.edges import is_part_of_lesson
from mmtba.lecture.indicators.base import Indicator, Observed, Reading, is_sure, percent
from mmtba.lecture.lines import Line, Talk
from mmtba.lecture.moments import quoting, standing_for
from mmtba.lecture.phrases import Fact, Phrase
from mmtba.lesson import LinkedStep
from mmtba.lesson.text import length

_ON_TIME = 0.1  # a step's share of the lesson may be this far from its planned share
_RUSHED = 0.5  # of its planned share, and of its planned minutes


@dataclass(frozen=True)
class _Timing:
    step: LinkedStep
    seconds: float
    planned_seconds: float
    share: float
    planned_share: float

    @property
    def departure(self) -> float:
        """In proportion: half as long is as far off as twice as long."""
        return abs(math.log(self.share / self.planned_share))

    @property
    def case(self) -> str:
        if abs(self.share - self.planned_share) <= _ON_TIME:
            return "kept"
        if self.share > self.planned_share:
            return "over"
        is_rushed = max(self.share / self.planned_share, self.seconds / self.planned_seconds) <= _RUSHED
        return "rushed" if is_rushed else "under"


def _lines_of(step: LinkedStep, talk: Talk) -> list[Line]:
    ids = set(step.utterances)
    return [line for line in talk.lines if line.said.id in ids and line.minutes]


def _why_not(lesson: Observed) -> Phrase | None:
    if not lesson.steps:
        return lesson.why_no_plan
    # Where most steps are guesses, a step that was not found may only have been missed.
    if sum(map(is_sure, lesson.steps)) < max(2, len(lesson.steps) / 2):
        return "unsure_steps"
    return "part_of_lesson" if is_part_of_lesson(lesson.talk) else None


def _plan_steps(lesson: Observed) -> Reading | Phrase:
    talk, steps = lesson.talk, lesson.steps
    if reason := _why_not(lesson):
        return reason
    sure = [step for step in steps if is_sure(step)]
    missing = [step for step in steps if step.status == "not_found"]
    facts: dict[str, Fact] = {
        "found": len(sure),
        "planned": len(steps),
        "missing": tuple(step.title for step in missing[:3]),
    }
    surest = max(sure, key=lambda step: step.confidence or 0.0)
    shown = standing_for(_lines_of(surest, talk), "step_start", talk.minutes)
    # A step with no sign of its own can be neither credited nor held against the trainee.
    if not missing and any(step.unconfirmed for step in steps):
        return "unsure_steps"
    if not missing:
        return Reading(1.0, "all", facts, shown)
    before = [line for step in steps[: steps.index(missing[0])] for line in _lines_of(step, talk)]
    expected = quoting(before[-1] if before else talk.lines[0], "step_expected", talk.minutes)
    value = len(sure) / (len(sure) + len(missing))
    return Reading(value, "missing", facts, shown, (expected,), off_plan=True)


def _plan_timing(lesson: Observed) -> Reading | Phrase:
    """The share of time that would have to move between steps to match the plan.

    Shares, not minutes: a plan for 45 minutes is often rehearsed in ten.
    """
    if reason := _why_not(lesson):
        return reason
    if sum(bool(step.planned_minutes) for step in lesson.steps) < 2:
        return "no_planned_minutes"
    # The amount of talk is no stand-in: pupils practise in silence.
    if lesson.talk.lines[0].said.start is None:
        return "no_times"
    timings = _timings(lesson.steps)
    if len(timings) < max(2, len(lesson.steps) / 2):
        return "unsure_steps"
    worst = max(timings, key=lambda x: (x.case == "rushed", x.case != "kept", x.departure))
    facts: dict[str, Fact] = {
        "step": (worst.step.title,),
        "took": length(worst.seconds),
        "allowed": length(worst.planned_seconds),
        "actual": percent(worst.share),
        "planned": percent(worst.planned_share),
    }
    moment = standing_for(_lines_of(worst.step, lesson.talk), "step_start", lesson.talk.minutes)
    value = sum(abs(x.share - x.planned_share) for x in timings) / 2
    if worst.case == "kept":
        return Reading(value, "kept", facts, shown=moment)
    return Reading(value, worst.case, facts, missed=moment, off_plan=worst.case == "rushed")


def _timings(steps: tuple[LinkedStep, ...]) -> list[_Timing]:
    timed = [
        (step, step.seconds, 60 * step.planned_minutes)
        for step in steps
        if is_sure(step) and step.planned_minutes and step.seconds
    ]
    total, planned_total = sum(x[1] for x in timed), sum(x[2] for x in timed)
    return [_Timing(step, took, meant, took / total, meant / planned_total) for step, took, meant in timed]


INDICATORS = {
    "plan_steps": Indicator(_plan_steps, ("all", "missing"), ("found", "planned", "missing")),
    "plan_timing": Indicator(
        _plan_timing, ("kept", "over", "under", "rushed"), ("step", "took", "allowed", "planned", "actual")
    ),
}
