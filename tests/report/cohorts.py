"""Invented report folders and reviews, for the cohort and for what is handed back."""

from mmtba.lesson import Text
from mmtba.lesson.classroom import Classroom, Moment, Standing, StudentSpan, TeacherSpan
from mmtba.lesson.report import Digests
from mmtba.lesson.review import Edit
from mmtba.report.reviews import apply, open_reviewed, sign
from tests.report.lessons import changed, lesson

GRADES = {"A": 9, "B": 7, "C": 6, "D": 0}


def scored(scores=(8, 8, 8, 8), language="en", rubric="r", models="m", **changes):
    """With nothing that asks for a trainer's eye, unless `scores` or `changes` do."""
    report = lesson(language, lines=12, concepts=3)
    dimensions = [
        each.model_copy(
            update={"score": score, "grade": None if score is None else "B", "criteria": each.criteria[:1]}
        )
        for each, score in zip(report.dimensions, scores, strict=True)
    ]
    made = report.provenance.model_copy(
        update={"digests": Digests(rubric=rubric, models=models), "rubric": rubric}
    )
    return changed(
        report, **{"dimensions": dimensions, "provenance": made, "grades": GRADES, "warnings": ()} | changes
    )


def saved(folder, report, *edits, signed_by=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    if edits:
        edit(folder, *edits)
    if signed_by:
        seen = open_reviewed(folder)
        sign(folder, signed_by, seen.review.revision, seen.report_sha256)
    return folder


def edit(folder, *edits):
    apply(folder, [Edit(field=field, key=key, value=value) for field, key, value in edits], "tester")


def classroom():
    """A phone at 0:05 and hitting at 0:20 are suspected."""
    states = [("teacher", "teach", "validated"), ("teacher", "patrol", "not_validated")]
    states += [("students", "listen", "not_measured")]
    return Classroom(
        in_view=True,
        teacher=[TeacherSpan(start=0, end=15, state="teach"), TeacherSpan(start=15, end=20, state="patrol")],
        students=[StudentSpan(start=0, end=20, state="listen")],
        standings=[Standing(family=f, name=n, status=s, note=Text(en="n", zh="n")) for f, n, s in states],
        moments=[
            Moment(id=Moment.id_of(name, at), start=at, end=at + 2, name=name, confidence=0.9, model="m")
            for name, at in (("holding mobile phone", 5), ("hitting", 20))
        ],
    )
