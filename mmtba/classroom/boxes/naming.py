"""From the head's answers for each person to scored boxes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import busts
from mmtba.classroom.boxes.found import (
    BOW_THE_HEAD,
    HAND_RAISING,
    LOOK_UP,
    READ,
    STAND,
    TEACHER,
    WRITE,
    BoxClass,
    Found,
    Person,
    Sight,
    pixels,
)
from mmtba.classroom.boxes.head import BUST, GROUP, UNTAUGHT, WHOLE, Head, stature
from mmtba.classroom.boxes.viewing import View
from mmtba.vision.people import CROWD, Boxes, apart, inside, overlap
from mmtba.vision.teacher import weighed

Chances = NDArray[np.float64]

_FAINTEST = 0.01
_SAME, _SAME_GROUP = 0.45, 0.35
_DETECTOR_SAY, _CLASS_SAY, _USUAL_SHARE = 0.3, 0.7, 0.15
_LEAST_TOTAL = 0.5  # someone who looks like no class is not made to fit one
_PRESENT, _PLAIN, _CERTAIN = 0.4, 0.6, 0.85
_RISEN = (0.15, 0.5), (0.3, 1)
_RUNNER_UP = 0.1  # a room has one teacher


def sight_of(view: View, head: Head, classes: Sequence[BoxClass], surfaces: Sequence[Found] = ()) -> Sight:
    names = [kind.name for kind in classes]
    found = [box for box in surfaces if box.label in names]
    answers = head(view)
    real = answers.real * view.scores**_DETECTOR_SAY
    if not (kept := apart(answers.busts, real, _SAME)):
        return Sight((), _ranked(found))
    real, boxes, sure = real[kept], view.boxes[kept], view.scores[kept]
    scores = _chances(answers.classes[kept].astype(float), real, names, head.extents) * real[:, None]
    if TEACHER in names:
        # Older pupils look like adults, so a teacher must also rise above them.
        risen = np.interp(stature(view)[kept], *_RISEN)
        looks = answers.classes[kept, names.index(TEACHER)]
        teacher = _teacher(looks * risen * sure, boxes, sure, surfaces, view)
        scores *= 1 - teacher[:, None]
        scores[:, names.index(TEACHER)] = teacher
    bowing = np.isin(names, [BOW_THE_HEAD]) & (head.extents == UNTAUGHT)
    # With no labels for it, a bowed head is that of a reader or a writer.
    scores[:, bowing] = scores[:, np.isin(names, [READ, WRITE])].sum(1, keepdims=True).clip(0, 1)
    for name, extent, column in zip(names, head.extents, scores.T, strict=True):
        if extent == GROUP:
            found += _groups(name, answers.groups[kept], boxes, column)
        else:
            edges = boxes if extent == WHOLE or name == TEACHER else answers.busts[kept]
            found += [Found(name, pixels(box), float(each)) for box, each in zip(edges, column, strict=True)]
    people = tuple(
        Person(pixels(box), float(max(boxed, seen)), doing)
        for box, boxed, seen, doing in zip(boxes, real, sure, _doings(scores, classes, bowing), strict=True)
        if boxed >= _PRESENT or seen >= _CERTAIN or doing
    )
    return Sight(people, _ranked(found))


def _chances(own: Chances, real: Chances, names: list[str], extents: NDArray[np.int64]) -> Chances:
    """A class does things together: a hand by a face is more likely raised when other hands are."""
    votes = real[:, None] ** 2
    others = ((own * votes).sum(0) - own * votes + _USUAL_SHARE) / (votes.sum() - votes + 1)
    swayed = own * np.where(np.isin(names, [TEACHER, STAND]), 1, (others / _USUAL_SHARE) ** _CLASS_SAY)
    chances = swayed / np.maximum(swayed + 1 - own, 1e-12) * (extents != UNTAUGHT)
    if LOOK_UP in names:  # such a set gives each pupil one class, so they compete
        rivals = extents == BUST
        total = np.maximum(chances[:, rivals].sum(1, keepdims=True), _LEAST_TOTAL)
        # A raised hand is labelled as such wherever the head points.
        chances[:, rivals & ~np.isin(names, [HAND_RAISING])] /= total
    return chances


def _doings(scores: Chances, classes: Sequence[BoxClass], last: NDArray[np.bool_]) -> list[str | None]:
    """The likeliest class that counts. LOOK_UP and those of `last` only say that nothing else does."""
    names = np.array([kind.name for kind in classes])
    counts = (scores >= [kind.threshold for kind in classes]) & (scores > 0)
    teaching = names == TEACHER
    counts[np.arange(len(scores)) != (scores * teaching).sum(1).argmax()] &= ~teaching
    ranks = (scores + 2 * teaching + 2 * ~(last | (names == LOOK_UP))) * counts
    return [classes[row.argmax()].name if row.any() else None for row in ranks]


def _teacher(
    chances: Chances, people: Boxes, sure: Chances, surfaces: Sequence[Found], view: View
) -> Chances:
    """By looks, or else by the tracker's rule, which knows rooms with no class or seen from the back."""
    plain = np.flatnonzero(sure > _PLAIN)
    boards = np.array([box.xyxy for box in surfaces if box.score >= _PLAIN]).reshape(-1, 4)
    merits, _, fronting = weighed(people[plain], boards, *view.size.tolist())
    if merits.any() and (len(plain) < CROWD or fronting[merits.argmax()]):
        best = plain[merits.argmax()]
        chances[best] += (1 - chances[best]) * sure[best] * (0.9 if len(plain) < CROWD else 0.4)
    return np.where(np.arange(len(chances)) == chances.argmax(), chances, chances * _RUNNER_UP)


def _groups(name: str, guesses: Boxes, people: Boxes, scores: NDArray[np.float64]) -> list[Found]:
    """Each member guesses the group's edges. It is as likely as its two likeliest members."""
    found = []
    for index in apart(guesses, scores, _SAME_GROUP):
        votes = (overlap(guesses[index], guesses) > _SAME_GROUP) * scores**2
        box = votes @ guesses / max(votes.sum(), 1e-12)
        members = np.sort(scores[inside(busts(people, 1.0), box[None])[:, 0] > 0.6])
        found.append(Found(name, pixels(box), float(min(members[-2:].sum() / 2, scores[index]))))
    return found


def _ranked(found: list[Found]) -> tuple[Found, ...]:
    return tuple(sorted((box for box in found if box.score >= _FAINTEST), key=lambda box: -box.score))
