"""Blurring a picture, and the few shapes that may show through. Boxes are in fractions of the picture."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.lesson import JOINTS, Pose, Xyxy
from mmtba.media.picture import Rgb

Mask = NDArray[np.uint8]  # of a picture: 1 where it stays sharp

_BLOCKS = 24  # along a picture whose people are not known, so that a face fills one or two
_MOST_BLOCKS = 128
_BLOCKS_A_PERSON = 7  # across the shorter side of their box, of which a face takes half or less
_HEADROOM = 0.12  # of a box's height; the detector often cuts off the top of a head
_HEAD = [JOINTS.index(joint) for joint in ("nose", "left_ear", "right_ear")]
_TRUNK = [JOINTS.index(joint) for joint in ("left_shoulder", "right_shoulder", "right_hip", "left_hip")]
_ARMS = [
    [JOINTS.index(f"{side}_{part}") for part in ("shoulder", "elbow", "wrist", "finger")]
    for side in ("left", "right")
]


def blurred(rgb: Rgb, people: Sequence[Xyxy] = ()) -> Rgb:
    """All of it. With `people`, only as much as their faces need, so that a raised arm still shows.

    In a room, heads grow towards the bottom of the picture. So each row is blurred for the largest person who
    begins at or above it, which also covers their neighbours whom no detector found.
    """
    height, width = rgb.shape[:2]
    longest = max(height, width)
    small = cv2.resize(rgb, (max(1, width // 4), max(1, height // 4)), interpolation=cv2.INTER_AREA)

    def in_blocks(block: float) -> Rgb:
        coarse = cv2.resize(
            small, (math.ceil(width / block), math.ceil(height / block)), interpolation=cv2.INTER_AREA
        )
        return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_LINEAR), np.uint8)

    if not len(people):
        return in_blocks(longest / _BLOCKS)
    picture, done = np.empty_like(rgb), 0.0
    for left, top, right, bottom in sorted(people, key=lambda box: box[1]):
        side = min((right - left) * width, (bottom - top) * height)
        needed = max(side / _BLOCKS_A_PERSON, longest / _MOST_BLOCKS)
        if needed > done:
            row = max(0, int(top * height - 0.2 * side)) if done else 0
            done = 1.2 * needed  # a little more, which saves a pass for each slightly larger person
            picture[row:] = in_blocks(done)[row:]
    return picture


def trunk_and_arms(poses: Sequence[Pose], rgb: Rgb) -> Mask:
    shown = np.zeros(rgb.shape[:2], np.uint8)
    for joints in _joints(poses, rgb):
        torso, points = _torso(joints), joints.astype(np.int32)
        cv2.fillPoly(shown, [points[_TRUNK]], (1,))
        cv2.polylines(shown, [points[_TRUNK]], True, (1,), round(0.25 * torso) + 1)
        cv2.polylines(shown, [points[arm] for arm in _ARMS], False, (1,), round(0.35 * torso) + 1)
        for arm in _ARMS:
            cv2.circle(shown, points[arm[-1]].tolist(), round(0.25 * torso), (1,), cv2.FILLED)
    return shown


def paint_head(canvas: Rgb | Mask, poses: Sequence[Pose], colour: tuple[int, ...], scale: float = 1) -> None:
    """Along its way through `poses`. At full scale the whole head is covered, with room to spare."""
    if bodies := _joints(poses, canvas):
        heads = [joints[_HEAD] for joints in bodies]
        across = max(float(np.linalg.norm(head[:, None] - head, axis=2).max()) for head in heads)
        radius = scale * max(1.25 * across, 0.38 * max(map(_torso, bodies)))
        path = np.array([head.mean(0) for head in (heads[0], *heads)]).astype(np.int32)
        cv2.polylines(canvas, [path], False, colour, round(2 * radius) + 2)


def head_in(box: Xyxy, picture: Rgb | Mask) -> tuple[slice, slice]:
    """The part of a person's box that surely holds their head, with a margin."""
    left, top, right, bottom = box
    across = (right - left) * picture.shape[1] / picture.shape[0]
    chin = min(bottom, top + max(across, 0.35 * (bottom - top)))
    return part((left, top - _HEADROOM * (bottom - top), right, chin), picture, 0.1)


def part(box: Xyxy, picture: Rgb | Mask, margin: float = 0) -> tuple[slice, slice]:
    """Its rows and columns. `margin` is a share of the box's width, added on every side."""
    left, top, right, bottom = np.array(box) * (picture.shape[1::-1] * 2)
    more = margin * (right - left)
    return np.s_[
        max(0, int(top - more)) : max(0, math.ceil(bottom + more)),
        max(0, int(left - more)) : max(0, math.ceil(right + more)),
    ]


def _joints(poses: Sequence[Pose], picture: Rgb | Mask) -> list[NDArray[np.float64]]:
    return [(np.array(pose.joints)[:, :2] * len(picture)).clip(-4000, 8000) for pose in poses]


def _torso(joints: NDArray[np.float64]) -> float:
    return float(np.linalg.norm(joints[_TRUNK[:2]].mean(0) - joints[_TRUNK[2:]].mean(0)))
