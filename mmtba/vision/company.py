"""Who else is in the picture besides the teacher, looked up as seldom as is safe."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import cv2
import numpy as np

from mmtba.lesson import Track, Xyxy
from mmtba.media.blur import part
from mmtba.media.picture import Frame, Rgb
from mmtba.vision import clothes
from mmtba.vision.boards import find_boards
from mmtba.vision.camera import changes
from mmtba.vision.people import Boxes, PersonDetector, inside, overlap
from mmtba.vision.teacher import sightings

TeacherBoxes = Mapping[int, Xyxy]  # by the second; a second in which the teacher was not followed has none

_PERHAPS_A_PERSON = 0.4  # lower than for counting: a false alarm only blurs more
_SAME_PERSON = 0.3  # overlap of a detector's box with a pose's
_THUMBNAIL = (96, 54)
_STIRRED, _CHANGED = 0.001, 0.15  # shares of the picture: a head in the back row, and a cut or a pan
_AFTER_CHANGE, _AFTER_STIR, _IN_COMPANY, _IN_STILLNESS = 0.5, 1.0, 2.0, 8.0  # seconds to the next look


@dataclass(frozen=True, eq=False)
class Company:
    """One look. Boxes are in fractions of the picture."""

    time: float
    thumbnail: Rgb
    teacher: Xyxy | None
    stands_out: bool  # the teacher does, by stance or place, from whoever else is there
    others: tuple[Xyxy, ...]
    boards: tuple[Xyxy, ...]
    only_look: clothes.Look | None  # the clothes of a person who is alone


def thumbnail(rgb: Rgb) -> Rgb:
    # Straight to the thumbnail's size, an area average takes four times as long.
    small = cv2.resize(rgb, (4 * _THUMBNAIL[0], 4 * _THUMBNAIL[1]), interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.resize(small, _THUMBNAIL, interpolation=cv2.INTER_AREA), np.uint8)


def look_at(frame: Frame, teacher: Xyxy | None, detect: PersonDetector) -> Company:
    rgb, size = frame.rgb, frame.rgb.shape[1::-1] * 2
    seen = detect.guesses(rgb).sure(_PERHAPS_A_PERSON)
    boards = find_boards(rgb, seen)
    present, found = sightings(rgb, seen.people, boards), None
    if teacher and present:
        likeness = overlap(np.array(teacher) * size, seen.people)
        if likeness.max() > _SAME_PERSON:
            found = present.pop(int(likeness.argmax()))
            present = [each for each in present if not _is_twin(each.box, found.box)]
    alone = [*present, *filter(None, [found])]

    def fractions(box: Boxes) -> Xyxy:
        left, top, right, bottom = (box / size).tolist()
        return left, top, right, bottom

    return Company(
        time=frame.time,
        thumbnail=thumbnail(rgb),
        teacher=fractions(found.box) if found else None,
        stands_out=bool(found and found.merit),
        others=tuple(fractions(each.box) for each in present),
        boards=tuple(map(fractions, boards)),
        only_look=alone[0].look if len(alone) == 1 else None,
    )


def survey(frames: Iterable[Frame], teacher: TeacherBoxes, detect: PersonDetector) -> list[Company]:
    """The first and last of `frames` are looked at, and any in which something but the teacher has moved."""
    looks: list[Company] = []

    def look(frame: Frame) -> None:
        now = look_at(frame, teacher_at(teacher, frame.time), detect)
        if looks and not now.boards:  # a board is easily missed, and has not moved if it looks the same
            changed = changes(now.thumbnail, looks[-1].thumbnail).view(np.uint8)
            stayed = (box for box in looks[-1].boards if changed[part(box, changed)].mean() < 0.3)
            now = replace(now, boards=tuple(stayed))
        looks.append(now)

    passed = None
    for frame in frames:
        passed = None if not looks or _is_due(frame, looks[-1], teacher) else frame
        if not passed:
            look(frame)
    if passed:
        look(passed)
    return _with_teacher_known_by_clothes(looks)


def teacher_boxes(track: Track) -> TeacherBoxes:
    middle_last = sorted((pose for run in track.runs for pose in run), key=lambda p: -abs(p.time % 1 - 0.5))
    return {int(pose.time): pose.box for pose in middle_last}


def teacher_at(boxes: TeacherBoxes, time: float) -> Xyxy | None:
    """Each second's box stands for its middle, and the teacher walks evenly from one to the next."""
    before, share = divmod(time - 0.5, 1)
    first, second = boxes.get(int(before)), boxes.get(int(before) + 1)
    if first is None or second is None or overlap(np.array(first), np.array(second)) == 0:
        return boxes.get(int(time))
    left, top, right, bottom = (a + share * (b - a) for a, b in zip(first, second, strict=True))
    return left, top, right, bottom


def _is_due(frame: Frame, last: Company, teacher: TeacherBoxes) -> bool:
    waited = frame.time - last.time + 1e-3
    if waited < _AFTER_CHANGE:
        return False
    changed = changes(thumbnail(frame.rgb), last.thumbnail).view(np.uint8)
    if changed.mean() > _CHANGED:
        return True
    if last.others:  # all is blurred already
        return waited >= _IN_COMPANY
    for box in filter(None, (last.teacher, teacher_at(teacher, frame.time))):
        changed[part(box, changed, 0.15)] = 0
    return waited >= (_AFTER_STIR if changed.mean() > _STIRRED else _IN_STILLNESS)


def _is_twin(box: Boxes, teacher: Boxes) -> bool:
    """A second box for the teacher, such as one without the legs or an arm: it has the same head."""
    shared = max(inside(box[None], teacher[None]).item(), inside(teacher[None], box[None]).item())
    level = abs(box[1] - teacher[1]) < 0.08 * (teacher[3] - teacher[1])
    return bool(level and shared > 0.85 and overlap(box, teacher) > 0.35)


def _with_teacher_known_by_clothes(looks: list[Company]) -> list[Company]:
    """A teacher who is alone may be lost for a moment, at the edge of the picture for instance."""
    worn = np.array([each.only_look for each in looks if each.teacher and each.only_look is not None])

    def is_teacher(each: Company) -> bool:
        if each.teacher or each.only_look is None or not len(worn):
            return False
        return bool(clothes.likeness(each.only_look, worn).max() > clothes.SAME_CLOTHES)

    return [replace(each, teacher=each.others[0], others=()) if is_teacher(each) else each for each in looks]
