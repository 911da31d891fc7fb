"""Finds the moments at which writing may have appeared, at almost no cost."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.lesson import Glimpse, Xyxy
from mmtba.media.picture import Frame

_COLUMNS, _ROWS, _CELL = 32, 18, 16  # cells are pixels square
_EVERY_SECONDS = 1.0
_STILL_LOOKS = 3
STILL_SECONDS = (_STILL_LOOKS - 1) * _EVERY_SECONDS - 0.1  # new writing is in view so long before a glimpse
_GREY_STEP = 20  # more than noise and compression, less than chalk
_PIXELS_IN_CELL = 0.03
_LEAST_CHANGE = 5  # cells: a short word
_LEAST_STILL = 0.5  # of the picture; less means that the camera is moving
_ARMS = 0.03  # round the teacher's box
_PATIENCE_SECONDS = 30  # a hand-held camera is never still
_SECONDS_PER_READING, _FREE_READINGS = 20, 4

Cells = NDArray[np.bool_]
Detail = NDArray[np.int16]


class ChangeWatcher:
    """An Observer. It remembers what is behind the teacher, so walking past the board changes nothing."""

    def __init__(self) -> None:
        self.glimpses: list[Glimpse] = []
        self._recent: deque[Detail] = deque(maxlen=_STILL_LOOKS)
        self._known: Detail = np.zeros((_ROWS * _CELL, _COLUMNS * _CELL), np.int16)
        self._next_look = self._last_steady = 0.0

    def see(self, frame: Frame, teacher: Xyxy | None) -> None:
        if frame.time < self._next_look:
            return
        self._next_look = frame.time + _EVERY_SECONDS - 0.01
        detail = _detail(frame)
        self._recent.append(detail)
        if len(self._recent) < _STILL_LOOKS:
            return
        clear = _clear_of(teacher)
        still = clear & ~np.any([_differs(detail, earlier) for earlier in list(self._recent)[:-1]], axis=0)
        if still.sum() < _LEAST_STILL * clear.sum():
            if frame.time - self._last_steady < _PATIENCE_SECONDS:
                return
            still = clear
        self._last_steady = frame.time
        changed = still & _differs(detail, self._known)
        if changed.sum() >= _LEAST_CHANGE:
            np.copyto(self._known, detail, where=still.repeat(_CELL, 0).repeat(_CELL, 1))
            self.glimpses.append(Glimpse(time=frame.time, changed=round(float(changed.mean()), 4)))


def worth_reading(glimpses: Sequence[Glimpse], duration: float) -> tuple[Glimpse, ...]:
    """At most three a minute. One that the next soon follows gives way, and that one inherits its change."""
    times, changes = (np.array([getattr(each, name) for each in glimpses]) for name in ("time", "changed"))
    while len(times) > _FREE_READINGS + int(duration / _SECONDS_PER_READING):
        least = int(np.argmin(np.diff(times) * np.sqrt(changes[:-1])))
        changes[least + 1] = changes[least : least + 2].max()
        times, changes = np.delete(times, least), np.delete(changes, least)
    return tuple(Glimpse(time=time, changed=changed) for time, changed in zip(times, changes, strict=True))


def _detail(frame: Frame) -> Detail:
    """Strokes without the light on them, which exposure and shadows keep changing."""
    size = _COLUMNS * _CELL, _ROWS * _CELL
    grey = cv2.resize(cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
    return grey.astype(np.int16) - cv2.blur(grey, (7, 7)).astype(np.int16)


def _differs(one: Detail, other: Detail) -> Cells:
    pixels = (np.abs(one - other) > _GREY_STEP).astype(np.float32)
    return cv2.resize(pixels, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA) > _PIXELS_IN_CELL


def _clear_of(teacher: Xyxy | None) -> Cells:
    clear = np.ones((_ROWS, _COLUMNS), bool)
    if teacher:
        left, top = np.maximum(0, np.floor((np.array(teacher[:2]) - _ARMS) * (_COLUMNS, _ROWS))).astype(int)
        right, bottom = np.ceil((np.array(teacher[2:]) + _ARMS) * (_COLUMNS, _ROWS)).astype(int)
        clear[top:bottom, left:right] = False
    return clear
