"""Opening a recording safely. It needs only PyAV, so that SlowFast runs where nothing else is installed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

# Playlists and scripts are left out: they would make FFmpeg open other files and addresses.
_FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,rm,dv,wav,w64,mp3,flac,aac,ac3,aiff,amr,caf"
MAX_PIXELS = 8192 * 4352


@contextmanager
def opened(path: Path, decoders: bool = True) -> Iterator[InputContainer]:
    # A file object, since FFmpeg reads a name such as lesson1:a.mp4 as an address.
    options = {"format_whitelist": _FORMATS, "protocol_whitelist": "none"}
    if not decoders:
        options["codec_whitelist"] = "none"
    limit = {"max_pixels": str(MAX_PIXELS)}  # opening decodes a picture, and a later one may be larger
    with (
        path.open("rb") as file,
        av.open(file, "r", None, limit, container_options=options, metadata_errors="ignore") as container,
    ):
        for stream in container.streams.video:
            if stream.codec_context:
                stream.codec_context.options = dict(limit)
        yield container


def origin(container: InputContainer) -> float:
    """The timestamp that players show as 0:00."""
    return (container.start_time or 0) / av.time_base


def packets(container: InputContainer, *streams: Stream) -> Iterator[av.Packet]:
    """Up to where the file breaks off, if it does; `probe` reports that."""
    try:
        yield from container.demux(*streams)
    except (av.InvalidDataError, av.EOFError):
        return


def decoded(container: InputContainer, stream: Stream, needed_from: float | None = None) -> Iterator[Any]:
    """A damaged or oversized packet is skipped: timestamps keep the rest in place.

    Before the timestamp `needed_from`, pictures that no other refers to are left out.
    """
    for packet in packets(container, stream):
        if needed_from is not None:
            stamp = packet.dts if packet.pts is None else packet.pts
            early = stamp is not None and stamp * (packet.time_base or 0) < needed_from
            stream.codec_context.skip_frame = "NONREF" if early else "DEFAULT"
        try:
            yield from packet.decode()
        except (av.InvalidDataError, av.ArgumentError):
            continue


def picture_stream(container: InputContainer) -> av.VideoStream | None:
    """The largest that is not a cover picture."""
    pictures = [
        s for s in container.streams.video if s.codec_context and not s.disposition & Disposition.attached_pic
    ]
    return max(pictures, key=lambda stream: stream.width * stream.height, default=None)
