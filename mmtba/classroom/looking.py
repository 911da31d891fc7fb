"""From one picture to a Scene. It loads the runtimes, so only child processes and benchmarks import it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import cast

import numpy as np

from mmtba.classroom.boxes.crowd import busts
from mmtba.classroom.boxes.found import BLACKBOARD, DISCUSS, SCREEN, STAND, TEACHER, Finder, Pixels, Sight
from mmtba.classroom.boxes.found import BoxClass as Kind
from mmtba.classroom.scene import Figure, Scene
from mmtba.lesson import Pose, Xyxy
from mmtba.lesson.classes import BOX_CLASSES, BoxClass
from mmtba.media.picture import Frame
from mmtba.vision.camera import UNMOVED
from mmtba.vision.people import inside, overlap
from mmtba.vision.pose import PoseEstimator

PoseIn = Callable[[Pixels], Pose | None]

_MOST_POSED = 3  # more pupils on their feet are a greeting, and no pose changes that
_SAME_PERSON = 0.4


def scene_in(frame: Frame, shipped: Finder, others: Sequence[Finder], estimate: PoseEstimator) -> Scene:
    """A user's finder decides the classes that it has. The shipped one counts heads, and gives the rest."""
    sight = shipped(frame.rgb)
    found = boxes_by_class(sight, shipped.classes)
    people = [person.xyxy for person in sight.people]
    for finder in others:
        theirs = finder(frame.rgb)
        for kind in finder.classes:
            boxes = [box.xyxy for box in theirs.counted(kind)]
            found[kind.name] = _members(boxes, people) if kind.name == DISCUSS else boxes
    height, width = frame.rgb.shape[:2]
    return scene_of(frame.time, (width, height), people, found, pose_finder(frame, estimate))


def boxes_by_class(sight: Sight, classes: Sequence[Kind]) -> dict[str, list[Pixels]]:
    """Best first. Each person is counted once, under what they most likely do."""
    found = {kind.name: [box.xyxy for box in sight.counted(kind)] for kind in classes}
    for name in found.keys() & {*BOX_CLASSES, TEACHER}:
        found[name] = [person.xyxy for person in sight.people if person.doing == name]
    return found


def pose_finder(frame: Frame, estimate: PoseEstimator) -> PoseIn:
    def pose_in(box: Pixels) -> Pose | None:
        body = estimate.find(frame, np.array(box))
        return body.as_pose(UNMOVED) if body else None

    return pose_in


def scene_of(
    time: float, size: tuple[int, int], people: list[Pixels], found: dict[str, list[Pixels]], pose_in: PoseIn
) -> Scene:
    def fractions(box: Pixels) -> Xyxy:
        return cast(Xyxy, tuple((np.array(box) / (size * 2)).round(3).tolist()))

    teacher = found.get(TEACHER, [])[:1]
    standing = _apart(found.get(STAND, []), teacher)
    counts = Counter({name: len(_apart(found.get(name, []), teacher)) for name in BOX_CLASSES})
    return Scene(
        time=time,
        aspect=round(size[0] / size[1], 4),
        counts=cast(dict[BoxClass, int], +counts),
        seated=tuple(map(fractions, _apart(people, teacher + standing))),
        standing=tuple(
            Figure(box=fractions(box), pose=pose_in(box) if len(standing) <= _MOST_POSED else None)
            for box in standing
        ),
        teacher=Figure(box=fractions(teacher[0]), pose=pose_in(teacher[0])) if teacher else None,
        boards=tuple(map(fractions, found.get(BLACKBOARD, []) + found.get(SCREEN, []))),
    )


def _members(groups: list[Pixels], people: list[Pixels]) -> list[Pixels]:
    """SCB boxes a discussion as a whole, and a report counts pupils."""
    within = inside(busts(np.array(people).reshape(-1, 4), 1.0), np.array(groups).reshape(-1, 4))
    return [person for person, shares in zip(people, within, strict=True) if (shares > 0.6).any()]


def _apart(boxes: list[Pixels], others: list[Pixels]) -> list[Pixels]:
    taken = np.array(others).reshape(-1, 4)
    return [box for box in boxes if not (overlap(np.array(box), taken) > _SAME_PERSON).any()]
