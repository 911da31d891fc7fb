"""What this machine can compute with."""

import ctypes
import os
import site
import sys
from contextlib import suppress
from pathlib import Path

CORES_VARIABLE = "MMTBA_CORES"
_NICENESS = 5
_WINDOWS = sys.platform == "win32"


def core_count() -> int:
    """Those that this process may use, or its share of them where several lessons run at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    share = os.environ.get(CORES_VARIABLE, "")
    return min(cores, int(share) or cores) if share.isdecimal() else cores


def give_way() -> None:
    """Lowers this process's priority a little. On Linux that holds for this thread and those it starts."""
    import psutil

    with suppress(psutil.Error):  # it is lower already
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))


def gpu_count() -> int:
    """Asks NVIDIA's driver directly, which takes milliseconds where importing a runtime takes seconds."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if _WINDOWS else "libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int(0)
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return 0 if failed else count.value


def gpu_names() -> list[str]:
    """For CUDA_VISIBLE_DEVICES, which a cluster may have set already."""
    allowed = os.environ.get("CUDA_VISIBLE_DEVICES")
    count = gpu_count()
    return [name.strip() for name in allowed.split(",")[:count]] if allowed else list(map(str, range(count)))


def load_cublas() -> bool:
    """CTranslate2 needs cuBLAS 12, and does not look where pip puts it."""
    name = "cublas64_12.dll" if _WINDOWS else "libcublas.so.12"
    from_pip = [
        path for root in site.getsitepackages() for path in Path(root).glob(f"nvidia/cublas/*/{name}")
    ]
    try:
        ctypes.CDLL(str(from_pip[0]) if from_pip else name, mode=ctypes.RTLD_GLOBAL)
    except OSError:
        return False
    return True


def hardware_profile() -> str:
    return "gpu" if gpu_count() and load_cublas() else "cpu"
