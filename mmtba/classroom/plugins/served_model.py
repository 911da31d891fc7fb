"""A vision-language model on a server that the user named. Opening it sends nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mmtba.classroom.plugin import Claim, Classifier
from mmtba.classroom.training.card import ClassCard, claims_of
from mmtba.lesson.classes import NAMES, Family
from mmtba.lesson.store import contents_digest, digest
from mmtba.models.server_address import checked_address
from mmtba.models.settings import VisionSettings
from mmtba.models.weights import Weights, detector

KEY_VARIABLE = "MMTBA_CLASSROOM_API_KEY"
FAMILIES: tuple[Family, ...] = ("teacher", "students")


@dataclass(frozen=True)
class ServedModel:
    url: str
    model: str | None  # if the address named one
    vision: VisionSettings  # for finding the faces to blur
    kind: Literal["frames"] = "frames"
    slow: bool = True

    @property
    def name(self) -> str:
        """A model is often served under the path of its file, which may name its owner."""
        return f"{Path(self.model or 'vision-language model').name} (server)"

    @property
    def digest(self) -> str:
        return digest(self.url, self.model, contents_digest(Path(__file__).with_name("asking.py")))

    @property
    def classes(self) -> tuple[ClassCard, ...]:
        return tuple(ClassCard(family=family, name=name) for family in FAMILIES for name in NAMES[family])

    @property
    def claims(self) -> tuple[Claim, ...]:
        return claims_of(self.classes, "")

    @property
    def weights(self) -> tuple[Weights, ...]:
        return (detector(self.vision),)

    def load(self) -> Classifier:
        from mmtba.classroom.plugins.asking import Asker
        from mmtba.vision.blurring import Blurrer

        return Asker(self, Blurrer(self.vision).picture)


def open_server(given: str, vision: VisionSettings) -> ServedModel:
    remedy = "Give a model's file, or a server as http://HOST:PORT/v1#MODEL"
    return ServedModel(*checked_address(given, "--classroom-model", KEY_VARIABLE, remedy), vision)
