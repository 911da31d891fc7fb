"""Frame-mAP as AVA defines it. docs/workbench.md lists where this differs from mmaction2's evaluator."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mmtba.gestures.ava.types import Action, Box, Detection, Key, Split, has_area, people
from mmtba.models.precision import precision_envelope

MIN_IOU = 0.5
MIN_SCORE = 0.002


@dataclass(frozen=True)
class ClassScore:
    id: int
    name: str
    labels: int
    detections: int
    hits: int
    ap: float | None  # None without labels; such a class is left out of the mean
    chance: float | None  # the AP of one score for all true boxes: the class's share of them


@dataclass(frozen=True)
class Score:
    mean_ap: float
    chance: float
    classes: tuple[ClassScore, ...]
    key_frames: int
    on_true_boxes: bool  # so that finding the people played no part
    # A row for each true class and a column for each predicted, then one for people whom no box matched.
    confusion: tuple[tuple[int, ...], ...]
    accuracy: float
    majority: float  # the accuracy of always naming the commonest class
    unreviewed: int  # detections left out, because nobody looked at their second
    unknown: int  # detections left out, because their class is not among those scored


def iou(a: Box, b: Box) -> float:
    common = (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return _area(common) / (_area(a) + _area(b) - _area(common)) if has_area(common) else 0.0


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def average_precision(scores: Sequence[float], hits: Sequence[bool], labels: int) -> float:
    """The area under the precision envelope."""
    found, envelope = precision_envelope(scores, hits)
    return float(np.diff(found, prepend=0) @ envelope / labels)


def score(split: Split, detections: Iterable[Detection], actions: Sequence[Action]) -> Score:
    """The split must hold a label of one of `actions`."""
    ids = [action.id for action in actions]
    known = set(ids)
    truth = people(label for label in split.kept if label.action in known)
    reviewed = {label.key for label in split.labels} | split.reviewed
    found: dict[Key, list[Detection]] = defaultdict(list)
    unreviewed = unknown = 0
    for detection in detections:
        if detection.score <= MIN_SCORE or detection.key in split.excluded:
            continue
        if detection.action not in known:
            unknown += 1
        elif detection.key not in reviewed:
            unreviewed += 1
        else:
            found[detection.key].append(detection)
    for listed in found.values():
        listed.sort(key=lambda detection: (-detection.score, detection.action, detection.box))
    classes = _class_scores(truth, found, actions)
    confusion = _confusion(truth, found, ids)
    counts = [row.labels for row in classes]
    true_boxes = people(split.labels)
    return Score(
        mean_ap=float(np.mean([row.ap for row in classes if row.ap is not None])),
        chance=float(np.mean([row.chance for row in classes if row.chance is not None])),
        classes=classes,
        key_frames=len(truth),
        on_true_boxes=bool(found)
        and all(
            any(
                max(abs(a - b) for a, b in zip(box, true, strict=True)) < 1e-3
                for true in true_boxes.get(key, ())
            )
            for key, listed in found.items()
            for box in {detection.box for detection in listed}
        ),
        confusion=confusion,
        accuracy=sum(row[i] for i, row in enumerate(confusion)) / sum(counts),
        majority=max(counts) / sum(counts),
        unreviewed=unreviewed,
        unknown=unknown,
    )


def _class_scores(
    truth: dict[Key, dict[Box, set[int]]], found: dict[Key, list[Detection]], actions: Sequence[Action]
) -> tuple[ClassScore, ...]:
    scores: dict[int, list[float]] = defaultdict(list)
    hits: dict[int, list[bool]] = defaultdict(list)
    for key, listed in found.items():
        taken = set()
        for detection in listed:
            # A detection looks only at the true box that it overlaps most, even when that one is taken.
            candidates = [box for box, done in truth.get(key, {}).items() if detection.action in done]
            best = _best_match(detection.box, candidates)
            scores[detection.action].append(detection.score)
            hits[detection.action].append(best is not None and (best, detection.action) not in taken)
            taken.add((best, detection.action))
    persons = [done for boxes in truth.values() for done in boxes.values()]
    labels = Counter(action for done in persons for action in done)
    return tuple(
        ClassScore(
            action.id,
            action.name,
            count := labels[action.id],
            len(scores[action.id]),
            sum(hits[action.id]),
            average_precision(scores[action.id], hits[action.id], count) if count else None,
            count / len(persons) if count else None,
        )
        for action in actions
    )


def _best_match(box: Box, candidates: Iterable[Box]) -> Box | None:
    best = max(candidates, key=lambda candidate: iou(box, candidate), default=None)
    return best if best and iou(box, best) >= MIN_IOU else None


def _confusion(
    truth: dict[Key, dict[Box, set[int]]], found: dict[Key, list[Detection]], ids: list[int]
) -> tuple[tuple[int, ...], ...]:
    """A person with k labels is given the k best-scored classes of the boxes that match theirs."""
    counts: Counter[tuple[int, int | None]] = Counter()
    for key, boxes in truth.items():
        matches = {box: _best_match(box, boxes) for box in {d.box for d in found.get(key, ())}}
        for box, done in boxes.items():
            ranked = dict.fromkeys(d.action for d in found.get(key, ()) if matches[d.box] == box)
            named = list(ranked)[: len(done)]
            wrong = (action for action in named if action not in done)
            counts.update(
                (action, action if action in named else next(wrong, None)) for action in sorted(done)
            )
    return tuple(tuple(counts[true, named] for named in (*ids, None)) for true in ids)
