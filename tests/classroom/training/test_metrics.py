from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.classroom.metrics import score_boxes, score_labels


def box(label, seat, score=1.0, width=10, crowd=False):
    return Box(label, (20 * seat, 0, 20 * seat + width, 10), score, crowd)


def image(*boxes, known=("read", "write")):
    return BoxImage(Path("a.jpg"), 200, 10, boxes, frozenset(known))


def test_a_worked_average_precision():
    """Hit, miss, hit on three boxes: precision 1 at 34 of COCO's 101 recalls, and 2/3 at the next 33."""
    found = [box("read", 0, 0.9), box("read", 5, 0.8), box("read", 1, 0.7, width=7.2)]
    scores = score_boxes([image(*(box("read", seat) for seat in range(3)))], [found])
    (row,) = scores.classes
    assert row.ap50 == pytest.approx(56 / 101)
    assert row.ap50_95 == pytest.approx((56 + 34) / 2 / 101)  # the last hit holds up to an IoU of 0.7
    assert (row.precision, row.recall, row.f1) == pytest.approx((2 / 3,) * 3)
    assert score_boxes([image(box("read", 0), box("read", 1))], [found], threshold=0.85).mean.recall == 0.5


def test_a_class_is_neither_right_nor_wrong_where_it_was_not_labelled():
    images = [image(box("read", 0)), image(box("stand", 0), known=["stand"])]
    scores = score_boxes(images, [[box("read", 0, 0.5)], [box("read", 3, 0.9)]])
    assert [(row.name, row.ap50) for row in scores.classes] == [("read", 1), ("stand", 0)]
    assert scores.mean.ap50 == 0.5  # a class that is never predicted still counts


def test_a_crowd_excuses_what_is_found_in_it():
    truth = image(box("read", 0), box("read", 2, width=100, crowd=True))
    (row,) = score_boxes([truth], [[box("read", 3, 0.9), box("read", 4, 0.8), box("read", 0, 0.7)]]).classes
    assert (row.labels, row.predictions, row.ap50) == (1, 1, 1)


def test_confusion_of_boxes():
    truth = image(box("read", 0), box("read", 1), box("write", 2))
    scores = score_boxes([truth], [[box("read", 0), box("write", 1), box("write", 7)]], threshold=0.5)
    assert scores.confusion == ((1, 1, 0), (0, 0, 1), (0, 1, 0))
    assert [row.chance for row in scores.classes] == pytest.approx([2 / 3, 1 / 3])


boxes = st.builds(
    box, st.sampled_from(["read", "write"]), st.integers(0, 3), st.floats(0, 1), st.integers(4, 12)
)


@given(st.lists(boxes, min_size=1, max_size=6), st.lists(boxes, max_size=8))
def test_every_label_and_every_counted_box_is_in_the_confusion_once(true, found):
    scores = score_boxes([image(*true)], [found])
    counted = [b for b in found if b.score >= scores.threshold and b.label in {each.label for each in true}]
    matrix = np.array(scores.confusion)
    assert (matrix[:-1].sum(), matrix[:, :-1].sum()) == (len(true), len(counted))
    assert all(0 <= row.ap50_95 <= row.ap50 + 1e-9 <= 1 + 1e-9 for row in scores.classes)


def test_labels_with_a_missing_answer():
    scores = score_labels("teacher", ["teach"] * 3 + ["guide"], ["teach", None, "guide", "guide"])
    teach, guide = scores.classes
    assert (teach.precision, teach.recall, teach.f1, teach.chance) == pytest.approx((1, 1 / 3, 0.5, 6 / 7))
    assert (guide.precision, guide.recall) == (0.5, 1)
    assert (scores.accuracy, scores.majority, scores.confusion) == (0.5, 0.75, ((1, 1, 1), (0, 1, 0)))
