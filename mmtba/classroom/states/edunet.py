"""EduNet's classes in each window, from the same seconds as SCB's states."""

from collections.abc import Iterator, Mapping, Sequence

from mmtba.classroom.scene import Scene
from mmtba.classroom.states.movement import Movement
from mmtba.classroom.states.seconds import Mask, Span
from mmtba.classroom.states.students import is_fresh
from mmtba.classroom.states.voices import Voices
from mmtba.lesson.classes import BoxClass, EduNetClass, StudentState, TeacherState
from mmtba.lesson.classroom import Window

WINDOW_SECONDS = 10  # EduNet's clips last from 3 to 13
_LEAST_SECONDS = 3
_COUNTED: Mapping[EduNetClass, BoxClass] = {
    "hand raise": "hand-raising",
    "reading book": "read",
    "writing on textbook": "write",
}
_SOME = 0.1  # of the pupils; in a full room one box of any class is often a mistake
_VOICED = ("answering questions", "discuss", "reading aloud")


def window_spans(duration: float, seconds: int = WINDOW_SECONDS) -> list[Span]:
    """A last piece that is too short to judge joins the one before it."""
    starts = list(range(0, max(1, round(duration) - _LEAST_SECONDS + 1), seconds))
    return list(zip(starts, [*starts[1:], duration], strict=True))


def windows(
    duration: float,
    moved: Movement,
    voices: Voices,
    scenes: Sequence[Scene | None],
    teacher: Sequence[TeacherState | None],
    students: Sequence[StudentState | None],
    clapping: Mask,
) -> Iterator[Window]:
    for start, end in window_spans(duration):
        now = slice(int(start), round(end))
        shown = [scene for scene in scenes[now] if scene]
        fresh = [
            each for second, each in enumerate(scenes[now], now.start) if each and is_fresh(each, second)
        ]
        by_teacher = by_class = None
        if any(teacher[now]):
            by_teacher = tuple(_teachers(moved, voices, teacher[now], now))
        if shown:
            by_class = tuple(_pupils(shown, fresh, students[now], any(voices.pupil[now]), any(clapping[now])))
        yield Window(start=start, end=end, teacher=by_teacher, students=by_class)


def _teachers(
    moved: Movement, voices: Voices, states: Sequence[TeacherState | None], now: slice
) -> Iterator[EduNetClass]:
    telling = (voices.teacher if voices.known else moved.gesturing)[now]
    explaining = sum(bool(told) for told, state in zip(telling, states, strict=True) if state == "teach")
    if explaining >= _LEAST_SECONDS:
        yield "explaining the subject"
    if moved.seated[now].sum() >= _LEAST_SECONDS:
        yield "sitting on chair"
    if max(moved.walking[now].sum(), states.count("patrol")) >= _LEAST_SECONDS:
        yield "walking in classroom"
    if states.count("blackboard-writing") >= 2:
        yield "writing on board"


def _pupils(
    scenes: Sequence[Scene],
    fresh: Sequence[Scene],
    states: Sequence[StudentState | None],
    heard: bool,
    clapping: bool,
) -> Iterator[EduNetClass]:
    """A raised hand or a standing pupil is believed only of the `fresh` looks, those in or near it."""
    if clapping:
        yield "clapping"
    for name, box in _COUNTED.items():
        looks = fresh if box == "hand-raising" else scenes
        if any(scene.counts.get(box, 0) >= max(1, round(_SOME * scene.pupils)) for scene in looks):
            yield name
    if any(len(scene.seated) > len(scene.standing) for scene in scenes):
        yield "sitting on desk"
    if any(scene.standing for scene in fresh):
        yield "standing"
    if heard or any(state in _VOICED for state in states):
        yield "talking"
