"""Runs code in a process of its own, which may take only so much more memory than its imports did."""

import os
import subprocess
import sys

_CAP = """
import sys
if sys.platform == "linux":  # macOS ignores the limit, and Windows has none
    import psutil, resource
    cap = psutil.Process().memory_info().vms + ({megabytes} << 20)
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
"""
# Each thread reserves address space, so the cap would otherwise depend on the number of cores.
_ONE_THREAD = ("MALLOC_ARENA_MAX", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


def run_capped(imports, code, *arguments, megabytes=400):
    """What the code prints. It finds `arguments` in sys.argv."""
    script = "\n".join([imports, _CAP.format(megabytes=megabytes), code])
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)],
        env=os.environ | dict.fromkeys(_ONE_THREAD, "1") | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-500:] + done.stderr
    return done.stdout
