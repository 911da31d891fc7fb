"""Finds everyone in a crowded room.

DETR learnt from pictures with few labelled people, and gives up past about fifteen however large the picture
is. So a first glance finds where the crowd is, and that part is then searched in tiles.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mmtba.media.picture import Rgb
from mmtba.vision.people import Boxes, Guesses, PersonDetector, inside, overlap

TILE = 384  # pixels that the detector sees of a square tile
MOST_PEOPLE = 150
_LIKELY, _FAINTEST = 0.3, 0.15
_FEW = 6  # the glance finds as many unaided
_TILE_WIDTHS = 4.8  # a tile's side, in pupils
_SHARED_WIDTHS = 1.0  # of neighbouring tiles
_BUST = 1.3  # height over width of what shows above a desk
_SAME, _WITHIN = 0.45, 0.8
_EDGE, _SLIVER = 0.01, 0.5


@dataclass(frozen=True)
class Crowd:
    boxes: Boxes
    scores: NDArray[np.float64]
    glance: Guesses


def find_crowd(rgb: Rgb, detect: PersonDetector, most_tiles: int, glance: Guesses | None = None) -> Crowd:
    glance = glance or detect.guesses(rgb)
    likely = glance.boxes[glance.person > _LIKELY]
    windows = tiles(likely, rgb.shape[1], rgb.shape[0], most_tiles) if len(likely) > _FEW else []
    # The glance sees the small badly, but sees whole those whom tiles cut up, such as a teacher close by.
    usual = np.median(likely[:, 3] - likely[:, 1]) if windows else 0
    large = glance.boxes[:, 3] - glance.boxes[:, 1] > 1.8 * usual
    boxes, scores = [glance.boxes], [glance.person * np.where(large, 1, 0.5)]
    parts = [rgb[top:bottom, left:right] for left, top, right, bottom in windows]
    for window, seen in zip(windows, detect.guesses_in(parts, (TILE, TILE)) if parts else (), strict=True):
        left, top, right, _ = window
        boxes.append(seen.boxes + np.tile([left, top], 2))
        inner = np.array(window) != [0, 0, rgb.shape[1], rgb.shape[0]]
        cut = (np.abs(boxes[-1] - window) < _EDGE * (right - left)) & inner
        sliver = boxes[-1][:, 2] - boxes[-1][:, 0] < _SLIVER * np.median(likely[:, 2] - likely[:, 0])
        scores.append(seen.person * np.where(cut.any(1), 0.4 * ~sliver, 1))
    return Crowd(*merged(np.vstack(boxes), np.concatenate(scores)), glance)


def tiles(people: Boxes, width: int, height: int, most: int) -> list[tuple[int, int, int, int]]:
    """Squares that cover these people, and the rows behind them that a glance misses."""
    upper = busts(people)
    pupil = max(float(np.median(people[:, 2] - people[:, 0])), 8)
    start = np.maximum(upper[:, :2].min(0) - pupil * np.array([1.5, 0.8]), 0)
    end = np.minimum(upper[:, 2:].max(0) + pupil * np.array([1.5, 0.2]), [width, height])
    shared, side = _SHARED_WIDTHS * pupil, _TILE_WIDTHS * pupil
    while True:
        side = min(side, width, height)
        counts = [
            max(1, math.ceil((length - shared) / max(side - shared, 1) - 0.1)) for length in end - start
        ]
        if math.prod(counts) <= most:
            break
        if side == min(width, height):  # a strip of a picture, which squares cannot cover
            counts = [min(count, most) for count in counts]
            break
        side *= 1.05
    lefts, tops = (
        np.linspace(first, last - side, count) if count > 1 else np.array([(first + last - side) / 2])
        for first, last, count in zip(start, end, counts, strict=True)
    )
    size = int(side)
    return [
        (left, top, left + size, top + size)
        for top in tops.clip(0, height - size).astype(int).tolist()
        for left in lefts.clip(0, width - size).astype(int).tolist()
    ]


def merged(boxes: Boxes, scores: NDArray[np.float64]) -> tuple[Boxes, NDArray[np.float64]]:
    """One box a person, best first. Two guesses at one pupil often differ by the legs under the desk."""
    usable = (scores > _FAINTEST) & (boxes[:, 2:] - boxes[:, :2] >= 4).all(1)
    order = np.flatnonzero(usable)[np.argsort(-scores[usable], kind="stable")]
    upper = busts(boxes)
    kept: list[int] = []
    for index in order:
        same = (
            np.maximum(overlap(upper[index], upper[kept]), overlap(boxes[index], boxes[kept]) - 0.1) > _SAME
        )
        part = scores[index] < 0.5 and (inside(upper[[index]], upper[kept]) > _WITHIN).any()
        if not same.any() and not part and len(kept) < MOST_PEOPLE:
            kept.append(index)
    return boxes[kept], scores[kept]


def busts(boxes: Boxes, tallest: float = _BUST) -> Boxes:
    lowest = boxes[:, 1] + tallest * (boxes[:, 2] - boxes[:, 0])
    return np.column_stack([boxes[:, :3], np.minimum(boxes[:, 3], lowest)])
