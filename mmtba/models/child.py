"""Run a function in a process of its own.

Native code can abort a process (a missing CUDA library, a decoder's fault), and that must cost one stage
only. multiprocessing is no use here: it imports the caller's script again, and users' scripts have no guard.
"""

import ctypes
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, TypeVar

from mmtba.lesson import StageError
from mmtba.lesson.errors import one_line
from mmtba.models import placement

Progress = Callable[[float], None]  # the share of the work that is done, 0..1
Result = TypeVar("Result")
Note = TypeVar("Note")

# glibc otherwise returns each large tensor to the kernel and faults it in again, a sixth of Whisper's time.
# Higher limits are no faster, and hold on to a batch's sound.
ALLOCATOR = {
    "MALLOC_MMAP_THRESHOLD_": str(64 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # asks for huge pages, so the weights need fewer look-ups
}
_QUIET_NUMPY = {"OPENBLAS_NUM_THREADS": "1"}  # its idle threads spin on cores that the models need
_LOG_ENCODING = {"PYTHONIOENCODING": "utf-8:backslashreplace"}  # Windows would use its code page
_SECONDS_TO_END = 2
_SPARE_BYTES = 1 << 30


class Died(StageError):
    """The process ended without an answer."""


class Child:
    """A process that runs one function after another, and ends when its parent does, however that ends."""

    def __init__(self, environment: Mapping[str, str] | None = None, detached: bool = False) -> None:
        """Ctrl-C does not reach a `detached` child or its children, so the parent decides what it means."""
        paths = {"PYTHONPATH": os.pathsep.join(_import_paths())}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=ALLOCATOR | _QUIET_NUMPY | os.environ | _LOG_ENCODING | paths | dict(environment or {}),
            start_new_session=detached,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0) if detached else 0,
        )

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def call(
        self, work: Callable[[Callable[[Note], None]], Result], on_note: Callable[[Note], None]
    ) -> Result:
        """`work` must pickle. After any exception here, the child is fit only to be closed."""
        assert self.process.stdin and self.process.stdout
        self._log.seek(0)
        self._log.truncate()
        with suppress(OSError):  # if it is dead, reading says how it died
            _send(self.process.stdin, pickle.dumps(work))
        while True:
            try:
                kind, value = pickle.load(self.process.stdout)
            except (EOFError, pickle.UnpicklingError):
                self._log.seek(0)
                last_line = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise Died(f"the process ended with status {self.process.wait()}. {last_line}") from None
            if kind == "result":
                return value
            if kind == "error":
                raise StageError(value)
            on_note(value)

    def close(self) -> None:
        assert self.process.stdin and self.process.stdout
        with suppress(OSError):
            self.process.stdin.close()
        self.process.stdout.close()
        try:
            self.process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:  # stuck in native code
            self.process.kill()
            self.process.wait()
        self._log.close()


def _import_paths() -> list[str]:
    """In a notebook, sys.path may hold things other than text, and reach mmtba through "" alone."""
    named = [path for path in sys.path if path and isinstance(path, str)]
    return list(dict.fromkeys([*named, str(Path(__file__).parents[2])]))


_warm: dict[object, Child] | None = None  # idle children, by the function that each last ran


def keep_children_warm() -> None:
    """From now on each function keeps its child, and so whatever models it has cached there."""
    global _warm
    _warm = _warm or {}


def run_in_child(work: Callable[[Progress], Result], progress: Progress, once: bool = False) -> Result:
    """`work` must pickle: a module's function, or a partial of one. Any failure becomes a StageError.

    Work that is done only `once` gives its memory back even where children are kept warm.
    """
    function = None if once else work.func if isinstance(work, partial) else work
    stage = placement.Placement() if once else placement.current()
    progress(0)
    result = (_run if stage.device == "cpu" else partial(_run_placed, stage))(function, work, progress)
    progress(1)
    return result


def _run_placed(
    stage: placement.Placement, function: object, work: Callable[[Progress], Result], progress: Progress
) -> Result:
    try:
        result, there = _run(function, partial(placement.run_placed, stage.device, work), progress)
    except Died as error:  # a driver or library that aborts leaves no error to catch
        stage.use("CUDA", 1).give_up(error)
        return _run(function, work, progress)
    stage.uses.update(there.uses)
    return result


def _run(function: object, work: Callable[[Progress], Result], progress: Progress) -> Result:
    """In the child that is kept for `function`, if any is."""
    idle = _warm
    if idle is None or function is None:
        with closing(Child()) as child:
            return child.call(work, progress)
    kept = idle.pop(function, None)
    child = kept or Child()
    if not child.alive:  # killed while it waited, which is no fault of this work
        child.close()
        child = Child()
    try:
        result = child.call(work, progress)
    except BaseException:
        child.close()  # a failure may have left it in any state
        raise
    if _memory_is_short() or idle.setdefault(function, child) is not child:
        child.close()
    return result


def give_memory_back() -> None:
    """What has been freed, which `ALLOCATOR` otherwise keeps."""
    with suppress(AttributeError, OSError, TypeError):  # only glibc has it
        ctypes.CDLL(None).malloc_trim(0)


def _memory_is_short() -> bool:
    """Loading a model again costs far less than swapping does."""
    import psutil

    return psutil.virtual_memory().available < _SPARE_BYTES


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _take_orders(pipe: IO[bytes], orders: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent is done, interrupted or killed."""
    try:
        while True:
            orders.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _serve() -> None:
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what libraries print must not reach the channel
    # Nor is the pipe left as standard input. A process that a library forks would close it and wait for our
    # lock, and on Windows a library that looks at it as it loads would wait for the read to end.
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_take_orders, args=[pipe, orders], daemon=True).start()
    while True:
        _send(channel, _outcome(orders.get(), lambda note: _send(channel, ("note", note))))
        give_memory_back()  # an idle child keeps only its models


def _outcome(order: bytes, note: Callable[[object], None]) -> tuple[str, Any]:
    try:
        return "result", pickle.loads(order)(note)
    except Exception as error:
        return "error", one_line(error)


if __name__ == "__main__":
    try:
        _serve()
    except BaseException as error:  # Ctrl-C, or a library's sys.exit
        print(one_line(error), file=sys.stderr, flush=True)
    finally:
        os._exit(1)  # Python's own way out would wait for the thread that is reading
