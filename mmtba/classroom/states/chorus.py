"""Whether the whole class was heard after a cue: loud, and without the one clear pitch of a single voice."""

from collections.abc import Iterator

import numpy as np

from mmtba.classroom.scene import Together
from mmtba.classroom.states.cues import ANSWERED_WITHIN, Cues
from mmtba.classroom.states.seconds import Span
from mmtba.media.sound import SAMPLE_RATE, Samples

_READING, _CLAPPING = (3, 120), (2, 10)  # the fewest and the most seconds
_BREATH = 1
_FRAME = 800  # 50 ms, which holds four periods of a low voice
_PERIODS = slice(SAMPLE_RATE // 400, SAMPLE_RATE // 70)
_LOUD = 0.4  # of the amplitude of the teacher's cue
_MANY_VOICES, _ONE_VOICE = 0.75, 0.35  # of the cue's clarity; and a clarity that no crowd reaches


def heard_together(sound: Samples, cues: Cues) -> Together:
    return Together(
        reading=tuple(span for cue in cues.reading for span in _crowd_after(sound, cue, *_READING)),
        clapping=tuple(span for cue in cues.clapping for span in _crowd_after(sound, cue, *_CLAPPING)),
    )


def _crowd_after(sound: Samples, cue: Span, fewest: int, most: int) -> Iterator[Span]:
    """A room's echoes blur the pitch too, so the cue's own sound is the yardstick."""
    start, end = cue
    cue_level, cue_clarity = _voice(sound[int(start * SAMPLE_RATE) : int(end * SAMPLE_RATE)])
    heard: list[float] = []
    for second in np.arange(end, end + most).tolist():
        if second > (heard[-1] + _BREATH + 1.5 if len(heard) >= fewest else end + ANSWERED_WITHIN + fewest):
            break
        level, clarity = _voice(sound[int(second * SAMPLE_RATE) :][:SAMPLE_RATE])
        if level > _LOUD * cue_level:
            if clarity < min(_MANY_VOICES * cue_clarity, _ONE_VOICE):
                heard.append(second)
            elif len(heard) < fewest:
                heard.clear()  # one voice has a hoarse second now and then
    if len(heard) >= fewest:
        yield round(heard[0], 2), round(heard[-1] + 1, 2)


def _voice(sound: Samples) -> tuple[float, float]:
    """The level of its louder half, and how clearly that has one pitch."""
    frames = sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).astype(float)
    if not len(frames):
        return 0.0, 0.0
    frames -= frames.mean(1, keepdims=True)
    levels = frames.std(1)
    loud = levels >= np.median(levels)
    # Magnitudes, not powers: one strong formant would otherwise pass for a pitch.
    repeats = np.fft.irfft(np.abs(np.fft.rfft(frames[loud] * np.hanning(_FRAME), 2 * _FRAME)))
    clarity = repeats[:, _PERIODS].max(1) / np.maximum(repeats[:, 0], 1e-9)
    return float(levels[loud].mean()), float(np.percentile(clarity, 75))
