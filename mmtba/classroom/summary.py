"""From the track, the looks and the words to the report's account of the lesson."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median_low
from typing import TypeVar

from mmtba.classroom.plugin import Claim
from mmtba.classroom.sampling import EVERY_SECONDS
from mmtba.classroom.scene import Figure, Scene, Together
from mmtba.classroom.standing import Means, gaps_in, standings
from mmtba.classroom.states.cues import read_out
from mmtba.classroom.states.edunet import windows
from mmtba.classroom.states.movement import movement_of
from mmtba.classroom.states.opinions import Heard, in_windows, moments, overlaid
from mmtba.classroom.states.seconds import Span, covered, nearest, stretches
from mmtba.classroom.states.students import student_states
from mmtba.classroom.states.teacher import teacher_states
from mmtba.classroom.states.voices import voices_in
from mmtba.lesson import Gesture, Pose, Text, Track, Transcript
from mmtba.lesson.classroom import Camera, Classroom, Look, SecondCamera, StudentSpan, TeacherSpan

State = TypeVar("State")

_TEACHER_SEEN = 0.15  # of the looks; fewer, with no track, are a tall pupil


@dataclass(frozen=True)
class Observed:
    duration: float
    talk: Transcript
    track: Track | None = None
    gestures: Sequence[Gesture] = ()
    has_sound: bool = True
    in_main_view: Sequence[Span] = ()  # when the main recording shows the class
    looked_at: Mapping[Camera, Sequence[Span]] = field(default_factory=dict)
    scenes: Sequence[Scene] = ()
    shipped: Sequence[Claim] = ()  # the box classes of the shipped finder
    models: Sequence[Heard] = ()  # the user's
    together: Together = field(default_factory=Together)
    second_camera: SecondCamera | None = None
    why_no_class: Text | None = None  # if there should turn out to be none
    warnings: Sequence[Text] = ()


def summarise(observed: Observed) -> Classroom:
    count = max(1, round(observed.duration))
    scenes = _with_teacher_settled(sorted(observed.scenes, key=lambda scene: scene.time), observed.track)
    in_view = any(scene.pupils for scene in scenes)
    by_second = _by_second(scenes, observed.looked_at, count)
    voices = voices_in(observed.talk, count)
    aloud = covered([*observed.together.reading, *read_out(observed.talk)] if in_view else (), count)
    moved = movement_of(observed.track, observed.gestures, covered(observed.in_main_view, count) & in_view)

    students = student_states(by_second, voices, aloud)
    for heard in observed.models:
        students = overlaid(students, heard, "students")
    teacher = teacher_states(moved, by_second, students, voices)
    for heard in observed.models:
        teacher = overlaid(teacher, heard, "teacher")
    clapping = covered(observed.together.clapping, count)
    found = list(windows(observed.duration, moved, voices, by_second, teacher, students, clapping))
    for heard in observed.models:
        found = in_windows(found, heard)

    means = Means(
        pupils=in_view,
        teacher=any(teacher),
        tracked=bool(moved.seen.any()),
        words=voices.known,
        sound=observed.has_sound,
        board=any(scene.boards for scene in scenes),
        why_no_class=observed.why_no_class,
    )
    return Classroom(
        in_view=in_view,
        pupils=median_low(scene.pupils for scene in scenes if scene.pupils) if in_view else None,
        looks=tuple(map(_look, scenes)) if in_view else (),
        teacher=tuple(TeacherSpan(start=a, end=b, state=s) for a, b, s in _spans(teacher, observed.duration)),
        students=tuple(
            StudentSpan(start=a, end=b, state=s) for a, b, s in _spans(students, observed.duration)
        ),
        windows=tuple(each for each in found if each.teacher is not None or each.students is not None),
        standings=standings(means, observed.shipped, observed.models),
        moments=moments(observed.models),
        second_camera=observed.second_camera,
        gaps=tuple(gaps_in(means, by_second.count(None), count)),
        warnings=tuple(observed.warnings),
    )


def _look(scene: Scene) -> Look:
    counts = {
        name: min(count, scene.pupils) for name, count in scene.counts.items() if count and scene.pupils
    }
    return Look(time=scene.time, camera=scene.camera, pupils=scene.pupils, counts=counts, after=scene.after)


def _by_second(
    scenes: Sequence[Scene], looked_at: Mapping[Camera, Sequence[Span]], count: int
) -> list[Scene | None]:
    """The look that stands for each second in which the class was in view."""
    result: list[Scene | None] = [None] * count
    for camera, spans in looked_at.items():
        own, shown = [scene for scene in scenes if scene.camera == camera], covered(spans, count)
        for second, index in enumerate(nearest([scene.time for scene in own], EVERY_SECONDS, count)):
            if index is not None and shown[second] and own[index].pupils:
                result[second] = own[index]
    return result


def _spans(states: Sequence[State | None], duration: float) -> Iterator[tuple[float, float, State]]:
    for start, end, state in stretches(states):
        if state is not None:
            yield start, min(end, duration), state


def _with_teacher_settled(scenes: list[Scene], track: Track | None) -> list[Scene]:
    """The track knows the teacher better than one picture does, which may take them for a standing pupil."""
    poses = [pose for run in track.runs for pose in run] if track else []
    rare = not poses and sum(bool(scene.teacher) for scene in scenes) < math.ceil(_TEACHER_SEEN * len(scenes))

    def settled(scene: Scene) -> Scene:
        if rare:
            return scene.model_copy(update={"teacher": None})
        index = bisect_left(poses, scene.time - 0.25, key=lambda pose: pose.time)
        if scene.camera != "main" or index == len(poses) or poses[index].time > scene.time + 0.5:
            return scene
        standing = tuple(figure for figure in scene.standing if not _is(figure, poses[index]))
        return scene.model_copy(
            update={"standing": standing, "counts": {**scene.counts, "stand": len(standing)}}
        )

    return list(map(settled, scenes))


def _is(figure: Figure, pose: Pose) -> bool:
    """Its box holds the middle of the pose's upper half."""
    left, top, right, bottom = pose.box
    x, y = (left + right) / 2, 0.75 * top + 0.25 * bottom
    return figure.box[0] <= x <= figure.box[2] and figure.box[1] <= y <= figure.box[3]
