"""What the picture of a class may do to a score."""

import pytest

from mmtba.classroom.crossing import cross
from mmtba.lecture import load_rubric
from mmtba.lesson import LinkedStep
from mmtba.lesson.classes import NAMES
from mmtba.lesson.classroom import Classroom, Look, Moment, StudentSpan, TeacherSpan
from tests.report.classes import standings

NEW = {"hands_raised", "circulating", "class_activity"}
EVERY = {(family, name) for family, names in NAMES.items() for name in names}
PLAIN = [
    f"What is in the {n}th row of the table?"
    if n % 12 == 0
    else f"The {n}th row holds the number {n * n} there."
    for n in range(4, 60)
]


def seen(transcript, lively, validated=(), **more):
    asked = [line for line in transcript.utterances if any("question" in move for move in line.moves)]
    end = transcript.utterances[-1].end
    classroom = Classroom(
        in_view=True,
        looks=[Look(time=x.end, pupils=20, counts={"hand-raising": 5 * lively}, after=x.id) for x in asked],
        teacher=[TeacherSpan(start=0, end=end, state="patrol" if lively else "teach")],
        students=[StudentSpan(start=0, end=end, state="discuss" if lively else "listen")],
        standings=standings(validated, ()),
        **more,
    )
    steps = [
        LinkedStep(
            title="", planned_minutes=None, kind="practice", status="taught", start=at, end=at + end / 2
        )
        for at in (0, end / 2)
    ]
    return {"classroom": classroom, "crossings": cross(classroom, transcript, steps, 0, None)}


def scores(assessment):
    return {dimension.id: dimension.score or 0 for dimension in assessment.dimensions}


def test_without_a_class_everything_is_as_under_a_rubric_without_these_criteria(
    score, script, rubric, criteria
):
    dimensions = {
        name: rule.model_copy(update={"criteria": {k: x for k, x in rule.criteria.items() if k not in NEW}})
        for name, rule in rubric.dimensions.items()
    }
    now, before = score(script), score(script, rubric=rubric.model_copy(update={"dimensions": dimensions}))
    without_criteria = {"dimensions": {"__all__": {"criteria"}}}
    assert now.model_dump(exclude=without_criteria) == before.model_dump(exclude=without_criteria)
    assert {(criteria(now)[name].value, criteria(now)[name].score) for name in NEW} == {(None, None)}


@pytest.mark.parametrize(("language", "words"), [("en", "is not validated"), ("zh", "未经真实数据验证")])
def test_a_lively_class_raises_two_scores_with_evidence_and_its_standing(
    score, transcribe, criteria, language, words
):
    lesson = transcribe(PLAIN)
    before, after = score(lesson), score(lesson, language=language, **seen(lesson, True))
    assert [name for name, now in scores(after).items() if now > scores(before)[name]] == [
        "methods",
        "interaction",
    ]
    for name in NEW:
        assert words in criteria(after)[name].finding
        assert criteria(after)[name].evidence[0].start is not None
    assert not after.strengths  # an unvalidated signal is no headline
    assert len(score(lesson, **seen(lesson, True, EVERY)).strengths) == 2


@pytest.mark.parametrize(
    ("validated", "credit_only", "lowers"), [(EVERY, True, False), ((), False, False), (EVERY, False, True)]
)
def test_a_quiet_class_lowers_a_score_only_if_validated_and_the_rubric_asks(
    score, scripts, transcribe, criteria, tmp_path, validated, credit_only, lowers
):
    (path := tmp_path / "own.yaml").write_text(
        "format_version: 2\ndecimals: 2\ndimensions:\n- id: own\n  name: Own\n  criteria:\n  - questions\n"
        + "".join(f"  - {{id: {name}, credit_only: {credit_only}}}\n" for name in NEW)
    )
    lesson, rubric = transcribe(scripts["en"]), load_rubric(path)
    after = score(lesson, rubric=rubric, **seen(lesson, False, validated))
    change = scores(after)["own"] - scores(score(lesson, rubric=rubric))["own"]
    assert change < 0 if lowers else change == 0
    assert {(criteria(after)[name].value, criteria(after)[name].score is None) for name in NEW} == {
        (0, not lowers)
    }


def test_a_suspicion_changes_nothing(score, transcribe):
    lesson = transcribe(PLAIN)
    moment = Moment(id="hitting-5", start=5, end=9, name="hitting", confidence=1, model="own")
    assert score(lesson, **seen(lesson, True, EVERY, moments=[moment])) == score(
        lesson, **seen(lesson, True, EVERY)
    )
