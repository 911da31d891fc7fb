"""One lesson of a batch, from claiming its folder to noting that it is finished."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mmtba.batch import stamps
from mmtba.batch.crew import Hand
from mmtba.batch.folders import may_take
from mmtba.batch.survey import Task, as_revised, finished_stamp
from mmtba.batch.worker import OnProgress, Outcome, failure
from mmtba.lesson import InputError
from mmtba.lesson.batch import read_origin, write_origin
from mmtba.lesson.files import MEGABYTE
from mmtba.report.folder import OUTDATED, REPORTS, Busy, claimed, half_written


def evaluate(
    task: Task, folder: Path, hand: Hand, on_progress: OnProgress, cancel: threading.Event, patience: float
) -> Outcome:
    try:
        if task.renamed_from and (before := folder.with_name(task.renamed_from)).exists():
            with _claimed_in_time(before, on_progress, cancel, patience):
                pass  # Windows cannot rename a folder while a lock in it is held
            before.rename(folder)
        with _claimed_in_time(folder, on_progress, cancel, patience):
            if not (read_origin(folder) or may_take(folder, task.job.source)):
                raise InputError(folder, "another lesson has just been put here", "Run the batch again")
            job = as_revised(task.job, folder)
            begun = {"inputs": task.earlier and task.earlier.inputs, "perceived": None}
            write_origin(folder, task.origin.model_copy(update=begun))
            for half_copied in half_written(folder):
                half_copied.unlink(missing_ok=True)
        corrections = stamps.corrections_stamp(folder)  # before the run, which may miss a later one
        outcome = hand.run(job, folder, on_progress, cancel)
        if outcome.kind in ("done", "incomplete"):
            for name in REPORTS:
                (folder / f"{OUTDATED}{name}").unlink(missing_ok=True)
            finished = finished_stamp(task.origin, stamps.code_stamp(), corrections, folder)
            ended = {"finished": finished if outcome.kind == "done" else None}
            write_origin(folder, task.origin.model_copy(update=ended))
        # A stage that cannot save fails like any other.
        if outcome.kind not in ("done", "stopped") and shutil.disk_usage(folder.parent).free < MEGABYTE:
            return Outcome("disk full")
        return outcome
    except (InputError, OSError) as error:
        return failure(error)


def set_aside(folder: Path) -> None:
    """A report of files that have changed since must not pass for the present one. Nothing is deleted."""
    if (folder / REPORTS[0]).exists():
        with suppress(InputError, OSError), claimed(folder):  # the record names it in any case
            for name in REPORTS:
                (folder / name).replace(folder / f"{OUTDATED}{name}")


@contextmanager
def _claimed_in_time(
    folder: Path, on_progress: OnProgress, cancel: threading.Event, patience: float
) -> Iterator[None]:
    """The web app may be applying a correction there."""
    with ExitStack() as held:
        for seconds_left in range(round(patience), -1, -1):
            try:
                held.enter_context(claimed(folder))
                break
            except Busy:
                on_progress("Waiting for another run", 0)
                if not seconds_left or cancel.wait(1):
                    raise
        yield
