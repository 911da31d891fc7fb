"""A network that runs where its stage is placed: on OpenVINO, or batched in half precision on torch."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import openvino

from mmtba.models import placement
from mmtba.models.placement import Use
from mmtba.models.runtime import CpuNetwork

if TYPE_CHECKING:
    from mmtba.models.torch_graph import TorchGraph

Arrays = tuple[np.ndarray, ...]  # one item's inputs, or its outputs
_Shapes = tuple[tuple[int, ...], ...]
# All of torch's work is on one thread, since it keeps cuDNN's plans and cuBLAS's workspace for each.
_gpu_thread = ThreadPoolExecutor(1, "gpu")


@dataclass
class _Call:
    inputs: Arrays
    outputs: Arrays | None = None  # None once it has had its turn: the CPU must do it


class Network:
    """Any thread may call it. On a GPU, the calls that come during one batch make up the next."""

    def __init__(
        self,
        name: str,
        read: Callable[[], openvino.Model],
        batch: int | None,
        workers: int = 1,
        threads: int | None = None,
        **options: str,
    ) -> None:
        """`batch` is the most items for a GPU, or None to stay off it. The rest is `runtime.compiled`'s."""
        self._name, self._read, self._batch = name, read, batch
        self._compile = lambda: CpuNetwork(read(), workers, threads, **options)
        self._compiled = self._compile() if placement.current().device == "cpu" else None
        self._graphs: dict[tuple[str, _Shapes], TorchGraph] = {}
        self._waiting: deque[_Call] = deque()
        self._compiling = threading.Lock()

    def __call__(self, *inputs: np.ndarray) -> Arrays:
        return next(self.each([inputs]))

    def each(self, items: Iterable[Arrays]) -> Iterator[Arrays]:
        """In order. The CPU takes them one by one, as they are asked for."""
        if not (use := self._use()):
            return (self._on_cpu(inputs) for inputs in items)
        calls = [_Call(inputs) for inputs in items]
        self._waiting.extend(calls)
        _gpu_thread.submit(self._take_turn, use, calls).result()
        return (call.outputs or self._on_cpu(call.inputs) for call in calls)

    def rows(self, *inputs: np.ndarray) -> np.ndarray:
        """The first output, for a model with a batch axis of its own."""
        if not self._use():
            return self._on_cpu(inputs)[0]
        items = zip(*(each[:, None] for each in inputs), strict=True)
        return np.concatenate([outputs[0] for outputs in self.each(items)])

    def _use(self) -> Use | None:
        """None on the CPU, by choice or after trouble."""
        if self._batch is None:
            return None
        use = placement.current().use(self._name, self._batch)
        return None if use.device == "cpu" or use.trouble else use

    def _on_cpu(self, inputs: Arrays) -> Arrays:
        with self._compiling:
            self._compiled = self._compiled or self._compile()
        return self._compiled(*inputs)

    def _take_turn(self, use: Use, own: list[_Call]) -> None:
        if any(call.outputs is None for call in own):  # an earlier turn may have served them
            gathered = [self._waiting.popleft() for _ in range(len(self._waiting))]
            use.unless_troubled(partial(self._serve, use, gathered))

    def _serve(self, use: Use, gathered: list[_Call]) -> None:
        alike: dict[_Shapes, list[_Call]] = defaultdict(list)
        for call in gathered:
            alike[tuple(array.shape for array in call.inputs)].append(call)
        for shapes, calls in alike.items():
            run = partial(self._run, use.device, shapes, calls)
            for call, outputs in zip(calls, use.in_batches(len(calls), run), strict=True):
                call.outputs = outputs

    def _run(
        self, device: placement.Device, shapes: _Shapes, calls: Sequence[_Call], part: slice
    ) -> list[Arrays]:
        from mmtba.models.torch_graph import TorchGraph

        if (device, shapes) not in self._graphs:
            there = placement.torch_device(device)
            self._graphs[device, shapes] = TorchGraph(self._read(), shapes, there)
        return self._graphs[device, shapes]([call.inputs for call in calls[part]])
