"""Keeps the batch's record, and the cohort page and sheets, in step with its lessons."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from mmtba.batch.estimate import Timings
from mmtba.batch.lessons import shown
from mmtba.batch.stamps import stat_of
from mmtba.batch.survey import Batch, Task
from mmtba.batch.watcher import Watcher
from mmtba.lesson import InputError, Language, Text
from mmtba.lesson.batch import BatchRecord, Problem, read_record, write_record
from mmtba.lesson.files import shown_file_name

_WAITING = Text(en="The batch has not reached it yet.", zh="批量评价尚未处理到该课。")
_KINDS = ("failed", "ambiguous", "waiting")


class _NowAndThen:
    """Spends at most a twentieth of the time on it, however large the cohort."""

    def __init__(self, work: Callable[[], None], least_seconds: float) -> None:
        self._work, self._least = work, least_seconds
        self._next, self.due = time.monotonic() + least_seconds, False

    def __call__(self) -> None:
        if self.due and (began := time.monotonic()) > self._next:
            self.due = False
            with suppress(OSError, InputError):  # the last writing says what is wrong
                self._work()
            self._next = time.monotonic() + max(self._least, 20 * (time.monotonic() - began))


class Keeper:
    def __init__(self, batch: Batch, timings: Timings, watcher: Watcher) -> None:
        self.batch, self.timings, self._watcher = batch, timings, watcher
        self._tasks = {task.name: task for task in batch.lessons}
        self._writers = _NowAndThen(self.save, 1), _NowAndThen(self._publish, 20)
        self._told: set[str] = set()
        self._report_at_failure: dict[str, object] = {}
        # Of another input folder, whose reports here may be out of date.
        others = set(batch.others)
        self._inherited = [each for each in read_record(batch.output).problems if each.name in others]

    def begin(self) -> None:
        """The cohort page must not go on showing a report that is about to be redone."""
        self.save()
        if any(task.earlier and task.changed for task in self.batch.having("waiting")):
            self._publish()

    def note(self, task: Task) -> None:
        self._tasks[task.name] = task
        for writer in self._writers:
            writer.due = True
        self._watcher.ended(task)

    def save(self) -> None:
        record = BatchRecord(problems=tuple(self._problems()))
        write_record(self.batch.output, record)
        self.timings.save()

    def save_now_and_then(self) -> None:
        for writer in self._writers:
            writer()

    def finish(self, quietly: bool = False) -> Batch:
        """`quietly` is for when another error is on its way to the user."""
        with suppress(*([OSError, InputError] if quietly else [])):
            self._publish()
        return replace(self.batch, lessons=tuple(self._tasks.values()))

    def _publish(self) -> None:
        from mmtba.report.cohort import write_cohort

        self.save()
        asked = (self.batch.lessons[0].job.report_language or "").lower()
        language = next((each for each in get_args(Language) if each == asked), None)
        for warning in write_cohort(self.batch.output, language):
            if warning not in self._told:
                self._told.add(warning)
                self._watcher.notice(warning)

    def _is_settled_in_app(self, task: Task) -> bool:
        """Since it failed, it was deleted or got a report."""
        output = self.batch.output
        report = stat_of(output / task.name / "report.json")
        before = self._report_at_failure.setdefault(task.name, report)
        return report not in (None, before) or task.origin.deletion_mark(output).exists()

    def _problems(self) -> Iterator[Problem]:
        folder, output = self.batch.folder, self.batch.output
        for task in self._tasks.values():
            # A report that waits only for newer code, or for a correction, is still of these files.
            if task.status not in _KINDS or (task.status == "waiting" and not task.changed):
                continue
            if task.status == "failed" and self._is_settled_in_app(task):
                continue
            can_retry = task.status == "failed" and not task.lesson.doubt and _is_text(task)
            yield Problem(
                kind=task.status,
                name=task.name,
                files=tuple(shown(path, folder) for path in task.lesson.files),
                why=task.why or _WAITING,
                trainee=task.job.trainee,
                attempt=task.job.attempt,
                job=task.job if can_retry else None,
            )
        yield from (each for each in self._inherited if (output / each.name).exists())
        for file in self.batch.unpaired:
            name = shown(file.path, folder)
            yield Problem(kind="unpaired", name=name, files=(name,), why=file.why)


def _is_text(task: Task) -> bool:
    return all(shown_file_name(str(path)) == str(path) for path in task.lesson.files)
