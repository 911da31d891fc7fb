"""What the picture of the class adds. Each tells what the teacher brought about, never how pupils felt."""

from collections.abc import Iterable

from mmtba.lecture.indicators.base import Indicator, Observed, Reading, percent
from mmtba.lecture.moments import Moment, excerpt
from mmtba.lecture.phrases import Phrase
from mmtba.lesson.classes import NAMES, Family
from mmtba.lesson.crossings import CIRCULATING, Held, StepActivity

_FEWEST_QUESTIONS = 3
_FEWEST_STEPS = 2
_FEWEST_SECONDS = 20  # of a step, or of all practice, in view
_A_PART = 0.2  # of a step
_NO_TASK = ("listen", "hand-raising", "others")  # raised hands have a criterion of their own


def _validated(lesson: Observed, family: Family, names: Iterable[str]) -> bool:
    standings = [lesson.classroom and lesson.classroom.standing(family, name) for name in names]
    return bool(standings) and all(each and each.status == "validated" for each in standings)


def _hands_raised(lesson: Observed) -> Reading | Phrase:
    """Only questions that were looked after. One that a pupil answered with no hand up asked for none."""
    if not lesson.crossings:
        return "no_class"
    if lesson.crossings.questions is None:
        return "class_unmeasured"
    said = {each.id: each for each in lesson.talk.fresh}
    looked = [x for x in lesson.crossings.questions if x.hands is not None and x.question in said]
    looked = sorted((x for x in looked if x.raised or not x.answered), key=lambda x: -(x.hands or 0))
    if len(looked) < _FEWEST_QUESTIONS:
        return "few_looks"
    raised, unraised = ([said[x.question] for x in looked if x.raised == up] for up in (True, False))
    return Reading(
        len(raised) / len(looked),
        "measured",
        {"count": len(looked), "raised": len(raised), "most": looked[0].hands or 0},
        shown=tuple(Moment("hands_up", each, excerpt(each.text)) for each in raised[:2]),
        missed=tuple(Moment("no_hands", each, excerpt(each.text)) for each in unraised[:1]),
        instances=len(raised),
        validated=_validated(lesson, "box", ["hand-raising"]),
    )


def _circulating(lesson: Observed) -> Reading | Phrase:
    if not lesson.crossings:
        return "no_class"
    if lesson.crossings.practice is None:
        return "class_unmeasured"
    known = [each for each in lesson.crossings.practice if each.sure and each.circulated is not None]
    if (seen := sum(each.seen for each in known)) < _FEWEST_SECONDS:
        return "no_practice"
    share = sum(each.circulating for each in known) / seen
    rounds = sorted((each for each in known if each.circulated), key=lambda each: -each.circulating)
    stayed = sorted((each for each in known if not each.circulated), key=lambda each: -each.seen)
    return Reading(
        share,
        "measured",
        {"count": len(known), "circulated": len(rounds), "percent": percent(share)},
        shown=tuple(Moment("among_class", stretch=each.longest) for each in rounds[:2]),
        missed=tuple(Moment("practice", stretch=(each.start, each.end)) for each in stayed[:1]),
        validated=_validated(lesson, "teacher", CIRCULATING),
    )


def _class_activity(lesson: Observed) -> Reading | Phrase:
    """The steps that gave the class something to do besides listening."""
    if not lesson.crossings:
        return "no_class"
    seen = [x for x in lesson.crossings.steps if x.sure and _seconds(x.students) >= _FEWEST_SECONDS]
    if len(seen) < _FEWEST_STEPS:
        return "few_steps_seen"
    active = [step for step in seen if _seconds(_tasks(step)) >= _A_PART * _seconds(step.students)]
    longest = sorted((_tasks(step)[0] for step in active), key=lambda held: -held.seconds)
    listening = sorted((x.students[0] for x in seen if x not in active), key=lambda held: -held.seconds)
    return Reading(
        len(active) / len(seen),
        "measured",
        {"count": len(seen), "active": len(active)},
        shown=tuple(map(_moment, longest[:2])),
        missed=tuple(map(_moment, listening[:1])),
        validated=_validated(lesson, "students", {held.state for step in seen for held in step.students}),
    )


def _tasks(step: StepActivity) -> list[Held]:
    return [held for held in step.students if held.state not in _NO_TASK]


def _seconds(states: Iterable[Held]) -> float:
    return sum(held.seconds for held in states)


def _moment(held: Held) -> Moment:
    return Moment(NAMES["students"][held.state], stretch=held.longest)


INDICATORS = {
    "hands_raised": Indicator(_hands_raised, ("measured",), ("count", "raised", "most")),
    "circulating": Indicator(_circulating, ("measured",), ("count", "circulated", "percent")),
    "class_activity": Indicator(_class_activity, ("measured",), ("count", "active")),
}
