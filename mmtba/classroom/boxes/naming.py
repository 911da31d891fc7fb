"""From the head's answers for each person to scored boxes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.crowd import apart, busts, inside
from mmtba.classroom.boxes.found import (
    BOW_THE_HEAD,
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
from mmtba.classroom.boxes.head import GROUP, UNTAUGHT, WHOLE, Head
from mmtba.classroom.boxes.viewing import View
from mmtba.vision.people import CROWD, Boxes, overlap
from mmtba.vision.teacher import weighed

_FAINTEST = 0.01
_SAME, _SAME_GROUP = 0.45, 0.35
_DETECTOR_SAY, _CLASS_SAY, _USUAL_SHARE = 0.3, 0.7, 0.15
_PRESENT, _PLAIN, _CERTAIN = 0.4, 0.6, 0.85
_RUNNER_UP = 0.3  # a room has one teacher


def sight_of(view: View, head: Head, classes: Sequence[BoxClass], surfaces: Sequence[Found] = ()) -> Sight:
    names = [kind.name for kind in classes]
    found = [box for box in surfaces if box.label in names]
    if not len(view.boxes):
        return Sight((), _ranked(found))
    answers = head(view)
    real = answers.real * view.scores**_DETECTOR_SAY
    kept = apart(answers.busts, real, _SAME)
    real, boxes, chances = real[kept], view.boxes[kept], answers.classes[kept]
    alone = np.isin(names, [TEACHER, STAND])
    scores = (
        np.where(alone, chances, _among_others(chances, real)) * real[:, None] * (head.extents != UNTAUGHT)
    )
    if TEACHER in names and kept:
        teacher = _teacher(chances[:, names.index(TEACHER)], boxes, view.scores[kept], surfaces, view)
        scores *= 1 - teacher[:, None]
        scores[:, names.index(TEACHER)] = teacher
    reached = scores * (scores >= [kind.threshold for kind in classes])
    if BOW_THE_HEAD in names and head.extents[bowing := names.index(BOW_THE_HEAD)] == UNTAUGHT:
        # Readers and writers have their heads bowed. It is what they are doing only if neither is plain.
        scores[:, bowing] = scores[:, np.isin(names, [READ, WRITE])].sum(1).clip(0, 1)
        reached[:, bowing] = (scores[:, bowing] >= classes[bowing].threshold) & ~reached.any(1)
    for name, extent, column in zip(names, head.extents, scores.T, strict=True):
        if extent == GROUP:
            found += _groups(name, answers.groups[kept], boxes, column)
        else:
            edges = boxes if extent == WHOLE or name == TEACHER else answers.busts[kept]
            found += [
                Found(name, pixels(box), float(score)) for box, score in zip(edges, column, strict=True)
            ]
    people = tuple(
        Person(pixels(box), float(max(score, sure)), names[row.argmax()] if row.any() else None)
        for box, score, sure, row in zip(boxes, real, view.scores[kept], reached, strict=True)
        if score >= _PRESENT or sure >= _CERTAIN or row.any()
    )
    return Sight(people, _ranked(found))


def _among_others(chances: NDArray[np.float32], real: NDArray[np.float64]) -> NDArray[np.float64]:
    """A class does things together. A hand by a face is more likely raised when other hands are."""
    votes = real[:, None] ** 2
    others = ((chances * votes).sum(0) - chances * votes + _USUAL_SHARE) / (votes.sum() - votes + 1)
    swayed = chances * (others / _USUAL_SHARE) ** _CLASS_SAY
    return swayed / (swayed + 1 - chances)


def _ranked(found: list[Found]) -> tuple[Found, ...]:
    return tuple(sorted((box for box in found if box.score >= _FAINTEST), key=lambda box: -box.score))


def _teacher(
    looks: NDArray[np.float32],
    people: Boxes,
    sure: NDArray[np.float64],
    surfaces: Sequence[Found],
    view: View,
) -> NDArray[np.float64]:
    """By their looks, or else by the tracker's rule, which knows rooms with no class or seen from the back."""
    chances, plain = looks * sure, np.flatnonzero(sure > _PLAIN)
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
