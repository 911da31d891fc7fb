"""Runs the two networks that models/convert_whisper.py lays out."""

from pathlib import Path
from typing import Any, Self

import numpy as np
import openvino
from numpy.typing import NDArray
from openvino.preprocess import PrePostProcessor

from mmtba.models.runtime import activation_type, compiled, core, int8_options
from mmtba.speech.whisper import Floats

Sound = NDArray[Any]  # (a layer's keys or values, window, head, 20 ms, depth), in the CPU's own precision

_FIRST_SOUND_INPUT = 3


class Networks:
    def __init__(self, folder: Path, workers: int, threads: int) -> None:
        # Every token reads the whole sound, so it must need no conversion, and bfloat16 halves that work.
        self.precision, options = activation_type(), int8_options()
        encoder, decoder = (core().read_model(folder / f"{name}.xml") for name in ("encoder", "decoder"))
        hearing, reading = PrePostProcessor(encoder), PrePostProcessor(decoder)
        for part in range(len(encoder.outputs)):
            hearing.output(part).tensor().set_element_type(self.precision)
            reading.input(_FIRST_SOUND_INPUT + part).tensor().set_element_type(self.precision)
        self._encoder = compiled(hearing.build(), workers, threads, **options)
        self.decoder = compiled(reading.build(), workers, threads, **options)
        self.mel_bins: int = encoder.input().shape[1]
        self.vocabulary_size: int = decoder.output(0).partial_shape[1].get_length()

    def empty_sound(self, windows: int) -> Sound:
        parts = self._encoder.outputs
        return np.empty((len(parts), windows, *list(parts[0].shape)[1:]), self.precision.to_dtype())

    def encode(self, sound: Sound, window: int, spectrum: Floats) -> None:
        """Writes one window of `sound`."""
        request = self._encoder.create_infer_request()
        for place, part in enumerate(sound[:, window : window + 1]):
            request.set_output_tensor(place, openvino.Tensor(part, part.shape, self.precision))
        request.infer(spectrum, share_outputs=True)


class Decoding:
    """The decoder at work on one batch. It remembers the tokens that it has been fed.

    The sound is too large to copy, so its windows are reordered in place, and put back on leaving.
    """

    def __init__(self, networks: Networks, sound: Sound) -> None:
        self._request, self._precision = networks.decoder.create_infer_request(), networks.precision
        self._sound, self._order = sound, np.arange(sound.shape[1])
        self._listen_to(sound.shape[1])
        self.length = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reorder(np.argsort(self._order))

    def feed(self, tokens: list[list[int]], rows: list[int] | None = None) -> tuple[Floats, Floats]:
        """Each window's next logits and timing heads' attention. Windows not in `rows` leave the batch."""
        rows = list(range(len(tokens))) if rows is None else rows
        if len(rows) < self._going:
            self._reorder(np.r_[rows, np.delete(np.arange(len(self._order)), rows)])
            self._listen_to(len(rows))
        positions = self.length + np.arange(len(tokens[0]), dtype=np.int64)
        self.length += len(positions)
        inputs = [np.array(tokens, np.int64), positions, np.array(rows, np.int32)]
        return self._request.infer(inputs).to_tuple()

    def _reorder(self, order: NDArray[np.intp]) -> None:
        moved = np.flatnonzero(order != np.arange(len(order)))
        for part in (*self._sound, self._order):
            part[moved] = part[order[moved]]

    def _listen_to(self, windows: int) -> None:
        self._going = windows
        for place, part in enumerate(self._sound[:, :windows], _FIRST_SOUND_INPUT):
            self._request.set_input_tensor(place, openvino.Tensor(part, part.shape, self._precision))
