"""What child processes run in test_placement.py."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from mmtba.models import placement


def shrink(progress):
    def run(size):
        if size > 2:
            raise RuntimeError("CUDA failed with error out of memory")
        return placement.current().device

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(lambda: placement.current().use("net", 8).fitting(run, 8)).result()


def abort_on_gpu(progress):
    if placement.current().device == "cuda":
        print("Could not load libcudnn", file=sys.stderr, flush=True)
        os._exit(134)
    return placement.current().device
