"""Chinese BERT as an OpenVINO network with int8 matrices. After a change, raise the layout beside it."""

from pathlib import Path

import numpy as np
import openvino
import openvino.opset13 as ops
from openvino import Node
from safetensors.numpy import load_file

from mmtba.models.convert_whisper import int8_matrix

_LAYERS, _HEAD_WIDTH = 12, 64


def convert_character_model(checkpoint: Path, network: Path, table: Path) -> None:
    """In: rows of `table` for the tokens, and a 0/1 mask. Out: for each place, what it expects there.

    A token's logit is the product of that with its row. The row's last column is the token's bias.
    """
    weights = load_file(checkpoint)
    words = weights["bert.embeddings.word_embeddings.weight"]
    np.save(table, np.column_stack([words, weights["cls.predictions.bias"]]).astype(np.float16))
    width = words.shape[1]

    def linear(x: Node, name: str) -> Node:
        product = ops.matmul(x, int8_matrix(weights[f"{name}.weight"]), False, True)
        return product + weights[f"{name}.bias"][None, None]

    def norm(x: Node, name: str) -> Node:
        scale, shift = (weights[f"{name}.LayerNorm.{part}"][None, None] for part in ("gamma", "beta"))
        return ops.mvn(x, [-1], True, 1e-12, "inside_sqrt") * scale + shift

    def by_head(x: Node) -> Node:
        return ops.transpose(ops.reshape(x, [0, 0, width // _HEAD_WIDTH, _HEAD_WIDTH], True), [0, 2, 1, 3])

    tokens, mask = ops.parameter([1, -1, width], np.float32), ops.parameter([1, -1], np.float32)
    places = (
        weights["bert.embeddings.position_embeddings.weight"]
        + weights["bert.embeddings.token_type_embeddings.weight"][0]
    )
    length = ops.gather(ops.shape_of(mask), [1], 0)
    x = norm(tokens + ops.slice(places[None], [0], length, [1], [1]), "bert.embeddings")
    hidden = (ops.unsqueeze(mask, [1, 2]) - np.ones(1, np.float32)) * np.array([1e4], np.float32)
    for layer in (f"bert.encoder.layer.{number}" for number in range(_LAYERS)):
        query, key, value = (
            by_head(linear(x, f"{layer}.attention.self.{part}")) for part in ("query", "key", "value")
        )
        likeness = ops.matmul(query * np.array([_HEAD_WIDTH**-0.5], np.float32), key, False, True)
        mixed = ops.matmul(ops.softmax(likeness + hidden, -1), value, False, False)
        joined = ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, width], True)
        x = norm(x + linear(joined, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = ops.gelu(linear(x, f"{layer}.intermediate.dense"), "erf")
        x = norm(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    x = norm(ops.gelu(linear(x, "cls.predictions.transform.dense"), "erf"), "cls.predictions.transform")
    openvino.save_model(openvino.Model([x], [tokens, mask]), network, compress_to_fp16=False)
