"""What runs inside a Dask worker. It takes one lesson at a time, however many threads it was given."""

import os
import socket
import threading
import time
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from mmtba import __version__
from mmtba.batch.stamps import code_stamp
from mmtba.batch.worker import Outcome, Worker
from mmtba.lesson.job import Job
from mmtba.models.child import ALLOCATOR
from mmtba.models.devices import core_count

_FORSAKEN_SECONDS = 30  # a batch asks for news every second, so one that does not was killed


@dataclass(frozen=True)
class Seen:
    version: str
    code: str
    missing: Path | None
    host: str
    cores: int


@dataclass
class _Run:
    cancel: threading.Event = field(default_factory=threading.Event)
    asked: float = field(default_factory=time.monotonic)
    progress: tuple[str, float] | None = None


_runs: dict[str, _Run] = {}
_turn = threading.Lock()


@cache
def _worker() -> Worker:
    """Dask sets the allocator for many small tasks, and thread counts for many in one process."""
    threads = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(core_count()))
    return Worker(ALLOCATOR | threads)


def look(shared: list[Path], output: Path) -> Seen:
    missing = [path for path in shared if not os.access(path, os.R_OK)]
    missing += [] if os.access(output, os.W_OK) else [output]
    return Seen(__version__, code_stamp(), next(iter(missing), None), socket.gethostname(), core_count())


def evaluate(ticket: str, job: Job, folder: Path, patience: float) -> Outcome:
    run = _runs[ticket] = _Run()
    threading.Thread(target=_end_if_forsaken, args=[run], daemon=True).start()
    try:
        with _turn:
            if run.cancel.is_set():
                return Outcome("stopped")
            _worker().patience = patience
            outcome = _worker().run(job, folder, lambda *note: setattr(run, "progress", note), run.cancel)
            return Outcome("died", "it lost touch with the batch") if outcome.kind == "stopped" else outcome
    finally:
        run.cancel.set()
        del _runs[ticket]


def news(ticket: str, wanted: bool) -> tuple[str, float] | None:
    if (run := _runs.get(ticket)) is None:
        return None
    run.asked = time.monotonic()
    if not wanted:
        run.cancel.set()
    return run.progress


def rest() -> None:
    """Gives the memory and the GPU back, unless another batch is using them."""
    if _turn.acquire(blocking=False):
        _worker().close()
        _turn.release()


def _end_if_forsaken(run: _Run) -> None:
    while not run.cancel.wait(1):
        if time.monotonic() > run.asked + _FORSAKEN_SECONDS:
            run.cancel.set()
