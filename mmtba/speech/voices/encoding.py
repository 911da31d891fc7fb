"""Short clips as vectors that lie close when the voice is the same. They never leave memory."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.lib.stride_tricks import sliding_window_view

from mmtba.media.sound import SAMPLE_RATE, Samples
from mmtba.models.devices import core_count
from mmtba.models.network import Network
from mmtba.models.runtime import core
from mmtba.models.voice_encoder import BANDS, NETWORK, WEIGHTS, WIDTH

_FRAME, _HOP = 400, 160
_LEVEL = 10 ** (-23 / 20)  # the encoder reads power, not its logarithm, so every clip gets one loudness
_STEP = 20  # frames: lengths are rounded to this, so that clips can share a batch
_BATCH = 64


def voice_vectors(clips: Sequence[Samples]) -> np.ndarray:
    """A unit vector for each clip."""
    network = _network(WEIGHTS.fetch())
    filters = FeatureExtractor.get_mel_filters(SAMPLE_RATE, _FRAME, BANDS).T.astype(np.float32)
    frames = [_STEP * max(1, round(len(clip) / _HOP / _STEP)) for clip in clips]
    vectors = np.zeros((len(clips), WIDTH), np.float32)
    for length, alike in groupby(np.argsort(frames), key=frames.__getitem__):
        waiting = list(alike)
        for first in range(0, len(waiting), _BATCH):
            batch = waiting[first : first + _BATCH]
            vectors[batch] = network.rows(np.stack([_power(clips[n], length) @ filters for n in batch]))
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


@lru_cache(maxsize=1)
def _network(folder: Path) -> Network:
    return Network("Resemblyzer", partial(core().read_model, folder / NETWORK), _BATCH, threads=core_count())


def _power(clip: Samples, frames: int) -> np.ndarray:
    samples = np.resize(clip, (frames - 1) * _HOP + _FRAME).astype(np.float32)  # cut, or begun again
    samples *= _LEVEL / max(float(samples.std()), 1.0)
    window = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
    return np.abs(np.fft.rfft(sliding_window_view(samples, _FRAME)[::_HOP] * window)) ** 2
