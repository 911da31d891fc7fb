"""Finds the speech in a recording and packs it into Whisper's 30-second windows, leaving silence out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mmtba.lesson import Word
from mmtba.media.sound import SAMPLE_RATE, Samples

Clip = NDArray[np.float32]
Span = tuple[int, int]  # first sample, and one past the last

_WINDOW = 30 * SAMPLE_RATE
_WELL_FILLED = 24 * SAMPLE_RATE  # a window costs the same however little it holds
_MARGIN = SAMPLE_RATE // 3  # soft word edges fall outside what the voice detector marks
_BLOCK = 8 * SAMPLE_RATE  # the detector starts afresh this often; its memory of one voice hides the next
# Knocks and music reach about 0.5, so speech must start above that; once started it may fade far lower.
_VOICE = VadOptions(threshold=0.6, neg_threshold=0.25, min_silence_duration_ms=160, speech_pad_ms=0)
_SPEAKING_LEVEL, _MAX_GAIN = 0.25, 30


class Heard(Word):
    chance: float = 1.0  # as Whisper rated it, where the engine tells


@dataclass(frozen=True)
class Window:
    spans: tuple[Span, ...]

    def clip(self, sound: Samples) -> Clip:
        return _as_clip(np.concatenate([sound[start:end] for start, end in self.spans]))

    def on_lesson_clock(self, word: Heard) -> Heard:
        """A word timed within the clip. It is kept inside one span, so that it never covers a pause."""
        # Whisper starts a word early, in the pause before it, so its end is the better guide.
        anchor = word.end - min(0.2, (word.end - word.start) / 2)
        offset = 0.0
        for span in self.spans:
            start, end = span[0] / SAMPLE_RATE, span[1] / SAMPLE_RATE
            if anchor < offset + end - start or span is self.spans[-1]:
                break
            offset += end - start
        first, last = np.clip([start + word.start - offset, start + word.end - offset], start, end).round(2)
        return word.model_copy(update={"start": float(first), "end": float(last)})


def voiced_spans(sound: Samples) -> list[Span]:
    return [
        (offset + span["start"], offset + span["end"])
        for offset in range(0, len(sound), _BLOCK)
        for span in get_speech_timestamps(_as_clip(sound[offset : offset + _BLOCK]), _VOICE)
    ]


def passed_over(windows: list[Window], words: Sequence[Word], seconds: float = 2.5) -> list[list[Span]]:
    """Stretches of voice at least this long between one word and the next. `words` are in order of time."""
    shortest = seconds * SAMPLE_RATE
    # A word beside a skipped stretch is drawn out over it, so only its last second counts as covered.
    edges = [
        round(time * SAMPLE_RATE) for word in words for time in (max(word.start, word.end - 1), word.end)
    ]
    spans = np.array([span for window in windows for span in window.spans])
    bounds = [0, *edges, int(spans[-1, 1])]
    stretches = []
    for low, high in zip(bounds[::2], bounds[1::2], strict=True):
        if high - low >= shortest:
            inside = [(int(start), int(end)) for start, end in spans.clip(low, high) if end - start > _MARGIN]
            if sum(end - start for start, end in inside) >= shortest:
                stretches.append(inside)
    return stretches


def pack(voiced: list[Span], length: int, margin: int = _MARGIN) -> list[Window]:
    """Each window ends at the longest pause near its limit, which is seldom inside a sentence."""
    if not voiced:
        return []
    pauses = [after[0] - before[1] for before, after in pairwise(voiced)] + [length]
    middles = [0, *((before[1] + after[0]) // 2 for before, after in pairwise(voiced)), length]
    spans = [
        (max(low, start - margin), min(high, end + margin))
        for (start, end), (low, high) in zip(voiced, pairwise(middles), strict=True)
    ]
    filled = np.cumsum([0, *(end - start for start, end in spans)])
    windows, first = [], 0
    while first < len(spans):
        last = max(first, int(np.searchsorted(filled, filled[first] + _WINDOW, "right")) - 2)
        earliest = min(last, int(np.searchsorted(filled, filled[first] + _WELL_FILLED)) - 1)
        last = max(range(earliest, last + 1), key=lambda index: (pauses[index], index))
        windows.append(Window(_joined(spans[first : last + 1])))
        first = last + 1
    return windows


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    joined = [spans[0]]
    for start, end in spans[1:]:
        if start == joined[-1][1]:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return tuple(joined)


def _as_clip(samples: Samples) -> Clip:
    return np.divide(samples, 32768, dtype=np.float32)


def even_out(sound: Samples) -> None:
    """Raises quiet stretches in place. Both models pass over a distant voice that follows a near one."""
    seconds = [sound[start : start + SAMPLE_RATE] for start in range(0, len(sound), SAMPLE_RATE)]
    peaks = np.array([np.percentile(np.abs(_as_clip(second[::4])), 99) for second in seconds])
    nearby = sliding_window_view(np.pad(peaks, (2, 2)), 4).max(axis=1)  # around each second's edges
    gains = np.clip(_SPEAKING_LEVEL / np.maximum(nearby, 1e-6), 1, _MAX_GAIN)
    for second, (first, last) in zip(seconds, pairwise(gains), strict=True):
        second[:] = np.clip(second * np.linspace(first, last, len(second)), -32768, 32767)
