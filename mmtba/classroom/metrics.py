"""The measures of SCB's and EduNet's papers. Average precision is COCO's."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.datasets.names import in_order
from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.lesson.classes import Family
from mmtba.models.precision import precision_envelope

_IOUS = np.linspace(0.5, 0.95, 10)
_RECALLS = np.linspace(0, 1, 101)
_THRESHOLDS = np.arange(1, 1000) / 1000
_MOST_BOXES = 100  # of a class in a picture
_FALSE, _IN_CROWD = -1, -2  # what a detection gets in place of a true box's index

Matrix = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class ClassScore:
    name: str
    labels: int
    predictions: int
    precision: float
    recall: float
    f1: float
    # For boxes, the AP of one score for all true boxes. Otherwise the F1 of always naming this class.
    chance: float
    ap50: float | None = None
    ap50_95: float | None = None


@dataclass(frozen=True)
class Scores:
    family: Family
    examples: int
    classes: tuple[ClassScore, ...]
    mean: ClassScore  # over the classes that have labels
    accuracy: float  # the share of labels that were found and named rightly
    majority: float  # the accuracy of always naming the commonest class
    # A row for each true class, and a column for each predicted and then for none. Boxes have a last row
    # for detections where nothing is labelled.
    confusion: Matrix
    threshold: float | None = None  # the least score of a box that counts, in all but AP


def score_labels(family: Family, true: Sequence[str], named: Sequence[str | None]) -> Scores:
    """None is no answer, which counts as wrong."""
    names = in_order(family, {*true, *filter(None, named)})
    pairs = Counter(zip(true, named, strict=True))
    matrix = np.array([[pairs[row, column] for column in (*names, None)] for row in names])
    rows = []
    for index, name in enumerate(names):
        share = matrix[index].sum() / len(true)
        rows.append(_class_score(name, matrix, index, 2 * share / (1 + share)))
    return _scores(family, len(true), rows, matrix)


def score_boxes(
    images: Sequence[BoxImage],
    found: Sequence[Sequence[Box]],
    classes: Collection[str] | None = None,
    threshold: float | None = None,
) -> Scores:
    """A class is scored only in pictures where it is known. At least one must have a label.

    Without a threshold, the one with the best mean F1 is taken, as YOLO's own scripts do.
    """
    labels = Counter(box.label for image in images for box in image.boxes if not box.crowd)
    names = in_order("box", {name for name in labels if classes is None or name in classes})
    matched = [
        {name: matches(image, boxes, name) for name in names if name in image.known}
        for image, boxes in zip(images, found, strict=True)
    ]
    scores, outcomes = {}, {}
    for name in names:
        scores[name] = np.array([box.score for each in matched if name in each for box in each[name][0]])
        outcomes[name] = np.hstack([each[name][1] for each in matched if name in each])
    if threshold is None:
        curves = [_f1_curve(scores[name], outcomes[name][0], labels[name]) for name in names]
        best = np.flatnonzero((total := np.sum(curves, axis=0)) == total.max())
        threshold = float(_THRESHOLDS[best[len(best) // 2]])
    matrix = _box_confusion(images, matched, names, threshold)
    rows = []
    for index, name in enumerate(names):
        aps = [average_precision(scores[name], row, labels[name]) for row in outcomes[name]]
        among = sum(not box.crowd for image in images if name in image.known for box in image.boxes)
        rows.append(_class_score(name, matrix, index, labels[name] / among, aps[0], float(np.mean(aps))))
    return _scores("box", len(images), rows, matrix, threshold)


def overlaps(found: Sequence[Box], true: Sequence[Box]) -> NDArray[np.float64]:
    """IoU, as (found, true). Against a crowd, it is the share of the found box that lies inside."""
    a = np.array([box.xyxy for box in found], float).reshape(-1, 1, 4)
    b = np.array([box.xyxy for box in true], float).reshape(1, -1, 4)
    shared = (np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])).clip(0).prod(-1)
    own, other = ((boxes[..., 2:] - boxes[..., :2]).prod(-1) for boxes in (a, b))
    return shared / np.maximum(np.where([box.crowd for box in true], own, own + other - shared), 1e-9)


_Matched = tuple[list[Box], NDArray[np.int64]]


def matches(image: BoxImage, found: Sequence[Box], name: str) -> _Matched:
    """The class's detections by falling score, and (IoU level, detection) the true box that each took."""
    ranked = sorted((box for box in found if box.label == name), key=lambda box: -box.score)[:_MOST_BOXES]
    outcomes = np.full((len(_IOUS), len(ranked)), _FALSE)
    own = np.flatnonzero([box.label == name for box in image.boxes])
    if not ranked or not len(own):
        return ranked, outcomes
    true = [image.boxes[index] for index in own]
    ious, crowd = overlaps(ranked, true), np.array([box.crowd for box in true])
    free = np.tile(~crowd, (len(_IOUS), 1))
    for index in np.flatnonzero(ious.max(1) >= _IOUS[0]):
        outcomes[ious[index, crowd].max(initial=0) >= _IOUS, index] = _IN_CROWD
        offered = free * ious[index]
        hit = offered.max(1) >= _IOUS
        best = offered.argmax(1)[hit]
        outcomes[hit, index], free[hit, best] = own[best], False
    return ranked, outcomes


def average_precision(scores: NDArray[np.float64], outcomes: NDArray[np.int64], labels: int) -> float:
    counted = outcomes != _IN_CROWD
    found, envelope = precision_envelope(scores[counted], outcomes[counted] >= 0)
    return float(np.append(envelope, 0)[np.searchsorted(found / labels, _RECALLS)].mean())


def _f1_curve(scores: NDArray[np.float64], outcomes: NDArray[np.int64], labels: int) -> NDArray[np.float64]:
    hits, named = (
        np.searchsorted(np.sort(-scores[chosen]), -_THRESHOLDS, side="right")
        for chosen in (outcomes >= 0, outcomes != _IN_CROWD)
    )
    return 2 * hits / (named + labels)


def _box_confusion(
    images: Sequence[BoxImage], matched: Sequence[dict[str, _Matched]], names: list[str], threshold: float
) -> NDArray[np.int64]:
    """Hits first, so that it agrees with P and R. Then a missed box takes the best false one lying on it."""
    matrix, place = np.zeros((len(names) + 1,) * 2, int), {name: index for index, name in enumerate(names)}
    for image, by_class in zip(images, matched, strict=True):
        missed = {index: box for index, box in enumerate(image.boxes) if box.label in place and not box.crowd}
        false = []
        for name, (ranked, outcomes) in by_class.items():
            for box, outcome in zip(ranked, outcomes[0], strict=True):
                if box.score >= threshold and outcome >= 0:
                    matrix[place[missed.pop(outcome).label], place[name]] += 1
                elif box.score >= threshold and outcome == _FALSE:
                    false.append(box)
        false.sort(key=lambda box: -box.score)
        left = list(missed.values())
        rows, free = np.array([place[box.label] for box in left], int), np.ones(len(left), bool)
        for box, ious in zip(false, overlaps(false, left), strict=True):
            offered, row = ious * free * (rows != place[box.label]), -1
            if offered.max(initial=0) >= _IOUS[0]:
                row, free[offered.argmax()] = rows[offered.argmax()], False
            matrix[row, place[box.label]] += 1
        np.add.at(matrix[:, -1], rows[free], 1)
    return matrix


def _class_score(name: str, matrix: NDArray[np.int64], index: int, chance: float, *aps: float) -> ClassScore:
    hits, labels, named = int(matrix[index, index]), int(matrix[index].sum()), int(matrix[:, index].sum())
    precision, recall = hits / max(named, 1), hits / max(labels, 1)
    return ClassScore(
        name, labels, named, precision, recall, 2 * hits / (labels + named), float(chance), *aps
    )


def _scores(
    family: Family,
    examples: int,
    rows: list[ClassScore],
    matrix: NDArray[np.int64],
    least: float | None = None,
) -> Scores:
    labels = [row.labels for row in rows]
    figures = [(r.precision, r.recall, r.f1, r.chance, r.ap50, r.ap50_95) for r in rows if r.labels]
    means = [float(np.mean(column)) for column in zip(*figures, strict=True) if None not in column]
    mean = ClassScore("mean", sum(labels), sum(row.predictions for row in rows), *means)
    accuracy, majority = int(np.trace(matrix)) / sum(labels), max(labels) / sum(labels)
    confusion = tuple(map(tuple, matrix.tolist()))
    return Scores(family, examples, tuple(rows), mean, accuracy, majority, confusion, least)
