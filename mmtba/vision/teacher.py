"""How much each person in one picture looks like a teacher, by stance and place."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mmtba.media.picture import Rgb
from mmtba.vision.boards import at_board, framed
from mmtba.vision.clothes import Look, look, torso_of
from mmtba.vision.people import CROWD, Boxes

_NEIGHBOURS = 4
_TALLER, _TOWERING = 1.6, 2.6
_UPRIGHT = 1.2  # height over width
_LEAST_IN_CLASS = 0.12  # merit; what a head in the front row cannot reach


@dataclass(frozen=True, eq=False)
class Sighting:
    box: Boxes
    look: Look
    merit: float  # 0 for a pupil among pupils, up to 2 for the tallest person, upright at a board
    in_class: bool
    framed: bool
    at_board: bool


def sightings(rgb: Rgb, people: Boxes, boards: Boxes) -> list[Sighting]:
    merits, shown, fronting = weighed(people, boards, rgb.shape[1], rgb.shape[0])
    in_class = bool((~shown).sum() >= CROWD)
    return [
        Sighting(box, look(rgb, torso_of(box)), float(merit), in_class, bool(on_screen), bool(in_front))
        for box, merit, on_screen, in_front in zip(people, merits, shown, fronting, strict=True)
    ]


def weighed(
    people: Boxes, boards: Boxes, width: int, height: int
) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
    """Each person's merit, whether they are only shown on a screen, and whether they are before a board."""
    shown = np.array([framed(box, boards, height) for box in people], bool)
    fronting = np.array([at_board(box, boards) for box in people], bool) & ~shown
    in_class = bool((~shown).sum() >= CROWD)
    standing = ~shown | (len(people) < CROWD)
    if in_class:
        standing[~shown] = _standing_out(people[~shown], fronting[~shown], width)
    heights, widths = people[:, 3] - people[:, 1], np.maximum(people[:, 2] - people[:, 0], 1)
    merits = (
        standing
        * heights
        / max(heights[standing].max(initial=0), 1)
        * np.minimum(heights / widths / 2, 1)  # a pupil near the camera is larger than the teacher, but squat
        * np.where(people[:, 1] > 0.55 * height, 0.2, 1)  # a head in the front row
        * np.where(shown, 0.15, np.where(fronting, 2, 1))
        * (0.5 if in_class else 1)
    )
    merits[in_class & (merits < _LEAST_IN_CLASS)] = 0
    return merits, shown, fronting


def _standing_out(people: Boxes, fronting: NDArray[np.bool_], width: int) -> list[bool]:
    """From the seated pupils. There may be nobody."""
    tops, heights, widths = people[:, 1], people[:, 3] - people[:, 1], people[:, 2] - people[:, 0]
    standing = []
    for index in range(len(people)):
        others = np.delete(np.arange(len(people)), index)
        # Heads at one height in the picture are about equally far away, so their sizes compare.
        beside = others[np.argsort(np.abs(tops[others] - tops[index]))[:_NEIGHBOURS]]
        taller = heights[index] > _TALLER * np.median(heights[beside])
        # Seen from the back of the room the teacher is small, but above every pupil.
        head_start = (0.25 if fronting[index] else 0.5) * heights[index]
        above = tops[index] + head_start < np.percentile(tops[others], 15)
        upright = heights[index] > _UPRIGHT * widths[index]
        cut_off = people[index, 0] < 0.01 * width or people[index, 2] > 0.99 * width
        # The front row's boxes are tall too, as they take in the legs, but no heads are below theirs.
        rises = (tops[others] > tops[index] + 0.1 * heights[index]).mean() > 0.25
        towering = heights[index] > _TOWERING * np.median(heights[beside])
        plain = (above and fronting[index]) or (rises and towering and heights[index] > widths[index])
        standing.append(plain or (rises and (taller or above) and upright and not cut_off))
    return standing
