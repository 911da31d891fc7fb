"""Where someone stands in the room, and how. Lengths are in picture heights, or in that person's torsos."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.scene import Figure
from mmtba.lesson import JOINTS, Pose, Xyxy

Point = NDArray[np.float64]

_BENT_DEGREES = 14  # from the hips to the head; the pose network sees far less of a bend than there is
# A bend also widens a detector's box: degrees for each unit of width over height, beyond an upright person's.
_SHAPE_DEGREES, _UPRIGHT_SHAPE = 50, 0.5
_UNPOSED_DEGREES = 11  # that network often finds no pose in a deep bend
_BESIDE_TORSOS = 2.5  # sideways
_AS_NEAR = 0.5, 2.2  # a pupil's width in torsos, if both are about as far from the camera
_FARTHER = 0.8


@dataclass(frozen=True, eq=False)
class Stance:
    head: Point
    hips: Point
    torso: float
    lean: float  # degrees
    writing: bool = False  # back turned, and a hand at the shoulders or above

    @property
    def bent(self) -> bool:
        return bool(self.lean > _BENT_DEGREES)


def stance_of(figure: Figure, aspect: float) -> Stance:
    left, top, right, bottom = np.array(figure.box) * (aspect, 1, aspect, 1)
    middle, height = (left + right) / 2, max(bottom - top, 1e-3)
    if figure.pose:
        stance = posed(figure.pose)
    else:
        head, hips = np.array([middle, top + 0.1 * height]), np.array([middle, top + 0.6 * height])
        stance = Stance(head, hips, 0.35 * height, _UNPOSED_DEGREES)
    return replace(stance, lean=stance.lean + _SHAPE_DEGREES * ((right - left) / height - _UPRIGHT_SHAPE))


def posed(pose: Pose) -> Stance:
    joints = np.array(pose.joints)[:, :2]
    ears, shoulders, wrists, hips = (
        joints[[JOINTS.index(f"left_{part}"), JOINTS.index(f"right_{part}")]]
        for part in ("ear", "shoulder", "wrist", "hip")
    )
    head, neck, middle = ears.mean(0), shoulders.mean(0), hips.mean(0)
    torso = max(float(np.hypot(*(neck - middle))), 1e-3)
    across, up = np.abs(head - middle)
    back_turned = shoulders[0, 0] - shoulders[1, 0] < -0.2 * torso
    return Stance(
        head,
        middle,
        torso,
        lean=float(np.degrees(np.arctan2(across, up))),
        writing=bool(back_turned and wrists[:, 1].min() < neck[1] + 0.2 * torso),
    )


def before_board(stance: Stance, boards: Sequence[Xyxy], aspect: float) -> bool:
    """In the picture, which need not mean in the room."""
    boxes, margin = _in_heights(boards, aspect), 0.5 * stance.torso
    return bool(((stance.head > boxes[:, :2] - margin) & (stance.head < boxes[:, 2:] + margin)).all(1).any())


def among_pupils(stance: Stance, seated: Sequence[Xyxy], boards: Sequence[Xyxy], aspect: float) -> bool:
    """Beside a seated pupil, whose head then comes between one's own and one's thighs."""
    left, top, right, _ = _in_heights(seated, aspect).T
    width = (right - left) / stance.torso
    level = (top > stance.head[1] - 0.5 * stance.torso) & (top < stance.hips[1] + 0.5 * stance.torso)
    near = np.abs((left + right) / 2 - stance.hips[0]) < _BESIDE_TORSOS * stance.torso
    beside = level & near & (width > _AS_NEAR[0]) & (width < _AS_NEAR[1])
    if before_board(stance, boards, aspect):
        # From the back of the room the first row's heads overlap someone at the board. Nobody sits beyond.
        return bool(beside.any() and ((width < _FARTHER) & (top < stance.hips[1])).sum() >= 2)
    return bool(beside.any())


def on_stage(stance: Stance, seated: Sequence[Xyxy], boards: Sequence[Xyxy], aspect: float) -> bool:
    return before_board(stance, boards, aspect) and not among_pupils(stance, seated, boards, aspect)


def _in_heights(boxes: Sequence[Xyxy], aspect: float) -> NDArray[np.float64]:
    return np.array(boxes, float).reshape(-1, 4) * (aspect, 1, aspect, 1)
