"""Writing pictures and sound on the report's clock, in a form that browsers play."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

import av
import numpy as np
from av.container import OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import Colorspace, VideoReformatter
from PIL import Image, ImageOps

from mmtba.lesson import StageError
from mmtba.media.display import Display
from mmtba.media.sound import SAMPLE_RATE

_FRAMES_PER_SECOND = 30
_TICK = Fraction(1, 1000)
_SAME_SHAPE = 0.02  # between ratios of width to height
_SOUND_OPTIONS = {"aac": {"aac_coder": "fast"}, "libopus": {"compression_level": "3"}}


class PictureEncoder:
    """H.264, upright and progressive, in the shape of `first`. A picture of another shape gets black bars."""

    def __init__(
        self,
        output: OutputContainer,
        stream: av.VideoStream,
        first: av.VideoFrame,
        longest: int,
        quality: dict[str, str],
    ) -> None:
        self._longest, self._last_slot = longest, -1
        self._to_rgb, self._to_yuv = VideoReformatter(), VideoReformatter()
        shape = Display(stream, first).rgb(first, longest, self._to_rgb).shape
        height, width = (side - side % 2 for side in shape[:2])
        options = quality | {"g": "60", "colorspace": "bt709", "color_range": "tv"}
        self._copy = output.add_stream("libx264", _FRAMES_PER_SECOND, options, width=width, height=height)
        self._copy.codec_context.time_base, self._copy.thread_type = _TICK, "AUTO"

    def add(
        self, stream: av.VideoStream, frames: Iterable[av.VideoFrame], shift: float
    ) -> Iterator[av.Packet]:
        """`shift` is added to their times."""
        display, fits, size = None, True, (self._copy.width, self._copy.height)
        for frame in frames:
            time = -1.0 if frame.time is None else frame.time + shift
            if (slot := round(time * _FRAMES_PER_SECOND)) <= self._last_slot:
                continue
            self._last_slot = slot
            if display is None:
                display = Display(stream, frame)
                height, width = display.rgb(frame, self._longest, self._to_rgb).shape[:2]
                fits = math.isclose(width / height, size[0] / size[1], rel_tol=_SAME_SHAPE)
            if fits:
                shown = display.for_encoding(frame, self._longest, self._to_rgb)
            else:
                upright = Image.fromarray(display.rgb(frame, self._longest, self._to_rgb))
                shown = av.VideoFrame.from_ndarray(np.asarray(ImageOps.pad(upright, size)), "rgb24")
            yuv = self._to_yuv.reformat(shown, *size, "yuv420p", None, Colorspace.ITU709, dst_color_range=1)
            yuv.pict_type = PictureType.NONE  # or the source's keyframes would be forced on the copy
            yuv.pts, yuv.time_base = round(max(time, 0) / _TICK), _TICK
            yield from self._copy.encode(yuv)

    def finish(self) -> Iterator[av.Packet]:
        yield from self._copy.encode()


def sound_packets(sound: np.ndarray, output: OutputContainer, codec: str) -> Iterator[av.Packet]:
    # One channel is read back 3 dB lower than two equal ones, which cost FLAC no more.
    layout = av.AudioLayout("stereo" if codec == "flac" else "mono")
    copy = output.add_stream(codec, SAMPLE_RATE, _SOUND_OPTIONS.get(codec), layout=layout, bit_rate=48_000)
    assert isinstance(copy, av.AudioStream)

    def made() -> Iterator[av.Packet]:
        for start in range(0, len(sound), SAMPLE_RATE):
            samples = sound[start : start + SAMPLE_RATE].repeat(layout.nb_channels)
            frame = av.AudioFrame.from_ndarray(samples[None], "s16", layout.name)
            frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, start, Fraction(1, SAMPLE_RATE)
            yield from copy.encode(frame)
        yield from (packet for packet in copy.encode() if packet.size)

    return made()


def write_in_order(
    output: OutputContainer,
    tracks: Iterable[Iterator[av.Packet]],
    duration: float,
    progress: Callable[[float], None],
) -> None:
    told = -math.inf
    for packet in heapq.merge(*tracks, key=_time):
        if (time := _time(packet)) > told + 1:
            told = time
            progress(min(max(time / max(duration, 1), 0.001), 0.999))
        output.mux(packet)
    if told == -math.inf:
        raise StageError("the recording cannot be decoded. Export it again, as MP4 for instance")


def _time(packet: av.Packet) -> float:
    return float(((packet.pts if packet.dts is None else packet.dts) or 0) * (packet.time_base or 0))
