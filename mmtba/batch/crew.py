"""How many lessons this machine takes at once, and how long they will take."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import psutil

from mmtba.batch.checking import Checked
from mmtba.batch.worker import OnProgress, Outcome, Worker
from mmtba.lesson.job import Job
from mmtba.models.devices import CORES_VARIABLE, core_count, gpu_names
from mmtba.models.settings import load_settings

# Speech deals its windows to at most four threads. With fewer cores it would deal them otherwise than a
# single `evaluate` does, and might hear a word differently.
_CORES_FOR_A_RECORDING = 4
_RECORDING_BYTES, _TEXT_BYTES = 5 << 30, 1 << 30
# Seconds of one core, on the machine of docs/speed.md. The last two are for a second of recording.
_START, _START_MODELS, _LESSON, _SOUND, _PICTURE = 5, 8, 0.7, 0.15, 0.13
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


class Hand(Protocol):
    def run(self, job: Job, folder: Path, on_progress: OnProgress, cancel: threading.Event) -> Outcome: ...


class Crew(Protocol):
    def hands(self) -> Sequence[Hand]:
        """Those that can take lessons now. Each takes one at a time."""

    def cores(self) -> int: ...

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
        least = _CORES_FOR_A_RECORDING if _has_recordings(lessons) else 1
        share = {CORES_VARIABLE: str(max(cores // max(count, 1), least))}
        self._workers = [
            Worker(share | ({"CUDA_VISIBLE_DEVICES": gpus[n % len(gpus)]} if gpus else {}), patience)
            for n in range(count)
        ]

    def hands(self) -> Sequence[Hand]:
        return self._workers

    def cores(self) -> int:
        return core_count()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


def worker_count(lessons: Sequence[Checked], cores: int, memory: int, gpus: int) -> int:
    if _has_recordings(lessons):
        return max(1, min(gpus or cores // _CORES_FOR_A_RECORDING, memory // _RECORDING_BYTES))
    # A worker must earn its start.
    return max(1, min(cores, memory // _TEXT_BYTES, round(len(lessons) * _LESSON / _START)))


def core_seconds(lesson: Checked) -> float:
    return _LESSON + (0 if lesson.saved else lesson.sound * _SOUND + lesson.picture * _PICTURE)


def estimate(lessons: Sequence[Checked], workers: int, cores: int) -> float:
    """Seconds. Speech and vision spread over the cores, and the text stages take one."""
    if not (lessons and workers):
        return 0
    perceiving = sum(core_seconds(each) - _LESSON for each in lessons)
    busy = min(cores, workers * _CORES_FOR_A_RECORDING)
    start = _START + _START_MODELS * (perceiving > 0)
    return start + perceiving / busy + len(lessons) * _LESSON / min(workers, cores)


def _has_recordings(lessons: Sequence[Checked]) -> bool:
    return any(each.sound or each.picture for each in lessons)


def _free_memory() -> int:
    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # psutil sees the whole machine, even from a container
        return min(free, int(_CONTAINER_LIMIT.read_text()))
    return free
