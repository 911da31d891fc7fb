"""Learning one class for a whole picture, or for a clip."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

import numpy as np

from mmtba.classroom.datasets.clips import read_clip
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.names import in_order
from mmtba.classroom.datasets.types import Example, Kind, Labelled
from mmtba.classroom.plugin import Score
from mmtba.classroom.training.cache import Arrays
from mmtba.classroom.training.card import ClassCard
from mmtba.classroom.training.features import features
from mmtba.classroom.training.head import MOTION, best_classes, families_of, fit_head
from mmtba.lesson.store import contents_digest
from mmtba.media.picture import Rgb
from mmtba.models.child import Progress
from mmtba.models.devices import core_count
from mmtba.models.image_encoder import WEIGHTS, ImageEncoder

_FEATURES = Path(__file__).with_name("features.py")


def pictures_of(example: Example, kind: Kind) -> list[Rgb]:
    return read_clip(example.path) if kind == "clips" else [read_image(example.path)]


class LabelLearner:
    weights = (WEIGHTS,)

    def __init__(self, kind: Kind) -> None:
        self._kind = kind

    @cached_property
    def _encoder(self) -> ImageEncoder:
        return ImageEncoder(core_count())

    def chosen(self, examples: Sequence[Example], indices: Sequence[int], training: bool) -> Sequence[int]:
        return indices

    def key(self, training: bool) -> object:
        return self._kind, contents_digest(_FEATURES)

    def describe(self, example: Example, training: bool) -> Arrays:
        return {"vector": features(self._encoder, self._kind, pictures_of(example, self._kind))}

    def classes(self, examples: Sequence[Example]) -> list[ClassCard]:
        """A family with one class has nothing to tell apart."""
        counts = Counter((each.family, each.label) for each in cast(Sequence[Labelled], examples))
        return [
            ClassCard(family=family, name=name, trained_on=counts[family, name])
            for family in dict.fromkeys(family for family, _ in counts)
            if len(names := {name for own, name in counts if own == family}) > 1
            for name in in_order(family, names)
        ]

    def fit(
        self,
        classes: Sequence[ClassCard],
        examples: Sequence[Example],
        described: Iterable[Arrays],
        scenes: Sequence[int],
        progress: Progress,
    ) -> Arrays:
        heads: Arrays = {}
        labelled, vectors = (
            cast(Sequence[Labelled], examples),
            np.array([each["vector"] for each in described]),
        )
        for family, names in families_of(classes).items():
            rows = [row for row, each in enumerate(labelled) if each.family == family]
            labels = np.array([names.index(labelled[row].label) for row in rows])
            heads[family] = fit_head(
                vectors[rows], labels, np.array(scenes)[rows], MOTION * (self._kind == "clips")
            )
            progress(len(heads) / len(families_of(classes)))
        return heads

    def answers(
        self, classes: Sequence[ClassCard], arrays: Arrays, described: Iterable[Arrays]
    ) -> list[Sequence[Score]]:
        families = families_of(classes)
        return [best_classes(each["vector"], families, arrays) for each in described]
