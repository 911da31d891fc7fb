"""One person's joints, from BlazePose on a square around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import openvino
from numpy.typing import NDArray

from mmtba.lesson import Pose, Xyxy
from mmtba.media.picture import Frame
from mmtba.models.network import Network
from mmtba.models.runtime import core
from mmtba.models.weights import POSE_FILE
from mmtba.vision.camera import Viewpoint
from mmtba.vision.people import Boxes

_SIDE = 256
_JOINT_LANDMARKS = [0, 7, 8, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24]  # in the order of JOINTS
_BODY_LANDMARKS, _KNEES = 33, [25, 26]
_HIPS, _ABOVE_HEAD = 33, 34  # two further landmarks, which tell the network's next crop
_PRESENT = 0.5
_GPU_BATCH = 64
# Chains of landmarks and their widths in torsos: head, trunk, arms and legs.
_LIMBS = (
    ((7, 8), 0.9),
    ((11, 12, 24, 23, 11), 0.7),
    ((11, 13, 15, 19), 0.5),
    ((12, 14, 16, 20), 0.5),
    ((27, 23, 24, 28), 0.6),
)


@dataclass(frozen=True)
class Crop:
    """A square in pixels."""

    x: float
    y: float
    side: float

    @staticmethod
    def guesses(box: Boxes) -> list["Crop"]:
        """The network wants the hips in the centre, and a box does not say how much of the body it holds."""
        left, top, right, bottom = box
        height = bottom - top
        return [
            Crop((left + right) / 2, top + hips * height, 2.6 * hips * height) for hips in (0.55, 0.85, 1.3)
        ]


@dataclass(frozen=True)
class Body:
    frame_time: float
    size: tuple[int, int]  # the picture's width and height
    landmarks: NDArray[np.float64]  # x, y and depth in pixels, and visibility
    presence: float

    @cached_property
    def next_crop(self) -> Crop:
        hips, above_head = self.landmarks[_HIPS, :2], self.landmarks[_ABOVE_HEAD, :2]
        return Crop(hips[0], hips[1], 2.5 * float(np.linalg.norm(above_head - hips)))

    @cached_property
    def box(self) -> Boxes:
        """Around the landmarks in view, with room for the top of the head and the width of the limbs."""
        points = self.landmarks[:_BODY_LANDMARKS]
        seen = points[:, 3] > 0.5
        seen[_JOINT_LANDMARKS[:5]] = True
        margin = self.next_crop.side * np.array([-0.03, -0.065, 0.03, 0.02])
        return (np.r_[points[seen, :2].min(0), points[seen, :2].max(0)] + margin).clip(0, self.size * 2)

    @cached_property
    def xyxy(self) -> Xyxy:
        left, top, right, bottom = (self.box / (self.size * 2)).round(3).tolist()
        return left, top, right, bottom

    @cached_property
    def neck(self) -> NDArray[np.float64]:
        return (self.landmarks[11, :2] + self.landmarks[12, :2]) / 2

    @cached_property
    def hips(self) -> NDArray[np.float64]:
        return (self.landmarks[23, :2] + self.landmarks[24, :2]) / 2

    @cached_property
    def torso(self) -> float:
        """Its length."""
        return max(float(np.hypot(*(self.neck - self.hips))), 1)

    @property
    def chest(self) -> Boxes:
        middle = 0.6 * self.neck + 0.4 * self.hips
        half = self.torso * np.array([0.2, 0.35])
        return np.concatenate([middle - half, middle + half])

    def raised_hands(self) -> NDArray[np.float64]:
        fingers = self.landmarks[[19, 20], :2]
        return fingers[fingers[:, 1] < self.neck[1] + 0.55 * self.torso]

    def surroundings(self) -> NDArray[np.uint8]:
        """A mask of the picture that is 0 on the body, with a margin for the network's errors."""
        mask = np.full(self.size[::-1], 255, np.uint8)
        points = self.landmarks[:, :2].clip(-5000, 5000).round().astype(int).tolist()
        for chain, width in _LIMBS:
            for start, end in pairwise(chain):
                cv2.line(mask, points[start], points[end], (0,), min(round(width * self.torso) + 1, 2000))
        return mask

    def as_pose(self, viewpoint: Viewpoint) -> Pose:
        height = self.size[1]
        joints = (self.landmarks[_JOINT_LANDMARKS] / [height, height, height, 1]).round(3)
        place = viewpoint.place(*(self.hips / self.size))
        knees = self.landmarks[_KNEES]
        seated = (knees[:, 3] > 0.8) & (knees[:, 1] < min(self.hips[1] + 0.35 * self.torso, height))
        return Pose(
            time=self.frame_time,
            box=self.xyxy,
            joints=joints.tolist(),
            place=place,
            seated=bool(seated.all()),
        )


class PoseEstimator:
    """Any thread may call it. One that is not `batched` stays on the CPU, where a pose takes 2 ms."""

    def __init__(self, folder: Path, threads: int | None = None, *, batched: bool = True) -> None:
        batch = _GPU_BATCH if batched else None
        self._network = Network("BlazePose", partial(_model, folder), batch, threads=threads)

    def __call__(self, frame: Frame, crop: Crop) -> Body | None:
        return next(iter(self.bodies_in(frame, [crop])), None)

    def bodies_in(self, frame: Frame, crops: Sequence[Crop]) -> list[Body]:
        """From those crops that hold someone."""
        found = self._network.each((_square(frame, crop),) for crop in crops)
        return [
            _body(frame, crop, raw, presence.item())
            for crop, (raw, presence) in zip(crops, found, strict=True)
            if presence.item() >= _PRESENT
        ]

    def find(self, frame: Frame, box: Boxes) -> Body | None:
        """The pose of the person in a detector's box."""
        rough = self.bodies_in(frame, Crop.guesses(box))
        refined = self.bodies_in(frame, [body.next_crop for body in rough])
        own = [body for body in refined if belongs(body, box)]
        return max(own, key=lambda body: body.presence, default=None)


def _model(folder: Path) -> openvino.Model:
    whole = core().read_model(folder / POSE_FILE)
    # Without its mask and heat map the network takes a third less time.
    wanted = [whole.output(name).get_node().input_value(0) for name in ("Identity", "Identity_1")]
    return openvino.Model(wanted, whole.get_parameters())


def _placing(crop: Crop) -> tuple[float, float, float]:
    """The picture's pixels to one of the network's, and the crop's left and top."""
    return max(crop.side, 1) / _SIDE, crop.x - crop.side / 2, crop.y - crop.side / 2


def _square(frame: Frame, crop: Crop) -> NDArray[np.float32]:
    scale, left, top = _placing(crop)
    square = cv2.warpAffine(
        frame.rgb,
        np.array([[scale, 0, left], [0, scale, top]]),
        (_SIDE, _SIDE),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    return np.divide(square[None], 255, dtype=np.float32)


def _body(frame: Frame, crop: Crop, raw: np.ndarray, presence: float) -> Body:
    scale, left, top = _placing(crop)
    raw = raw.reshape(-1, 5).astype(np.float64)
    visibility = 1 / (1 + np.exp(-raw[:, 3].clip(-20, 20)))
    landmarks = np.column_stack([raw[:, :3] * scale + [left, top, 0], visibility])
    return Body(frame.time, (frame.rgb.shape[1], frame.rgb.shape[0]), landmarks, presence)


def belongs(body: Body, box: Boxes) -> bool:
    """Whether the shoulders lie where this box's person has them."""
    x, y = body.landmarks[[11, 12], :2].mean(0)
    return bool(
        box[0] <= x <= box[2] and box[1] - 0.1 * (box[3] - box[1]) <= y <= box[1] + 0.85 * (box[3] - box[1])
    )
