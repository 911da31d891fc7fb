"""Whisper's weights as two OpenVINO networks with int8 matrices.

They are laid out by hand because OpenVINO's attention operation copies the decoder's view of the sound for
every token, which takes about four times as long, and does not say where it listened. After a change, raise
the layout in weights.py.
"""

from pathlib import Path
from typing import Any

import numpy as np
import openvino
import openvino.opset13 as ops
from openvino import Node
from openvino.op.util import Variable, VariableInfo


def convert_whisper(source: Path, target: Path) -> None:
    from transformers import WhisperForConditionalGeneration

    whisper, loading = WhisperForConditionalGeneration.from_pretrained(source, output_loading_info=True)
    if loading["missing_keys"]:
        raise ValueError(f"the checkpoint lacks weights such as {min(loading['missing_keys'])}")
    config = whisper.config
    every_late_head = [
        [layer, head]
        for layer in range(config.decoder_layers // 2, config.decoder_layers)
        for head in range(config.decoder_attention_heads)
    ]
    named = getattr(whisper.generation_config, "alignment_heads", None) or []
    # A distilled model may still name its teacher's layers.
    timing_heads = [head for head in named if head[0] < config.decoder_layers] or every_late_head
    hearing = _Layers(whisper.model.encoder, config.encoder_attention_heads)
    reading = _Layers(whisper.model.decoder, config.decoder_attention_heads)
    networks = {
        "encoder": _encoder(hearing, reading, config),
        "decoder": _decoder(reading, config, timing_heads),
    }
    for name, network in networks.items():
        openvino.save_model(network, target / f"{name}.xml", compress_to_fp16=False)


def int8_matrix(weight: np.ndarray) -> Node:
    """Unsigned with a zero point, which is the form that the int8 kernels take."""
    scale = np.abs(weight).max(axis=1, keepdims=True).clip(1e-12) / 127
    levels, zero = (np.round(weight / scale) + 128).astype(np.uint8), np.full(scale.shape, 128, np.uint8)
    return ops.multiply(ops.subtract(ops.convert(levels, "f32"), ops.convert(zero, "f32")), scale)


class _Layers:
    """The parts of one half of the model, by their names in transformers."""

    def __init__(self, module: Any, heads: int) -> None:
        self.weights = {name: tensor.float().numpy() for name, tensor in module.state_dict().items()}
        self.heads, self.depth = heads, module.config.d_model // heads

    def matrix(self, name: str) -> Node:
        return int8_matrix(self.weights[f"{name}.weight"])

    def linear(self, x: Node, name: str) -> Node:
        y, bias = ops.matmul(x, self.matrix(name), False, True), self.weights.get(f"{name}.bias")
        return y if bias is None else ops.add(y, bias[None, None])

    def norm(self, x: Node, name: str) -> Node:
        scaled = ops.mvn(x, [-1], True, 1e-5, "inside_sqrt") * self.weights[f"{name}.weight"][None, None]
        return scaled + self.weights[f"{name}.bias"][None, None]

    def by_head(self, x: Node, name: str) -> Node:
        split = ops.reshape(self.linear(x, name), [0, 0, self.heads, self.depth], True)
        return ops.transpose(split, [0, 2, 1, 3])

    def merged(self, x: Node, name: str) -> Node:
        joined = ops.reshape(ops.transpose(x, [0, 2, 1, 3]), [0, 0, self.heads * self.depth], True)
        return self.linear(joined, name)

    def self_attention_inputs(self, x: Node, layer: str) -> list[Node]:
        normed = self.norm(x, f"{layer}.self_attn_layer_norm")
        return [self.by_head(normed, f"{layer}.self_attn.{part}_proj") for part in "qkv"]

    def feed_forward(self, x: Node, layer: str) -> Node:
        wide = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.linear(ops.gelu(wide, "erf"), f"{layer}.fc2")


def _encoder(layers: _Layers, decoder: _Layers, config: Any) -> openvino.Model:
    """One window's log-mel spectrum in; for each decoder layer, a key and a value every 20 ms out."""
    x = spectrum = ops.parameter([1, config.num_mel_bins, 2 * config.max_source_positions], np.float32)
    for name, stride in (("conv1", 1), ("conv2", 2)):
        x = ops.convolution(x, layers.weights[f"{name}.weight"], [stride], [1], [1], [1])
        x = ops.gelu(x + layers.weights[f"{name}.bias"][None, :, None], "erf")
    x = ops.transpose(x, [0, 2, 1]) + layers.weights["embed_positions.weight"][None]
    for number in range(config.encoder_layers):
        layer = f"layers.{number}"
        attended = ops.scaled_dot_product_attention(*layers.self_attention_inputs(x, layer))
        x = x + layers.merged(attended, f"{layer}.self_attn.out_proj")
        x = x + layers.feed_forward(x, layer)
    x = layers.norm(x, "layer_norm")
    keys_and_values = [
        decoder.by_head(x, f"layers.{number}.encoder_attn.{part}_proj")
        for number in range(config.decoder_layers)
        for part in "kv"
    ]
    return openvino.Model(keys_and_values, [spectrum])


def _decoder(layers: _Layers, config: Any, timing_heads: list[list[int]]) -> openvino.Model:
    """In: new tokens, their positions, the rows of the last call that go on, and the encoder's outputs.

    Out, for the last token: logits, and the timing heads' attention. The encoder's outputs are not kept as
    state, since OpenVINO then gives one request the sound of another.
    """
    tokens, positions = ops.parameter([-1, -1], np.int64), ops.parameter([-1], np.int64)
    rows = ops.parameter([-1], np.int32)
    sound_shape = [-1, layers.heads, config.max_source_positions, layers.depth]
    sound = [ops.parameter(sound_shape, np.float32) for _ in range(2 * config.decoder_layers)]
    past, mask = _Past(rows, layers), _causal_mask(positions, rows)
    vocabulary = layers.matrix("embed_tokens")
    x = ops.gather(vocabulary, tokens, 0) + ops.gather(layers.weights["embed_positions.weight"], positions, 0)
    listening = []
    for number, (keys, values) in enumerate(zip(sound[::2], sound[1::2], strict=True)):
        layer = f"layers.{number}"
        query, key, value = layers.self_attention_inputs(x, layer)
        attended = ops.scaled_dot_product_attention(query, past.extended(key), past.extended(value), mask)
        x = x + layers.merged(attended, f"{layer}.self_attn.out_proj")

        cross = f"{layer}.encoder_attn"
        query = layers.by_head(layers.norm(x, f"{cross}_layer_norm"), f"{cross}.q_proj")
        scores = ops.matmul(ops.multiply(query, np.float32(layers.depth**-0.5)), keys, False, True)
        attention = ops.softmax(scores, -1)
        if heads := [head for place, head in timing_heads if place == number]:
            listening.append(ops.gather(ops.gather(attention, heads, 1), -1, 2))
        x = x + layers.merged(ops.matmul(attention, values, False, False), f"{cross}.out_proj")
        x = x + layers.feed_forward(x, layer)
    logits = ops.matmul(ops.gather(layers.norm(x, "layer_norm"), -1, 1), vocabulary, False, True)
    results = [ops.result(logits), ops.result(ops.concat(listening, 1))]
    return openvino.Model(results, past.assignments, [tokens, positions, rows, *sound])


class _Past:
    """The keys and values of earlier tokens, as state that OpenVINO extends in place."""

    def __init__(self, rows: Node, layers: _Layers) -> None:
        self._rows, self._shape = rows, openvino.PartialShape([-1, layers.heads, -1, layers.depth])
        self._nothing = ops.broadcast(np.float32(0), _for_each(rows, [layers.heads, 0, layers.depth]))
        self.assignments: list[Node] = []

    def extended(self, new: Node) -> Node:
        about = VariableInfo()
        about.data_shape, about.data_type = self._shape, openvino.Type.f32
        about.variable_id = str(len(self.assignments))
        variable = Variable(about)
        whole = ops.concat([ops.gather(ops.read_value(self._nothing, variable), self._rows, 0), new], 2)
        self.assignments.append(ops.assign(whole, variable))
        return whole


def _causal_mask(positions: Node, rows: Node) -> Node:
    """One for each row: in bfloat16, OpenVINO gives wrong results for a mask that the batch shares."""
    so_far = ops.range(0, ops.reduce_max(positions, [0]) + 1, 1, "i64")
    later = ops.greater(so_far, ops.unsqueeze(positions, [0, 1, 3]))
    return ops.tile(ops.select(later, np.float32(-1e4), np.float32(0)), _for_each(rows, [1, 1, 1]))


def _for_each(rows: Node, shape: list[int]) -> Node:
    return ops.concat([ops.shape_of(rows), np.array(shape, np.int64)], 0)
