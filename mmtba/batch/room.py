"""The disk space that a batch needs."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from mmtba.batch.scanning import RECORDINGS
from mmtba.batch.survey import Batch, Room, Task
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE
from mmtba.report.folder import COPIES
from mmtba.report.originals import may_point_at

_REPORT_BYTES = MEGABYTE
_BYTES_A_SECOND = 6000  # of poses, words and the page


def room_for(batch: Batch) -> Room:
    waiting = batch.having("waiting")
    new = (
        task.checked for task in waiting if not (task.earlier and task.earlier.sample == task.origin.sample)
    )
    reports = round(sum(_REPORT_BYTES + _BYTES_A_SECOND * max(each.sound, each.picture) for each in new))
    reports += sum(map(_joined_size, waiting))
    copies = sum(_to_copy(task, batch.output) for task in waiting)
    return Room(reports + copies, copies, shutil.disk_usage(nearest_folder(batch.output)).free)


def _joined_size(task: Task) -> int:
    """Parts are joined in the output folder, even with --no-copies."""
    return sum(map(_size, task.job.sources)) if task.job.parts and not task.checked.saved else 0


def _to_copy(task: Task, output: Path) -> int:
    job, total = task.job, 0
    there = {_size(path) for path in (output / (task.renamed_from or task.name)).glob(COPIES)}
    for path in filter(None, (None if job.parts else job.source, job.class_video)):
        is_copied = path.suffix.lower() in RECORDINGS and not (job.no_copies and may_point_at(path, output))
        if is_copied and (size := _size(path)) not in there:
            total += size
    return total


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def nearest_folder(output: Path) -> Path:
    return next(path for path in (output, *output.parents) if os.path.lexists(path))


def shown_size(size: int) -> str:
    return f"{-(-size // MEGABYTE):,} MB" if size < 10_000 * MEGABYTE else f"{size / MEGABYTE / 1024:,.1f} GB"


def require_room(batch: Batch) -> None:
    needed, copies, free = batch.room
    if needed > free:
        problem = f"{shown_size(needed)} are needed, and {shown_size(free)} are free"
        remedy = "Make room, or choose another disk"
        if needed - copies <= free:
            remedy += f". With --no-copies, {shown_size(needed - copies)} will do"
        raise InputError(batch.output, problem, remedy)
