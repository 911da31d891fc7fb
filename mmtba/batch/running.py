"""Hands lessons to workers, here or on a cluster, until none is left."""

import threading
import time
from collections import Counter, deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial

from mmtba.batch import one_lesson
from mmtba.batch.crew import Crew, Hand
from mmtba.batch.estimate import Timings
from mmtba.batch.record import Keeper
from mmtba.batch.survey import Batch, Task
from mmtba.batch.watcher import Watcher
from mmtba.batch.worker import Outcome
from mmtba.lesson import StageError

_TRIES = 2  # for a lesson whose worker died, since that is seldom the lesson's fault
_LOOK_SECONDS = 0.5
_MOST_AT_ONCE = 4096
_DISK_FULL = "the disk is full. Make room, and the same command carries on from what was saved"


def run(batch: Batch, crew: Crew, timings: Timings, watcher: Watcher, patience: float) -> Batch:
    """However it ends, the record and the cohort's files say how far it came."""
    keeper, cancel = Keeper(batch, timings, watcher), threading.Event()
    try:
        for task in batch.having("failed"):
            _fail(task, keeper)
        keeper.begin()
        with ThreadPoolExecutor(_MOST_AT_ONCE) as threads:
            try:
                _Dealer(keeper, crew, watcher, patience, threads, cancel).deal()
            finally:
                cancel.set()
    except BaseException:
        keeper.finish(quietly=True)
        raise
    return keeper.finish()


def _fail(task: Task, keeper: Keeper) -> None:
    # A slip in the roster says nothing against the report.
    if task.earlier and task.changed and not task.lesson.doubt:
        for name in filter(None, (task.name, task.renamed_from)):
            one_lesson.set_aside(keeper.batch.output / name)


class _Dealer:
    def __init__(
        self,
        keeper: Keeper,
        crew: Crew,
        watcher: Watcher,
        patience: float,
        threads: ThreadPoolExecutor,
        cancel: threading.Event,
    ) -> None:
        self._keeper, self._crew, self._watcher = keeper, crew, watcher
        self._patience, self._threads, self._cancel = patience, threads, cancel
        self._waiting = deque(keeper.batch.having("waiting"))
        self._running: dict[Future[Outcome], tuple[Task, Hand, float]] = {}
        self._tries: Counter[str] = Counter()

    def deal(self) -> None:
        last_busy = time.monotonic()
        while self._waiting or self._running:
            busy = {hand for _, hand, _ in self._running.values()}
            for hand in self._crew.hands():
                if hand not in busy and self._waiting:
                    self._start(self._waiting.popleft(), hand)
            if self._running:
                for future in wait(self._running, _LOOK_SECONDS, FIRST_COMPLETED).done:
                    task, hand, began = self._running.pop(future)
                    # One that is taken up again had an unknown part of its work saved.
                    is_whole = self._tries[task.name] == 1 and (task.checked.saved or not task.earlier)
                    if is_whole and future.result().kind == "done":
                        self._keeper.timings.note(task.checked, time.monotonic() - began, hand)
                    self._end(task, future.result())
                last_busy = time.monotonic()
            elif self._waiting and time.monotonic() > last_busy + self._patience:
                raise StageError("no worker came. Start some, and run the same command again")
            elif self._waiting:
                time.sleep(_LOOK_SECONDS)
            self._keeper.save_now_and_then()

    def _start(self, task: Task, hand: Hand) -> None:
        if self._was_deleted(task):
            return
        self._tries[task.name] += 1
        folder, on_progress = self._keeper.batch.output / task.name, partial(self._watcher.progress, task)
        arguments = task, folder, hand, on_progress, self._cancel, self._patience
        on_progress("Starting", 0)
        self._running[self._threads.submit(one_lesson.evaluate, *arguments)] = task, hand, time.monotonic()

    def _end(self, task: Task, outcome: Outcome) -> None:
        batch = self._keeper.batch
        if outcome.kind == "disk full":
            raise StageError(_DISK_FULL)
        if outcome.kind == "done":
            self._keeper.note(replace(task, status="done"))
        elif outcome.kind == "incomplete":
            self._keeper.note(replace(task, status="incomplete", why=batch.failure(outcome.message)))
        elif outcome.kind in ("died", "busy") and self._tries[task.name] < _TRIES:
            self._watcher.notice(f"{task.name}: {outcome.message}. It will be tried once more.")
            self._waiting.append(task)
        elif not self._was_deleted(task):
            _fail(task, self._keeper)
            before = {"died": "Its worker died: ", "hung": "It was stopped after "}.get(outcome.kind, "")
            self._keeper.note(replace(task, status="failed", why=batch.failure(before + outcome.message)))

    def _was_deleted(self, task: Task) -> bool:
        """In the web app, since this run began."""
        output = self._keeper.batch.output
        marked = any(each and each.deletion_mark(output).exists() for each in (task.origin, task.earlier))
        if deleted := marked and not any(
            (output / name).exists() for name in (task.name, task.renamed_from) if name
        ):
            self._keeper.note(replace(task, status="deleted"))
        return deleted
