"""The head that comes with mmtba. Importing this loads no runtime."""

from pathlib import Path
from typing import TYPE_CHECKING

from mmtba.classroom.plugin import Claim
from mmtba.classroom.training.card import claims_of
from mmtba.classroom.training.model_file import read_arrays, read_card
from mmtba.lesson.store import digest, file_digest
from mmtba.models import image_encoder, weights
from mmtba.models.settings import VisionSettings

if TYPE_CHECKING:
    from mmtba.classroom.boxes.finder import PupilFinder

PATH = Path(__file__).with_name("pupils.safetensors")


def weights_needed(vision: VisionSettings) -> tuple[weights.Weights, ...]:
    return weights.detector(vision), image_encoder.WEIGHTS


def identity(vision: VisionSettings) -> str:
    return digest(file_digest(PATH), [each.identity for each in weights_needed(vision)])


def claims() -> tuple[Claim, ...]:
    card = read_card(PATH)
    return claims_of(card.classes, card.data)


def shipped_finder(vision: VisionSettings, quick: bool = True) -> "PupilFinder":
    from mmtba.classroom.boxes.finder import PupilFinder

    classes = tuple(each.box_class() for each in read_card(PATH).classes)
    return PupilFinder(classes, read_arrays(PATH), vision, quick)
