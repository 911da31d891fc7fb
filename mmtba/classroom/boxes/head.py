"""The small trained network over a person's patches, in NumPy. fitting.py trains the same one in torch.

Each of a few gazes weighs the patches by what and where they are, so a hand counts wherever it is and the
room behind does not. A probe on the whole crop's vector learns the room instead.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import busts
from mmtba.classroom.boxes.viewing import LEVELS, View, squares
from mmtba.models.image_encoder import WIDTH
from mmtba.vision.people import Boxes, inside, overlap

Floats = NDArray[np.float32]

GAZES, DEPTH = 8, 12
PLACE_FACTS, BUILD_FACTS = 7, 7
POOLED = GAZES * (DEPTH + 2) + BUILD_FACTS
# The answers, before one for each class.
REAL, EDGES, GROUP_EDGES, CLASSES = 0, slice(1, 5), slice(5, 9), slice(9, None)
BUST, WHOLE, GROUP, UNTAUGHT = range(4)  # what a class's boxes go around
_NEIGHBOURS = 5


@dataclass(frozen=True)
class Answers:
    real: Floats  # the chance that a labeller would box this person, and that this is the best box of them
    classes: Floats  # (people, classes), if so
    busts: Boxes
    groups: Boxes


@dataclass(frozen=True)
class Head:
    """Several networks, along each array's first axis, whose answers are averaged."""

    reading: Floats  # (networks, WIDTH + PLACE_FACTS, GAZES * (DEPTH + 1))
    answering: Floats  # (networks, POOLED + 1, answers)
    extents: NDArray[np.int64]  # one of the four for each class

    @classmethod
    def of(cls, arrays: dict[str, NDArray[Any]], classes: int) -> "Head":
        networks = len(np.atleast_1d(arrays.get("reading", ()))) or 1
        shapes = {
            "reading": (networks, WIDTH + PLACE_FACTS, GAZES * (DEPTH + 1)),
            "answering": (networks, POOLED + 1, CLASSES.start + classes),
            "extents": (classes,),
        }
        for name, shape in shapes.items():
            if name not in arrays or arrays[name].shape != shape or not np.isfinite(arrays[name]).all():
                raise ValueError(f"expected {name} as finite numbers of shape {shape}")
        extents = arrays["extents"].astype(np.int64).clip(BUST, UNTAUGHT)
        return cls(arrays["reading"].astype(np.float32), arrays["answering"].astype(np.float32), extents)

    def __call__(self, view: View) -> Answers:
        people, patches = view.patches.shape[:2]
        placed = places(view)
        facts = np.concatenate([view.patches / np.float32(LEVELS), placed], -1)
        built = np.column_stack([builds(view), np.ones(people, np.float32)])
        total = np.zeros((people, self.answering.shape[2]), np.float32)
        for reading, answering in zip(self.reading, self.answering, strict=True):
            read = (facts.reshape(-1, len(reading)) @ reading).reshape(people, patches, GAZES, DEPTH + 1)
            gaze = np.exp(read[..., 0] - read[..., 0].max(1, keepdims=True))
            gaze /= gaze.sum(1, keepdims=True)
            what = np.einsum("npg,npgd->ngd", gaze, read[..., 1:].clip(0)).reshape(people, GAZES * DEPTH)
            where = np.einsum("npg,npd->ngd", gaze, placed[..., :2]).reshape(people, GAZES * 2)
            total += np.hstack([what, where, built]) @ answering / len(self.reading)
        chances = 1 / (1 + np.exp(-total.clip(-30, 30)))
        start, side = anchors(view.boxes)
        bust, group = (
            (start + side * total[:, edges]).clip(0, np.tile(view.size, 2)) for edges in (EDGES, GROUP_EDGES)
        )
        return Answers(chances[:, REAL], chances[:, CLASSES], bust, group)


def anchors(boxes: Boxes) -> tuple[Boxes, NDArray[np.float64]]:
    """The edges that the head moves, and the length that it counts in."""
    square = squares(boxes)
    return busts(boxes), (square[:, 2] - square[:, 0])[:, None]


def places(view: View) -> Floats:
    """For each person and patch: where it is, whether it may be a neighbour's, and 1."""
    boxes, square, grid = view.boxes, squares(view.boxes), round(view.patches.shape[1] ** 0.5)
    steps = (np.arange(grid) + 0.5) / grid * 2 - 1
    across, down = np.tile(steps, grid), np.repeat(steps, grid)
    halves = (square[:, 2:3] - square[:, :1]) / 2
    outward = np.minimum((across * halves / ((boxes[:, 2:3] - boxes[:, :1]) / 2)) ** 2, 4)
    points = np.stack([across, down], -1) * halves[..., None] + (square[:, :2] + halves)[:, None]
    upper = busts(boxes)
    middles, reaches = (upper[:, :2] + upper[:, 2:]) / 2, (upper[:, 2:] - upper[:, :2]) / 2
    before, behind = np.zeros((2, len(boxes), grid * grid))
    for index, own in enumerate(upper):
        others = (view.scores > 0.5) & (overlap(own, upper) < 0.4) & (overlap(square[index], upper) > 0)
        away = np.abs(points[index, :, None] - middles[others]) / reaches[others]
        claimed, lower = (3 * (1 - away.max(-1))).clip(0, 1), middles[others, 1] > middles[index, 1]
        before[index], behind[index] = ((claimed * which).max(1, initial=0) for which in (lower, ~lower))
    facts = across, down, outward, down**2, 2 * before, 2 * behind, np.ones(1)
    return np.stack(np.broadcast_arrays(*facts), -1).astype(np.float32)


def stature(view: View) -> Floats:
    """The log of how much taller each person's box is than their neighbours'."""
    return builds(view)[:, 2:4].max(1)


def builds(view: View) -> Floats:
    """How each person's box compares with those whose heads are level with theirs, so about as far away."""
    boxes, scores = view.boxes, view.scores
    sizes = np.log(np.maximum(boxes[:, 2:] - boxes[:, :2], 1))
    sure = np.flatnonzero(scores >= min(0.5, scores.max(initial=0)))
    upper = busts(boxes)
    covered = inside(upper, upper) * (scores > scores[:, None])
    facts = np.zeros((len(boxes), BUILD_FACTS), np.float32)
    for index, (box, size) in enumerate(zip(boxes, sizes, strict=True)):
        others = sure[sure != index] if len(sure) > 1 else sure
        level = others[np.argsort(np.abs(boxes[others, 1] - box[1]))[:_NEIGHBOURS]]
        footed = others[np.argsort(np.abs(boxes[others, 3] - box[3]))[:_NEIGHBOURS]]
        wider, taller = size - np.median(sizes[level], 0)
        outgrown = size[1] - np.median(sizes[footed, 1])
        slender = size[1] - size[0]
        facts[index] = (
            wider,
            abs(wider),
            taller,
            outgrown,
            slender,
            2 * scores[index] - 1,
            covered[index].max(),
        )
    return facts.clip(-1.5, 1.5)
