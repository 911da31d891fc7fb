"""The shipped box finder, in the shape of a user's model, so that a lesson treats them alike."""

from dataclasses import dataclass
from typing import Literal

from mmtba.classroom.boxes import Finder, shipped
from mmtba.classroom.plugin import Claim
from mmtba.models.settings import VisionSettings
from mmtba.models.weights import Weights


@dataclass(frozen=True)
class ShippedBoxes:
    vision: VisionSettings
    name: str = shipped.PATH.name
    kind: Literal["boxes"] = "boxes"
    slow: bool = False

    @property
    def digest(self) -> str:
        return shipped.identity(self.vision)

    @property
    def claims(self) -> tuple[Claim, ...]:
        return shipped.claims()

    @property
    def weights(self) -> tuple[Weights, ...]:
        return shipped.weights_needed(self.vision)

    def load(self) -> Finder:
        return shipped.shipped_finder(self.vision)
