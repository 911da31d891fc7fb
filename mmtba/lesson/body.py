"""What the teacher did, second by second."""

from typing import Literal, get_args

from mmtba.lesson.base import Frozen, Text

GestureLabel = Literal["pointing", "beat", "descriptive", "writing", "interacting", "neutral"]
GESTURE_LABELS: tuple[GestureLabel, ...] = get_args(GestureLabel)

Xyxy = tuple[float, float, float, float]  # left, top, right, bottom, as fractions of the displayed picture
Facing = Literal["front", "side", "back"]  # to the camera, which usually stands behind the class


class Place(Frozen):
    """Where the teacher's hips are, in fractions of a view's first picture: pans and zooms are undone."""

    view: int  # one camera's shots; places in different views do not compare
    x: float
    y: float
    estimated: bool = False  # the camera has moved since the view began, or the background cannot show it


class Gesture(Frozen):
    """The label for [second, second + 1). Seconds with no teacher in view have none."""

    second: int
    label: GestureLabel
    confidence: float
    box: Xyxy
    facing: Facing | None = None
    place: Place | None = None
    action: str | None = None  # a class of the user's own model; `label` is then neutral
    corrected: bool = False  # a trainer gave the label


class GestureModelUsed(Frozen):
    """A model that the user named."""

    name: str
    kind: Literal["pose", "slowfast"]
    labels: tuple[GestureLabel, ...]  # those of the six that it can give
    own_classes: tuple[str, ...]


JOINTS = (
    "nose",
    *(
        f"{side}_{part}"
        for part in ("ear", "shoulder", "elbow", "wrist", "finger", "hip")
        for side in ("left", "right")
    ),
)


class Pose(Frozen):
    time: float
    box: Xyxy
    # One (x, y, depth, visibility) for each of JOINTS. Lengths are in picture heights, so both axes have one
    # scale; depth counts from the hips, away from the camera.
    joints: tuple[tuple[float, float, float, float], ...]
    place: Place | None = None
    blocked: float = 0  # the share of the torso that is behind something
    # Whether a raised hand left new marks where it was. None if that spot was not seen before and after.
    marked: bool | None = None
    seated: bool = False  # both knees are in view, and nearly level with the hips


class Boards(Frozen):
    """The boards and screens in the picture, from `time` until the next entry."""

    time: float
    boxes: tuple[Xyxy, ...]


class Headcount(Frozen):
    """Who was in the room at one search for the teacher. It holds until the next entry."""

    time: float
    view: int = 0  # as in Place
    people: int  # the teacher included, and nobody on a screen
    seated: tuple[Xyxy, ...] = ()  # those who do not stand out, if there are enough for a class
    alive: bool = False  # the same view had a class before, and it has moved since: this is no photograph


class Track(Frozen):
    """The teacher's poses: a run for each stretch followed without a cut or a loss."""

    runs: tuple[tuple[Pose, ...], ...]
    aspect: float = 16 / 9  # the picture's width over its height
    boards: tuple[Boards, ...] = ()
    headcounts: tuple[Headcount, ...] = ()
    # From and to: lost in the middle of the picture and found again in that view, so wholly behind something.
    hidden: tuple[tuple[float, float], ...] = ()
    warnings: tuple[Text, ...] = ()


class TeacherPoint(Frozen):
    """The user's word on who the teacher is: the person at this point, in fractions of the picture."""

    time: float
    x: float
    y: float
