"""The stretches in which somebody was followed, and which of them turn out to be the teacher's."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from mmtba.lesson import Pose, Text
from mmtba.vision.cast import Cast, Person
from mmtba.vision.clothes import Look, foreign_share
from mmtba.vision.marks import LOOK_SECONDS
from mmtba.vision.teacher import Sighting

_MOTIONLESS = 0.003  # picture heights that the joints of a photograph seem to move
_LEAST_STANDING = 0.25  # of the lesson, for someone who was only ever seen among pupils
_EDGE = 0.03
_NAME_THEM = Text(
    en="If the teacher is in view, choose them in the app (“Who teaches?”) or with --teacher.",
    zh="如果教师在画面中，请在网页应用中点击“指定教师”，或用 --teacher 指明。",
)
_SEVERAL = Text(
    en=f"More than one person could be the teacher. {_NAME_THEM.en}",
    zh=f"画面中不止一人可能是教师。{_NAME_THEM.zh}",
)
_NOBODY_FOR_LONG = Text(
    en=f"The teacher could not be told from the pupils in the picture. {_NAME_THEM.en}",
    zh=f"未能在画面中把教师与学生区分开。{_NAME_THEM.zh}",
)
_PERHAPS_A_SCREEN = Text(
    en="The person taken for the teacher was only seen within the outline of a board, so may be a picture "
    f"on a screen. {_NAME_THEM.en}",
    zh=f"被当作教师的人始终位于黑板或屏幕的范围内，可能只是屏幕上的人像。{_NAME_THEM.zh}",
)


@dataclass
class Run:
    person: Person
    sightings: list[Sighting]
    poses: list[Pose] = field(default_factory=list)
    looks: list[Look] = field(default_factory=list)
    strayed: bool = False  # the latest pose is on other clothes
    lost: bool = False  # no cut came between its end and the next run

    @property
    def seconds(self) -> float:
        return self.poses[-1].time - self.poses[0].time

    @property
    def framed(self) -> bool:
        return all(each.framed for each in self.sightings)

    @property
    def view(self) -> int | None:
        return self.poses[0].place.view if self.poses[0].place else None

    def add(self, pose: Pose, look: Look) -> None:
        self.poses.append(pose)
        self.looks.append(look)
        self.strayed = not self.person.wears(look)

    def drop_strayed_end(self) -> None:
        """The pose network slid onto someone else. The clothes tell when."""
        while len(self.poses) > 1 and not self.person.wears(self.looks[-1]):
            del self.poses[-1], self.looks[-1]

    def finished(self, marks: Mapping[float, bool]) -> tuple[Pose, ...]:
        looks = np.array(self.looks)
        usual = np.median(looks, axis=0)
        blocked = foreign_share(looks, usual / max(usual.sum(), 1e-6))
        times = np.array([pose.time for pose in self.poses])
        marked: list[bool | None] = [None] * len(times)
        # Marks are often found beside a spot that stayed clean, so they are written last.
        for time in sorted(marks.keys() & set(times), key=marks.__getitem__):
            first, last = np.searchsorted(times, [time - LOOK_SECONDS / 2, time + LOOK_SECONDS])
            marked[first:last] = [marks[time]] * (last - first)
        return tuple(
            pose.model_copy(update={"blocked": max(0.0, round(float(share), 2)), "marked": mark})
            for pose, share, mark in zip(self.poses, blocked, marked, strict=True)
        )


def teachers_runs(runs: Sequence[Run], cast: Cast, duration: float) -> tuple[list[Run], tuple[Text, ...]]:
    """In order and never overlapping, with what the reader should know about the choice."""
    teacher = cast.teacher
    runs = [run for run in runs if not _is_photograph(run)]
    own = [run for run in runs if run.person is teacher]
    if teacher is None or cast.named:
        return _in_order(own), ()
    among_pupils = all(each.in_class and not each.at_board for run in own for each in run.sightings)
    if (
        own
        and among_pupils
        and max(teacher.seconds, sum(r.seconds for r in own)) < _LEAST_STANDING * duration
    ):
        return [], (_NOBODY_FOR_LONG,)
    seconds: Counter[Person] = Counter()
    for run in runs:
        seconds[run.person] += len(run.poses)
    views = {run.view for run in own}

    def counts(run: Run) -> bool:
        """For someone in other clothes."""
        if cast.is_other(run.person) or run.framed or run.sightings[0].in_class:
            return False
        if run.view not in views and any(each.at_board for each in run.sightings):
            return True  # another camera may show the same clothes in other colours
        if 2 * seconds[teacher] <= seconds.total():
            return True
        interlude = own[0].poses[0].time < run.poses[0].time < own[-1].poses[0].time
        return not interlude and 3 * seconds[run.person] > seconds[teacher]

    others = [run for run in runs if run.person is not teacher and counts(run)]
    on_screen = bool(own) and all(run.framed for run in own)
    return _in_order(own + others), (_SEVERAL,) * (bool(others) or cast.contested) + (
        _PERHAPS_A_SCREEN,
    ) * on_screen


def hidden_spans(runs: Sequence[Run]) -> Iterator[tuple[float, float]]:
    """Lost well inside the picture, and found again in the same view."""
    for before, after in pairwise(runs):
        last, first = before.poses[-1], after.poses[0]
        inside = all(pose.box[0] > _EDGE and pose.box[2] < 1 - _EDGE for pose in (last, first))
        if inside and before.view == after.view and before.lost and first.time - last.time > 0.5:
            yield last.time, first.time


def _is_photograph(run: Run) -> bool:
    joints = np.array([pose.joints for pose in run.poses])[:, :9, :2] if run.framed else None
    return joints is not None and bool(joints.std(0).mean() < _MOTIONLESS)


def _in_order(runs: Sequence[Run]) -> list[Run]:
    """A later run was followed backwards from a better guess, so it takes the time that two share."""
    kept: list[Run] = []
    for run in sorted(runs, key=lambda run: -run.poses[-1].time):
        count = sum(not kept or pose.time < kept[-1].poses[0].time for pose in run.poses)
        del run.poses[count:], run.looks[count:]
        kept += [run] if count else []
    return kept[::-1]
