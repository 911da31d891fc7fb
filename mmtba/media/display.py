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
_KNEE = 0.7  # of white; brighter parts are squeezed, not cut off
_TO_BT709 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])


class Display:
    """For the frames of one stream."""

    def __init__(self, stream: av.VideoStream, first: av.VideoFrame) -> None:
        self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self.orientation = Orientation.of(first)

    def rgb(self, frame: av.VideoFrame, longest: float, reformatter: VideoReformatter) -> Rgb:
        width, height = frame.width * self._pixel_aspect, frame.height
        scale = min(1.0, longest / max(width, height))
        whole = _deinterlaced(frame) if frame.interlaced_frame else frame
        rgb = reformatter.reformat(whole, round(width * scale), round(height * scale), "rgb24").to_ndarray()
        shown = _tone_mapped(rgb, frame.color_trc) if is_hdr(frame) else rgb
        return np.ascontiguousarray(self.orientation.upright(shown.astype(np.uint8, copy=False)))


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

    light = cv2.transform(cv2.LUT(rgb, _to_light(transfer)), _TO_BT709)
    return _to_screen().take(light)


@cache
def _to_light(transfer: int) -> NDArray[np.uint16]:
    """The curves of ITU-R BT.2100. HLG is shown at 1,000 nits, with its gamma on each colour by itself."""
    signal = np.linspace(0, 1, 256)
    if transfer == _PQ:
        power = signal ** (32 / 2523)
        nits = 10000 * (np.maximum(power - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * power)) ** (8192 / 1305)
    else:
        high = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1000 * np.where(signal <= 0.5, signal**2 / 3, high) ** 1.2
    return np.minimum(np.round(nits / _WHITE_NITS * _WHITE), 0xFFFF).astype(np.uint16)


@cache
def _to_screen() -> Rgb:
    light = np.arange(0x10000) / _WHITE
    squeezed = np.where(light < _KNEE, light, _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE)))
    return np.round(255 * squeezed ** (1 / 2.4)).astype(np.uint8)
