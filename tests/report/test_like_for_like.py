import random

import openpyxl
import pytest

from mmtba.lecture import load_rubric
from mmtba.lecture.indicators import INDICATORS
from mmtba.lecture.rubric import Fit
from mmtba.lesson import Criterion, Dimension
from mmtba.lesson.batch import Origin, write_origin
from mmtba.lesson.scores import Judged, Scale
from mmtba.report.cohort import read_cohort, write_cohort
from mmtba.report.cohort.alike import NEEDS, basis_of
from mmtba.report.cohort.groups import grouped
from mmtba.report.wording import Wording
from tests.report.cohorts import saved, scored
from tests.report.test_cohort import csv_rows, sheet_rows


def dimension(score, **criteria):
    measured = [
        Criterion(id=id, name=id, weight=1, value=1, score=value, finding="")
        for id, value in criteria.items()
    ]
    return Dimension(id="d", name="Phases", score=score, grade="B", comment="", criteria=measured)


def lesson(folder, score, *edits, trainee=None, attempt=None, **criteria):
    saved(folder, scored(dimensions=[dimension(score, **criteria)], trainee=trainee, attempt=attempt), *edits)


def test_the_criteria_that_need_something_exist():
    assert NEEDS.keys() <= INDICATORS.keys()


def test_a_score_without_some_criteria_is_the_one_that_the_rubric_gives():
    chance, rubric = random.Random(0), load_rubric(None)
    for rule in [*rubric.dimensions.values()] * 25:
        scale = Scale(slope=chance.uniform(0.5, 2), offset=chance.uniform(-4, 2))
        rule = rule.model_copy(update={"fit": Fit.model_construct(slope=scale.slope, offset=scale.offset)})
        scores = {id: chance.randint(0, 100) / 10 for id in rule.criteria}
        criteria = [
            Criterion(id=id, name=id, weight=rule.criteria[id].weight, value=1, score=score, finding="")
            for id, score in scores.items()
        ]
        basis = basis_of(dimension(5).model_copy(update={"criteria": criteria, "scale": scale}))
        left_out = chance.sample(sorted(NEEDS), 8)
        rest = {id: score for id, score in scores.items() if id not in left_out}
        assert basis.score_without(left_out) == rubric.shown(rule.score(rest))


def test_a_judge_keeps_its_half_and_nothing_is_no_score():
    judged = dimension(7, opening=9, plan_steps=3).model_copy(update={"judged": Judged(score=8, comment="")})
    assert basis_of(judged).score_without(NEEDS) == 8.5
    assert basis_of(dimension(7, gestures=7)).score_without(NEEDS) is None


@pytest.fixture
def cohort(tmp_path):
    lesson(tmp_path / "a1", 7, trainee="A", attempt=1, opening=9, plan_steps=5)
    lesson(tmp_path / "a2", 9, trainee="A", attempt=2, opening=9)
    lesson(tmp_path / "b1", 5, trainee="B", attempt=1, opening=8, plan_steps=2)
    lesson(tmp_path / "b2", 8, trainee="B", attempt=2, opening=8, plan_steps=8)
    lesson(tmp_path / "c", 7, opening=4, plan_steps=10)
    lesson(tmp_path / "d", 4, opening=4)
    lesson(tmp_path / "e", 7, ("score", "d", 7.5), opening=10, plan_steps=4)
    write_cohort(tmp_path, "en")
    return tmp_path


def test_a_missing_plan_is_no_gain_and_changes_nobodys_place(cohort):
    rows = csv_rows(cohort)
    assert [row["Phases"] for row in rows.values()] == ["7", "9", "5", "8", "7", "4", "7.5"]
    assert [row["Phases: like for like"] for row in rows.values()] == ["9", "9", "8", "8", "4", "4", "7.5"]
    assert {name: (row["Look at first"], row["Why"]) for name, row in rows.items() if row["Why"]} == {
        "c": ("1", "Low: Phases 7 (4 like for like)"),
        "d": ("2", "Low: Phases 4"),
        "b1": ("3", "Low: Phases 5 (8 like for like)"),
    }
    book = openpyxl.load_workbook(cohort / "cohort.xlsx")
    assert [row["Phases: change"] for row in sheet_rows(book["Progress"])] == [0, 3]  # B had both plans
    assert [row["Median"] for row in sheet_rows(book["Distributions"])[:2]] == [8, 7]


def test_lessons_that_were_measured_alike_are_compared_as_they_are(tmp_path):
    lesson(tmp_path / "a", 7, opening=9, plan_steps=5, concept_order=7)
    lesson(tmp_path / "b", 5, opening=8, plan_steps=2)
    lesson(tmp_path / "unscored", None, opening=8)
    (group,) = grouped(read_cohort(tmp_path).lessons, Wording("en"))
    assert (group.left_out, [row.compared for row in group.rows]) == ({}, [[7], [5], [None]])


def test_the_page_sorts_and_counts_like_for_like(cohort, page):
    page.goto((cohort / "index.html").as_uri())
    assert "measured in 5 of 7 · not in " in page.locator(".alike").text_content()
    assert page.locator(".alike li").first.locator("a").count() == 2
    table = page.locator("#lessons-1")
    table.get_by_role("button", name="Phases").click()
    assert table.locator("tbody th a").all_inner_texts() == ["c", "d", "e", "B", "B", "A", "A"]
    page.locator(".histogram a[data-score='4']").click()
    assert table.locator("tbody td > b:not(.why b)").all_inner_texts() == ["7", "4"]
    assert "(9) → 9" in page.locator(".progress tbody").inner_text()


def test_namesakes_are_told_apart_by_where_their_files_lie(tmp_path):
    files = {"p": "in/1/lesson.mp4", "q": "in/2/lesson.mp4", "r": "later/2/lesson.mp4", "s": "in/own.mp4"}
    for name, path in files.items():
        saved(tmp_path / name, scored((3, 8, 8, 8)))
        write_origin(
            tmp_path / name, Origin(source=f"file:///home/{path}", within=path.split("/", 1)[1], sample="")
        )
    for name in "tu":
        saved(tmp_path / name, scored(trainee="Li"))
    write_cohort(tmp_path, "en")
    shown = {"p": "1/lesson.mp4", "q": "in/2/lesson.mp4", "r": "later/2/lesson.mp4", "s": "own.mp4", "t": "t"}
    assert shown.items() <= {name: row["File"] for name, row in csv_rows(tmp_path).items()}.items()
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert page.count(">later/2/lesson.mp4<") == 2  # in the list to look at first, and in the table
    assert "/home" not in page
