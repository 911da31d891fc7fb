"""On synthetic patches, in which each class lights a few channels."""

from pathlib import Path

import numpy as np
import pytest

from mmtba.classroom.boxes import BoxClass, fitting
from mmtba.classroom.boxes.describing import PREFIXES
from mmtba.classroom.boxes.finder import PupilFinder
from mmtba.classroom.boxes.head import CLASSES, Head
from mmtba.classroom.boxes.naming import sight_of
from mmtba.classroom.boxes.targets import targets
from mmtba.classroom.boxes.viewing import QUICK, View
from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.models.settings import load_settings

TAUGHT = ("hand-raising", "read", "look up")
NAMES = (*TAUGHT, "bow the head", "stand")
KINDS = [BoxClass(name=name) for name in NAMES]
SEATS = np.array([[x, y, x + 80, y + 100] for y in (200, 400) for x in range(50, 1200, 200)], float)
NOBODY = View(np.empty((0, 4)), np.empty(0), np.empty((0, 64, 384), np.int8), np.array([1280, 720]))


def room(seed, known=TAUGHT):
    random = np.random.default_rng(seed)
    doing = random.integers(len(TAUGHT), size=len(SEATS))
    patches = random.normal(0, 10, (len(SEATS), 64, 384))
    for person, kind in zip(patches, doing, strict=True):
        person[16:48, 20 * kind : 20 * kind + 20] += 40
    # The labellers stop above where the detector does.
    labels = tuple(
        Box(TAUGHT[kind], tuple(seat - [0, 0, 0, 20])) for seat, kind in zip(SEATS, doing, strict=True)
    )
    kept = tuple(box for box in labels if box.label in known)
    view = View(SEATS, np.full(len(SEATS), 0.9), patches.astype(np.int8), np.array([1280, 720]))
    return view, BoxImage(Path("room.jpg"), 1280, 720, kept, frozenset(known))


@pytest.fixture(scope="module")
def arrays():
    views, images = zip(*map(room, range(8)), strict=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fitting, "NETWORKS", 1)
        patch.setattr(fitting, "_FEWEST_STEPS", 120)
        return fitting.fit((view.arrays() for view in views), images, NAMES)


def test_what_torch_learnt_numpy_answers(arrays):
    view, image = room(99)
    sight = sight_of(view, Head.of(arrays, len(NAMES)), KINDS)
    assert {one.xyxy[:2]: one.doing for one in sight.people} == {
        box.xyxy[:2]: box.label for box in image.boxes
    }
    hands = sight.counted(KINDS[0])
    assert np.median([box.xyxy[3] - box.xyxy[1] for box in hands]) == pytest.approx(80, abs=8)
    assert [box.score for box in sight.found] == sorted((box.score for box in sight.found), reverse=True)


def test_a_class_without_labels_is_not_given_but_readers_bow_their_heads(arrays):
    sight = sight_of(room(99)[0], Head.of(arrays, len(NAMES)), KINDS)
    assert "stand" not in {box.label for box in sight.found}
    assert (
        {box.xyxy for box in sight.counted(KINDS[3])}
        == {box.xyxy for box in sight.counted(KINDS[1])}
        != set()
    )


def test_the_quick_view_is_learnt_from_and_answers_a_quick_finder(monkeypatch):
    monkeypatch.setattr(fitting, "NETWORKS", 1)
    monkeypatch.setattr(fitting, "_FEWEST_STEPS", 120)
    view, image = room(0)
    described = NOBODY.arrays() | view.arrays(PREFIXES[QUICK]) | {"surfaces": np.empty((0, 6))}
    finder = PupilFinder(tuple(KINDS), fitting.fit([described], [image], NAMES), load_settings("cpu").vision)
    assert finder.sight_of(described).people == ()
    people = sorted(finder.looking(quick=True).sight_of(described).people, key=lambda one: one.xyxy[1::-1])
    assert [one.doing for one in people] == [box.label for box in image.boxes]


def test_an_empty_room(arrays):
    sight = sight_of(NOBODY, Head.of(arrays, len(NAMES)), KINDS)
    assert sight.people == sight.found == ()


def test_a_part_says_nothing_of_the_classes_that_it_does_not_label():
    view, image = room(0, known=["read"])
    wanted = targets(view, image, NAMES)
    assert wanted.weights[:, CLASSES].sum(0).tolist() == [0, len(SEATS), 0, 0, 0]
    assert wanted.answers[:, CLASSES].sum() == len(image.boxes)


def test_weights_for_other_classes_and_labels_on_nobody_are_refused(arrays):
    with pytest.raises(ValueError, match="shape"):
        Head.of(arrays, 2)
    view, image = room(0)
    astray = BoxImage(image.path, 1280, 720, (Box("read", (0, 0, 30, 30)),), frozenset({"read"}))
    with pytest.raises(ValueError, match="lies on a person"):
        fitting.fit([view.arrays()], [astray], NAMES)
