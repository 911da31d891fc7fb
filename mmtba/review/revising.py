"""Changing the files and options of a lesson that is there."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from mmtba.batch.stamps import sample
from mmtba.lesson import InputError
from mmtba.lesson.batch import Origin, read_origin, read_record, write_origin
from mmtba.lesson.job import Job
from mmtba.media.part_names import with_sources
from mmtba.models.named_sources import refuse_strange_sources
from mmtba.report.folder import STAGES
from mmtba.report.originals import with_originals
from mmtba.report.saved import read_report
from mmtba.review.desk import Desk
from mmtba.review.library import Lesson
from mmtba.review.new_lessons import Details, Placing, check, is_recording, moved, with_details
from mmtba.review.problems import Problem
from mmtba.review.tidying import clips_of


class Revision(Details):
    recording: str | None = None


def revise_lesson(desk: Desk, lesson: Lesson, given: Revision) -> None:
    """Only what depends on the change is redone, and the review stays.

    A recording that is replaced stays, with its report, until the new one has a report.
    """
    trial = _revised(desk, desk.queue.job_of(lesson), given, lambda id, _: desk.uploads.whole(id).path)
    refuse_strange_sources(trial, lesson.folder)  # a batch's record may name one
    check(desk, with_originals(trial, lesson.folder))

    def change(job: Job) -> Job:
        (lesson.folder / STAGES).mkdir(parents=True, exist_ok=True)
        after = _revised(desk, job, given, partial(moved, desk, lesson))
        if after.source != job.source:
            _keep_place_in_batch(desk, lesson)
            with suppress(InputError, OSError):
                for clip in clips_of(lesson, read_report(lesson.folder)):
                    clip.unlink()
        return after

    uploads = {"source": given.recording, "class_video": given.class_video}
    desk.queue.revise(lesson, change, [field for field, id in uploads.items() if id])


def _revised(desk: Desk, job: Job, given: Revision, place: Placing) -> Job:
    """A lesson's source is its recording, or else its transcript."""
    new_id = given.recording or (None if is_recording(job.source) else given.transcript)
    name = desk.uploads.whole(new_id).path.name if new_id else job.name
    if given.recording and not is_recording(Path(str(name))):
        raise Problem("not_a_recording", name=name)
    recording = job.source if is_recording(job.source) else None
    job = with_details(desk, job if recording else replace(job, transcript=job.source), given, place)
    if given.recording and (new := place(given.recording, True)) != recording:
        # The teacher was a point in the other picture.
        job = replace(job, teacher=None, sound_track=None, may_be_part=False)
        return replace(with_sources(job, [Path(str(name))]), source=new)
    if recording:
        return job
    if job.transcript is None or is_recording(job.transcript):
        raise Problem("no_source")
    return replace(job, source=job.transcript, name=name, transcript=None)


def _keep_place_in_batch(desk: Desk, lesson: Lesson) -> None:
    """Or the next batch would not know this folder, and would fail on its broken file once more."""
    for problem in read_record(desk.library.root).problems:
        if problem.name == lesson.name and problem.job and not read_origin(lesson.folder):
            source = problem.job.source.absolute()
            origin = Origin(source=source.as_uri(), within=problem.files[0], sample=sample(source))
            write_origin(lesson.folder, origin)
