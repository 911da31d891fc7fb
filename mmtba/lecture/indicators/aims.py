"""Whether the plan's objectives were taught, and its key points given time."""

from collections.abc import Sequence

from mmtba.lecture.edges import is_part_of_lesson
from mmtba.lecture.indicators.base import Indicator, Observed, Reading, percent
from mmtba.lecture.indicators.phases import first_words
from mmtba.lecture.moments import Moment, quoting
from mmtba.lecture.phrases import Fact, Phrase
from mmtba.lesson import Aim

_CREDIT = {"heard": 1.0, "partly_heard": 0.5, "not_heard": 0.0}


def _observable(lesson: Observed, *kinds: str) -> list[Aim] | Phrase:
    if not lesson.steps or not lesson.alignment:
        return lesson.why_no_plan
    aims = [aim for aim in lesson.alignment.plan.aims if aim.kind in kinds and aim.status in _CREDIT]
    if not aims:
        return "no_aims"
    return "part_of_lesson" if is_part_of_lesson(lesson.talk) else aims


def _moments(aims: Sequence[Aim], lesson: Observed) -> tuple[Moment, ...]:
    lines = {line.said.id: line for line in lesson.talk.lines}
    clearest = dict.fromkeys(one for aim in aims for one in aim.utterances[:1] if one in lines)
    return tuple(quoting(lines[one], "on_subject", lesson.talk.minutes) for one in clearest)[:2]


def _reading(
    aims: Sequence[Aim], credits: Sequence[float], facts: dict[str, Fact], lesson: Observed
) -> Reading:
    lacking = [aim for aim, credit in zip(aims, credits, strict=True) if credit < 1]
    facts |= {
        "found": len(aims) - len(lacking),
        "planned": len(aims),
        "missing": tuple(aim.text for aim in lacking[:2]),
    }
    shown = _moments([aim for aim in aims if aim not in lacking], lesson)
    if not lacking:
        return Reading(1.0, "all", facts, shown)
    # An absence has no moment of its own; what was taught instead shows it best.
    missed = _moments(lacking, lesson) or shown[:1] or first_words(lesson.talk)
    return Reading(sum(credits) / len(credits), "missing", facts, shown, missed)


def _objectives_taught(lesson: Observed) -> Reading | Phrase:
    aims = _observable(lesson, "objective")
    return (
        aims if isinstance(aims, str) else _reading(aims, [_CREDIT[aim.status] for aim in aims], {}, lesson)
    )


def _key_point_time(lesson: Observed) -> Reading | Phrase:
    aims = _observable(lesson, "key_point", "difficult_point")
    if isinstance(aims, str):
        return aims
    credits = [min(_CREDIT[aim.status], 0.5 if aim.only_touched_on else 1) for aim in aims]
    return _reading(aims, credits, {"percent": percent(max(aim.share or 0 for aim in aims))}, lesson)


INDICATORS = {
    "objectives_taught": Indicator(_objectives_taught, ("all", "missing"), ("found", "planned", "missing")),
    "key_point_time": Indicator(
        _key_point_time, ("all", "missing"), ("found", "planned", "missing", "percent")
    ),
}
