"""What is still to be done for a lesson, on disk, so that it outlives the app."""

import json
import logging
import time
from pathlib import Path
from typing import Literal

from pydantic import Field

from mmtba.lesson import Frozen
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.review.library import Library

Kind = Literal["quick", "slow", "new"]  # in the order of their turns. Only a new lesson has no report yet.

_log = logging.getLogger("mmtba")


class Task(Frozen):
    format_version: Literal[1] = 1
    lesson: str
    job: Job | None = None  # None: the lesson's own job again, with today's corrections
    revised: tuple[str, ...] = ()  # the fields of `job` that the trainer changed
    kind: Kind
    asked: float = Field(default_factory=time.time)
    state: Literal["waiting", "failed", "cancelled"] = "waiting"  # also while it runs, in case of a crash
    error: str | None = None


class Tasks:
    """At most one for a lesson. The caller keeps threads apart."""

    def __init__(self, library: Library) -> None:
        self._root, self._folder = library.root, library.state / "queue"
        self.by_lesson: dict[str, Task] = {}
        for path in self._folder.glob("*.json"):
            try:
                task = Task.model_validate(json.loads(path.read_bytes()))
                job = task.job and task.job.from_folder(self._root)
                self.by_lesson[task.lesson] = _vetted(task.model_copy(update={"job": job}), library)
            except (OSError, ValueError):
                _log.warning("mmtba: %s cannot be used, and is left out of the queue", path)

    def put(self, task: Task) -> None:
        """It holds for this launch even if the disk is too full to take it."""
        self.by_lesson[task.lesson] = task
        try:
            write_text(self._path(task.lesson), json.dumps(task.model_dump(), default=self._stored))
        except OSError as error:
            _log.warning("mmtba: the queue cannot be saved (%s)", error.strerror)

    def drop(self, lesson: str) -> None:
        self.by_lesson.pop(lesson, None)
        self._path(lesson).unlink(missing_ok=True)

    def _stored(self, path: Path) -> str:
        """From the served folder, which may move while lessons wait."""
        return (path.relative_to(self._root) if path.is_relative_to(self._root) else path).as_posix()

    def _path(self, lesson: str) -> Path:
        return self._folder / f"{digest(lesson)}.json"


def _vetted(task: Task, library: Library) -> Task:
    """The folder may be someone else's. Only a batch's failure has files elsewhere, and it waits for her."""
    lesson = library.find(task.lesson)
    if not (lesson and task.job and (elsewhere := lesson.files_elsewhere(task.job))):
        return task
    failed = library.failed_job(lesson)
    if not (failed and elsewhere <= lesson.files_elsewhere(failed)):
        raise ValueError("it names a file outside its lesson")
    return task.model_copy(update={"state": "cancelled"}) if task.state == "waiting" else task
