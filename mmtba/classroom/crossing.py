"""Lays the class in the picture beside the teacher's questions and the lesson's steps."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from mmtba.classroom.states.seconds import Span, without
from mmtba.classroom.states.students import AT_WORK
from mmtba.lesson import LinkedStep, Transcript
from mmtba.lesson.classroom import Classroom, Look, StudentSpan, TeacherSpan
from mmtba.lesson.crossings import CIRCULATING, Crossings, HandsAfter, Held, Practice, StepActivity

Spans = Sequence[TeacherSpan] | Sequence[StudentSpan]

_HANDS_SECONDS = 6  # after a question's end; later hands may be for something else
_SHORTEST_SEATWORK, _LONGEST_BREAK = 30, 15  # seconds; a break of one look does not end it
_A_ROUND_SECONDS, _A_ROUND_SHARE = 10, 0.25  # either is circulating, and less is a step aside
_MOSTLY_SEEN = 0.7  # a teacher who walks among the class often walks out of the picture


def cross(
    classroom: Classroom, lesson: Transcript, steps: Sequence[LinkedStep], start: float, end: float | None
) -> Crossings:
    """`steps` are the phases if any were found, else the plan's. The lesson runs from `start` to `end`."""
    placed = {index: bounds for index, step in enumerate(steps) if (bounds := _bounds(step))}
    activity = (
        StepActivity(
            step=index,
            sure=_is_sure(steps[index]),
            start=bounds[0][0],
            seconds=_length(bounds),
            students=_held(classroom.students, bounds),
            teacher=_held(classroom.teacher, bounds),
        )
        for index, bounds in placed.items()
    )
    practice = None
    if any(classroom.measures("teacher", state) for state in CIRCULATING):
        planned = [
            (index, one) for index in placed if steps[index].kind == "practice" for one in placed[index]
        ]
        rest = without([(start, float("inf") if end is None else end)], [one for _, one in planned])
        stretches = [
            *(_practice(classroom, one, index, _is_sure(steps[index])) for index, one in planned),
            *(_practice(classroom, one, None, True) for one in _seatwork(classroom, rest)),
        ]
        practice = tuple(sorted(stretches, key=lambda each: each.start))
    counts_hands = lesson.timed and classroom.measures("box", "hand-raising")
    return Crossings(
        questions=tuple(_hands(classroom, lesson)) if counts_hands else None,
        practice=practice,
        steps=tuple(sorted(activity, key=lambda each: each.start)),
    )


def _hands(classroom: Classroom, lesson: Transcript) -> Iterator[HandsAfter]:
    """A look belongs to the question it was taken for, or else to the one that had just been asked."""
    looks, usual = classroom.looks, classroom.pupils or 0
    sought = {look.after for look in looks}
    asked = [
        (said, following is not None and following.speaker == "student")
        for said, following in pairwise([*lesson.utterances, None])
        if said and (said.is_question or said.id in sought)
    ]
    ends = sorted((said.end or 0.0, said.id) for said, _ in asked)
    after: dict[int | None, list[Look]] = {}
    for look in looks:
        question, last = look.after, bisect_right(ends, look.time, key=lambda each: each[0]) - 1
        if question is None and last >= 0 and look.time - ends[last][0] <= _HANDS_SECONDS:
            question = ends[last][1]
        if look.pupils and 2 * look.pupils >= usual:  # in a close-up, one hand would pass for a tenth
            after.setdefault(question, []).append(look)
    for said, answered in asked:
        if best := max(after.get(said.id, ()), key=_raised, default=None):
            yield HandsAfter(
                question=said.id, answered=answered, look=best.time, hands=_raised(best), pupils=best.pupils
            )
        else:
            yield HandsAfter(question=said.id, answered=answered)


def _raised(look: Look) -> int:
    return look.counts.get("hand-raising", 0)


def _practice(classroom: Classroom, bounds: Span, step: int | None, sure: bool) -> Practice:
    rounds = _runs(classroom.teacher, CIRCULATING, [bounds])
    seen = _length(_runs(classroom.teacher, {span.state for span in classroom.teacher}, [bounds]))
    whole, circulating = bounds[1] - bounds[0], _length(rounds)
    circulated = circulating >= min(_A_ROUND_SECONDS, _A_ROUND_SHARE * whole)
    return Practice(
        start=bounds[0],
        end=bounds[1],
        step=step,
        sure=sure,
        seen=seen,
        circulating=circulating,
        longest=_longest(rounds) if rounds else None,
        circulated=circulated if circulated or seen >= _MOSTLY_SEEN * whole else None,
    )


def _seatwork(classroom: Classroom, within: Sequence[Span]) -> list[Span]:
    runs = [run for part in within for run in _runs(classroom.students, AT_WORK, [part], _LONGEST_BREAK)]
    return [run for run in runs if run[1] - run[0] >= _SHORTEST_SEATWORK]


def _held(spans: Spans, within: Sequence[Span]) -> tuple[Held, ...]:
    by_state = {state: _runs(spans, [state], within) for state in dict.fromkeys(span.state for span in spans)}
    held = (
        Held(state=state, seconds=_length(runs), longest=_longest(runs))
        for state, runs in by_state.items()
        if _length(runs)
    )
    return tuple(sorted(held, key=lambda each: -each.seconds))


def _runs(spans: Spans, states: Collection[str], within: Sequence[Span], gap: float = 0) -> list[Span]:
    """The parts of these states' spans that lie within, joined where no more than `gap` apart."""
    parts = (
        (max(s.start, start), min(s.end, end)) for s in spans if s.state in states for start, end in within
    )
    runs: list[Span] = []
    for start, end in sorted(part for part in parts if part[1] > part[0]):
        if runs and start - runs[-1][1] <= gap:
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        else:
            runs.append((start, end))
    return runs


def _bounds(step: LinkedStep) -> list[Span]:
    return [(start, end) for start, end in step.bounds if end > start] if step.status == "taught" else []


def _is_sure(step: LinkedStep) -> bool:
    return not (step.is_estimate or step.unconfirmed)


def _length(runs: Sequence[Span]) -> float:
    return round(sum(end - start for start, end in runs), 2)


def _longest(runs: Sequence[Span]) -> Span:
    return max(runs, key=lambda run: run[1] - run[0])
