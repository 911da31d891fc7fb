"""Runs lessons in the background: one new lesson at a time, with room beside it for corrections.

A correction usually takes seconds. One that does not, such as another choice of teacher, counts as slow from
then on, and gives way whenever a quick one would have to wait for it.
"""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from typing import Self, get_args

from mmtba.batch.worker import Outcome, Worker
from mmtba.lesson import InputError
from mmtba.lesson.errors import one_line
from mmtba.lesson.job import Job
from mmtba.models.named_sources import refuse_strange_sources
from mmtba.report.kept import KEPT
from mmtba.review.library import Lesson, Library
from mmtba.review.runs import Place, Run
from mmtba.review.tasks import Kind, Task, Tasks
from mmtba.review.tidying import after_run, drop_uploads

_AT_ONCE = 2
_LOOK_AGAIN_SECONDS = 1.0


class Queue:
    def __init__(
        self, library: Library, on_done: Callable[[Lesson], None], worker: Callable[[], Worker] = Worker
    ) -> None:
        self._library, self._on_done = library, on_done
        self._tasks = Tasks(library)
        self._idle = [worker() for _ in range(_AT_ONCE)]  # the last one used is warm, and is used next
        self._runs: dict[str, Run] = {}
        self._held_until: dict[str, float] = {}
        self._paused: list[str] = []  # not to start again while their run is being ended
        self._changed = threading.Condition()
        self._open = False

    def __enter__(self) -> Self:
        self._open = True
        threading.Thread(target=self._dispatch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        """What was running stays in the queue, and carries on from its saved stages next time."""
        with self._changed:
            self._open = False
            for name in list(self._runs):
                self._end(name)
            for worker in self._idle:
                worker.close()
            self._changed.notify_all()

    def submit(self, lesson: Lesson, job: Job, hers: Iterable[str] = ()) -> None:
        """`hers` are the fields of the job that a later batch must keep."""
        with self._changed:
            self._put(Task(lesson=lesson.name, job=job, revised=tuple(hers), kind=_kind(lesson)))

    def revise(self, lesson: Lesson, change: Callable[[Job], Job], recordings: Collection[str] = ()) -> None:
        """Changes the lesson's latest job, with no run ending in between.

        `recordings` are the fields that get an upload. It may be the only copy even if it changes nothing.
        """
        with self._changed:
            if recordings:
                self._paused.append(lesson.name)
                self._end(lesson.name)
                self._paused.remove(lesson.name)
                self._changed.notify_all()
            due, before = self._due(lesson), self.job_of(lesson)
            job = change(before)
            changed = (name for name, value in vars(job).items() if value != getattr(before, name))
            revised = tuple({*changed, *recordings, *(due.revised if due else ())})
            self._put(Task(lesson=lesson.name, job=job, revised=revised, kind=_kind(lesson)))

    def job_of(self, lesson: Lesson) -> Job:
        """The one that is to run, or else the one that made its report."""
        with self._changed:
            due = self._due(lesson)
            return (due and due.job) or self._library.failed_job(lesson) or lesson.own_job()

    def recompute(self, lesson: Lesson) -> None:
        """Asked for during a run, it runs once more after it."""
        with self._changed:
            self._put(_again(lesson, self._due(lesson)))

    def retry(self, lesson: Lesson) -> None:
        """What failed or was cancelled, here or in a batch; or else the lesson's own job."""
        with self._changed:
            task = self._tasks.by_lesson.get(lesson.name)
            if task is None:
                self._put(Task(lesson=lesson.name, job=self._library.failed_job(lesson), kind=_kind(lesson)))
            elif task.state != "waiting":
                self._put(_again(lesson, task))

    def cancel(self, lesson: Lesson) -> None:
        with self._changed:
            if task := self._tasks.by_lesson.get(lesson.name):
                self._put(task.model_copy(update={"state": "cancelled", "error": None}))
            self._end(lesson.name)

    def dismiss(self, lesson: Lesson) -> None:
        """Gives up a change that failed or was cancelled. The report stays as it is."""
        with self._changed:
            task = self._tasks.by_lesson.get(lesson.name)
            if task and task.state != "waiting" and lesson.has_report:
                self._tasks.drop(lesson.name)
                drop_uploads(lesson)

    def forget(self, lesson: Lesson) -> None:
        """When it returns, nothing of ours writes to the lesson's folder."""
        with self._changed:
            self._tasks.drop(lesson.name)
            self._end(lesson.name)
            self._held_until.pop(lesson.name, None)

    def places(self) -> dict[str, Place]:
        with self._changed:
            line = {task.lesson: ahead for ahead, task in enumerate(self._waiting(), len(self._runs))}
            return {
                name: Place(
                    task,
                    self._runs[name].stages if name in self._runs else None,
                    line.get(name, 0),
                    name in self._held_until,
                )
                for name, task in self._tasks.by_lesson.items()
            }

    def _due(self, lesson: Lesson) -> Task | None:
        """A change of files that failed or was cancelled does not hold for a lesson that has a report."""
        task = self._tasks.by_lesson.get(lesson.name)
        return task if task and (task.state == "waiting" or not lesson.has_report) else None

    def _put(self, task: Task) -> None:
        self._tasks.put(task)
        self._changed.notify_all()

    def _end(self, name: str) -> None:
        if run := self._runs.get(name):
            run.stop.set()
            self._changed.wait_for(lambda: self._runs.get(name) is not run)

    def _waiting(self) -> list[Task]:
        """Corrections come before new lessons, and one that a batch holds after the others of its kind."""
        taken = {*self._runs, *self._paused}
        tasks = (x for x in self._tasks.by_lesson.values() if x.state == "waiting" and x.lesson not in taken)
        return sorted(
            tasks, key=lambda x: (get_args(Kind).index(x.kind), x.lesson in self._held_until, x.asked)
        )

    def _dispatch(self) -> None:
        with self._changed:
            while self._open:
                if not self._start_next():
                    self._changed.wait(_LOOK_AGAIN_SECONDS if self._tasks.by_lesson else None)

    def _start_next(self) -> bool:
        runs = self._runs.values()
        due = (task for task in self._waiting() if self._held_until.get(task.lesson, 0) <= time.monotonic())
        task = next(due, None)
        if task is None or (task.kind == "new" and any(run.task.kind == "new" for run in runs)):
            return False
        if not self._idle:
            if task.kind == "quick" and all(run.slow for run in runs):
                max(runs, key=lambda run: (run.task.kind != "new", run.started)).stop.set()
            return False
        run = self._runs[task.lesson] = Run(task, self._idle.pop())
        threading.Thread(target=self._run, args=[run], daemon=True).start()
        return True

    def _run(self, run: Run) -> None:
        lesson, outcome = None, Outcome("done")
        try:
            if lesson := self._library.find(run.task.lesson):
                if run.task.job:
                    refuse_strange_sources(run.task.job, lesson.folder)
                elif (lesson.folder / KEPT).exists():
                    lesson.own_job()  # as a check; the worker reads it afresh
                outcome = run.worker.run(run.task.job, lesson.folder, run.note, run.stop)
        except Exception as error:
            outcome = Outcome("bad input" if isinstance(error, InputError) else "error", one_line(error))
        with self._changed:
            del self._runs[run.task.lesson]
            self._idle.append(run.worker)
            self._held_until.pop(run.task.lesson, None)
            self._changed.notify_all()
            # Otherwise it was cancelled, deleted or asked for again meanwhile.
            if self._tasks.by_lesson.get(run.task.lesson) is run.task:
                self._settle(run, lesson, outcome)

    def _settle(self, run: Run, lesson: Lesson | None, outcome: Outcome) -> None:
        task = run.task
        if lesson is None:
            self._tasks.drop(task.lesson)
        elif outcome.kind in ("done", "incomplete"):  # the report names a stage that failed
            self._tasks.drop(task.lesson)
            after_run(lesson, task)
            self._on_done(lesson)
        elif outcome.kind == "stopped":
            self._put(task.model_copy(update={"kind": "slow"}) if run.slow and task.kind == "quick" else task)
        elif outcome.kind == "busy":
            self._held_until[task.lesson] = time.monotonic() + 2 * _LOOK_AGAIN_SECONDS
        else:
            error = outcome.message if outcome.kind == "bad input" else f"{outcome.kind}: {outcome.message}"
            self._put(task.model_copy(update={"state": "failed", "error": error}))


def _kind(lesson: Lesson) -> Kind:
    return "quick" if lesson.has_report else "new"


def _again(lesson: Lesson, task: Task | None) -> Task:
    job, revised = (task.job, task.revised) if task else (None, ())
    return Task(lesson=lesson.name, job=job, revised=revised, kind=_kind(lesson))
