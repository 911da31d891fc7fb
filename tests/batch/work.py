"""Work for a worker, which can only import it by name."""

import os
import time
from contextlib import suppress
from functools import partial

import psutil

from mmtba.lesson import StageError
from mmtba.models import child
from mmtba.models.child import keep_children_warm, run_in_child


def own_process(tell, divisor=1):
    return os.getpid() // divisor


def stage_processes(tell):
    keep_children_warm()
    child._SPARE_BYTES = 0  # or a machine that is short of memory just now would keep none
    first, second = (run_in_child(partial(own_process), print) for _ in range(2))
    with suppress(StageError):
        run_in_child(partial(own_process, divisor=0), print)
    return first, second, run_in_child(own_process, print)


def die(tell):
    os._exit(9)


def hang(tell):
    tell(("Hanging", 0))
    time.sleep(600)


def ends(*processes):
    """A container may have nothing that collects an orphan's status."""
    for _ in range(600):
        if not any(map(_runs, processes)):
            return True
        time.sleep(0.1)
    return False


def _runs(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
