"""Tells a cut from a pan, knows a camera's view again, and undoes its pans and zooms."""

from dataclasses import dataclass

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from mmtba.lesson.body import Place
from mmtba.media.picture import Rgb

Transform = NDArray[np.float64]  # 3x3, between fractions of two pictures

_SIDE = 320
_THUMBNAIL = (64, 36)
_CHANGED_LEVEL = 24
_CUT_SHARE, _QUIET_CUT_SHARE = 0.45, 0.15  # of the thumbnail's pixels
_SAME_VIEW_SHARE, _STIRRED_SHARE = 0.25, 0.01
_FEWEST_CORNERS = 8
_MOVED = 0.02  # of the picture
_VIEWS_REMEMBERED = 30


@dataclass(frozen=True)
class Viewpoint:
    """The camera at one frame."""

    view: int
    to_view: Transform  # from this picture to the view's first
    unsure: bool  # the background has too little detail to show a pan

    def same_as(self, other: "Viewpoint", within: float) -> bool:
        return self.view == other.view and bool(np.abs(self.to_view - other.to_view).max() <= within)

    def place(self, x: float, y: float) -> Place:
        steady_x, steady_y, _ = self.to_view @ (x, y, 1)
        moved = np.abs(self.to_view - np.eye(3)).max() > _MOVED
        return Place(
            view=self.view, x=round(steady_x, 3), y=round(steady_y, 3), estimated=bool(moved or self.unsure)
        )


UNMOVED = Viewpoint(0, np.eye(3), True)


@dataclass(frozen=True)
class _Key:
    """The picture that later ones are measured against, so that small errors do not add up."""

    grey: MatLike
    thumbnail: MatLike
    corners: MatLike | None
    to_view: Transform


class Camera:
    def __init__(self) -> None:
        self.thumbnail: MatLike | None = None
        self.viewpoint = UNMOVED
        self._key: _Key | None = None
        self._left: dict[int, tuple[MatLike, Transform]] = {}  # how each view looked when it was last seen
        self._views = 0

    def see(self, rgb: Rgb, person: NDArray[np.float64] | None) -> bool:
        """Whether a cut came before this picture. `person`, in fractions, is no part of the background."""
        scale = _SIDE / max(rgb.shape[:2])
        size = max(16, round(rgb.shape[1] * scale)), max(16, round(rgb.shape[0] * scale))
        small = cv2.resize(rgb, size, interpolation=cv2.INTER_LINEAR)
        before, thumbnail = self.thumbnail, cv2.resize(small, _THUMBNAIL, interpolation=cv2.INTER_AREA)
        self.thumbnail, key = thumbnail, self._key
        grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
        if before is None or key is None or key.grey.shape != grey.shape:
            self._enter_view(before, thumbnail, grey)
            return True
        if (changes(thumbnail, key.thumbnail) & _outside(person, _THUMBNAIL)).mean() < _STIRRED_SHARE:
            self.viewpoint = Viewpoint(self.viewpoint.view, key.to_view, key.corners is None)
            return False
        back, kept = _motion(key, grey)
        if back is None and _is_cut(changes(thumbnail, before)):
            self._enter_view(before, thumbnail, grey)
            return True
        to_view = self.viewpoint.to_view if back is None else key.to_view @ back
        self.viewpoint = Viewpoint(self.viewpoint.view, to_view, key.corners is None)
        if back is None or kept < 0.7 or np.abs(back - np.eye(3)).max() > 2 * _MOVED:
            self._key = _Key(grey, thumbnail, _corners(grey, person), to_view)
        return False

    def _enter_view(self, before: MatLike | None, thumbnail: MatLike, grey: MatLike) -> None:
        alike = {view: changes(thumbnail, last).mean() for view, (last, _) in self._left.items()}
        if before is not None:
            self._left[self.viewpoint.view] = before, self.viewpoint.to_view
        view = min(alike, key=alike.__getitem__, default=None)
        if view is not None and alike[view] < _SAME_VIEW_SHARE:
            to_view = self._left.pop(view)[1]
        else:
            view, to_view, self._views = self._views, np.eye(3), self._views + 1
        if len(self._left) > _VIEWS_REMEMBERED:
            del self._left[next(iter(self._left))]
        self._key = _Key(grey, thumbnail, _corners(grey, None), to_view)
        self.viewpoint = Viewpoint(view, to_view, self._key.corners is None)


def changes(thumbnail: MatLike, before: MatLike) -> NDArray[np.bool_]:
    red, green, blue = cv2.split(cv2.absdiff(thumbnail, before))
    return np.asarray(cv2.max(cv2.max(red, green), blue)) > _CHANGED_LEVEL


def _is_cut(changed: NDArray[np.bool_]) -> bool:
    """Another angle on the same room changes less of the picture, but unlike a new slide, all over it."""
    parts = changed.reshape(4, 9, 4, 16).mean((1, 3))
    return bool(changed.mean() > (_QUIET_CUT_SHARE if (parts > 0.1).sum() >= 12 else _CUT_SHARE))


def _outside(person: NDArray[np.float64] | None, size: tuple[int, int]) -> NDArray[np.bool_]:
    mask = np.ones(size[::-1], bool)
    if person is not None:
        left, top, right, bottom = (
            (person + np.array([-0.04, -0.04, 0.04, 0.04])).clip(0) * (size * 2)
        ).astype(int)
        mask[top : bottom + 1, left : right + 1] = False
    return mask


def _corners(grey: MatLike, person: NDArray[np.float64] | None) -> MatLike | None:
    """Far apart, so that the text on a slide cannot outvote the room."""
    mask = _outside(person, (grey.shape[1], grey.shape[0])).view(np.uint8)
    corners = cv2.goodFeaturesToTrack(grey, 40, 0.01, 22, mask=mask)
    return corners if corners is not None and len(corners) >= _FEWEST_CORNERS else None


def _motion(key: _Key, grey: MatLike) -> tuple[Transform | None, float]:
    """From this picture back to the key, in fractions, and the share of corners that agree."""
    if key.corners is None:
        return None, 0
    moved, status, error = cv2.calcOpticalFlowPyrLK(
        key.grey, grey, key.corners, key.corners.copy(), winSize=(11, 11), maxLevel=3
    )
    found = (status.ravel() == 1) & (error.ravel() < 15)
    if found.sum() < _FEWEST_CORNERS:
        return None, 0
    back, agree = cv2.estimateAffinePartial2D(
        moved[found], key.corners[found], ransacReprojThreshold=0.8, maxIters=100
    )
    if back is None or agree.sum() < max(_FEWEST_CORNERS, 0.3 * len(found)):
        return None, 0
    pixels = np.diag([grey.shape[1], grey.shape[0], 1.0])
    transform = np.linalg.inv(pixels) @ np.vstack([back, [0, 0, 1]]) @ pixels
    still = np.abs(transform - np.eye(3)).max() < 0.002
    return np.eye(3) if still else transform, float(agree.sum() / len(found))
