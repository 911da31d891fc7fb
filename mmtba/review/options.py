"""How a lesson that is added in the app is scored."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from pathlib import Path

from mmtba.knowledge.exchange import read_graphs, subject_called
from mmtba.lecture.rubric_file import SHIPPED, load_rubric
from mmtba.lesson import InputError
from mmtba.lesson.job import Job
from mmtba.models.settings import load_settings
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


def check_options(options: Job) -> None:
    """At the start, where whoever typed them can still see the terminal."""
    from mmtba.gestures.labelling import open_model
    from mmtba.lecture.judge import choose_judge

    for option, value in (("--language", options.language), ("--report-language", options.report_language)):
        if value is not None and value.lower() not in ("zh", "en"):
            raise InputError(option, f"{value!r} is not known", "Use zh or en")
    graphs = read_graphs(options.graph)
    if options.subject:
        subject_called(options.subject, graphs)
    if options.rubric:
        load_rubric(Path(options.rubric))
    if options.gesture_model:
        open_model(options.gesture_model)
    if options.config or options.asr or options.judge:
        choose_judge(load_settings(options.config, options.asr).judge, options.judge)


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
