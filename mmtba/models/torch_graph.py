"""Runs an OpenVINO model with torch, on a batch of inputs of one shape.

So the GPU runs the very weights that the CPU does, and no network is written a second time.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
import openvino
import torch
from openvino.passes import ConstantFolding, Manager

from mmtba.models.torch_operations import BROADCASTING, OPERATIONS, Op

_Port = tuple[int, int]  # a node, and which of its outputs
_uploaded: WeakValueDictionary[object, torch.Tensor] = WeakValueDictionary()


@dataclass(frozen=True)
class _Step:
    compute: Callable[..., Any]
    inputs: list[_Port]
    outputs: dict[_Port, tuple[int, ...]]  # with their shapes

    def __call__(self, values: dict[_Port, Any], batch: tuple[int, ...]) -> None:
        results = self.compute(*(values[port] for port in self.inputs))
        # A pooling's second output, its indices, is never computed.
        each = results if isinstance(results, tuple) else (results,)
        for (port, shape), result in zip(self.outputs.items(), each, strict=False):
            values[port] = result.reshape((*batch, *shape))


class TorchGraph:
    def __init__(
        self,
        model: openvino.Model,
        shapes: Sequence[Sequence[int]],
        device: torch.device,
        dtype: torch.dtype = torch.float16,
    ) -> None:
        """`shapes` are those of one item's inputs, as the model takes them."""
        model = _fixed(model, shapes)
        self._device, self._dtype = device, dtype
        self._inputs = [_port(node.output(0)) for node in model.get_parameters()]
        self._outputs = [_port(node.output(0)) for node in model.get_results()]
        self._steps: list[_Step] = []
        constants: dict[_Port, torch.Tensor] = {}
        for node in model.get_ordered_ops():
            if node.get_type_name() == "Constant":
                constants[_port(node.output(0))] = torch.tensor(node.get_data())
            elif node.get_type_name() != "Parameter":
                self._add(node, constants)
        last_use = {port: index for index, step in enumerate(self._steps) for port in step.inputs}
        self._constants = {port: self._operand(constants[port]) for port in last_use if port in constants}
        self._spent = [
            {port for port in step.inputs if last_use[port] == index}
            for index, step in enumerate(self._steps)
        ]

    @torch.inference_mode()
    def __call__(self, items: Sequence[Sequence[np.ndarray]]) -> list[tuple[np.ndarray, ...]]:
        """Each item's outputs, in float32."""
        values = dict(self._constants)
        for port, arrays in zip(self._inputs, zip(*items, strict=True), strict=True):
            values[port] = torch.from_numpy(np.stack(arrays)).to(self._device)
        for step, spent in zip(self._steps, self._spent, strict=True):
            step(values, (len(items),))
            for port in spent:
                del values[port]
        outputs = [values[port].float() for port in self._outputs]
        if not all(output.isfinite().all() for output in outputs):
            raise FloatingPointError
        return list(zip(*(output.cpu().numpy() for output in outputs), strict=True))

    def _add(self, node: openvino.Node, constants: dict[_Port, torch.Tensor]) -> None:
        kind, inputs = node.get_type_name(), list(map(_port, node.input_values()))
        outputs = {_port(output): tuple(output.get_shape()) for output in node.outputs()}
        ranks, shape = (
            [len(each.get_shape()) for each in node.input_values()],
            tuple(node.get_output_shape(0)),
        )
        varying = [rank for port, rank in zip(inputs, ranks, strict=True) if port not in constants]
        # Broadcasting would then take the batch axis for one of the value's own.
        gains_axes = kind in (*BROADCASTING, "Broadcast") and min(varying, default=len(shape)) < len(shape)
        if kind not in OPERATIONS or gains_axes:
            raise NotImplementedError(f"the operation {kind}")
        op = Op(node.get_attributes(), ranks[0], shape, self._dtype if varying else torch.float32)
        if varying:
            self._steps.append(_Step(partial(OPERATIONS[kind], op), inputs, outputs))
        else:  # OpenVINO's folding leaves some of these, such as unpacking weights
            first, *rest = (constants[port] for port in inputs)
            result = OPERATIONS[kind](op, first, *(_numbers(each) or each for each in rest))
            constants[_port(node.output(0))] = result.reshape(shape)

    def _operand(self, constant: torch.Tensor) -> Any:
        if (
            constant.is_floating_point() and constant.numel() == 1
        ):  # half precision would round an epsilon away
            return constant.item()
        if numbers := _numbers(constant):
            return numbers
        constant = constant.to(self._dtype if constant.is_floating_point() else None).contiguous()
        # The graphs for each width of line or length of text then hold one copy of their weights.
        key = hashlib.sha256(constant.numpy()).digest(), constant.shape, constant.dtype, self._device
        uploaded = _uploaded.get(key)
        if uploaded is None:
            uploaded = _uploaded[key] = constant.to(self._device)
        return uploaded


def _numbers(constant: torch.Tensor) -> list[int]:
    """Axes, sizes and indices are wanted as a list. Anything else gives an empty one."""
    return constant.flatten().tolist() if constant.dtype in (torch.int32, torch.int64) else []


def _port(output: openvino.Output) -> _Port:
    return output.get_node().get_instance_id(), output.get_index()


def _fixed(model: openvino.Model, shapes: Sequence[Sequence[int]]) -> openvino.Model:
    """With the shapes known, all that computes shapes folds away."""
    model = model.clone()
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Identity":  # folding stops at these
            node.output(0).replace(node.input_value(0))
    model.reshape(dict(enumerate(map(list, shapes))))
    passes = Manager()
    passes.register_pass(ConstantFolding())
    passes.run_passes(model)
    return model
