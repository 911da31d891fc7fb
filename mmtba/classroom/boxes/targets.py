"""What the head should answer for each person whom the detector found in a labelled picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import busts
from mmtba.classroom.boxes.found import DISCUSS, LOOK_UP, TEACHER
from mmtba.classroom.boxes.head import CLASSES, EDGES, GROUP_EDGES, REAL, Floats, anchors
from mmtba.classroom.boxes.viewing import View
from mmtba.classroom.datasets.types import BoxImage
from mmtba.vision.people import inside, overlap

_MATCH, _MEMBER = 0.4, 0.7
_UNLABELLED = 0.2  # the weight of a plain person with no box, where nearly all have one: mostly an oversight


@dataclass(frozen=True)
class Targets:
    answers: Floats  # (people, answers)
    weights: Floats  # of each answer; 0 where the labels say nothing
    legs: NDArray[np.float64]  # for each class, by how much whole boxes fit its labels better than busts


def targets(view: View, image: BoxImage, classes: Sequence[str]) -> Targets:
    answers, weights = np.zeros((2, len(view.boxes), CLASSES.start + len(classes)), np.float32)
    legs, boxed = np.zeros(len(classes)), np.zeros(len(view.boxes), bool)
    if not len(view.boxes):
        return Targets(answers, weights, legs)
    (start, side), upper, unknown = anchors(view.boxes), busts(view.boxes, 1.0), boxed.copy()
    for label in image.boxes:
        box = np.array(label.xyxy) * np.tile(view.size / [image.width, image.height], 2)
        if label.crowd:
            unknown |= inside(upper, box[None])[:, 0] > _MEMBER
            continue
        if label.label == DISCUSS:
            matched = (inside(upper, box[None])[:, 0] > _MEMBER) & (view.scores > 0.3)
            answers[matched & (view.scores > 0.5), REAL], edges = 1, GROUP_EDGES
        else:
            whole, bust = overlap(box, view.boxes), overlap(box, start)
            fits = np.maximum.reduce([whole, bust, overlap(box, upper)])
            best = np.argmax(fits + 0.3 * view.scores * (fits > _MATCH))
            matched, edges = (fits > 0.5) | ((np.arange(len(fits)) == best) & (fits > _MATCH)), EDGES
            answers[best, REAL] = max(answers[best, REAL], matched[best])
            if label.label in classes and matched[best]:
                legs[classes.index(label.label)] += whole[best] - bust[best] - 0.05
        boxed |= matched
        moves = (box - start) / side
        near = (
            matched & (label.label != TEACHER) & (np.abs(moves).max(1) < (3 if edges == GROUP_EDGES else 0.7))
        )
        answers[near, edges], weights[near, edges] = moves[near], 1
        if label.label in classes:
            answers[matched, CLASSES.start + classes.index(label.label)] = 1
    known = np.array([name in image.known for name in classes])
    if LOOK_UP in image.known:  # everyone has a class, so nothing is known of a person without a box
        weights[:, CLASSES] = known * boxed[:, None]
        weights[:, REAL] = np.where(boxed | (view.scores < 0.8), 1, _UNLABELLED)
        if TEACHER in classes and TEACHER in image.known:
            weights[:, CLASSES.start + classes.index(TEACHER)] = boxed | (view.scores > 0.5)
    else:
        weights[:, CLASSES] = known
        weights[:, REAL] = 1
        answers[~boxed, REAL] = view.scores[~boxed]
    weights[unknown & ~boxed] = 0
    return Targets(answers, weights, legs)
