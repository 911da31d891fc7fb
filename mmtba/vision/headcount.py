"""Whether a class is in view, from the searches for the teacher, which find everyone else for free."""

from collections.abc import Sequence

import numpy as np
from cv2.typing import MatLike

from mmtba.lesson import Xyxy
from mmtba.lesson.body import Headcount
from mmtba.media.blur import Mask, part
from mmtba.media.picture import Frame
from mmtba.vision.camera import Camera, changes
from mmtba.vision.teacher import Sighting

_FEWEST_STIRRING, _SHARE_STIRRING = 3, 0.4  # a teacher who passes before a slide changes a few of its people
_REPLACED = 0.5  # of what a person's box shows: more is the next slide


class Headcounts:
    def __init__(self) -> None:
        self.taken: list[Headcount] = []
        self._cut_at: float | None = None
        self._last_class: MatLike | None = None

    def cut(self, time: float) -> None:
        """The next count holds from here."""
        self._cut_at = time

    def note(self, frame: Frame, present: Sequence[Sighting], camera: Camera) -> None:
        in_room = [each for each in present if not each.framed]
        size = frame.rgb.shape[1::-1] * 2
        seated = [(each.box / size).round(3).tolist() for each in in_room if each.in_class and not each.merit]
        alive = False
        if seated and camera.thumbnail is not None:
            if self._last_class is not None:
                alive = _stirring(seated, changes(camera.thumbnail, self._last_class).view(np.uint8))
            self._last_class = camera.thumbnail
        time, self._cut_at = frame.time if self._cut_at is None else self._cut_at, None
        self.taken.append(
            Headcount(time=time, view=camera.viewpoint.view, people=len(in_room), seated=seated, alive=alive)
        )


def _stirring(seated: Sequence[Xyxy], changed: Mask) -> bool:
    """They themselves have moved, and not just the teacher beside their photograph."""
    shares = np.array([changed[part(box, changed)].mean() for box in seated])
    stirred = ((shares > 0) & (shares < _REPLACED)).sum()
    return bool(stirred >= max(_FEWEST_STIRRING, _SHARE_STIRRING * len(seated)))
