"""A model's answers against the labels: as the papers' figures, and as the figures of its card."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import cast

from mmtba.classroom.datasets.types import Box, BoxImage, Example, Labelled, labels_of
from mmtba.classroom.metrics import Scores, score_boxes, score_labels
from mmtba.classroom.plugin import Score
from mmtba.classroom.training.card import LEAST_EXAMPLES, ClassCard, HeldOut
from mmtba.classroom.training.splitting import Division
from mmtba.lesson.classes import Family

Answer = Sequence[Box] | Sequence[Score]  # for one example
Classes = Sequence[tuple[Family, str]]

_FIGURES = ("precision", "recall", "f1", "chance", "ap50", "ap50_95")


def measure(
    examples: Sequence[Example], answers: Sequence[Answer], classes: Classes, threshold: float | None = None
) -> tuple[Scores, ...]:
    """For each family that both the model and the labels have.

    Boxes of a class that the model lacks are left out. A picture or clip of such a class counts as wrong.
    """
    labelled = {label for example in examples for label in labels_of(example)}
    if examples and isinstance(examples[0], BoxImage):
        names = {name for family, name in classes if (family, name) in labelled}
        images, found = cast(Sequence[BoxImage], examples), cast(Sequence[Sequence[Box]], answers)
        return (score_boxes(images, found, names, threshold),) if names else ()
    pairs: dict[Family, list[tuple[str, str | None]]] = {family: [] for family, _ in classes}
    for example, scores in zip(
        cast(Sequence[Labelled], examples), cast(Sequence[Sequence[Score]], answers), strict=True
    ):
        best = max((s for s in scores if s.family == example.family), key=lambda s: s.score, default=None)
        pairs.get(example.family, []).append((example.label, best.name if best else None))
    return tuple(
        score_labels(family, [true for true, _ in listed], [named for _, named in listed])
        for family, listed in pairs.items()
        if listed
    )


def with_figures(
    classes: Sequence[ClassCard],
    examples: Sequence[Example],
    answers: Mapping[int, Answer],
    division: Division,
) -> tuple[ClassCard, ...]:
    """From the held-out examples whose scene is not in training. `answers` are by index into `examples`."""
    unseen = [index for index in division.unseen if index in answers]
    shown, answered = [examples[index] for index in unseen], [answers[index] for index in unseen]
    scenes = defaultdict(list)  # of each file that has the class
    for index in unseen:
        for label in set(labels_of(examples[index])):
            scenes[label].append(division.unseen[index])
    # Boxes are measured a class at a time, since each gets the threshold of its own best F1.
    keys = keys_of(classes)
    turns = [[key] for key in keys] if classes[0].family == "box" else [keys]
    changes: dict[tuple[Family, str], dict[str, object]] = {key: {"held_out": None} for key in keys}
    for scores in (scores for turn in turns for scores in measure(shown, answered, turn)):
        for row in scores.classes:
            if row.labels and (key := (scores.family, row.name)) in changes:
                figures = {name: getattr(row, name) for name in _FIGURES}
                changes[key]["held_out"] = HeldOut(
                    examples=row.labels, scenes=len(set(scenes[key])), files=len(scenes[key]), **figures
                )
                if scores.threshold and row.f1 and row.labels >= LEAST_EXAMPLES:
                    changes[key]["threshold"] = scores.threshold
    return tuple(each.model_copy(update=changes[key]) for each, key in zip(classes, keys, strict=True))


def keys_of(classes: Sequence[ClassCard]) -> Classes:
    return [(each.family, each.name) for each in classes]
