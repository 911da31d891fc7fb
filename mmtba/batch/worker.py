"""A process that evaluates one lesson after another, and keeps its models between them."""

import errno
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

import psutil

from mmtba.lesson import InputError, StageError
from mmtba.lesson.errors import one_line
from mmtba.lesson.job import Job
from mmtba.models.child import Child, Died, keep_children_warm
from mmtba.report.folder import Busy

OnProgress = Callable[[str, float], None]  # a task's name, and the share of it that is done
Tell = Callable[[tuple[str, float]], None]
Result = TypeVar("Result")
# incomplete: a report was written, but a stage failed. busy: another run holds the lesson's folder.
Kind = Literal["done", "incomplete", "bad input", "busy", "disk full", "error", "died", "hung", "stopped"]

PATIENCE_SECONDS = 30 * 60
_IDLE_SECONDS = 10 * 60
_TICK_SECONDS = 0.1
_LEAST_STEP = 0.005  # the picture stage reports every frame


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    message: str = ""


class Worker:
    """Runs one thing at a time. Its process starts when needed, and ends when idle or when this one does."""

    def __init__(
        self,
        environment: Mapping[str, str] | None = None,
        patience: float = PATIENCE_SECONDS,
        idle_seconds: float = _IDLE_SECONDS,
    ) -> None:
        """Work that tells of no progress for `patience` seconds is taken to hang."""
        self.patience = patience
        self._environment, self._idle_seconds = environment, idle_seconds
        self._child: Child | None = None
        self._idle: threading.Timer | None = None
        self._turn = threading.RLock()
        self._stop = threading.Event()

    def run(
        self,
        job: Job | None,
        folder: Path,
        on_progress: OnProgress = lambda task, done: None,
        cancel: threading.Event | None = None,
    ) -> Outcome:
        """Without a job, the folder's own is run again. What `on_progress` raises ends the run."""
        work = partial(_evaluate, job and job.absolute(), folder.absolute())
        return self.call(work, on_progress, cancel)

    def call(
        self,
        work: Callable[[Tell], Result],
        on_progress: OnProgress = lambda task, done: None,
        cancel: threading.Event | None = None,
    ) -> Result | Outcome:
        """The result of `work`, which must pickle, or the reason why there is none."""
        with self._turn:
            self._stop = threading.Event()
            child = self._ready()
            guard = _Guard(child, self.patience, [self._stop, *filter(None, [cancel])])

            def heard(note: tuple[str, float]) -> None:
                guard.silence = 0
                on_progress(*note)

            try:
                with guard:
                    result = child.call(work, heard)
                if guard.verdict:  # killed just after it answered, and it may look alive a moment longer
                    self._end()
                return result
            except BaseException as error:
                self._end()
                if isinstance(error, StageError):
                    kind: Kind = "died" if isinstance(error, Died) else "error"
                    return guard.verdict or Outcome(kind, str(error).strip().rstrip("."))
                raise
            finally:
                self._idle = threading.Timer(self._idle_seconds, self._rest)
                self._idle.daemon = True
                self._idle.start()

    def close(self) -> None:
        """From any thread: ends the present run, if any, and the process. The next run starts another."""
        self._stop.set()
        with self._turn:
            if self._idle:
                self._idle.cancel()
            self._end()

    def _ready(self) -> Child:
        if self._idle:
            self._idle.cancel()
        if self._child and not self._child.alive:
            self._end()
        self._child = self._child or Child(self._environment, detached=True)
        return self._child

    def _rest(self) -> None:
        if self._turn.acquire(blocking=False):
            self._end()
            self._turn.release()

    def _end(self) -> None:
        if child := self._child:
            self._child = None
            _kill_family(child)
            child.close()


class _Guard(threading.Thread):
    """Kills a child that hangs or is no longer wanted, which ends the wait for its answer."""

    def __init__(self, child: Child, patience: float, stops: list[threading.Event]) -> None:
        super().__init__(daemon=True)
        self._child, self._patience, self._stops = child, patience, stops
        self._over = threading.Event()
        self.silence = 0.0  # counted in ticks, so that a laptop's sleep is no hang
        self.verdict: Outcome | None = None

    def __enter__(self) -> None:
        self.start()

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self.join()

    def run(self) -> None:
        while not (self.verdict or self._over.wait(_TICK_SECONDS)):
            self.silence += _TICK_SECONDS
            if any(stop.is_set() for stop in self._stops):
                self.verdict = Outcome("stopped")
            elif self.silence > self._patience:
                self.verdict = Outcome("hung", f"no progress for {self._patience / 60:g} min")
        if self.verdict:
            _kill_family(self._child)


def _kill_family(child: Child) -> None:
    """The parent first, or it would write a report about the death of its stages."""
    with suppress(psutil.Error):
        parent = psutil.Process(child.process.pid) if child.alive else None
        for process in [parent, *parent.children(recursive=True)] if parent else []:
            with suppress(psutil.Error):
                process.kill()


def _evaluate(job: Job | None, folder: Path, tell: Tell) -> Outcome:
    from mmtba import pipeline

    keep_children_warm()
    told: dict[str, tuple[float, float]] = {}

    def on_progress(task: str, done: float) -> None:
        before, when = told.get(task, (-1, 0))
        if abs(done - before) >= _LEAST_STEP or done >= 1 or time.monotonic() > when + 1:
            told[task] = done, time.monotonic()
            tell((task, done))

    try:
        report = pipeline.run(job, folder, on_progress) if job else pipeline.run_again(folder, on_progress)
    except (InputError, OSError) as error:
        return failure(error)
    failures = "; ".join(f"the {each.stage} stage failed: {each.error}" for each in report.failures)
    return Outcome("incomplete", failures) if failures else Outcome("done")


def failure(error: InputError | OSError) -> Outcome:
    cause = error if isinstance(error, OSError) else error.__cause__
    if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
        return Outcome("disk full", one_line(error))
    kind: Kind = "bad input" if isinstance(error, InputError) else "error"
    return Outcome("busy" if isinstance(error, Busy) else kind, one_line(error))
