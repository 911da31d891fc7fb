import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.presence import class_spans, why_no_class
from mmtba.classroom.sampling import EVERY_SECONDS, after_questions, glances, regular
from mmtba.classroom.states.edunet import window_spans
from mmtba.classroom.states.seconds import without
from mmtba.lesson import Track
from mmtba.lesson.body import Headcount
from mmtba.media.blur import part
from mmtba.media.picture import Frame
from mmtba.vision.camera import Camera
from mmtba.vision.headcount import Headcounts
from mmtba.vision.teacher import Sighting
from tests.classroom.rooms import SEATS, talk, track

TIMES = st.floats(0, 600).map(lambda time: round(time, 2))
SPANS = (
    st.lists(TIMES, max_size=20, unique=True)
    .map(sorted)
    .map(lambda e: list(zip(e[::2], e[1::2], strict=False)))
)


def questions(*ends):
    return talk(*((max(0, end - 1), end, "teacher", "Why?", "open_question") for end in ends))


@given(SPANS, st.lists(TIMES, max_size=200).map(sorted))
def test_looks_stay_in_view_and_within_the_budget(spans, ends):
    usual, asked = list(regular(spans)), list(after_questions(questions(*ends), spans))
    for glance in usual + asked:
        assert any(start <= glance.time - glance.early and glance.time <= end for start, end in spans)
    assert len(usual) <= 600 / EVERY_SECONDS
    assert len(asked) <= len(list(regular([(0, 660)])))
    assert all(0 < glance.time - ends[glance.after] <= 6 for glance in asked)


def test_a_look_after_a_question_stands_in_for_the_regular_one():
    taken = glances(questions(25), [(0, 60)])
    assert [(each.time, each.after) for each in taken] == [(10, None), (27, 0), (29.5, 0), (50, None)]


def test_a_corrected_sentence_moves_only_the_looks_near_it():
    before, after = (
        {glance.time for glance in after_questions(questions(*ends), [(0, 200)])}
        for ends in ((10, 70, 130), (10, 70, 79, 130))
    )
    assert 81 in after
    assert all(40 <= time <= 86 for time in before ^ after)


def test_a_question_that_is_talked_past_gives_way_to_those_that_wait():
    said = talk(
        (0, 2, "teacher", "What is it?", "closed_question"),
        (2, 8, "teacher", "It is four."),
        (8, 10, "teacher", "Why?", "open_question"),
        (15, 17, "teacher", "And nine?", "closed_question"),
        (21, 22, "student", "Three?", "closed_question"),
    )
    assert [glance.after for glance in after_questions(said, [(0, 30)])] == [2, 3]


@given(st.floats(0.1, 500))
def test_windows_cover_the_lesson_once(duration):
    spans = window_spans(duration)
    assert [start for start, _ in spans] + [duration] == [0] + [end for _, end in spans]
    assert all(0 < end - start < 14 for start, end in spans)


@given(SPANS, TIMES, TIMES)
def test_one_camera_gives_way_to_the_other(spans, one, other):
    start, end = sorted((one, other))
    shared = sum(max(0, min(b, end) - max(a, start)) for a, b in spans)
    left = sum(b - a for a, b in without(spans, [(start, end)]))
    assert left == pytest.approx(sum(b - a for a, b in spans) - shared, abs=1e-6)


@pytest.mark.parametrize(
    ("people", "alive", "spans", "why"),
    [
        ([1] * 20, False, (), "No pupils"),
        ([3] * 20, False, (), "one or two"),
        ([1] * 10 + [9] + [1] * 9, True, (), "briefly"),
        ([1] * 10 + [9] * 5 + [1] * 5, False, (), "photograph"),
        ([1] * 10 + [9] * 5 + [1] * 5, True, ((100, 150),), ""),
    ],
)
def test_when_a_class_is_in_view(people, alive, spans, why):
    counts = [
        Headcount(time=10 * index, people=count, seated=SEATS[: count * (count > 3)], alive=alive)
        for index, count in enumerate(people)
    ]
    followed = Track(runs=(), headcounts=counts)
    assert class_spans(followed, 200) == spans
    assert why in why_no_class(followed).en


@pytest.mark.parametrize(("moving", "is_class"), [("teacher", False), ("slide", False), ("pupils", True)])
def test_a_photograph_beside_a_moving_teacher_is_no_class(moving, is_class):
    counts, camera = Headcounts(), Camera()
    seated = [Sighting(np.array(seat) * (640, 360, 640, 360), None, 0, True, False, False) for seat in SEATS]
    heads = [(left, top, right, top + 0.03) for left, top, right, _ in SEATS]
    changing = {"teacher": [(0.05, 0, 0.2, 0.9)], "slide": [(0, 0.4, 1, 0.8)], "pupils": heads}[moving]
    for search in range(6):
        rgb = np.zeros((360, 640, 3), np.uint8)
        for box in changing:
            rgb[part(box, rgb)] = 100 * (search % 2)
        camera.see(rgb, None)
        counts.note(Frame(10 * search, rgb), seated, camera)
    assert bool(class_spans(track(2).model_copy(update={"headcounts": counts.taken}), 60)) is is_class
