"""What corrections need beyond the review: the lesson's own files, and the people in its picture."""

from mmtba.lesson import Frozen, InputError, Xyxy
from mmtba.lesson.job import Job
from mmtba.lesson.review import Editable
from mmtba.models.settings import load_settings
from mmtba.report.originals import with_originals
from mmtba.review.library import Lesson
from mmtba.review.problems import Problem
from mmtba.vision.naming import people_at

CORRECTIONS: tuple[Editable, ...] = ("line", "teacher", "gesture", "steps")


class Person(Frozen):
    box: Xyxy


def _job(lesson: Lesson) -> Job:
    return with_originals(lesson.own_job(), lesson.folder)


def can_recompute(lesson: Lesson) -> bool:
    try:
        return _job(lesson).source.is_file()
    except InputError:
        return False


def people_in_picture(lesson: Lesson, time: float) -> list[Person]:
    """The trainer chooses among these, as following a point with nobody at it would fail minutes later."""
    from mmtba.media.container import probe  # FFmpeg loads only when it is needed

    if not can_recompute(lesson):
        raise Problem("no_corrections")
    job = _job(lesson)
    media = probe(job.source)
    if media.picture_stream is None or time > media.duration:
        raise Problem("no_picture_there")
    settings = load_settings(job.config, job.asr).vision
    return [Person(box=box) for box in people_at(job.source, media, settings, time)]
