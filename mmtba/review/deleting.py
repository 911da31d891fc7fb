"""Removing what mmtba made for a lesson. A file goes only if it is known to be ours."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from mmtba.design import saved as saved_plans
from mmtba.design.reading.beside_report import NAME as PLAN
from mmtba.lesson import InputError
from mmtba.lesson.batch import PRIVATE as OF_THE_BATCH
from mmtba.lesson.batch import note_deleted
from mmtba.lesson.files import SCRATCH
from mmtba.lesson.review import REVIEW_FILE
from mmtba.report.clips import clips_folder
from mmtba.report.cohort.reading import PRIVATE as OF_THE_PAGE
from mmtba.report.folder import OUTDATED, RECORDINGS, REPORTS, STAGES, Busy, claimed, copies_in, half_written
from mmtba.report.handback.documents import forget_documents
from mmtba.report.kept import job_on_record
from mmtba.report.reviews.keeping import LOCK
from mmtba.report.saved import read_report
from mmtba.review.desk import Desk
from mmtba.review.library import STATE, Lesson
from mmtba.review.problems import Problem
from mmtba.review.tidying import clips_of

_OF_THE_COHORT = (STATE, OF_THE_BATCH, OF_THE_PAGE)  # beside a lesson that is the served folder


def delete_lesson(desk: Desk, lesson: Lesson) -> list[str]:
    """Gives the names of what was left in its folder. If interrupted, the lesson stays listed."""
    folder, report, is_root = lesson.folder, None, lesson.folder == desk.library.root
    with suppress(InputError):
        report = read_report(folder)
    if lesson.has_report and not report and not (folder / STAGES).is_dir():
        raise Problem("not_ours")
    desk.queue.forget(lesson)
    desk.playback.stop(folder)
    if (folder / STAGES).is_symlink():
        (folder / STAGES).unlink()
    try:
        with claimed(folder), FileLock(folder / LOCK):
            note_deleted(folder)
            forget_documents(desk.library.root, folder.name, report.trainee if report else None)
            for path in [*(clips_of(lesson, report) if report and not is_root else ()), *_made(folder)]:
                _remove(path)
    except Busy:
        raise Problem("held", 409) from None
    desk.queue.forget(lesson)  # and what another tab asked for meanwhile
    desk.playback.stop(folder)
    for path in (folder / LOCK, *_private(folder), folder / STAGES):
        _remove(path)
    for emptied in (folder / RECORDINGS, *(() if is_root else (clips_folder(folder), folder))):
        with suppress(OSError):
            emptied.rmdir()
    desk.exports.clear()
    desk.cohort_files.write_now()
    return [] if is_root or not folder.exists() else sorted(path.name for path in folder.iterdir())


def _made(folder: Path) -> Iterator[Path]:
    if _is_our_plan(folder):
        yield folder / PLAN
    yield from (folder / f"{prefix}{name}" for prefix in ("", OUTDATED) for name in REPORTS)
    yield folder / REVIEW_FILE
    yield from _private(folder)
    yield from (path for path in (folder / STAGES).iterdir() if path.name != "lock")
    yield from (*copies_in(folder), *half_written(folder), *folder.glob(SCRATCH))


def _private(folder: Path) -> list[Path]:
    return [path for path in folder.glob(".mmtba-*") if path.name not in (STAGES, *_OF_THE_COHORT)]


def _is_our_plan(folder: Path) -> bool:
    """Unless it was given as the lesson's plan: then it is the user's original."""
    path = folder / PLAN
    with suppress(InputError):
        if path in job_on_record(folder).plan:
            return False
    with suppress(InputError, OSError):
        return path.is_file() and (saved_plans.is_untouched(path) or saved_plans.source_of(path) is not None)
    return False


def _remove(path: Path) -> None:
    """A link goes, and never what it leads to."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
