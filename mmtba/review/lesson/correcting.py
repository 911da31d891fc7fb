"""What corrections need beyond the review: the lesson's own files, and the people in its picture."""

from mmtba.lesson import Frozen, InputError, Xyxy
from mmtba.lesson.job import Job
from mmtba.lesson.review import Editable
from mmtba.models.settings import load_settings
from mmtba.report.explaining import explained
from mmtba.report.kept import not_on_record
from mmtba.report.originals import with_originals
from mmtba.report.wording import Wording
from mmtba.review.library import Lesson
from mmtba.review.problems import Problem
from mmtba.vision.naming import people_at

CORRECTIONS: tuple[Editable, ...] = ("line", "teacher", "gesture", "steps")


class Person(Frozen):
    box: Xyxy


def job_to_redo(lesson: Lesson) -> Job:
    """Raises InputError where a correction could never reach the report."""
    job = with_originals(lesson.own_job(), lesson.folder)
    if not job.source.is_file():
        raise not_on_record(lesson.folder)
    return job


def why_no_corrections(lesson: Lesson, say: Wording) -> str | None:
    try:
        job_to_redo(lesson)
    except InputError as error:
        return say("edit.no_corrections", why=explained(str(error), say))
    return None


def people_in_picture(lesson: Lesson, time: float) -> list[Person]:
    """The trainer chooses among these, as following a point with nobody at it would fail minutes later."""
    from mmtba.media.container import probe  # FFmpeg loads only when it is needed

    job = job_to_redo(lesson)
    media = probe(job.source)
    if media.picture_stream is None or time > media.duration:
        raise Problem("no_picture_there")
    settings = load_settings(job.config, job.asr).vision
    return [Person(box=box) for box in people_at(job.source, media, settings, time)]
