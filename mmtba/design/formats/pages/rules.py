"""Finding ruled tables in a picture of a page: a cell is a space that lines enclose."""

import cv2
import numpy as np
from numpy.typing import NDArray

Rectangle = tuple[float, float, float, float]  # left, top, right, bottom
Grid = tuple[Rectangle, ...]  # a table's cells

_LARGEST_LETTER = 200  # pixels; the work grows with its square
_DARKER = 25  # grey levels, than the paper beside the line


def ruled_tables(grey: NDArray[np.uint8], letter: float) -> tuple[Grid, ...]:
    """`letter` is the height of ordinary text, in pixels: a rule is longer than any stroke of it."""
    size = min(max(6, round(letter)), _LARGEST_LETTER)
    ink = (cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, _block(size // 2, size // 2)) > _DARKER).astype(
        np.uint8
    )
    # Thickened first, so that a line which slopes a little still counts as straight.
    across = cv2.morphologyEx(cv2.dilate(ink, _block(1, 3)), cv2.MORPH_OPEN, _block(size * 3 // 2, 1))
    down = cv2.morphologyEx(cv2.dilate(ink, _block(3, 1)), cv2.MORPH_OPEN, _block(1, size * 5 // 4))
    count, labels, stats, _ = cv2.connectedComponentsWithStats(
        cv2.dilate(cv2.bitwise_or(across, down), _block(3, 3))
    )
    grids = []
    for label in range(1, count):
        left, top, width, height = map(int, stats[label, :4])
        if width > 6 * size and height > size:
            rules = (labels[top : top + height, left : left + width] == label).astype(np.uint8)
            cells = [(left + x, top + y, left + x + w, top + y + h) for x, y, w, h in _spaces(rules, size)]
            grids += [tuple(cells)] if len(cells) > 1 else []
    return tuple(grids)


def _spaces(rules: NDArray[np.uint8], letter: int) -> list[list[int]]:
    # A table is left open at its sides by some styles, and at its foot by the end of the page.
    outline = cv2.convexHull(cv2.findNonZero(rules))
    inside = cv2.erode(cv2.fillConvexPoly(np.zeros_like(rules), outline, 1), _block(5, 5), borderValue=0)
    _, _, stats, _ = cv2.connectedComponentsWithStats(cv2.subtract(inside, rules), connectivity=4)
    return [
        [x, y, width, height]
        for x, y, width, height, area in stats[1:].tolist()
        if min(width, height) > 0.6 * letter and area > 0.5 * width * height
    ]


def _block(width: int, height: int) -> NDArray[np.uint8]:
    return np.ones((height | 1, width | 1), np.uint8)
