"""How many lessons this machine takes at once."""

import platform
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import psutil

from mmtba.batch.checking import Checked
from mmtba.batch.estimate import CORES_FOR_A_RECORDING, START, Setup, core_seconds
from mmtba.batch.worker import OnProgress, Outcome, Worker
from mmtba.lesson.job import Job
from mmtba.models.devices import CORES_VARIABLE, core_count, gpu_names
from mmtba.models.settings import load_settings

_RECORDING_BYTES, _TEXT_BYTES = 5 << 30, 1 << 30
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


class Hand(Protocol):
    def run(self, job: Job, folder: Path, on_progress: OnProgress, cancel: threading.Event) -> Outcome: ...


class Crew(Protocol):
    def hands(self) -> Sequence[Hand]:
        """Those that can take lessons now. Each takes one at a time."""

    def setup(self) -> Setup: ...

    def close(self) -> None: ...


class LocalCrew:
    def __init__(
        self, lessons: Sequence[Checked], options: Job, workers: int | None, patience: float
    ) -> None:
        on_gpu = (
            any(each.sound for each in lessons)
            and load_settings(options.config, options.asr).speech.device == "cuda"
        )
        gpus, cores = gpu_names() if on_gpu else [], core_count()
        count = min(workers or worker_count(lessons, cores, _free_memory(), len(gpus)), len(lessons))
        least = CORES_FOR_A_RECORDING if _has_recordings(lessons) else 1
        share = {CORES_VARIABLE: str(max(cores // max(count, 1), least))}
        self._setup = Setup(platform.node(), count, cores, bool(gpus))
        self._workers = [
            Worker(share | ({"CUDA_VISIBLE_DEVICES": gpus[n % len(gpus)]} if gpus else {}), patience)
            for n in range(count)
        ]

    def hands(self) -> Sequence[Hand]:
        return self._workers

    def setup(self) -> Setup:
        return self._setup

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def worker_count(lessons: Sequence[Checked], cores: int, memory: int, gpus: int) -> int:
    if _has_recordings(lessons):
        return max(1, min(gpus or cores // CORES_FOR_A_RECORDING, memory // _RECORDING_BYTES))
    # A worker must earn its start.
    return max(1, min(cores, memory // _TEXT_BYTES, round(sum(map(core_seconds, lessons)) / START)))


def _has_recordings(lessons: Sequence[Checked]) -> bool:
    return any(each.sound or each.picture for each in lessons)


def _free_memory() -> int:
    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # psutil sees the whole machine, even from a container
        return min(free, int(_CONTAINER_LIMIT.read_bytes()))
    return free
