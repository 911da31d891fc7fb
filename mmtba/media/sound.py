"""A recording's sound as 16 kHz mono, where sample n is heard at n / 16000 seconds."""

from collections.abc import Iterator
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from mmtba.lesson import Media, StageError
from mmtba.media.opening import decoded, opened, origin

SAMPLE_RATE = 16000
Samples = NDArray[np.int16]

_BLOCK = 10 * SAMPLE_RATE
_GAP_SECONDS = 0.05  # timestamps jitter by less; a dropout is longer
_COLLAPSED_MIX = 0.6  # of the louder channel; unrelated channels mix to 0.71, a dead one to 0.5
_QUIET, _RAISED_TO = 500, 8000  # peaks, of 32,767: -36 and -12 dB
_KNOCKS = 2  # so many seconds may be louder without being speech
_LIVELY_BLOCKS = 3
_LIVELY_SWING, _LIVELY_LEVEL = 2.5, 3  # between loud and soft tenths of a second; hiss and hum are steady


def read_sound(path: Path, media: Media) -> Samples:
    """Silence stands in for a late start and for dropouts, so that later speech keeps its time."""
    sound = _read(path, media)
    peaks = np.sort(sound[: len(sound) // SAMPLE_RATE * SAMPLE_RATE].reshape(-1, SAMPLE_RATE).max(axis=1))
    level = int(peaks[-1 - min(_KNOCKS, int(np.count_nonzero(peaks)) // 4)]) if len(peaks) else 0
    # It is decoded again, since 16 bits have lost what a very quiet AAC or 24-bit recording still holds.
    return _read(path, media, _RAISED_TO / level) if 1 < level < _QUIET else sound


def liveliness(path: Path, stream_index: int) -> int:
    """How many ten-second stretches of a track rise and fall as speech does. It stops at the first few."""
    lively = 0
    for _, stereo in _blocks(path, stream_index):
        mono, tenth = _mono(stereo), SAMPLE_RATE // 10
        if len(levels := mono[: len(mono) // tenth * tenth].reshape(-1, tenth).std(axis=1)) >= 10:
            soft, loud = np.percentile(levels, (10, 90))
            lively += bool(loud > max(_LIVELY_SWING * soft, _LIVELY_LEVEL))
        if lively == _LIVELY_BLOCKS:
            break
    return lively


def _read(path: Path, media: Media, gain: float | None = None) -> Samples:
    assert media.sound_stream is not None
    sound = np.zeros(round(media.duration * SAMPLE_RATE), np.int16)
    heard = False
    for seconds, stereo in _blocks(path, media.sound_stream, gain):
        start = round(seconds * SAMPLE_RATE)
        mono = _mono(stereo)[max(0, -start) :]
        place = sound[max(0, start) :][: len(mono)]
        place[:] = mono[: len(place)]
        heard = True
    if not heard:
        raise StageError("the sound cannot be decoded. Export the recording again, as MP4 for instance")
    return sound


def _blocks(path: Path, stream_index: int, gain: float | None = None) -> Iterator[tuple[float, Samples]]:
    """Unbroken stretches of stereo, each with its start time."""
    with opened(path) as container:
        frames = _with_stretch(decoded(container, container.streams[stream_index]), origin(container))
        for (start, _), stretch in groupby(frames, key=itemgetter(0)):
            resampler = av.AudioResampler(
                "fltp" if gain else "s16p", "stereo", SAMPLE_RATE, frame_size=_BLOCK
            )
            for frame in chain(map(itemgetter(1), stretch), [None]):
                for block in resampler.resample(frame):
                    samples = block.to_ndarray()
                    raised = np.clip(samples * (gain * 32768), -32767, 32767) if gain else samples
                    yield start, np.asarray(raised, np.int16)
                    start += block.samples / SAMPLE_RATE


def _with_stretch(
    frames: Iterator[av.AudioFrame], zero: float
) -> Iterator[tuple[tuple[float, object], av.AudioFrame]]:
    """Tags each frame with its stretch's start and format. A gap or a change of format begins a new one."""
    stretch: tuple[float, object] = (0.0, None)
    expected = 0.0
    for frame in frames:
        time = expected if frame.time is None else frame.time - zero
        form = (frame.format.name, frame.layout.name, frame.sample_rate)
        if form != stretch[1] or abs(time - expected) > _GAP_SECONDS:
            stretch, expected = (time, form), time
        expected += frame.samples / frame.sample_rate
        frame.pts = None
        yield stretch, frame


def _mono(stereo: Samples) -> Samples:
    """The mix, or the louder channel where the other is dead or in opposite phase."""
    mix, levels = stereo.mean(axis=0), stereo.std(axis=1)
    return stereo[levels.argmax()] if mix.std() < _COLLAPSED_MIX * levels.max() else mix.astype(np.int16)
