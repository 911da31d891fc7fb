"""A decoded picture as a player shows it on an ordinary screen: upright, progressive, with square pixels."""

from functools import cache

import av
import av.filter
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from mmtba.media.orientation import Orientation

Rgb = NDArray[np.uint8]

_PQ, _HLG = 16, 18  # transfer characteristics, ITU-T H.273
_WHITE_NITS = 203  # a sheet of paper, ITU-R BT.2408
_WHITE = 1 << 14  # in 16-bit linear light, which leaves room for four times as much
_LARGE = 1280  # pixels; a smaller picture needs all of its colour detail
_KNEE = 0.7  # of white; brighter parts are squeezed, not cut off
_LUMINANCE = np.array([[0.2627, 0.6780, 0.0593]])
_TO_BT709 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])


class Display:
    """For the frames of one stream."""

    def __init__(self, stream: av.VideoStream, first: av.VideoFrame) -> None:
        self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._orientation = Orientation.of(first)

    def rgb(self, frame: av.VideoFrame, longest: float, reformatter: VideoReformatter) -> Rgb:
        width, height = frame.width * self._pixel_aspect, frame.height
        scale = min(1.0, longest / max(width, height))
        size = round(width * scale), round(height * scale)
        return np.ascontiguousarray(self._orientation.upright(stored_rgb(frame, size, reformatter)))

    def for_encoding(
        self, frame: av.VideoFrame, longest: float, reformatter: VideoReformatter
    ) -> av.VideoFrame:
        """At any size and in any format. Most frames need no trip through RGB."""
        if is_hdr(frame) or self._orientation != Orientation():
            return av.VideoFrame.from_ndarray(self.rgb(frame, longest, reformatter), "rgb24")
        return _deinterlaced(frame) if frame.interlaced_frame else frame


def stored_rgb(frame: av.VideoFrame, size: tuple[int, int], reformatter: VideoReformatter) -> Rgb:
    """Progressive and tone-mapped, but not yet turned."""
    whole = _deinterlaced(frame) if frame.interlaced_frame else frame
    if whole.format.name.startswith("yuv") and size[0] < whole.width and max(size) >= _LARGE:
        # Shrinking before the colours are converted takes half the time of doing both at once.
        rgb = reformatter.reformat(whole, *size).reformat(format="rgb24", threads=1).to_ndarray()
    else:
        rgb = reformatter.reformat(whole, *size, "rgb24").to_ndarray()
    return np.asarray(_tone_mapped(rgb, frame.color_trc) if is_hdr(frame) else rgb, np.uint8)


def is_hdr(frame: av.VideoFrame) -> bool:
    return frame.color_trc in (_PQ, _HLG)


def _deinterlaced(frame: av.VideoFrame) -> av.VideoFrame:
    """From this frame alone, as its neighbours are often skipped. Only combed parts change."""
    graph = av.filter.Graph()
    source = graph.add_buffer(
        width=frame.width, height=frame.height, format=frame.format, time_base=frame.time_base
    )
    graph.link_nodes(source, graph.add("yadif", threads="1"), graph.add("buffersink")).configure()
    graph.vpush(frame)
    graph.vpush(None)
    return graph.vpull()


def _tone_mapped(rgb: np.ndarray, transfer: int) -> np.ndarray:
    import cv2

    light = cv2.LUT(rgb, _to_light(transfer))
    if transfer == _HLG:  # a screen's gamma acts on brightness, and leaves colours as they are
        gain = _hlg_gain().take(np.asarray(cv2.transform(light, _LUMINANCE), np.uint16))
        light = cv2.multiply(light, cv2.merge([gain] * 3), scale=1 / _WHITE)
    return _to_screen().take(np.asarray(cv2.transform(light, _TO_BT709), np.uint16))


@cache
def _to_light(transfer: int) -> NDArray[np.uint16]:
    """By ITU-R BT.2100. For PQ the screen's light, and for HLG the scene's, from 0 to 65,535."""
    signal = np.linspace(0, 1, 256)
    if transfer == _HLG:
        high = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return _in_16_bits(np.where(signal <= 0.5, signal**2 / 3, high) * 0xFFFF)
    power = signal ** (32 / 2523)
    nits = 10000 * (np.maximum(power - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * power)) ** (8192 / 1305)
    return _in_16_bits(nits / _WHITE_NITS * _WHITE)


@cache
def _hlg_gain() -> NDArray[np.uint16]:
    """By the scene's luminance, for a screen of 1,000 nits; _WHITE stands for 1."""
    return _in_16_bits(np.linspace(0, 1, 0x10000) ** 0.2 * 1000 / _WHITE_NITS * _WHITE / 0xFFFF * _WHITE)


def _in_16_bits(values: np.ndarray) -> NDArray[np.uint16]:
    return np.minimum(np.round(values), 0xFFFF).astype(np.uint16)


@cache
def _to_screen() -> Rgb:
    light = np.arange(0x10000) / _WHITE
    squeezed = np.where(light < _KNEE, light, _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE)))
    return np.round(255 * squeezed ** (1 / 2.4)).astype(np.uint8)
