"""What a command costs, with every process that it starts."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

_SAMPLE_SECONDS, _POLLS_A_SAMPLE = 0.2, 10


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float
    gigabytes: float  # the peak of the processes' resident memory, summed


def watched(process: psutil.Process, is_done: Callable[[], bool]) -> Cost:
    """Sampled, because nobody collects a killed worker's children."""
    start, peak, polls = time.perf_counter(), 0, 0
    seconds: dict[int, float] = {}
    while not is_done():
        if polls % _POLLS_A_SAMPLE == 0:
            memory = 0
            with suppress(psutil.Error):
                for each in (process, *process.children(recursive=True)):
                    seconds[each.pid] = sum(each.cpu_times()[:2])
                    memory += each.memory_info().rss
            peak = max(peak, memory)
        polls += 1
        time.sleep(_SAMPLE_SECONDS / _POLLS_A_SAMPLE)
    return Cost(time.perf_counter() - start, sum(seconds.values()), peak / 1e9)


def measured(*arguments: object, python: str = sys.executable) -> Cost:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
        process = psutil.Popen([python, *map(str, arguments)], stdout=log, stderr=log)
        cost = watched(process, lambda: process.poll() is not None)
        log.seek(0)
        if process.returncode:
            raise SystemExit(log.read())
    return cost


def mmtba_cost(*arguments: object) -> Cost:
    return measured("-m", "mmtba", *arguments)


@contextmanager
def served(folder: Path) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "mmtba", "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            link = process.stdout.readline().strip()
            with httpx.Client(trust_env=False, timeout=600) as client:
                client.base_url = client.get(link).next_request.url
                yield client, psutil.Process(process.pid)
        finally:
            process.terminate()
