"""A recording's pictures as a player shows them, a few each second."""

import math
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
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
    assert media.picture_stream is not None
    for lead in (0, _SEEK_LEAD, math.inf):
        with opened(path) as container:
            stream = container.streams[media.picture_stream]
            assert isinstance(stream, av.VideoStream)
            zero, found = origin(container), None
            if time > lead:
                with suppress(av.FFmpegError):
                    container.seek(round((zero + time - lead) * av.time_base))
            for frame in decoded(container, stream, needed_from=zero + time - early - _NEAR_SECONDS):
                found = frame
                if (frame.time or 0) - zero >= time - early - 1e-3:
                    break
            if found and ((at := (found.time or 0) - zero) < time + _NEAR_SECONDS or time <= lead):
                return _frame(at, found, Display(stream, found), VideoReformatter())
    raise StageError(_UNDECODABLE)


def read_frames(
    path: Path, media: Media, per_second: int, start: float = 0.0
) -> Generator[Frame, None, None]:
    """From a second before `start`. Decoded a little ahead of the caller, on another core."""
    return run_ahead(_frames(path, media, per_second, start), _FRAMES_AHEAD)


def _frames(path: Path, media: Media, per_second: int, start: float) -> Generator[Frame, None, None]:
    assert media.picture_stream is not None
    with opened(path) as container:
        stream = container.streams[media.picture_stream]
        assert isinstance(stream, av.VideoStream)
        stream.thread_type = "AUTO"
        if (stream.average_rate or 0) >= 4 * per_second:
            # Frames that nothing refers to are at most three in four, so enough remain.
            stream.codec_context.skip_frame = "NONREF"
        zero, display = origin(container), None
        reformatter, last_slot = VideoReformatter(), -1
        if start > _SEEK_LEAD:
            with suppress(av.FFmpegError):
                container.seek(round((zero + start - _SEEK_LEAD) * av.time_base))
        for frame in decoded(container, stream):
            time = -1.0 if frame.time is None else frame.time - zero
            if (slot := int((time + 1e-3) * per_second // 1)) > last_slot and time >= start - 1:
                last_slot, display = slot, display or Display(stream, frame)
                yield _frame(time, frame, display, reformatter)
    if last_slot < 0:
        raise StageError(_UNDECODABLE)


def _frame(time: float, frame: av.VideoFrame, display: Display, reformatter: VideoReformatter) -> Frame:
    return Frame(round(max(time, 0), 3), display.rgb(frame, _LONGEST_SIDE, reformatter), (frame, display))
