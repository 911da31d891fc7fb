"""Video clips, seen as `evaluate` sees a window of a lesson."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import av

from mmtba.lesson import InputError, Media, StageError
from mmtba.media.container import probe
from mmtba.media.picture import Rgb, frame_at, read_frames

CLIP_SUFFIXES = frozenset(
    {".mp4", ".avi", ".mov", ".mkv", ".webm", ".m4v", ".mpg", ".mpeg", ".wmv", ".flv", ".mts"}
)
PICTURES = 4


def read_clip(path: Path) -> list[Rgb]:
    """Four pictures from its middle, a second apart where it is long enough."""
    with _probed(path) as media:
        per_second = 1 if media.duration >= PICTURES - 1 else math.ceil(PICTURES / max(media.duration, 0.1))
        start = max(0, math.floor(media.duration / 2 - PICTURES / 2))
        with closing(read_frames(path, media, per_second, start)) as frames:
            pictures = list(islice((frame.rgb for frame in frames if frame.time >= start - 0.01), PICTURES))
        return pictures or [frame_at(path, media, start).rgb]


def first_picture(path: Path) -> Rgb:
    with _probed(path) as media:
        return frame_at(path, media, 0).rgb


@contextmanager
def _probed(path: Path) -> Iterator[Media]:
    media = probe(path)
    if media.picture_stream is None:
        raise InputError(path, "the clip has no picture", "Remove it, or export it again")
    try:
        yield media
    except (StageError, av.FFmpegError) as error:
        raise InputError(
            path, "its picture cannot be decoded", "Export it again, as MP4 for instance"
        ) from error
