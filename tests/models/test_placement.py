"""What happens when a GPU falls short. The errors are the libraries' own, raised here by hand."""

import os
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch

from mmtba.lesson.store import Store
from mmtba.models import placement
from mmtba.models.child import run_in_child
from mmtba.models.placement import NoCuda, Use
from mmtba.stages import Stages
from tests.models import placed_work


@pytest.mark.parametrize(
    "error",
    [
        torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB"),
        RuntimeError("CUDA failed with error out of memory"),  # CTranslate2's
        RuntimeError("cuBLAS failed with status CUBLAS_STATUS_ALLOC_FAILED"),
        RuntimeError("cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED"),
    ],
)
def test_a_batch_halves_until_it_fits_and_stays_so(error):
    use, tried = Use("net", "cuda", 16), []

    def squares(part):
        tried.append(part.stop - part.start)
        if tried[-1] > 4:
            raise error
        return [n * n for n in range(13)[part]]

    assert use.in_batches(13, squares) == [n * n for n in range(13)]
    assert use.in_batches(4, squares) == [0, 1, 4, 9]
    assert tried == [13, 6, 3, 3, 3, 3, 1, 3, 1]
    assert (use.batch, use.shrunk, use.trouble) == (3, True, None)


def test_the_failed_batch_is_freed_before_the_next_is_tried():
    held = weakref.WeakSet()

    def run(size):
        assert not held
        held.add(tensor := torch.zeros(size))
        if len(tensor) > 2:
            raise torch.OutOfMemoryError
        return size

    assert Use("net", "cuda", 8).fitting(run, 8) == 2


@pytest.mark.parametrize(
    ("error", "trouble", "attempts"),
    [
        (torch.OutOfMemoryError(), "memory", 3),
        (FloatingPointError(), "overflow", 1),
        (NoCuda(), "no_cuda", 1),
        (RuntimeError("CUDA error: an illegal memory access was encountered\nadvice"), "failed", 1),
    ],
)
def test_after_trouble_the_device_is_not_tried_again(error, trouble, attempts):
    use, tried = Use("net", "cuda", 4), []

    def run(part):
        tried.append(part)
        raise error

    for _ in range(2):
        assert use.unless_troubled(lambda: use.in_batches(4, run)) is None
    assert (use.trouble, len(tried)) == (trouble, attempts)
    assert "advice" not in use.detail


def test_stages_side_by_side_keep_their_own_devices():
    with placement.placed("cuda"), ThreadPoolExecutor(1) as beside:
        assert beside.submit(lambda: placement.current().device).result() == "cpu"
        assert placement.current().device == "cuda"
    assert placement.current().device == "cpu"


def test_a_childs_threads_are_placed_and_a_saved_result_still_says_how_it_ran(tmp_path):
    def run(device, work=placed_work.shrink):
        stages = Stages(Store(tmp_path), lambda task, done: None)
        compute = partial(run_in_child, work, lambda done: None)
        return stages.on(device).reuse("stage", "key", str, compute), stages.uses

    first = run("cuda")
    assert first == ("cuda", [Use("net", "cuda", 2, shrunk=True)])
    assert run("cuda", os.abort) == first
    assert run("cpu") == ("cpu", [])


def test_a_child_that_aborts_on_the_gpu_is_run_again_on_the_cpu():
    with placement.placed("cuda") as stage:
        assert run_in_child(placed_work.abort_on_gpu, lambda done: None) == "cpu"
    (use,) = stage.uses.values()
    assert use.trouble == "failed" and "Could not load libcudnn" in use.detail
