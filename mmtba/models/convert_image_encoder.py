"""DINOv2's weights as an OpenVINO network with int8 matrices. After a change, raise the layout beside it."""

from pathlib import Path

import numpy as np
import openvino
import openvino.opset13 as ops
from openvino import Node
from safetensors.numpy import load_file

from mmtba.models.convert_whisper import int8_matrix

_LAYERS = 11  # of 12: the last tells postures apart less well in a new room
_HEAD_WIDTH = 64
_MEAN, _DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32) * 255


def convert_image_encoder(checkpoint: Path, network: Path, places: Path) -> None:
    """In: RGB bytes, and each patch's place vector. Out: the patches with the summary last, and the summary.

    The place vectors are kept apart, as they are resized for each size of picture.
    """
    weights = load_file(checkpoint)
    learnt = weights["embeddings.position_embeddings"]
    side, width = round((learnt.shape[1] - 1) ** 0.5), learnt.shape[2]
    np.save(places, learnt[0, 1:].T.reshape(width, side, side).astype(np.float16))

    def linear(x: Node, name: str) -> Node:
        product = ops.matmul(x, int8_matrix(weights[f"{name}.weight"]), False, True)
        return product + weights[f"{name}.bias"][None, None]

    def whitened(x: Node) -> Node:
        return ops.mvn(x, [-1], True, 1e-6, "inside_sqrt")

    def norm(x: Node, name: str) -> Node:
        return whitened(x) * weights[f"{name}.weight"][None, None] + weights[f"{name}.bias"][None, None]

    def by_head(x: Node) -> Node:
        return ops.transpose(ops.reshape(x, [0, 0, -1, _HEAD_WIDTH], True), [0, 2, 1, 3])

    picture, placed = ops.parameter([1, -1, -1, 3], np.uint8), ops.parameter([1, -1, width], np.float32)
    x = ops.transpose((ops.convert(picture, "f32") - _MEAN) * (1 / _DEVIATION), [0, 3, 1, 2])
    kernel, bias = (weights[f"embeddings.patch_embeddings.projection.{part}"] for part in ("weight", "bias"))
    x = ops.convolution(x, kernel, kernel.shape[2:], [0, 0], [0, 0], [1, 1])
    x = ops.transpose(ops.reshape(x, [1, width, -1], False), [0, 2, 1]) + bias[None, None] + placed
    x = ops.concat([x, ops.constant(weights["embeddings.cls_token"] + learnt[:, :1])], 1)
    for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
        normed = norm(x, f"{layer}.norm1")
        query, key, value = (
            by_head(linear(normed, f"{layer}.attention.attention.{part}"))
            for part in ("query", "key", "value")
        )
        likeness = ops.matmul(query * np.array([_HEAD_WIDTH**-0.5], np.float32), key, False, True)
        mixed = ops.matmul(ops.softmax(likeness, -1), value, False, False)
        joined = ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, width], True)
        attended = linear(joined, f"{layer}.attention.output.dense")
        x = x + attended * weights[f"{layer}.layer_scale1.lambda1"][None, None]
        wide = ops.gelu(linear(norm(x, f"{layer}.norm2"), f"{layer}.mlp.fc1"), "erf")
        x = x + linear(wide, f"{layer}.mlp.fc2") * weights[f"{layer}.layer_scale2.lambda1"][None, None]
    x = whitened(x)
    model = openvino.Model([x, ops.gather(x, [-1], 1)], [picture, placed])
    openvino.save_model(model, network, compress_to_fp16=False)
