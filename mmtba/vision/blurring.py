"""Hides the pupils in pictures and films that leave the report's folder.

No detector finds every pupil. So once anyone but the teacher is in view, the whole picture is blurred, and
only what is known to hold no pupil shows through: the teacher's own figure, and the boards.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property
from itertools import chain, islice, takewhile
from pathlib import Path

import cv2
import numpy as np

from mmtba.lesson import JOINTS, Media, Pose, Xyxy
from mmtba.media.blur import Mask, blurred, head_in, paint_head, part, trunk_and_arms
from mmtba.media.picture import Frame, Rgb, read_frames
from mmtba.models import weights
from mmtba.models.child import Progress
from mmtba.models.settings import VisionSettings
from mmtba.vision.camera import UNMOVED, changes
from mmtba.vision.company import Company, TeacherBoxes, look_at, survey, teacher_at, teacher_boxes, thumbnail
from mmtba.vision.people import CROWD, PersonDetector, overlap
from mmtba.vision.pose import Body, PoseEstimator, belongs
from mmtba.vision.tracking import follow_teacher

_SURVEY_RATE = 4
_HOLD_SECONDS = 10  # someone found once may have been missed before and after
_POSE_SECONDS, _SEARCH_SECONDS = 0.1, 0.5
_AGREED = 0.5  # overlap
_FACE = 0.75  # of the disc that would hide a head: one to show it must take in no neighbour


class Blurrer:
    """Raises StageError if its models cannot be had, so that nothing is written unblurred."""

    def __init__(self, settings: VisionSettings) -> None:
        self._detect = PersonDetector(weights.detector(settings).fetch(), settings.detector_size)
        self._settings = settings

    @cached_property
    def _estimate(self) -> PoseEstimator:
        return PoseEstimator(weights.pose(self._settings).fetch())

    def picture(self, rgb: Rgb, teacher: Xyxy | None = None) -> Rgb:
        """`teacher` is the box of the person being followed. Without it everyone is blurred."""
        frame = Frame(0, rgb)
        look = look_at(frame, teacher, self._detect)
        if look.teacher and not look.others:
            return rgb
        pose = _Follower(lambda: self._estimate).pose(frame, look.teacher)
        return _veiled(rgb, [look], [look], pose)

    def teacher_in(self, path: Path, media: Media, known: TeacherBoxes, progress: Progress) -> TeacherBoxes:
        """For a recording that may be another camera's than `known` came from: both must agree."""
        weights.pose(self._settings).fetch()
        found = teacher_boxes(follow_teacher(path, media, self._settings, progress))
        return {
            second: box
            for second, box in found.items()
            if not known or (second in known and overlap(np.array(box), np.array(known[second])) > _AGREED)
        }

    def film(
        self, path: Path, media: Media, teacher: TeacherBoxes, start: float, end: float
    ) -> Callable[[Frame], Rgb]:
        """Looks through that stretch, and gives what blurs its frames, taken in order."""
        with closing(read_frames(path, media, _SURVEY_RATE, start)) as frames:
            stretch = chain(islice(frames, 1), takewhile(lambda frame: frame.time < end + 1, frames))
            looks = survey(stretch, teacher, self._detect)
        times, follower = [look.time for look in looks], _Follower(lambda: self._estimate)

        def hide(frame: Frame) -> Rgb:
            after = bisect_left(times, frame.time)
            first = min(bisect_left(times, frame.time - _HOLD_SECONDS), max(after - 1, 0))
            about = looks[first : max(bisect_right(times, frame.time + _HOLD_SECONDS), after + 1)]
            if not any(look.others for look in about):
                return frame.rgb
            pose = follower.pose(frame, teacher_at(teacher, frame.time))
            return _veiled(frame.rgb, looks[max(after - 1, 0) : after + 1], about, pose)

        return hide


class _Follower:
    """The teacher's pose inside a known box, a few times a second."""

    def __init__(self, estimator: Callable[[], PoseEstimator]) -> None:
        self._estimator = estimator
        self._body: Body | None = None
        self._tried = -np.inf

    def pose(self, frame: Frame, teacher: Xyxy | None) -> Pose | None:
        if teacher is None:
            self._body = None
        elif frame.time - self._tried >= (_POSE_SECONDS if self._body else _SEARCH_SECONDS):
            box, estimate = np.array(teacher) * (frame.rgb.shape[1::-1] * 2), self._estimator()
            body = estimate(frame, self._body.next_crop) if self._body else None
            self._body = body if body and belongs(body, box) else estimate.find(frame, box)
            self._tried = frame.time
        return self._body.as_pose(UNMOVED) if self._body else None


def _veiled(rgb: Rgb, nearest: Sequence[Company], about: Sequence[Company], pose: Pose | None) -> Rgb:
    """`nearest` are the looks just before and after the picture, and `about` all that are near in time."""
    shown, hidden = _boards(rgb, nearest), [box for look in about for box in look.others]
    trusted = any(look.stands_out for look in about)  # whoever never does may well be a pupil
    if pose and trusted:
        shown |= trunk_and_arms([pose], rgb)
        if _is_head_clear(pose, about):
            paint_head(shown, [pose], (1,), _FACE)
        else:
            paint_head(shown, [pose], (0,))
    elif not trusted:
        hidden += [look.teacher for look in about if look.teacher]
    for look in nearest:
        for box in look.others:
            shown[head_in(box, shown)] = 0
    picture = blurred(rgb, hidden)
    cv2.copyTo(np.ascontiguousarray(rgb), shown, picture)
    return picture


def _is_head_clear(pose: Pose, looks: Sequence[Company]) -> bool:
    """Above the class or before a board. Among the pupils, it may be a pupil's or have one beside it."""
    if all(len(look.others) + 1 < CROWD for look in looks):
        return True
    x, nose = (pose.box[0] + pose.box[2]) / 2, pose.joints[JOINTS.index("nose")][1]
    at_board = any(b[0] <= x <= b[2] and b[1] <= nose <= b[3] for look in looks for b in look.boards)
    return at_board or all(nose < box[1] for look in looks for box in look.others)


def _boards(rgb: Rgb, looks: Sequence[Company]) -> Mask:
    """The parts that look as they did when nobody stood before them. Whoever walks in is a change."""
    if not any(look.boards for look in looks):
        return np.zeros(rgb.shape[:2], np.uint8)
    now = thumbnail(rgb)
    clear = np.zeros(now.shape[:2], np.uint8)
    for look in looks:
        boards = np.zeros_like(clear)
        for box in look.boards:
            boards[part(box, boards)] = 1
        for box in look.others if look.stands_out else filter(None, (*look.others, look.teacher)):
            boards[part(box, boards, 0.1)] = boards[head_in(box, boards)] = 0
        changed = cv2.dilate(changes(now, look.thumbnail).view(np.uint8), np.ones((3, 3), np.uint8))
        clear |= boards > changed
    return np.asarray(cv2.resize(clear, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT), np.uint8)
