"""Finds the offset between two recordings of one room from the moments at which sounds begin."""

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.scene import Match
from mmtba.media.sound import SAMPLE_RATE, Samples

Onsets = NDArray[np.float32]  # (band, step)

# Coarse enough that two clocks may drift apart for an hour, and still far finer than a look needs.
_STEPS_A_SECOND = 50
_HOP = SAMPLE_RATE // _STEPS_A_SECOND
_BAND_EDGES = np.geomspace(150, 5000, 9)  # hertz
_STEPS_AT_ONCE = 3000
_LEAST_OVERLAP, _AMPLE_OVERLAP = 3 * _STEPS_A_SECOND, 20 * _STEPS_A_SECOND
_SAME_PEAK = _STEPS_A_SECOND // 2  # echoes and drift stay within this


def onsets(sound: Samples) -> Onsets:
    """How much louder each band has just become. Microphones differ in level and colour, but not in this."""
    steps = sound[: len(sound) // _HOP * _HOP].reshape(-1, _HOP)
    edges = np.round(_BAND_EDGES * _HOP / SAMPLE_RATE).astype(int)
    window = np.hanning(_HOP).astype(np.float32)
    power = np.zeros((len(steps), len(edges) - 1), np.float32)
    for start in range(0, len(steps), _STEPS_AT_ONCE):
        spectrum = np.abs(np.fft.rfft(steps[start : start + _STEPS_AT_ONCE] * window)) ** 2
        power[start : start + _STEPS_AT_ONCE] = np.add.reduceat(spectrum, edges, axis=1)[:, :-1]
    if len(power) < _LEAST_OVERLAP:
        return np.zeros((power.shape[1], 0), np.float32)
    # With the floor, hiss has no onsets; with the ceiling, one slammed door cannot outvote the speech.
    level = np.log(power + 0.1 * np.median(power, axis=0) + 100).T
    rise = (level[:, 2:] - level[:, :-2]).clip(0, 3)
    rise -= rise.mean(1, keepdims=True)
    return np.asarray(rise / np.maximum(rise.std(1, keepdims=True), 1e-3), np.float32)


def match(main: Onsets, other: Onsets) -> Match:
    """By cross-correlation, at every offset that leaves some overlap."""
    from scipy import fft, ndimage

    ours, theirs = main.shape[1], other.shape[1]
    if min(ours, theirs) < _LEAST_OVERLAP:
        return Match(offset=0, confidence=0)
    size = fft.next_fast_len(ours + theirs, real=True)
    spectrum = sum(fft.rfft(a, size) * fft.rfft(b, size).conj() for a, b in zip(main, other, strict=True))
    least = int(np.clip(min(ours, theirs) // 4, _LEAST_OVERLAP, _AMPLE_OVERLAP))  # a few words match anything
    lags = np.arange(least - theirs, ours - least + 1)
    agreement = fft.irfft(spectrum, size)[lags]
    # That both have talk in the same seconds is weak evidence, and gives broad hills. Only sharp peaks count.
    agreement -= ndimage.uniform_filter1d(agreement, _SAME_PEAK)
    agreement /= np.sqrt(np.minimum(ours, lags + theirs) - np.maximum(0, lags))  # chance grows like this
    best = int(agreement.argmax())
    rivals = agreement[np.abs(lags - lags[best]) > _SAME_PEAK]
    confidence = 1 - max(rivals.max(), 0) / agreement[best] if len(rivals) and agreement[best] > 0 else 0
    return Match(offset=round(lags[best] / _STEPS_A_SECOND, 2), confidence=round(float(confidence), 2))
