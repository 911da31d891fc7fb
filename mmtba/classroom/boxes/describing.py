"""What training keeps of a picture: the view that `detect` has, and one made to look like another room."""

import zlib
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.found import BLACKBOARD, SCREEN, Found, pixels
from mmtba.classroom.boxes.surfaces import find_surfaces
from mmtba.classroom.boxes.viewing import QUICK, THOROUGH, Effort, Eyes
from mmtba.media.picture import Rgb

VERSION = 1  # raised whenever a description would change
ALTERED = "altered "  # before the names of the second view's arrays
_SURFACES = "surfaces"


def describe(
    eyes: Eyes, rgb: Rgb, altered: bool = True, effort: Effort = THOROUGH
) -> dict[str, NDArray[Any]]:
    """The altered view is mirrored, and as coarse as a quick look, so one head serves both efforts."""
    crowd = eyes.crowd(rgb, effort)
    arrays = eyes.view(rgb, crowd.boxes, crowd.scores, effort.grid).arrays()
    rows = [(*box.xyxy, box.score, box.label == SCREEN) for box in find_surfaces(rgb, crowd.glance)]
    arrays[_SURFACES] = np.array(rows, float).reshape(-1, 6)
    if altered:
        random = np.random.default_rng(zlib.crc32(rgb[::16, ::16].tobytes()))
        height, width = rgb.shape[:2]
        boxes, scores = (each[crowd.scores >= QUICK.faintest] for each in (crowd.boxes, crowd.scores))
        shaken = boxes + np.tile(boxes[:, 2:] - boxes[:, :2], 2) * random.uniform(-0.1, 0.1, boxes.shape)
        boxes = mirrored(shaken.clip(0, [width, height, width, height]), width)
        arrays |= eyes.view(_another_room(rgb, random), boxes, scores, QUICK.grid).arrays(ALTERED)
    return arrays


def surfaces_in(described: dict[str, NDArray[Any]]) -> list[Found]:
    return [
        Found(SCREEN if row[5] else BLACKBOARD, pixels(row[:4]), float(row[4]))
        for row in described[_SURFACES]
    ]


def mirrored(boxes: NDArray[np.float64], width: int) -> NDArray[np.float64]:
    return boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [width, 0, width, 0]


def _another_room(rgb: Rgb, random: np.random.Generator) -> Rgb:
    """Other light, other colours of clothes and desks, and a worse camera."""
    levels = (np.arange(256)[:, None] / 255) ** random.uniform(0.65, 1.4) * random.uniform(0.8, 1.15, 3)
    lit = cv2.LUT(rgb, (255 * levels).clip(0, 255).astype(np.uint8)[None]).astype(np.float32)
    grey = lit.mean(2, keepdims=True)
    toned = (grey + random.uniform(0.3, 1.3) * (lit - grey)).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.GaussianBlur(toned[:, ::-1], (0, 0), random.uniform(0.1, 1.0)), np.uint8)
