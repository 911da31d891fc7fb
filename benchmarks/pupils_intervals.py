"""How far an AP50 of one room could move with other moments of the same lesson."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage

from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.classroom.metrics import average_precision, matches

RUN, DRAWS = 6, 1000
THUMBNAIL = 128, 72


@cache
def runs(paths: tuple[Path, ...]) -> list[np.ndarray]:
    """Indices of neighbouring frames. The files are numbered at random, so likeness stands in for time."""
    small = [cv2.resize(read_image(path), THUMBNAIL, interpolation=cv2.INTER_AREA).ravel() for path in paths]
    order = leaves_list(linkage(np.array(small, float), "average", optimal_ordering=True))
    return np.array_split(order, max(len(order) // RUN, 1))


def ap50_interval(images: Sequence[BoxImage], found: Sequence[Sequence[Box]], name: str) -> np.ndarray:
    """The middle 95% of a bootstrap over runs. A draw with no label has no AP, and is left out."""
    scores, outcomes, labels = [], [], []
    for run in runs(tuple(image.path for image in images)):
        known = [index for index in run if name in images[index].known]
        matched = [matches(images[index], found[index], name) for index in known]
        scores.append(np.array([box.score for ranked, _ in matched for box in ranked]))
        outcomes.append(np.array([taken for _, levels in matched for taken in levels[0]], int))
        labels.append(sum(box.label == name for index in known for box in images[index].boxes))
    aps = [
        average_precision(*(np.concatenate([each[i] for i in drawn]) for each in (scores, outcomes)), count)
        for drawn in np.random.default_rng(0).integers(len(labels), size=(DRAWS, len(labels)))
        if (count := sum(labels[i] for i in drawn))
    ]
    return np.percentile(aps, [2.5, 97.5])
