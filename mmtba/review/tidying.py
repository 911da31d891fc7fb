"""What is left to do in a lesson's folder when a task has ended."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mmtba.lesson import InputError, Report
from mmtba.lesson.batch import drop_problem
from mmtba.lesson.revised import UPLOADED, note_revised
from mmtba.report.clips import clips_folder, file_names, moment_clips, step_clips
from mmtba.report.folder import OUTDATED, REPORTS, claimed, drop_other_recordings
from mmtba.report.saved import read_report
from mmtba.report.wording import Wording
from mmtba.review.library import Lesson
from mmtba.review.tasks import Task


def after_run(lesson: Lesson, task: Task) -> None:
    """Once it has written its report."""
    with suppress(OSError, InputError):
        if task.revised:
            note_revised(lesson.folder, task.revised)
        if task.job:
            drop_problem(lesson.folder)
            for name in REPORTS:
                (lesson.folder / f"{OUTDATED}{name}").unlink(missing_ok=True)
    if (lesson.folder / UPLOADED).exists():
        drop_uploads(lesson, but=(task.job.source, task.job.class_video) if task.job else ())


def drop_uploads(lesson: Lesson, but: Iterable[Path | None] = ()) -> None:
    """The files that were sent and that its report does not use go, with what was heard and seen in them."""
    folder = lesson.folder
    shutil.rmtree(folder / UPLOADED, ignore_errors=True)
    with suppress(OSError, InputError), claimed(folder):
        drop_other_recordings(folder, read_report(folder), filter(None, but))


def clips_of(lesson: Lesson, report: Report) -> Iterator[Path]:
    """Those that `mmtba clips` cut, where it puts them by default."""
    if not (folder := clips_folder(lesson.folder)).is_symlink():
        say = Wording(report.report_language)
        sets = step_clips(report, say), moment_clips(report, say)
        names = (name for clips in sets for suffix in (".mp4", ".m4a") for name in file_names(clips, suffix))
        yield from (path for name in names if (path := folder / name).is_file())
