"""The finder that `detect` and a lesson's report use, with the shipped head or one that a user trained."""

from copy import copy
from typing import Any

from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import Crowd
from mmtba.classroom.boxes.describing import PREFIXES, surfaces_in
from mmtba.classroom.boxes.found import BoxClass, Sight
from mmtba.classroom.boxes.head import Head
from mmtba.classroom.boxes.naming import sight_of
from mmtba.classroom.boxes.surfaces import find_surfaces
from mmtba.classroom.boxes.viewing import QUICK, THOROUGH, View, open_eyes
from mmtba.media.picture import Rgb
from mmtba.models.settings import VisionSettings


class PupilFinder:
    """Its networks are loaded at the first picture, and are shared by every finder in the process."""

    def __init__(
        self,
        classes: tuple[BoxClass, ...],
        arrays: dict[str, NDArray[Any]],
        vision: VisionSettings,
        quick: bool = False,
    ) -> None:
        self.classes, self._head = classes, Head.of(arrays, len(classes))
        self._vision, self._effort = vision, QUICK if quick else THOROUGH

    def looking(self, quick: bool) -> "PupilFinder":
        other = copy(self)
        other._effort = QUICK if quick else THOROUGH
        return other

    def crowd(self, rgb: Rgb) -> Crowd:
        return open_eyes(self._vision).crowd(rgb, self._effort)

    def __call__(self, rgb: Rgb, crowd: Crowd | None = None) -> Sight:
        """A crowd found a moment earlier, from the same camera, halves the work."""
        crowd = crowd or self.crowd(rgb)
        view = open_eyes(self._vision).view(rgb, crowd.boxes, crowd.scores, self._effort.grid)
        return sight_of(view, self._head, self.classes, find_surfaces(rgb, crowd.glance))

    def sight_of(self, described: dict[str, NDArray[Any]]) -> Sight:
        view = View.of(described, PREFIXES[self._effort])
        return sight_of(view, self._head, self.classes, surfaces_in(described))
