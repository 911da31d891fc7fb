"""S-T analysis: who holds the lesson at even intervals, and the type of lesson that makes it."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from mmtba.lecture.patterns.exchanges import pause
from mmtba.lecture.patterns.runs import SHORT_PAUSE_SECONDS, seconds
from mmtba.lesson import Gesture, Utterance
from mmtba.lesson.patterns import CH_DIALOGUE, RT_LECTURE, RT_PRACTICE, LessonType, Reason, StChart

# The usual 30 s would leave a micro-lesson with twenty samples.
_INTERVAL, _SHORT_INTERVAL, _SHORT_LESSON_SECONDS = 30, 10, 20 * 60
_FEWEST_SAMPLES = 12


def st_chart(said: Sequence[Utterance], gestures: Sequence[Gesture]) -> StChart | Reason:
    start, length = said[0].start or 0.0, seconds(said)
    interval = _SHORT_INTERVAL if length < _SHORT_LESSON_SECONDS else _INTERVAL
    count = round(length / interval)
    if count < _FEWEST_SAMPLES:
        return "too_short"
    writing = {gesture.second for gesture in gestures if gesture.label == "writing"}
    samples = ["T" if int(start + (n + 0.5) * interval) in writing else "-" for n in range(count)]
    for each, after in zip(said, [*said[1:], None], strict=True):  # of two at once, the later one holds it
        first, last = (ceil((time - start) / interval - 0.5) for time in _held(each, after))
        for n in range(first, min(last, count)):
            samples[n] = "S" if each.speaker == "student" else "T"
    teacher = [sample == "T" for sample in samples]
    rt, ch = sum(teacher) / count, sum(a != b for a, b in pairwise(teacher)) / count
    rt, ch = round(rt, 2), round(ch, 2)  # as shown, so that the type never contradicts them
    return StChart(
        start=start,
        interval=interval,
        samples="".join(samples),
        rt=rt,
        ch=ch,
        lesson_type=lesson_type(rt, ch),
    )


def lesson_type(rt: float, ch: float) -> LessonType:
    if rt <= RT_PRACTICE:
        return "practice"
    if rt >= RT_LECTURE:
        return "lecture"
    return "dialogue" if ch >= CH_DIALOGUE else "mixed"


def _held(said: Utterance, after: Utterance | None) -> tuple[float, float]:
    """A speaker keeps the floor through a short pause, unless it is left for the pupils to answer in."""
    gap = pause(said, after) if after else 0.0
    theirs = after is not None and after.speaker == "student" and said.is_question
    return said.start or 0.0, (said.end or 0.0) + (gap if gap <= SHORT_PAUSE_SECONDS and not theirs else 0.0)
