"""What the child processes find. It is saved with the stages, and only its counts reach the report."""

from collections.abc import Mapping

from mmtba.classroom.plugin import Score
from mmtba.lesson import Frozen, Pose, Xyxy
from mmtba.lesson.classes import BoxClass
from mmtba.lesson.classroom import Camera

FEWEST_PUPILS = 3  # one or two listeners are no class, and their counts would name them
_LEAST_CONFIDENCE = 0.4


class Figure(Frozen):
    """Someone on their feet. Boxes are in fractions of the picture."""

    box: Xyxy
    pose: Pose | None = None


class Scene(Frozen):
    """One look at the room, on the main recording's clock."""

    time: float
    camera: Camera = "main"
    aspect: float = 16 / 9
    counts: Mapping[BoxClass, int] = {}
    seated: tuple[Xyxy, ...] = ()
    standing: tuple[Figure, ...] = ()  # pupils
    teacher: Figure | None = None
    boards: tuple[Xyxy, ...] = ()
    after: int | None = None  # the question that it was taken for

    @property
    def pupils(self) -> int:
        count = len(self.seated) + len(self.standing)
        return count if count >= FEWEST_PUPILS else 0


class Opinion(Frozen):
    """A user's model on one picture or clip, which stands for the time from `start` to `end`."""

    start: float
    end: float
    camera: Camera
    scores: tuple[Score, ...]


class Together(Frozen):
    """When the whole class was heard."""

    reading: tuple[tuple[float, float], ...] = ()
    clapping: tuple[tuple[float, float], ...] = ()


class Match(Frozen):
    """How two recordings' sounds line up."""

    offset: float  # second s of the other recording is second s + offset of the main one
    confidence: float  # by what share it beats the next best offset

    @property
    def sure(self) -> bool:
        return self.confidence >= _LEAST_CONFIDENCE
