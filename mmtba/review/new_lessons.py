"""From uploads to a job in the queue. All is checked first, and a refusal leaves them for another try."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from mmtba.batch.names import read_name
from mmtba.batch.worker import Outcome, Tell
from mmtba.lesson import Frozen, InputError, Language, StageError
from mmtba.lesson.job import Job
from mmtba.media.part_names import whole_stem, with_sources
from mmtba.media.parts import MAX_PARTS
from mmtba.review.desk import Desk
from mmtba.review.library import Lesson
from mmtba.review.options import rubric_choices, usual_options
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
_TYPED = ("trainee", "attempt", "subject", "language", "report_language", "class_offset")
_OF_ONE_LESSON = ("plan", "transcript", "class_video", "trainee", "attempt", "subject")
Placing = Callable[[str, bool], Path]  # an upload's id, and whether it is a recording


class Details(Frozen):
    """Files are named by their uploads' ids. What is left out stays as it is; what is empty is removed."""

    plan: tuple[str, ...] = Field(default=(), max_length=100)
    transcript: str | None = None
    class_video: str | None = None
    class_offset: Short | None = None
    trainee: Short | None = None
    attempt: int | None = None
    subject: Short | None = None
    language: Language | None = None
    report_language: Language | None = None
    rubric: str | None = None  # the key of a RubricChoice


class NewLesson(Details):
    source: str
    parts: tuple[str, ...] = Field(default=(), max_length=MAX_PARTS)  # of its recording, after `source`
    folders: tuple[Short, ...] = Field(default=(), max_length=100)  # that tell it from a namesake


def add_lesson(desk: Desk, given: NewLesson) -> Lesson:
    ids = list(dict.fromkeys((given.source, *given.parts)))
    paths = [desk.uploads.whole(id).path for id in ids]
    usual = with_sources(usual_options(desk.library, desk.options), paths)
    check(desk, with_details(desk, usual, given, lambda id, _: desk.uploads.whole(id).path))
    lesson = desk.library.new_lesson(_name(whole_stem(paths), given))
    try:
        place = partial(moved, desk, lesson)
        # Parts wait like documents, as it is the joined recording that stays.
        first, *later = (place(id, is_recording(usual.source) and not usual.parts) for id in ids)
        job = with_details(desk, replace(usual, source=first, parts=tuple(later)), given, place)
        desk.queue.submit(lesson, job, [name for name in _OF_ONE_LESSON if getattr(given, name)])
    except BaseException:
        shutil.rmtree(lesson.folder, ignore_errors=True)
        raise
    return lesson


def _name(stem: str, given: NewLesson) -> str:
    if given.trainee and read_name(stem).generic:
        return " ".join(map(str, filter(None, [given.trainee, given.attempt, *given.folders])))
    return "-".join((*given.folders, stem))


def is_recording(path: Path) -> bool:
    return path.suffix.lower() not in TRANSCRIPT_SUFFIXES


def moved(desk: Desk, lesson: Lesson, id: str, plays: bool) -> Path:
    return (desk.uploads.as_recording if plays else desk.uploads.as_document)(id, lesson)


def with_details(desk: Desk, job: Job, given: Details, place: Placing) -> Job:
    said = given.model_fields_set
    changes: dict[str, Any] = {
        name: None if (x := getattr(given, name)) == "" else x for name in _TYPED if name in said
    }
    if "plan" in said:
        changes["plan"] = tuple(place(id, False) for id in dict.fromkeys(given.plan))
    if "transcript" in said:
        changes["transcript"] = place(given.transcript, False) if given.transcript else None
    if "class_video" in said:
        changes["class_name"] = desk.uploads.whole(given.class_video).path.name if given.class_video else None
        changes["class_video"] = place(given.class_video, True) if given.class_video else None
        changes["class_offset"] = changes.get("class_offset") if given.class_video else None
    if given.rubric:
        known = {each.key: each.value for each in rubric_choices(desk.library, job)}
        changes["rubric"] = known.get(given.rubric, job.rubric)  # the one in use is listed as "usual"
    return replace(job, **changes)


def add_rubric(desk: Desk, id: str) -> Path:
    """Checked now, since it is offered for every later lesson."""
    _in_checker(desk, partial(_read_rubric, desk.uploads.whole(id).path))
    return desk.uploads.as_rubric(id)


def check(desk: Desk, job: Job) -> None:
    _in_checker(desk, partial(_read_inputs, job))


def _in_checker(desk: Desk, work: Callable[[], None]) -> None:
    if isinstance(wrong := desk.checker.call(partial(_refusal, work)), Outcome):
        raise StageError(f"{wrong.kind}: {wrong.message}")
    if wrong:
        raise wrong


def _refusal(work: Callable[[], None], tell: Tell) -> InputError | None:
    """Raising it would cost the checker its process, and the next check a second."""
    try:
        work()
    except InputError as error:
        return error
    return None


def _read_inputs(job: Job) -> None:
    from mmtba.inputs import read_inputs

    read_inputs(job)


def _read_rubric(path: Path) -> None:
    from mmtba.lecture import load_rubric

    load_rubric(path)
