"""The OpenVINO operations that the shipped networks are made of, in torch.

A value that depends on the input has a batch axis in front of the shape that OpenVINO knows, and a constant
has none, so axes are counted from the end. The caller gives each result its shape. Products are taken in
their weights' precision; normalisation and softmax are always in float32.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional


@dataclass(frozen=True)
class Op:
    attributes: dict[str, Any]
    rank: int  # of the first input
    shape: tuple[int, ...]  # of the first output
    dtype: torch.dtype

    def __getitem__(self, name: str) -> Any:
        return self.attributes[name]

    def from_end(self, axis: int) -> int:
        return axis % self.rank - self.rank

    def needs(self, **values: object) -> None:
        if other := {name: self[name] for name, value in values.items() if self[name] != value}:
            raise NotImplementedError(f"an operation with {other}")


def _plain(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda op, *inputs: function(*inputs)


def _padded(x: Tensor, before: list[int], after: list[int], value: float = 0) -> Tensor:
    amounts = [amount for pair in zip(before[::-1], after[::-1], strict=True) for amount in pair]
    return functional.pad(x, amounts, value=value) if any(amounts) else x


def _pad(op: Op, x: Tensor, before: list[int], after: list[int], value: float = 0) -> Tensor:
    op.needs(pad_mode="constant")
    return _padded(x, before, after, value)


def _convolution(op: Op, x: Tensor, weight: Tensor) -> Tensor:
    groups = len(weight) if weight.dim() == 5 else 1
    x, padding = x.flatten(0, 1).to(op.dtype), op["pads_begin"]
    if padding != op["pads_end"]:
        x, padding = _padded(x, padding, op["pads_end"]), 0
    return functional.conv2d(x, weight.flatten(0, -4), None, op["strides"], padding, op["dilations"], groups)


def _transposed_convolution(op: Op, x: Tensor, weight: Tensor) -> Tensor:
    op.needs(pads_begin=[0, 0], pads_end=[0, 0], dilations=[1, 1])
    return functional.conv_transpose2d(x.flatten(0, 1).to(op.dtype), weight, stride=op["strides"])


def _max_pool(op: Op, x: Tensor) -> Tensor:
    x = _padded(x.flatten(0, 1), op["pads_begin"], op["pads_end"], -torch.inf)
    return functional.max_pool2d(x, op["kernel"], op["strides"])


def _average_pool(op: Op, x: Tensor) -> Tensor:
    op.needs(pads_begin=[0, 0], pads_end=[0, 0])
    return functional.avg_pool2d(x.flatten(0, 1), op["kernel"], op["strides"])


def _interpolate(op: Op, x: Tensor, *_: object) -> Tensor:
    op.needs(mode="nearest", nearest_mode="floor", coordinate_transformation_mode="asymmetric")
    return functional.interpolate(x.flatten(0, 1), op.shape[2:])


def _product(op: Op, a: Tensor, b: Tensor) -> Tensor:
    return (a.mT if op["transpose_a"] else a).to(op.dtype) @ (b.mT if op["transpose_b"] else b).to(op.dtype)


def _attention(op: Op, query: Tensor, key: Tensor, value: Tensor, mask: Any, scale: float) -> Tensor:
    """torch's own keeps its softmax in float32. Its fused kernels take four axes and no more."""
    op.needs(causal=False)
    if isinstance(mask, Tensor) and mask.dim():
        mask = mask.flatten(0, -4).to(torch.bool if mask.dtype == torch.bool else op.dtype)
    else:  # a number stands for none
        mask = None
    heads = [each.flatten(0, -4).to(op.dtype) for each in (query, key, value)]
    batch = max(map(len, heads))  # DETR's first queries are the same for every picture
    query, key, value = (each if len(each) == batch else each.repeat(batch, 1, 1, 1) for each in heads)
    return functional.scaled_dot_product_attention(query, key, value, mask, scale=float(scale))


def _normalised(op: Op, x: Tensor, axes: list[int]) -> Tensor:
    op.needs(normalize_variance=True, eps_mode="INSIDE_SQRT")
    if list(map(op.from_end, axes)) != [-1]:
        raise NotImplementedError(f"normalising over axes {axes}")
    return functional.layer_norm(x.float(), x.shape[-1:], eps=op["eps"])


def _batch_norm(op: Op, x: Tensor, scale: Tensor, shift: Tensor, mean: Tensor, variance: Tensor) -> Tensor:
    mean, variance, scale, shift = (each.float() for each in (mean, variance, scale, shift))
    return functional.batch_norm(x.flatten(0, 1).float(), mean, variance, scale, shift, eps=op["epsilon"])


def _gelu(op: Op, x: Tensor) -> Tensor:
    op.needs(approximation_mode="ERF")
    return functional.gelu(x)


def _transpose(op: Op, x: Tensor, order: list[int]) -> Tensor:
    return x.permute(*range(x.dim() - op.rank), *map(op.from_end, order))


def _concatenation(op: Op, *parts: Tensor) -> Tensor:
    batch = max(parts, key=Tensor.dim).shape[: -op.rank]
    return torch.cat(
        [part.expand(*batch, *part.shape[-op.rank :]) for part in parts], op.from_end(op["axis"])
    )


def _slice(op: Op, x: Tensor, *bounds: list[int]) -> Tensor:
    kept = [slice(None)] * op.rank
    for start, stop, step, axis in zip(*bounds, strict=True):
        kept[axis] = slice(start, stop, step)
    return x[(..., *kept)]


def _gather(op: Op, x: Tensor, indices: list[int], axis: list[int]) -> Tensor:
    op.needs(batch_dims=0)
    return torch.stack([x.select(op.from_end(*axis), index) for index in indices], op.from_end(*axis))


def _lstm(op: Op, x: Tensor, *given: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Every sequence is whole. The cell's state is a long sum, so it stays in float32."""
    op.needs(direction="forward", clip=0)
    hidden, cell, _, entering, recurrent, bias = given
    states = []
    for gates in (x.to(op.dtype) @ entering[0].T + bias[0]).unbind(-2):
        forget, admit, new, show = (gates + hidden.to(op.dtype) @ recurrent[0].T).float().chunk(4, -1)
        cell = forget.sigmoid() * cell + admit.sigmoid() * new.tanh()
        hidden = show.sigmoid() * cell.tanh()
        states.append(hidden)
    return torch.stack(states, -2), hidden, cell


BROADCASTING = {"Add": operator.add, "Subtract": operator.sub, "Multiply": operator.mul}
BROADCASTING |= {"Divide": operator.truediv, "BitwiseAnd": operator.and_}
OPERATIONS: dict[str, Callable[..., Any]] = {
    **{name: _plain(function) for name, function in BROADCASTING.items()},
    **dict.fromkeys(("Reshape", "Squeeze", "Unsqueeze", "Result"), lambda op, x, *_: x),
    "Convert": lambda op, x: op.needs(destination_type="f32") or x.float(),
    "Broadcast": lambda op, x, *_: x.expand(*x.shape[: x.dim() - op.rank], *op.shape),
    "Transpose": _transpose,
    "Concat": _concatenation,
    "Slice": _slice,
    "Gather": _gather,
    "Pad": _pad,
    "Relu": _plain(torch.relu),
    "Erf": _plain(torch.erf),
    "Sqrt": _plain(torch.sqrt),
    "Gelu": _gelu,
    "Clamp": lambda op, x: x.clamp(op["min"], op["max"]),
    "HardSigmoid": lambda op, x, slope, offset: (x * slope + offset).clamp(0, 1),
    "Sigmoid": lambda op, x: x.float().sigmoid(),
    "Power": lambda op, x, exponent: x.float() ** exponent,
    "Softmax": lambda op, x: x.softmax(op.from_end(op["axis"]), dtype=torch.float32),
    "ReduceMean": lambda op, x, axes: x.mean(list(map(op.from_end, axes))),
    "MVN": _normalised,
    "BatchNormInference": _batch_norm,
    "Convolution": _convolution,
    "GroupConvolution": _convolution,
    "ConvolutionBackpropData": _transposed_convolution,
    "MaxPool": _max_pool,
    "AvgPool": _average_pool,
    "Interpolate": _interpolate,
    "MatMul": _product,
    "ScaledDotProductAttention": _attention,
    "LSTMSequence": _lstm,
}
