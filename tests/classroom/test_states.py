import pytest

from mmtba.classroom.plugin import Claim, Score
from mmtba.classroom.scene import Opinion, Together
from mmtba.classroom.states.cues import find_cues
from mmtba.classroom.states.opinions import Heard
from mmtba.classroom.states.students import state_in
from mmtba.lesson import Gesture, Text
from mmtba.lesson.classes import ACCUSING, NAMES
from tests.classroom.rooms import FRONT, SEATS, at, figure, lesson, scene, talk, track

WORKING = {"write": 6, "read": 2}
NOTE = Text(en="F1 0.9", zh="F1 0.9")


@pytest.mark.parametrize(
    ("counts", "standing", "state"),
    [
        ({"hand-raising": 2, "write": 1}, [], "listen"),
        ({"hand-raising": 3}, [], "hand-raising"),
        (WORKING, [], "read and write"),
        ({"discuss": 6}, [figure()], "discuss"),
        ({}, [figure()], "answering questions"),
        ({}, [figure(y=FRONT)], "on-stage presentation"),
        ({}, [figure(y=FRONT, writing=True)], "student blackboard-writing"),
    ],
)
def test_the_state_of_the_class_in_one_picture(counts, standing, state):
    assert state_in(scene(0, counts, standing=standing)) == state


def test_a_teacher_lectures_walks_round_stops_at_a_desk_and_leaves():
    def how(time):
        if time < 15:
            return {"y": FRONT}
        return {"x": min(0.15 + 0.05 * (time - 15), 0.75)} if time < 45 else None

    looks = [scene(7), scene(22, WORKING), scene(37, WORKING), scene(52, WORKING)]
    found = lesson(60, looks, track=track(60, how))
    assert [at(found.teacher, time) for time in (5, 20, 35, 55)] == ["teach", "patrol", "guide", None]
    assert "walking in classroom" in found.windows[1].teacher
    assert found.windows[-1].teacher is None
    assert {"writing on textbook", "sitting on desk"} <= set(found.windows[-1].students)


def test_standing_among_a_listening_class_is_teaching_and_bending_is_guiding():
    found = lesson(20, [scene(5), scene(15)], track=track(20, lambda time: {"lean": 0.5 * (time > 10)}))
    assert [span.state for span in found.teacher] == ["teach", "guide"]


def test_a_standing_pupil_is_answering_only_near_that_look_and_is_never_the_teacher():
    looks = [scene(7, {"stand": 1}, standing=[figure(x=0.2)]), scene(22, {"stand": 1}, standing=[figure()])]
    found = lesson(30, looks, track=track(30))
    assert [at(found.teacher, time) for time in (7, 13, 22)] == ["answer", "teach", "teach"]
    assert [at(found.students, time) for time in (7, 13, 22)] == ["answering questions", "listen", "listen"]
    assert [look.counts for look in found.looks] == [{"stand": 1}, {}]


def test_a_raised_hand_is_not_carried_into_windows_far_from_its_look():
    found = lesson(30, [scene(15, {"hand-raising": 5, "write": 5}, standing=[figure()])])
    fleeting = [{"hand raise", "standing"} & set(window.students) for window in found.windows]
    assert fleeting == [set(), {"hand raise", "standing"}, set()]
    assert all("writing on textbook" in window.students for window in found.windows)


def test_a_pupil_at_the_board_with_the_teacher():
    looks = [scene(5, standing=[figure(x=0.3, y=FRONT)])]
    assert (
        at(lesson(10, looks, track=track(10, lambda time: {"y": FRONT})).teacher, 5) == "on-stage interaction"
    )


def test_without_pupils_the_teacher_still_teaches_and_writes():
    writing = [Gesture(second=s, label="writing", confidence=0.9, box=(0, 0, 1, 1)) for s in range(10, 15)]
    found = lesson(20, track=track(20, lambda time: {"x": time / 25}, seats=()), gestures=writing)
    assert [span.state for span in found.teacher] == ["teach", "blackboard-writing", "teach"]
    assert not (found.in_view or found.looks or found.students)
    assert found.measures("teacher", "teach")
    assert not found.measures("teacher", "patrol") and not found.measures("students", "listen")
    assert [gap.why.en for gap in found.gaps] == ["No pupils were in view."]


def test_the_class_camera_sees_a_teacher_whom_the_main_one_has_lost():
    looks = [scene(7, WORKING, camera="class"), scene(22, WORKING, camera="class", teacher=figure())]
    gone = track(30, lambda time: {"y": FRONT} if time < 10 else None, seats=())
    found = lesson(40, looks, track=gone, in_main_view=[], looked_at={"class": [(0, 30)]})
    assert [at(found.teacher, time) for time in (5, 12, 22)] == ["teach", None, "patrol"]
    assert at(found.students, 35) is None
    assert "0:10" in found.gaps[0].why.en


def test_one_sighting_in_a_class_with_no_teacher_is_a_tall_pupil():
    found = lesson(150, [scene(7 + 15 * n, teacher=figure() if n == 3 else None) for n in range(10)])
    assert found.in_view and not found.teacher
    assert not found.measures("teacher", "teach")


def test_two_listeners_are_no_class():
    found = lesson(10, [scene(5, {"hand-raising": 1}, seated=SEATS[:2])])
    assert not (found.in_view or found.looks)


def test_speech_gives_reading_aloud_answers_and_silence():
    said = [
        (0, 4, "teacher", "Read the question out loud for us."),
        (5, 10, "student", "A train leaves at noon."),
        (10, 14, "teacher", "When does it leave?"),
        (15, 19, "student", "At noon, it says."),
        (19, 25, "teacher", "Everyone, together."),
    ]
    looks = [scene(7 + 15 * n) for n in range(4)]
    found = lesson(60, looks, said, track=track(60), together=Together(reading=[(25, 31)]))
    states = ["listen", "reading aloud", "answering questions", "reading aloud", "others"]
    assert [at(found.students, time) for time in (2, 7, 17, 28, 50)] == states
    assert at(found.teacher, 17) == "answer"


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("请大家齐读课题。", True),
        ("我們一起來讀。", True),
        ("你来读一下题目。", True),
        ("Let's read it together.", True),
        ("请大家默读一遍。", False),
        ("这个数读作三分之一。", False),
        ("Read it to yourselves.", False),
        ("Add them all together.", False),
    ],
)
def test_cues_to_read_aloud(text, cue):
    assert bool(find_cues(talk((0, 2, "teacher", text))).reading) is cue


def model(family, validated, **scores):
    names = {name.replace("_", " "): score for name, score in scores.items()}
    claims = tuple(Claim(family=family, name=name, validated=validated, note=NOTE) for name in names)
    said = [Score(family=family, name=name, score=score) for name, score in names.items()]
    return Heard("own", claims, (Opinion(start=10, end=20, camera="main", scores=said),))


def test_every_class_has_a_standing_and_none_accuses_by_default():
    found = lesson(20, [scene(7)], track=track(20))
    assert [(each.family, each.name) for each in found.standings] == [(f, n) for f in NAMES for n in NAMES[f]]
    assert not any(found.measures("edunet", name) for name in [*ACCUSING, "holding books"])


def test_a_state_that_fails_in_one_room_is_not_validated():
    found = lesson(20, [scene(7)])
    assert [each.name for each in found.standings if each.status == "validated"] == ["hand-raising"]
    assert "F1 0.00 on 7 stills of another" in found.standing("students", "listen").note.en


@pytest.mark.parametrize("validated", [True, False])
def test_an_accusing_class_is_only_ever_a_moment_from_a_validated_model(validated):
    clips = model("edunet", validated, sleeping=0.9, hitting=0.2, holding_books=0.8)
    found = lesson(30, [scene(7), scene(22)], track=track(30), models=[clips])
    assert [moment.id for moment in found.moments] == ["sleeping-10"] * validated
    assert found.measures("edunet", "sleeping") is validated
    assert [window.teacher for window in found.windows] == [(), ("holding books",), ()]
    assert "sleeping" not in found.model_dump_json(exclude={"moments", "standings"})


def test_a_whole_frame_model_overrules_the_rules_but_sees_nobody_who_is_not_there():
    frames = model("teacher", False, guide=0.7, patrol=0.3)
    found = lesson(
        30, [scene(7), scene(22)], track=track(30, lambda t: {} if t < 15 else None), models=[frames]
    )
    assert [at(found.teacher, time) for time in (5, 12, 17)] == ["teach", "guide", None]
    assert found.standing("teacher", "guide").model == "own"
