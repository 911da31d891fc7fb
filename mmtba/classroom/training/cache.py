"""What was worked out for each file of a set, kept so that a stopped run goes on where it was."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from mmtba.classroom.datasets.types import Findings
from mmtba.lesson import InputError
from mmtba.lesson.files import replacing
from mmtba.lesson.store import digest
from mmtba.models.child import Progress

Arrays = dict[str, NDArray[Any]]
Result = TypeVar("Result")


@dataclass(frozen=True)
class Cache:
    folder: Path | None  # None keeps nothing

    def reuse(self, key: object, compute: Callable[[], Arrays]) -> Arrays:
        if self.folder is None:
            return compute()
        name = digest(key)
        path = self.folder / name[:2] / name[2:]
        try:
            return load(path.read_bytes())
        except (FileNotFoundError, SafetensorError):
            arrays = compute()
        with replacing(path) as scratch:
            scratch.write_bytes(save({name: array.copy(order="C") for name, array in arrays.items()}))
        return arrays


def each_file(
    work: Callable[[int], Result],
    indices: Sequence[int],
    findings: Findings,
    progress: Progress,
    workers: int = 1,
) -> dict[int, Result]:
    """In order. A bad file has no result, and its error goes to `findings`."""
    results = {}
    with ThreadPoolExecutor(workers) as pool:
        for start in range(0, len(indices), workers):  # Ctrl-C waits for those in hand
            for index, job in [
                (index, pool.submit(work, index)) for index in indices[start : start + workers]
            ]:
                try:
                    results[index] = job.result()
                except InputError as error:
                    findings.errors.append(error)
            progress(min(1, (start + workers) / len(indices)))
    return results
