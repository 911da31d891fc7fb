"""Where the boards and screens are."""

import cv2
import numpy as np

from mmtba.media.picture import Rgb
from mmtba.vision.people import CROWD, Boxes, Seen, inside

_SIDE = 320
_SMALLEST = 0.02  # of the picture
_INK_LEVEL, _EDGE_LEVEL = 14, 9
_LEAST_INK = 0.012


def find_boards(rgb: Rgb, seen: Seen) -> Boxes:
    """The detector takes screens and most blackboards for televisions. It misses whiteboards and
    flip charts, which are found as plain surfaces with thin strokes on them."""
    area = rgb.shape[0] * rgb.shape[1]
    screens = seen.screens[_areas(seen.screens) > _SMALLEST * area]
    screens = screens[
        screens[:, [1, 3]].mean(1) < 0.6 * rgb.shape[0]
    ]  # lower down it is a desk or a pupil's monitor
    if not len(screens) and len(seen.people) < CROWD:  # in a full room, furniture passes for writing
        screens = written_surfaces(rgb, seen.people)
    kept = np.empty((0, 4))
    for box in sorted(screens, key=_areas)[::-1]:
        if not (inside(box[None], kept) > 0.8).any():
            kept = np.vstack([kept, box])
    return kept


def framed(person: Boxes, boards: Boxes, height: int) -> bool:
    """Whether someone ends where a board does, as a person on a screen would. So may one behind a lectern."""
    tall, wide = boards[:, 3] - boards[:, 1], boards[:, 2] - boards[:, 0]
    level = (person[1] > boards[:, 1] - 0.05 * tall) & (person[3] < boards[:, 3] + 0.05 * tall)
    # A screen that shows a film is often missed, but the blackboard beside it is not.
    beside = (person[0] > boards[:, 0] - 1.5 * wide) & (person[2] < boards[:, 2] + 1.5 * wide)
    return bool(person[3] < 0.9 * height and (level & beside).any())


def at_board(person: Boxes, boards: Boxes) -> bool:
    return bool((inside(person[None], boards) > 0).any())


def written_surfaces(rgb: Rgb, people: Boxes) -> Boxes:
    scale = _SIDE / max(rgb.shape[:2])
    size = max(16, round(rgb.shape[1] * scale)), max(16, round(rgb.shape[0] * scale))
    grey = cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
    wiped = cv2.medianBlur(grey, 5)
    ink = cv2.absdiff(grey, wiped) > _INK_LEVEL
    plain = cv2.morphologyEx(wiped, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) < _EDGE_LEVEL
    count, parts, stats, _ = cv2.connectedComponentsWithStats(plain.view(np.uint8), connectivity=4)
    found = []
    for part in np.flatnonzero(stats[1:count, cv2.CC_STAT_AREA] > _SMALLEST * grey.size) + 1:
        left, top, across, down, area = stats[part]
        box = np.array([left, top, left + across, top + down]) / scale
        window = np.s_[top : top + down, left : left + across]
        surface = cv2.morphologyEx(
            (parts[window] == part).view(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)
        )
        inner = cv2.erode(surface, np.ones((5, 5), np.uint8)) > 0
        worn = (inside(box[None], people) > 0.9).any()
        shaped = area > 0.4 * across * down and 0.3 < across / down < 6 and top < 0.4 * size[1]
        if shaped and not worn and (ink[window] & inner).sum() > _LEAST_INK * area:
            found.append(box)
    return np.array(found).reshape(-1, 4)


def _areas(boxes: Boxes) -> Boxes:
    return (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(-1)
