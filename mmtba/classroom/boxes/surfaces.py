"""Tells screens from blackboards. The detector calls both televisions, and often boxes them as one."""

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.found import BLACKBOARD, SCREEN, Found, pixels
from mmtba.media.picture import Rgb
from mmtba.vision.boards import written_surfaces
from mmtba.vision.people import CROWD, Boxes, Guesses, apart, inside, resized

_SIDE = 320
_FAINTEST = 0.08
_SMALLEST_SCREEN, _SMALLEST_BOARD = 0.008, 0.015  # of the picture
_LOWEST_MIDDLE = 0.6  # lower down it is a desk, the floor or a pupil's monitor
_FILLED = 0.7
_WHITEBOARD_SCORE, _PALE = 0.5, 100


def find_surfaces(rgb: Rgb, glance: Guesses) -> list[Found]:
    scale = _SIDE / max(rgb.shape[:2])
    small = resized(rgb, (max(16, round(rgb.shape[1] * scale)), max(16, round(rgb.shape[0] * scale))))
    to_small = np.tile(np.divide(small.shape[1::-1], rgb.shape[1::-1]), 2)
    slate, people = _slate(small), glance.sure().people
    likely = (glance.screen > _FAINTEST) & _hung(glance.boxes * to_small, slate.shape, _SMALLEST_SCREEN)
    guesses, chances = glance.boxes[likely] * to_small, glance.screen[likely].astype(float)
    # A lit screen has little of a blackboard's colour.
    frames = np.tile(guesses[:, 2:] - guesses[:, :2], 2) * [0.1, 0.1, -0.1, -0.1]
    lit = np.sqrt(chances) * np.array([1 - slate[_window(box)].mean() for box in guesses + frames]) ** 3
    lit *= np.where(frames[:, 0] > frames[:, 1], 1, 0.3)  # an upright one is mostly a door or a cupboard
    screens = apart(guesses, lit, 0.3)
    found = [Found(SCREEN, pixels(guesses[index] / to_small), float(lit[index])) for index in screens]
    for index in screens:
        slate[_window(guesses[index])] &= lit[index] < 0.3
    for box, filled in _panels(slate, people * to_small):
        widened = box + np.array([-1, 0, 1, 0]) * 0.3 * (box[2] - box[0])
        beside = (inside(widened[None], guesses)[0] > 0) * np.sqrt(chances)
        found.append(Found(BLACKBOARD, pixels(box / to_small), float(filled * beside.max(initial=0.3))))
    if len(people) < CROWD and all(box.score < _WHITEBOARD_SCORE for box in found):
        pale = (box for box in written_surfaces(rgb, people) if np.median(rgb[_window(box)]) > _PALE)
        found += [Found(BLACKBOARD, pixels(box), _WHITEBOARD_SCORE) for box in pale]
    return [box for box in found if box.score > _FAINTEST / 2]


def _slate(small: Rgb) -> NDArray[np.bool_]:
    """Black or dark green, once the chalk is wiped off."""
    red, green, blue = cv2.medianBlur(small, 5).astype(int).transpose(2, 0, 1)
    brightest = np.maximum(np.maximum(red, green), blue)
    dark = brightest < 0.62 * np.percentile(brightest, 80)
    black = dark & (red < green + 12) & (blue < green + 25)
    return black | ((green > red + 10) & (green > blue - 8) & (brightest < 150))


def _panels(slate: NDArray[np.bool_], people: Boxes) -> list[tuple[Boxes, float]]:
    """Rectangles of slate, each with how well it is filled where nobody stands before it."""
    clear = np.ones_like(slate)
    for box in people:
        clear[_window(box)] = False
    solid = cv2.morphologyEx((slate & clear).view(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    stats = cv2.connectedComponentsWithStats(solid, connectivity=4)[2][1:]
    boxes = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(float)
    return [
        (box, filled)
        for box, area, hung in zip(
            boxes, stats[:, 4], _hung(boxes, slate.shape, _SMALLEST_BOARD), strict=True
        )
        if hung and box[3] < 0.9 * len(slate) and (filled := area / clear[_window(box)].sum()) > _FILLED
    ]


def _hung(boxes: Boxes, shape: tuple[int, ...], smallest: float) -> NDArray[np.bool_]:
    wide, tall = (boxes[:, 2:] - boxes[:, :2]).T
    high = boxes[:, 1] + tall / 2 < _LOWEST_MIDDLE * shape[0]
    return high & (wide * tall > smallest * shape[0] * shape[1]) & (wide > 0.6 * tall) & (wide < 8 * tall)


def _window(box: Boxes) -> tuple[slice, slice]:
    return slice(int(box[1]), int(box[3]) + 1), slice(int(box[0]), int(box[2]) + 1)
