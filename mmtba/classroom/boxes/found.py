"""What one picture of a classroom shows. Boxes are in that picture's pixels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from pydantic import Field

from mmtba.lesson import Frozen

if TYPE_CHECKING:  # FFmpeg loads only for recordings
    from mmtba.media.picture import Rgb

Pixels = tuple[float, float, float, float]  # left, top, right, bottom

HAND_RAISING, READ, WRITE, DISCUSS = "hand-raising", "read", "write", "discuss"
BOW_THE_HEAD, TURN_THE_HEAD, STAND = "bow the head", "turn the head", "stand"
TEACHER, BLACKBOARD, SCREEN = "teacher", "blackboard", "screen"
LOOK_UP = "look up"  # not one of SCB's: a seated pupil who faces the front and does none of the above


class BoxClass(Frozen):
    """One class that a finder gives, and how far it can be trusted."""

    name: str = Field(min_length=1)
    threshold: float = Field(default=0.5, ge=0, le=1)  # boxes from this score up are counted
    ap50: float | None = Field(default=None, ge=0, le=1)  # on real pictures that it was not trained on
    validated: bool = False  # `ap50` was measured on enough boxes, and is good enough to count by


@dataclass(frozen=True)
class Found:
    label: str
    xyxy: Pixels
    score: float


@dataclass(frozen=True)
class Person:
    xyxy: Pixels  # all that is seen of them
    score: float
    doing: str | None = None  # their likeliest class that reaches its threshold, which may be TEACHER


@dataclass(frozen=True)
class Sight:
    people: tuple[Person, ...] = ()  # everyone once, the teacher included
    found: tuple[Found, ...] = ()  # best first, down to low scores; a person has a box for each likely class

    def counted(self, kind: BoxClass) -> list[Found]:
        return [box for box in self.found if box.label == kind.name and box.score >= kind.threshold]


class Finder(Protocol):
    @property
    def classes(self) -> tuple[BoxClass, ...]: ...

    def __call__(self, rgb: "Rgb") -> Sight: ...


def pixels(xyxy: Iterable[float]) -> Pixels:
    left, top, right, bottom = (round(float(edge), 1) for edge in xyxy)
    return left, top, right, bottom
