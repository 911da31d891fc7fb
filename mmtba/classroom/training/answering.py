"""Every kind of model as one thing that answers for a set's file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from mmtba.classroom.boxes import Finder
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.types import Box, Example, Kind
from mmtba.classroom.plugin import Classifier
from mmtba.classroom.plugins import Model
from mmtba.classroom.plugins.trained_model import TrainedModel
from mmtba.classroom.training.label_learner import pictures_of
from mmtba.classroom.training.measuring import Answer, Classes, keys_of
from mmtba.classroom.training.scoring import Show
from mmtba.models.weights import Weights


@dataclass(frozen=True)
class Answerer:
    name: str
    kind: Kind
    classes: Classes
    weights: Sequence[Weights]
    load: Callable[[], Finder | Classifier]
    trained_on: frozenset[str] = frozenset()  # digests of files, where they are known

    def start(self, show: Show) -> Callable[[Example], Answer]:
        for weights in self.weights:
            weights.fetch(partial(show, f"Fetching {weights.source}"))
        if self.kind == "boxes":
            finder = cast(Finder, self.load())
            return lambda example: [
                Box(box.label, box.xyxy, box.score) for box in finder(read_image(example.path)).found
            ]
        classifier = cast(Classifier, self.load())
        return lambda example: classifier(pictures_of(example, self.kind))


def answerer(model: Model, quick: bool = False) -> Answerer:
    classes = keys_of(model.classes)
    if isinstance(model, TrainedModel):  # its accusing classes are measured too, validated or not
        return Answerer(
            model.name,
            model.kind,
            classes,
            model.weights,
            partial(model.load_whole, quick),
            model.trained_on(),
        )
    return Answerer(model.name, model.kind, classes, model.weights, model.load)
