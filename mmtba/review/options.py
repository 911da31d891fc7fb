"""How a lesson that is added in the app is scored."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path

from mmtba.lecture.rubric_file import SHIPPED
from mmtba.lesson import InputError
from mmtba.lesson.job import Job
from mmtba.report.kept import kept_job
from mmtba.review.library import Library

NO_OPTIONS = Job(Path())
_SCORING = (
    "graph",
    "report_language",
    "rubric",
    "config",
    "asr",
    "judge",
    "gesture_model",
    "classroom_model",
)
_SAMPLE = 60


def usual_options(library: Library, given: Job) -> Job:
    """Those of `mmtba serve`, and otherwise those that most lessons here were evaluated with."""
    lessons, seen = library.lessons(), Counter[Job]()
    for lesson in lessons[:: len(lessons) // _SAMPLE + 1]:
        with suppress(InputError):
            job = kept_job(lesson.folder)
            seen[replace(NO_OPTIONS, **{name: getattr(job, name) for name in _SCORING})] += 1
    chosen = {field.name: value for field in fields(given) if (value := getattr(given, field.name))}
    return replace(max(seen, key=seen.__getitem__, default=NO_OPTIONS), **chosen)


@dataclass(frozen=True)
class RubricChoice:
    key: str  # a request names this, never a path
    name: str
    value: str | None  # for Job.rubric


def rubric_choices(library: Library, usual: Job) -> list[RubricChoice]:
    """The usual one comes first."""
    uploaded = sorted((library.state / "rubrics").glob("*/*"))
    choices = [
        RubricChoice("usual", Path(usual.rubric or "mm-tba").name, usual.rubric),
        *(RubricChoice(name, name, name) for name in SHIPPED),
        *(RubricChoice(f"{path.parent.name}/{path.name}", path.name, str(path)) for path in uploaded),
    ]
    return [choices[0], *(each for each in choices[1:] if each.value != (usual.rubric or "mm-tba"))]
