import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.crossing import cross
from mmtba.lesson import LinkedStep, Stretch, Transcript, Utterance
from mmtba.lesson.classes import NAMES
from mmtba.lesson.classroom import Classroom, Look, StudentSpan, TeacherSpan
from tests.report.classes import standings

SILENCE = Transcript(language=None, utterances=())


def room(teacher=(), students=(), **fields):
    return Classroom(
        in_view=True,
        teacher=[TeacherSpan(start=a, end=b, state=state) for a, b, state in teacher],
        students=[StudentSpan(start=a, end=b, state=state) for a, b, state in students],
        **{"standings": standings()} | fields,
    )


def step(start, end, kind="practice", **more):
    return LinkedStep(
        title="", planned_minutes=None, kind=kind, status="taught", start=start, end=end, **more
    )


def asking(*starts, timed=True):
    times = [{"start": at, "end": at + 2} if timed else {} for at in starts]
    lines = [Utterance(id=n, text="Why?", moves=["open_question"], **at) for n, at in enumerate(times)]
    return Transcript(language="en", utterances=lines)


def look(time, hands=0, after=None, pupils=20):
    return Look(time=time, pupils=pupils, counts={"hand-raising": hands} if hands else {}, after=after)


def test_a_question_without_a_look_has_no_count_and_a_look_serves_one_question():
    looks = [
        *(look(3, 1, after=0), look(5, 4, after=0)),
        look(23),  # a regular look that happens to follow
        look(50, 9),  # too late
        look(65.5, 2),  # after two questions in a row
        look(83, after=5, pupils=0),  # the camera showed a slide
        look(103, 1, after=6, pupils=7),  # a close-up
    ]
    found = cross(room(looks=looks, pupils=20), asking(0, 20, 40, 60, 63, 80, 100), (), 0, None).questions
    assert [each.hands for each in found] == [4, 0, None, None, 2, None, None]
    assert found[0].look == 5
    assert [found[0].model_copy(update={"hands": n}).raised for n in (None, 0, 1, 2)] == [False] * 3 + [True]


def test_what_was_not_measured_is_not_crossed():
    assert cross(room(), asking(0, timed=False), (), 0, None).questions is None
    blind = cross(room(standings=()), asking(0), [step(0, 60)], 0, None)
    assert (blind.questions, blind.practice) == (None, None)


@pytest.mark.parametrize(
    ("teacher", "circulated"),
    [
        ([(0, 60, "teach"), (60, 70, "patrol"), (70, 75, "guide"), (75, 100, "teach")], True),
        ([(0, 97, "teach"), (97, 130, "patrol")], False),
        ([(0, 30, "teach")], None),  # they may have walked out of the picture, among the class
        ([(0, 12, "patrol")], True),
    ],
)
def test_circulating(teacher, circulated):
    (practice,) = cross(room(teacher), SILENCE, [step(0, 100)], 0, None).practice
    assert practice.circulated is circulated


def test_seatwork_is_practice_once_and_only_within_the_lesson():
    students = [(0, 20, "read and write"), (50, 120, "discuss"), (120, 130, "listen"), (130, 400, "discuss")]
    found = cross(room(students=students), SILENCE, [step(40, 100, confidence=0.2)], 0, 300).practice
    assert [(x.start, x.end, x.step, x.sure) for x in found] == [(40, 100, 0, False), (100, 300, None, True)]


@given(
    st.lists(st.tuples(st.integers(1, 50), st.sampled_from([*NAMES["students"], None])), max_size=20),
    st.data(),
)
def test_steps_share_out_the_time_in_view_and_add_none(parts, data):
    students, at = [], 0
    for seconds, state in parts:
        students += [(at, at + seconds, state)] * bool(state)
        at += seconds
    a, b = sorted(data.draw(st.lists(st.integers(1, at + 2), min_size=2, max_size=2, unique=True)))
    again = Stretch(start=b, end=at + 5, utterances=(), talk_share=0)
    steps = cross(room(students=students), SILENCE, [step(0, a, returns=[again]), step(a, b)], 0, None).steps
    assert sum(held.seconds for x in steps for held in x.students) == sum(b - a for a, b, _ in students)
    assert all(0 < held.longest[1] - held.longest[0] <= held.seconds for x in steps for held in x.students)
