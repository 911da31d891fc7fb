"""Masks every face by showing only what is known to be none: the teacher's trunk and arms.

No detector finds every pupil, so the rest of the picture is blurred whether or not anyone was found in it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

import cv2
import numpy as np

from mmtba.gestures.ava.metric import iou
from mmtba.gestures.ava.types import FPS, Box
from mmtba.gestures.slowfast.footage import Rgb
from mmtba.lesson import Pose, Track
from mmtba.media.blur import blurred, head_in, paint_head, trunk_and_arms

FindPeople = Callable[[Rgb], Sequence[Box]]

_SEARCH_FRAMES = FPS // 2
_LONGEST_STEP = 0.4  # seconds between two poses; over a longer gap, nobody knows where the head was
_SAME_PERSON_IOU = 0.4
_GREY = (128, 128, 128)


class _Found(NamedTuple):
    teacher: list[Box]  # one or none
    others: list[Box]


def masked(pictures: Iterable[Rgb], track: Track, find_people: FindPeople) -> Iterator[Rgb]:
    """`pictures` come 30 to the second. Anyone found at an end of a half second is masked throughout."""
    steps = sorted(
        (
            step
            for run in track.runs
            for step in pairwise(run)
            if step[1].time - step[0].time <= _LONGEST_STEP
        ),
        key=lambda step: step[0].time,
    )
    starts, ends = [step[0].time for step in steps], [step[1].time for step in steps]

    def poses_at(number: int, within: float = 0) -> list[Pose]:
        first, last = bisect_left(ends, number / FPS - within), bisect_right(starts, number / FPS + within)
        return [pose for step in steps[first:last] for pose in step]

    def search(number: int, rgb: Rgb) -> _Found:
        people, poses = list(find_people(rgb)), poses_at(number) or poses_at(number, _LONGEST_STEP / 2)
        likeness = [iou(box, poses[0].box) if poses else 0 for box in people]
        is_found = max(likeness, default=0) >= _SAME_PERSON_IOU
        return _Found([people.pop(int(np.argmax(likeness)))] if is_found else [], people)

    numbered, before = enumerate(pictures), None
    while batch := list(islice(numbered, _SEARCH_FRAMES)):
        before, after = before or search(*batch[0]), search(*batch[-1])
        for number, rgb in batch:
            poses = poses_at(number)
            unposed = [] if poses else before.teacher + after.teacher
            yield mask(rgb, poses, before.others + after.others + unposed)
        before = after


def mask(rgb: Rgb, poses: Sequence[Pose], others: Sequence[Box]) -> Rgb:
    """`poses` are the teacher's just before and after the picture."""
    picture = blurred(rgb)
    cv2.copyTo(np.ascontiguousarray(rgb), trunk_and_arms(poses, rgb), picture)
    paint_head(picture, poses, _GREY)
    for box in others:
        picture[head_in(box, picture)] = _GREY
    return picture
