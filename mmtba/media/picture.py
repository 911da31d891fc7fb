"""A recording's pictures as a player shows them, a few each second."""

import math
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Protocol

import av
from av.video.reformatter import VideoReformatter

from mmtba.lesson import Media, StageError, Xyxy
from mmtba.media.ahead import run_ahead
from mmtba.media.display import Display
from mmtba.media.display import Rgb as Rgb
from mmtba.media.opening import decoded, opened, origin

_LONGEST_SIDE = 1280  # the pose network sees 256 pixels of the teacher, so more only costs time
_FRAMES_AHEAD = 12
_ONE_THREAD_PIXELS = 1280 * 720  # one thread outruns the pose network, and more cost a fifth more in all
_SEEK_LEAD = 10  # seconds; formats without an index, such as MTS, can land after the time asked for
_NEAR_SECONDS = 0.25
_UNDECODABLE = "the picture cannot be decoded. Export the recording again, as MP4 for instance"


@dataclass(frozen=True)
class Frame:
    time: float  # from its timestamp, never from a count of frames
    rgb: Rgb  # at most 1280 pixels on its longer side
    _source: tuple[av.VideoFrame, Display] | None = field(default=None, repr=False)

    def full_size(self) -> Rgb:
        """The picture as recorded. It is converted on request, which takes milliseconds."""
        if self._source is None:
            return self.rgb
        frame, display = self._source
        return display.rgb(frame, math.inf, VideoReformatter())


class Observer(Protocol):
    """Shares the decode that follows the teacher."""

    def see(self, frame: Frame, teacher: Xyxy | None) -> None:
        """Called in order for every sampled frame, with the box of the person being followed, if any."""


def frame_at(path: Path, media: Media, time: float, early: float = 0) -> Frame:
    """The first picture at or after `time`, or else the last one.

    One that is up to `early` seconds too soon will do, which saves decoding on from a key frame.
    """
    with _pictures_from(path, media, time, None, time - early - _NEAR_SECONDS) as (stream, pictures):
        at, frame = next(pictures)
        while at < time - early - 1e-3 and (following := next(pictures, None)):
            at, frame = following
        return _frame(at, frame, Display(stream, frame), VideoReformatter())


def read_frames(
    path: Path, media: Media, per_second: int, start: float = 0.0
) -> Generator[Frame, None, None]:
    """From a second before `start`. Decoded a little ahead of the caller, on another core."""
    return run_ahead(_frames(path, media, per_second, start), _FRAMES_AHEAD)


def _frames(path: Path, media: Media, per_second: int, start: float) -> Generator[Frame, None, None]:
    display, reformatter, last_slot = None, VideoReformatter(), -1
    with _pictures_from(path, media, start - 1, per_second, start - 1) as (stream, pictures):
        for time, frame in pictures:
            if (slot := int((time + 1e-3) * per_second // 1)) > last_slot and time >= start - 1:
                last_slot, display = slot, display or Display(stream, frame)
                yield _frame(time, frame, display, reformatter)
    if last_slot < 0:
        raise StageError(_UNDECODABLE)


@contextmanager
def _pictures_from(
    path: Path, media: Media, time: float, per_second: int | None, needed_from: float
) -> Iterator[tuple[av.VideoStream, Iterator[tuple[float, av.VideoFrame]]]]:
    """At least one, with their times, from a key frame no later than `time`."""
    assert media.picture_stream is not None
    for lead in (0, _SEEK_LEAD, math.inf):
        with opened(path) as container:
            stream, zero = container.streams[media.picture_stream], origin(container)
            assert isinstance(stream, av.VideoStream)
            if time > lead:
                with suppress(av.FFmpegError):
                    container.seek(round((zero + time - lead) * av.time_base))
            if stream.width * stream.height <= _ONE_THREAD_PIXELS:
                stream.thread_count = 1
            elif per_second:
                stream.thread_type = "AUTO"
            # Frames that nothing refers to are at most three in four, so enough remain.
            ample = per_second and (stream.average_rate or 0) >= 4 * per_second
            frames = decoded(container, stream, math.inf if ample else zero + needed_from)
            pictures = ((-1.0 if frame.time is None else frame.time - zero, frame) for frame in frames)
            if (first := next(pictures, None)) and (first[0] < time + _NEAR_SECONDS or time <= lead):
                yield stream, chain([first], pictures)
                return
    raise StageError(_UNDECODABLE)


def _frame(time: float, frame: av.VideoFrame, display: Display, reformatter: VideoReformatter) -> Frame:
    return Frame(round(max(time, 0), 3), display.rgb(frame, _LONGEST_SIDE, reformatter), (frame, display))
