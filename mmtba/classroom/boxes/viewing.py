"""The slow half of a look, which no training changes: who is where, and the patches of each one's bust."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import Crowd, busts, find_crowd
from mmtba.media.picture import Rgb
from mmtba.models import weights
from mmtba.models.devices import core_count
from mmtba.models.image_encoder import PATCH, WIDTH, ImageEncoder
from mmtba.models.settings import VisionSettings
from mmtba.vision.people import Boxes, Guesses, PersonDetector, resized

GLANCE = 512  # pixels that the detector sees of the whole picture. Not a setting: the heads are fitted to it
LEVELS = 24  # a patch's values are kept as bytes, in steps of one over this
_MARGIN, _TALLEST = 1.15, 1.5


@dataclass(frozen=True)
class Effort:
    tiles: int  # at most
    grid: int  # patches across a person
    faintest: float  # the least score of a person who is looked at


THOROUGH, QUICK = Effort(tiles=10, grid=14, faintest=0.15), Effort(tiles=4, grid=10, faintest=0.3)


@dataclass(frozen=True)
class View:
    boxes: Boxes
    scores: NDArray[np.float64]
    patches: NDArray[np.int8]  # (people, patches, WIDTH)
    size: NDArray[np.int64]  # the picture's width and height

    def arrays(self, prefix: str = "") -> dict[str, NDArray[Any]]:
        return {prefix + name: array for name, array in vars(self).items()}

    @classmethod
    def of(cls, arrays: dict[str, NDArray[Any]], prefix: str = "") -> "View":
        return cls(*(arrays[prefix + name] for name in cls.__dataclass_fields__))


@dataclass(frozen=True)
class Eyes:
    """For one thread at a time. Its networks use every core."""

    detect: PersonDetector
    encoder: ImageEncoder

    def crowd(self, rgb: Rgb, effort: Effort, glance: Guesses | None = None) -> Crowd:
        crowd = find_crowd(rgb, self.detect, effort.tiles, glance)
        kept = crowd.scores >= effort.faintest
        return Crowd(crowd.boxes[kept], crowd.scores[kept], crowd.glance)

    def view(self, rgb: Rgb, boxes: Boxes, scores: NDArray[np.float64], grid: int) -> View:
        patches = np.empty((len(boxes), grid * grid, WIDTH), np.int8)
        cut = (cut_out(rgb, square, grid * PATCH) for square in squares(boxes))
        for person, described in zip(
            patches, self.encoder.patches_of(cut, grid) if len(boxes) else (), strict=True
        ):
            person[:] = np.round(described * LEVELS).clip(-127, 127)
        return View(boxes, scores, patches, np.array(rgb.shape[1::-1]))


def open_eyes(vision: VisionSettings) -> Eyes:
    return _eyes(weights.detector(vision).fetch())


@lru_cache(maxsize=1)
def _eyes(detector: Path) -> Eyes:
    return Eyes(PersonDetector(detector, GLANCE, core_count()), ImageEncoder(core_count()))


def squares(boxes: Boxes) -> Boxes:
    """Around each head, arms and desk."""
    upper = busts(boxes, _TALLEST)
    centres = (upper[:, :2] + upper[:, 2:]) / 2
    halves = (upper[:, 2:] - upper[:, :2]).max(1, keepdims=True) * _MARGIN / 2
    return np.hstack([centres - halves, centres + halves])


def cut_out(rgb: Rgb, square: Boxes, side: int) -> Rgb:
    """Grey where it leaves the picture."""
    left, top, right, bottom = square.round().astype(int).tolist()
    part = rgb[max(top, 0) : bottom, max(left, 0) : right]
    beyond = (max(each, 0) for each in (-top, bottom - rgb.shape[0], -left, right - rgb.shape[1]))
    padded = cv2.copyMakeBorder(part, *beyond, cv2.BORDER_CONSTANT, value=(128, 128, 128))  # type: ignore[call-overload]
    return resized(padded, (side, side))
