"""A folder of lessons, from its files to the cohort page."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mmtba.batch import running
from mmtba.batch.crew import Crew, LocalCrew
from mmtba.batch.estimate import Timings
from mmtba.batch.folders import had_a_folder, origins_in
from mmtba.batch.lessons import Pairing
from mmtba.batch.listed_parts import pair_with_parts
from mmtba.batch.pairing import pair_by_name
from mmtba.batch.parts import standing_alone
from mmtba.batch.room import nearest_folder, require_room, room_for
from mmtba.batch.roster_table import find_roster
from mmtba.batch.scanning import scan
from mmtba.batch.survey import Batch, survey
from mmtba.batch.watcher import Watcher
from mmtba.batch.worker import PATIENCE_SECONDS
from mmtba.lesson import InputError
from mmtba.lesson.batch import PRIVATE, RECORD
from mmtba.lesson.job import File, Job

_OF_ONE_LESSON = ("plan", "transcript", "class_video", "trainee", "name")


def evaluate_folder(
    folder: File,
    output: File,
    *,
    roster: File | None = None,
    dry_run: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    timeout: float = PATIENCE_SECONDS / 60,
    restore: bool = False,
    no_copies: bool = False,
    watcher: Watcher | None = None,
    **options: Any,
) -> Batch:
    """`mmtba batch`. `options` are those of `mmtba.evaluate` that can apply to every lesson.

    Raises InputError for a folder, roster or option to correct, and StageError if the disk fills or the
    cluster is lost. A lesson that fails raises nothing: see `Batch.ok`, and each lesson's `status` and `why`.
    """
    folder, output, watcher = Path(folder).resolve(), Path(output).resolve(), watcher or Watcher()
    _require_sound(folder, output, workers, scheduler, timeout, options)
    common = Job.of(folder, no_copies=no_copies, **options).absolute()
    pairing = _pair(folder, output, roster)
    with ExitStack() as held:
        look = partial(survey, pairing, output, common, restore, watcher.checking)
        # In a new place it looks before it locks, so that a wrong option leaves no folder behind.
        batch = look() if dry_run or not (output / PRIVATE).exists() else None
        if not dry_run:
            held.enter_context(_alone_in(output, watcher))
        if batch is None or (not dry_run and (output / RECORD).exists()):
            batch = look()
        crew = held.enter_context(
            closing(_crew(batch, common, workers, scheduler, timeout, watcher, dry_run))
        )
        lessons = [task.checked for task in batch.having("waiting")]
        count = min(len(crew.hands()), len(lessons))
        timings = Timings(output, common, crew.setup)
        batch = replace(batch, workers=count, estimate=timings.estimate(lessons), room=room_for(batch))
        watcher.surveyed(batch)
        require_room(batch)
        if dry_run:
            return batch
        for task in batch.lessons if restore else ():
            task.origin.deletion_mark(output).unlink(missing_ok=True)
        return running.run(batch, crew, timings, watcher, timeout * 60)


def _require_sound(
    folder: Path,
    output: Path,
    workers: int | None,
    scheduler: str | None,
    timeout: float,
    options: dict[str, Any],
) -> None:
    if own := next((name for name in _OF_ONE_LESSON if options.get(name)), None):
        raise InputError(own, "this belongs to one lesson", "Give it in a roster")
    if workers is not None and (workers < 1 or scheduler):
        raise InputError("--workers", "it counts this machine's, from 1", "Leave it out with --scheduler")
    if not 0 < timeout <= 100_000:
        raise InputError("--timeout", "expected minutes, more than 0", "Leave it out for 30")
    if output == folder:
        raise InputError(
            output, "the lessons are in this folder", f"Use another, such as {output / 'reports'}"
        )
    if not (above := nearest_folder(output)).is_dir():
        raise InputError(above, "this is a file, not a folder", "Choose another place")
    if not os.access(above, os.W_OK):
        raise InputError(above, "cannot write here", "Choose another folder")


def _pair(folder: Path, output: Path, roster: File | None) -> Pairing:
    # Joining parts that were graded apart would undo their reviews, and count the lesson twice.
    files = standing_alone(scan(folder, output), had_a_folder(origins_in(output), folder))
    if roster is None:
        roster = find_roster(folder, files)
    if roster is None or str(roster).lower() == "none":
        pairing = pair_by_name(files)
    else:
        pairing = pair_with_parts(Path(roster).resolve(), folder, files)
    if not pairing.lessons:
        remedy = "Name the folder that holds them, and unpack any zip files"
        raise InputError(folder, "it holds no recordings or transcripts", remedy)
    return pairing


@contextmanager
def _alone_in(output: Path, watcher: Watcher) -> Iterator[None]:
    """The system frees the lock of a run that is killed."""
    lock = FileLock(output / PRIVATE / "run.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        watcher.notice(f"Another batch is writing to {output}. Waiting for it to end.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _crew(
    batch: Batch,
    options: Job,
    workers: int | None,
    scheduler: str | None,
    timeout: float,
    watcher: Watcher,
    dry_run: bool,
) -> Crew:
    lessons = batch.having("waiting")
    if not (scheduler and lessons):
        return LocalCrew([task.checked for task in lessons], options, workers, timeout * 60)
    from mmtba.batch.cluster import Cluster

    return Cluster(scheduler, batch, timeout * 60, watcher, dry_run)
