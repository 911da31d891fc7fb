"""Pictures by AVA's frame numbers: from 0, 30 to the second, whatever the rate of the video itself."""

import math
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, repeat
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from mmtba.gestures.ava.errors import input_error
from mmtba.gestures.ava.frame_files import frame_files
from mmtba.gestures.ava.types import FPS
from mmtba.media.ahead import map_ahead
from mmtba.media.display import stored_rgb
from mmtba.media.opening import decoded, opened, origin, picture_stream
from mmtba.media.orientation import Orientation

Rgb = NDArray[np.uint8]

CLIP_FRAMES = 32
FRAME_STEP = 2
_SEEK_PAST = 10 * FPS  # a shorter gap is quicker decoded
_REMEDY = "Copy or export it again, as MP4 for instance"


def window(key_frame: int, clips: int = 1) -> list[int]:
    """The frames that SlowFast sees round a key frame, and those of the next `clips` - 1 seconds.

    mmaction2 adds its start index twice, which puts the middle one frame late. Its weights learnt it so.
    """
    first = key_frame + 1 - FRAME_STEP * CLIP_FRAMES // 2
    last = first + FRAME_STEP * CLIP_FRAMES + FPS * (clips - 1)
    return [max(frame, 0) for frame in range(first, last, FRAME_STEP)]


def read_pictures(
    source: Path, frames: Sequence[int], short_side: int, threads: int = 0
) -> Generator[Rgb, None, None]:
    """One upright picture for each of `frames`, which must not go back. Past the end, the last one stays.

    `source` is a video or a folder of raw frames.
    """
    if source.is_dir():
        files = frame_files(source)
        chosen = (source / files[min(frame, len(files) - 1)] for frame in frames)
        yield from map_ahead(lambda file: _read_file(file, short_side), chosen, threads)
        return
    try:
        with (
            closing(_shown(source, frames, threads)) as shown,
            closing(map_ahead(_Converter(short_side), shown, threads)) as converted,
        ):
            yield from chain.from_iterable(converted)
    except av.FFmpegError as error:
        raise input_error(source, "not a video that can be read", _REMEDY) from error


def _scaled(width: float, height: float, short_side: int) -> tuple[int, int]:
    scale = short_side / min(width, height)
    return int(width * scale + 0.5), int(height * scale + 0.5)


def _read_file(file: Path, short_side: int) -> Rgb:
    import cv2

    data = np.fromfile(file, np.uint8)  # OpenCV cannot open a Chinese path on Windows
    if not data.size or (bgr := cv2.imdecode(data, cv2.IMREAD_COLOR)) is None:
        raise input_error(file, "not a picture that can be read", "Extract the frames again")
    size = _scaled(bgr.shape[1], bgr.shape[0], short_side)
    how = cv2.INTER_AREA if min(bgr.shape[:2]) > 1.5 * short_side else cv2.INTER_LINEAR
    return np.asarray(cv2.cvtColor(cv2.resize(bgr, size, interpolation=how), cv2.COLOR_BGR2RGB), np.uint8)


# A decoded frame, its displayed width and height before rotation, and how many wanted frames show it.
_Shown = tuple[av.VideoFrame, tuple[float, float], int]


def _shown(path: Path, frames: Sequence[int], threads: int) -> Generator[_Shown, None, None]:
    """Goes by timestamps, as FFmpeg's fps filter does when raw frames are extracted."""
    done, size = 0, None
    while done < len(frames):
        with closing(_decode_from(path, frames[done], threads)) as decoding:
            if (first := next(decoding, None)) is None:
                raise input_error(path, "it holds no picture that can be decoded", _REMEDY)
            _, held, aspect = first
            size = size or (held.width * aspect, held.height)  # even if the stream changes its own later
            for number, frame, _ in chain(decoding, [(math.inf, held, aspect)]):
                before = done
                while done < len(frames) and frames[done] < number:
                    done += 1
                if done > before:
                    yield held, size, done - before
                    if done == len(frames) or frames[done] > number + _SEEK_PAST:
                        break
                held = frame


def _decode_from(
    path: Path, wanted: int, threads: int
) -> Generator[tuple[float, av.VideoFrame, float], None, None]:
    """Frames with their numbers and pixel aspect, from `wanted` or before."""
    for lead in (0, _SEEK_PAST, math.inf):  # formats without an index, such as MTS, can land too late
        with opened(path) as container:
            if (stream := picture_stream(container)) is None:
                return
            stream.thread_type, stream.thread_count = "AUTO", threads or 1
            zero, aspect = origin(container), float(stream.sample_aspect_ratio or 1)
            if seeks := wanted - lead > FPS:
                with suppress(av.FFmpegError):
                    container.seek(round((zero + (wanted - lead) / FPS) * av.time_base))
            numbered = (
                (math.floor((frame.time - zero) * FPS + 0.501), frame, aspect)
                for frame in decoded(container, stream)
                if frame.time is not None
            )
            if (first := next(numbered, None)) and (first[0] <= wanted or not seeks):
                yield from chain([first], numbered)
                return


class _Converter(threading.local):
    """Setting up a reformatter costs more than using it, and threads cannot share one."""

    def __init__(self, short_side: int) -> None:
        self.short_side, self.reformatter = short_side, VideoReformatter()
        self.orientation: Orientation | None = None

    def __call__(self, shown: _Shown) -> Iterator[Rgb]:
        frame, size, times = shown
        self.orientation = self.orientation or Orientation.of(frame)
        rgb = stored_rgb(frame, _scaled(*size, self.short_side), self.reformatter)
        return repeat(self.orientation.upright(rgb), times)
