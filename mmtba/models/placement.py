"""Which device a stage's networks run on, what is done when it falls short, and a record of how each ran.

The running layer places a whole stage, so no stage passes a device down. SlowFast imports this: no pydantic.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

if TYPE_CHECKING:
    import torch

Device = Literal["cpu", "cuda", "torch-cpu"]  # the last runs the GPU's code without one, to check it
Trouble = Literal["no_cuda", "memory", "overflow", "failed"]
Result = TypeVar("Result")

# CTranslate2, cuBLAS and cuDNN have no type of error for it.
_OUT_OF_MEMORY = re.compile(r"out of memory|ALLOC(ATION)?_FAILED")
_DETAIL_LENGTH = 200


class NoCuda(RuntimeError):
    """torch was built without CUDA, or finds no GPU."""


@dataclass
class Use:
    """One network's work in one stage."""

    network: str
    device: Device
    batch: int  # the most items at once
    shrunk: bool = False
    trouble: Trouble | None = None  # why the CPU took over
    detail: str = ""

    def fitting(self, run: Callable[[int], Result], wanted: int) -> Result:
        """`run(size)`, for the largest size up to `wanted` that memory allows. Later calls start from it."""
        while True:
            size = min(wanted, self.batch)
            try:
                return run(size)
            except Exception as error:
                if size == 1 or not is_out_of_memory(error):
                    raise
            # Only out here is the error gone, whose traceback holds the failed batch's tensors.
            self.batch, self.shrunk = size // 2, True
            release_memory()

    def in_batches(self, count: int, run: Callable[[slice], Iterable[Result]]) -> list[Result]:
        """A result for each of `count` items, of which `run` is given a part at a time."""
        results: list[Result] = []
        while (done := len(results)) < count:
            results += self.fitting(lambda size: list(run(slice(done, done + size))), count - done)
        return results

    def unless_troubled(self, run: Callable[[], Result]) -> Result | None:
        """None says to use the CPU. After any error, that holds for the rest of the stage."""
        if self.trouble:
            return None
        try:
            return run()
        except Exception as error:
            self.give_up(error)
        release_memory()
        return None

    def give_up(self, error: Exception) -> None:
        if isinstance(error, NoCuda):
            self.trouble = "no_cuda"
        elif isinstance(error, FloatingPointError):
            self.trouble = "overflow"
        elif is_out_of_memory(error):
            self.trouble = "memory"
        else:
            first_line = str(error).strip().partition("\n")[0]
            self.trouble, self.detail = "failed", f"{type(error).__name__}: {first_line}"[:_DETAIL_LENGTH]


@dataclass(frozen=True)
class Placement:
    device: Device = "cpu"
    uses: dict[str, Use] = field(default_factory=dict)

    def use(self, network: str, batch: int) -> Use:
        use = Use(network, self.device, batch)
        return use if self.device == "cpu" else self.uses.setdefault(network, use)


_of_thread: ContextVar[Placement] = ContextVar("placement")
_of_process = Placement()


def current() -> Placement:
    return _of_thread.get(_of_process)


@contextmanager
def placed(device: Device) -> Iterator[Placement]:
    """For this thread, and for the child processes that it runs."""
    placement = Placement(device)
    token = _of_thread.set(placement)
    try:
        yield placement
    finally:
        _of_thread.reset(token)
        release_memory()


def run_placed(device: Device, work: Callable[..., Result], *arguments: object) -> tuple[Result, Placement]:
    """For every thread of a process that does nothing else."""
    global _of_process
    _of_process = Placement(device)
    try:
        return work(*arguments), _of_process
    finally:
        _of_process = Placement()
        release_memory()


def torch_device(device: Device) -> "torch.device":
    import torch

    if device == "cuda" and not torch.cuda.is_available():
        raise NoCuda
    return torch.device("cuda" if device == "cuda" else "cpu")


def is_out_of_memory(error: Exception) -> bool:
    return type(error).__name__ == "OutOfMemoryError" or bool(_OUT_OF_MEMORY.search(str(error)))


def release_memory() -> None:
    """torch keeps what it has freed, where neither CTranslate2 nor another process can have it."""
    with suppress(KeyError, AttributeError, RuntimeError):  # not imported, half imported, or CUDA is broken
        sys.modules["torch"].cuda.empty_cache()
