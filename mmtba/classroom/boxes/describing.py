"""What training keeps of a picture: the view that `detect` has, and the one that a report has.

Neither is altered. Mirrored, shaken or recoloured views made the heads worse in a new room, since which
side an arm is on, and whose it is, are what they go by.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.found import BLACKBOARD, SCREEN, Found, pixels
from mmtba.classroom.boxes.surfaces import find_surfaces
from mmtba.classroom.boxes.viewing import QUICK, THOROUGH, Effort, Eyes
from mmtba.media.picture import Rgb

VERSION = 2  # raised whenever a description would change
PREFIXES = {THOROUGH: "", QUICK: "quick "}  # before the names of each view's arrays
_SURFACES = "surfaces"


def describe(
    eyes: Eyes, rgb: Rgb, efforts: tuple[Effort, ...] = (THOROUGH, QUICK)
) -> dict[str, NDArray[Any]]:
    """Each effort finds its own crowd, so one head learns the boxes and the patches of both."""
    arrays: dict[str, NDArray[Any]] = {}
    glance = eyes.detect.guesses(rgb)
    for effort in efforts:
        crowd = eyes.crowd(rgb, effort, glance)
        arrays |= eyes.view(rgb, crowd.boxes, crowd.scores, effort.grid).arrays(PREFIXES[effort])
    rows = [(*box.xyxy, box.score, box.label == SCREEN) for box in find_surfaces(rgb, glance)]
    return arrays | {_SURFACES: np.array(rows, float).reshape(-1, 6)}


def surfaces_in(described: dict[str, NDArray[Any]]) -> list[Found]:
    return [
        Found(SCREEN if row[5] else BLACKBOARD, pixels(row[:4]), float(row[4]))
        for row in described[_SURFACES]
    ]
