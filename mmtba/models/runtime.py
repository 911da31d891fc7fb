"""OpenVINO on the CPU."""

import threading
from functools import cache

import numpy as np
import openvino

from mmtba.models.devices import core_count

# OpenVINO fills its table of NumPy's types at first use, holding a C++ lock while it waits for the GIL.
# Two threads that begin together would wait for each other for ever.
openvino.Type.f32.to_dtype()


@cache
def core() -> openvino.Core:
    return openvino.Core()


def activation_type() -> openvino.Type:
    """bfloat16 where the processor has it. Arm's float16 is passed over, as its narrow range may overflow."""
    native = core().get_property("CPU", "INFERENCE_PRECISION_HINT")
    return native if native == openvino.Type.bf16 else openvino.Type.f32


def int8_options() -> dict[str, str]:
    """For a network with int8 matrices, so that its products are taken in int8 too."""
    return {
        "INFERENCE_PRECISION_HINT": activation_type().get_type_name(),
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128",  # values that share a scale; 32 is slower
    }


def compiled(
    model: openvino.Model, workers: int = 1, threads: int | None = None, **options: str
) -> openvino.CompiledModel:
    """For `workers` callers at once, each with `threads`: by default half the cores, as two stages run."""
    sharing = {
        "NUM_STREAMS": workers,
        "INFERENCE_NUM_THREADS": workers * (threads or max(1, core_count() // 2)),
        "ENABLE_CPU_PINNING": False,
    }
    return core().compile_model(model, "CPU", sharing | options)


class CpuNetwork:
    """A compiled network that any thread may call."""

    def __init__(
        self, model: openvino.Model, workers: int = 1, threads: int | None = None, **options: str
    ) -> None:
        self._compiled = compiled(model, workers, threads, **options)
        self._own = threading.local()

    def __call__(self, *inputs: np.ndarray) -> tuple[np.ndarray, ...]:
        if not hasattr(self._own, "request"):
            self._own.request = self._compiled.create_infer_request()
        return self._own.request.infer(inputs, share_inputs=True).to_tuple()
