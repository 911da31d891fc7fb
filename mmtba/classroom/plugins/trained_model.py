"""A model that `mmtba classroom train` wrote."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from mmtba.classroom.boxes import shipped
from mmtba.classroom.datasets.types import Kind
from mmtba.classroom.plugin import Claim, Classifier
from mmtba.classroom.training.cache import Arrays
from mmtba.classroom.training.card import Card, ClassCard, claims_of
from mmtba.classroom.training.head import best_classes, families_of, vector_length
from mmtba.classroom.training.model_file import REMEDY, TRAINED_ON, built_on, read_arrays, read_card
from mmtba.lesson import InputError
from mmtba.lesson.classes import ACCUSING
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.store import file_digest
from mmtba.models import image_encoder
from mmtba.models.devices import core_count
from mmtba.models.settings import Settings, VisionSettings
from mmtba.models.weights import Weights

if TYPE_CHECKING:
    from mmtba.classroom.boxes import Finder


@dataclass(frozen=True)
class TrainedModel:
    path: Path
    digest: str
    card: Card
    vision: VisionSettings
    slow: bool = False

    @property
    def name(self) -> str:
        return shown_file_name(self.path.name)

    @property
    def kind(self) -> Kind:
        return self.card.kind

    @property
    def classes(self) -> tuple[ClassCard, ...]:
        return self.card.classes

    @property
    def claims(self) -> tuple[Claim, ...]:
        return claims_of(self.classes, self.card.data)

    @property
    def weights(self) -> tuple[Weights, ...]:
        return shipped.weights_needed(self.vision) if self.kind == "boxes" else (image_encoder.WEIGHTS,)

    def trained_on(self) -> frozenset[str]:
        return frozenset(row.tobytes().hex() for row in read_arrays(self.path).get(TRAINED_ON, ()))

    def load(self) -> "Finder | Classifier":
        """For a report. It gives no accusing class that is not validated, whatever the caller checks."""
        loaded = self.load_whole(quick=True)
        if self.kind == "boxes":
            return loaded
        withheld = {each.name for each in self.classes if each.name in ACCUSING and each.shortfall}
        return lambda pictures: [
            score for score in cast(Classifier, loaded)(pictures) if score.name not in withheld
        ]

    def load_whole(self, quick: bool) -> "Finder | Classifier":
        arrays = read_arrays(self.path)
        if self.kind == "boxes":
            from mmtba.classroom.boxes.finder import PupilFinder

            try:
                return PupilFinder(
                    tuple(each.box_class() for each in self.classes), arrays, self.vision, quick
                )
            except ValueError as error:
                raise InputError(
                    self.path, f"its weights do not match its classes: {error}", REMEDY
                ) from error
        from mmtba.classroom.training.features import features

        encoder, families = image_encoder.ImageEncoder(core_count()), families_of(self.classes)
        return lambda pictures: best_classes(features(encoder, self.kind, pictures), families, arrays)


def open_trained(path: Path, settings: Settings) -> TrainedModel:
    card = read_card(path)
    model, arrays = TrainedModel(path, file_digest(path), card, settings.vision), read_arrays(path)
    if card.built_on != built_on(model.weights):
        raise InputError(
            path, f"it was fitted on {card.built_on}, not on {built_on(model.weights)}", "Train it again"
        )
    if not (_fits(card, arrays) and all(np.isfinite(array).all() for array in arrays.values())):
        raise InputError(path, "its weights do not match its classes", REMEDY)
    return model


def _fits(card: Card, arrays: Arrays) -> bool:
    if card.kind == "boxes":  # the head's own check needs the runtime, so the shipped head is the pattern
        usual = {name: array for name, array in read_arrays(shipped.PATH).items() if name != TRAINED_ON}
        return all(name in arrays and arrays[name].shape[1:2] == usual[name].shape[1:2] for name in usual)
    rows = vector_length(card.kind) + 1
    return all(
        np.shape(arrays.get(family, ())) == (rows, len(names))
        for family, names in families_of(card.classes).items()
    )
