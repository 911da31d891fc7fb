"""Signed reviews as grades."""

from collections.abc import Callable, Mapping
from pathlib import Path

from mmtba.lecture.calibration.sheet import Graded
from mmtba.lesson.reviewed import Reviewed
from mmtba.lesson.text import plain


def signed_grades(lessons: Mapping[Path, Reviewed], warn: Callable[[str], None]) -> list[Graded]:
    """`lessons` are by their report.json."""
    graded = []
    for path, reviewed in lessons.items():
        if reviewed.status == "changed":
            warn(f"{path.parent} is left out: it has changed since it was signed")
        if reviewed.status == "signed":
            scores = {each.id: each.score for each in reviewed.signed_for if each.score is not None}
            left = frozenset(x.id for x in reviewed.signed_for if x.id in scores and not x.own_score)
            teacher = plain(reviewed.report.trainee or "") or str(path)
            graded.append(Graded(path, teacher, {id: (score, score) for id, score in scores.items()}, left))
    if graded:
        drafted, given = sum(len(x.as_drafted) for x in graded), sum(len(x.marks) for x in graded)
        warn(
            f"The trainer saw the draft, and signed {drafted} of {given} scores as drafted. "
            "Agreement is therefore higher than it would be with grades given blind."
        )
    return graded
