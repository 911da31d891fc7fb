"""Several files as one MP4 on one clock, so that no stage, player or export need know of parts.

The picture's packets are copied where the parts agree. The sound is what was heard in each part, stored
without loss. The same parts give the same bytes, to which a trainer's corrections are tied.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import av
import numpy as np
from av.container import OutputContainer

from mmtba.lesson import InputError, Media, StageError
from mmtba.media.container import Joins, measure
from mmtba.media.encoding import PictureEncoder, sound_packets, write_in_order
from mmtba.media.opening import decoded, opened, origin, packets
from mmtba.media.orientation import Orientation
from mmtba.media.parts import Part, on_one_clock
from mmtba.media.sound import SAMPLE_RATE, read_sound

_COPIED = ("h264", "hevc", "vp9")
_LONGEST_SIDE = 1920  # the board is read at full size
_QUALITY = {"preset": "veryfast", "crf": "20", "threads": "4"}  # the count of threads changes the bytes
_SAME_CLOCK_SECONDS = 1.0  # picture and sound are cut at one byte, which is not one time
_PADDING_SECONDS = 0.15  # sound is stored in blocks, of which the last is filled up
_TICK = Fraction(1, 90_000)
_BLOCK_BYTES = 1 << 22


class _Placed(NamedTuple):
    path: Path
    media: Media
    start: float
    runs_on: bool  # the camera did not stop, so its first pictures may build on the last part's


class _Uncopyable(Exception):
    """Its packets do not follow on from the last part's."""


def join(parts: Sequence[Part], target: Path, progress: Callable[[float], None]) -> None:
    with TemporaryDirectory(dir=target.parent) as scratch:
        placed = _placed([piece for part in parts for piece in _pieces(part, Path(scratch))])
        if _are_alike(placed):
            with suppress(_Uncopyable, av.ArgumentError, av.InvalidDataError):
                return _write(placed, target, progress, True)
        return _write(placed, target, progress, False)


def runs_on(first: Path, second: Path) -> bool:
    """Whether the second's clock starts where the first's ends, as when a camcorder begins a new file."""
    with suppress(av.FFmpegError, OSError), opened(first) as one, opened(second) as other:
        return _follows(origin(other) - origin(one), (one.duration or 0) / av.time_base)
    return False


def _follows(later_by: float, duration: float) -> bool:
    return abs(later_by - duration) < min(_SAME_CLOCK_SECONDS, duration / 2)


def _pieces(part: Part, scratch: Path) -> Iterator[Part]:
    """The files that were joined byte by byte."""
    if not part.media.restarts:
        yield part
        return
    with part.path.open("rb") as whole:
        for start, end in pairwise((0, *part.media.restarts, part.path.stat().st_size)):
            piece = scratch / str(len(list(scratch.iterdir())))
            with piece.open("wb") as file:
                for place in range(start, end, _BLOCK_BYTES):
                    file.write(whole.read(min(_BLOCK_BYTES, end - place)))
            try:
                media = on_one_clock(piece, measure(piece, part.media.track and part.media.track[0]))
            except InputError as error:
                problem = "its clock starts again, and not all that follows can be read"
                raise InputError(part.path, problem, "Export it again, as MP4 for instance") from error
            yield Part(piece, media)


def _placed(parts: Sequence[Part]) -> list[_Placed]:
    """A pause between two parts is left out, as nothing says how long it was."""
    placed = [_Placed(*parts[0], 0.0, False)]
    for before, part in pairwise(parts):
        with opened(before.path) as one, opened(part.path) as other:
            later_by = origin(other) - origin(one)
        end, seen = before.media.duration, before.media.picture_end or 0
        follows = _follows(later_by, end)
        length = later_by if follows else seen if end - seen < _PADDING_SECONDS else end
        placed.append(_Placed(*part, placed[-1].start + length, follows))
    return placed


def _are_alike(parts: Sequence[_Placed]) -> bool:
    """In all that an MP4 says only once."""
    forms = set()
    for part in parts:
        if part.media.picture_stream is None:
            return False
        with opened(part.path) as container:
            stream = container.streams[part.media.picture_stream]
            assert isinstance(stream, av.VideoStream)
            codec, first = stream.codec_context, next(decoded(container, stream), None)
            if first is None or codec.codec.canonical_name not in _COPIED or container.format.name == "avi":
                return False
            picture = first.width, first.height, first.format.name, first.color_trc, Orientation.of(first)
            forms.add((codec.name, codec.extradata, stream.sample_aspect_ratio, picture))
    return len(forms) == 1


def _write(parts: list[_Placed], target: Path, progress: Callable[[float], None], copy: bool) -> None:
    followers = [*(part.runs_on for part in parts[1:]), False]
    joins = Joins(
        seams=tuple(round(part.start, 3) for part in parts[1:]),
        cut_short=tuple(
            number + 1
            for number, part in enumerate(parts)
            if part.media.sound_lost or (part.media.cut_short and not followers[number])
        ),
        tracks=tuple(dict.fromkeys(part.media.track for part in parts if part.media.track)),
    )
    duration = parts[-1].start + parts[-1].media.duration
    with target.open("wb") as file, av.open(file, "w", "mp4", options={"fflags": "+bitexact"}) as output:
        output.metadata["comment"] = joins.model_dump_json()
        tracks = []
        if seen := [part for part in parts if part.media.picture_stream is not None]:
            tracks.append((_copied if copy else _encoded)(seen, output))
        if heard := [part for part in parts if part.media.sound_stream is not None]:
            tracks.append(sound_packets(_sound(heard, duration), output, "flac"))
        write_in_order(output, tracks, duration, progress)


def _sound(parts: Sequence[_Placed], duration: float) -> np.ndarray:
    """Where two overlap, one of them is silent or both hold the same."""
    whole = np.zeros(round(duration * SAMPLE_RATE), np.int16)
    for part in parts:
        try:
            sound = read_sound(part.path, part.media)
        except StageError as error:
            raise _undecodable(part) from error
        place = whole[round(part.start * SAMPLE_RATE) :][: len(sound)]
        np.copyto(place, sound[: len(place)], where=sound[: len(place)] != 0)
    return whole


def _copied(parts: Sequence[_Placed], output: OutputContainer) -> Iterator[av.Packet]:
    with opened(parts[0].path) as container:
        copy = output.add_stream_from_template(container.streams[parts[0].media.picture_stream or 0])
        copy.time_base = _TICK
        if copy.codec_context.name in ("hevc", "libx265"):
            copy.codec_context.codec_tag = "hvc1"  # the only one that Apple's players take

    def moved() -> Iterator[av.Packet]:
        last = -round(0.5 / _TICK)  # pictures are decoded a little before they are shown
        for part in parts:
            with opened(part.path) as container:
                stream, begun = container.streams[part.media.picture_stream or 0], part.runs_on
                shift = round((part.start - origin(container)) / _TICK)
                scale = (stream.time_base or 1) / _TICK
                for packet in packets(container, stream):
                    if not packet.size or not (begun := begun or packet.is_keyframe):
                        continue
                    if packet.pts is None or packet.is_discard:
                        raise _Uncopyable
                    shown = round(packet.pts * scale) + shift
                    last = max(last + 1, last if packet.dts is None else round(packet.dts * scale) + shift)
                    if last > shown:
                        raise _Uncopyable
                    packet.duration = round((packet.duration or 0) * scale)
                    packet.pts, packet.dts, packet.time_base, packet.stream = shown, last, _TICK, copy
                    yield packet

    return moved()


def _encoded(parts: Sequence[_Placed], output: OutputContainer) -> Iterator[av.Packet]:
    """In the shape of the longest part."""
    longest = max(parts, key=lambda part: part.media.duration)
    with opened(longest.path) as container:
        stream = container.streams[longest.media.picture_stream or 0]
        assert isinstance(stream, av.VideoStream)
        if (first := next(decoded(container, stream), None)) is None:
            raise _undecodable(longest)
        encoder = PictureEncoder(output, stream, first, _LONGEST_SIDE, _QUALITY)

    def made() -> Iterator[av.Packet]:
        for part in parts:
            with opened(part.path) as container:
                stream = container.streams[part.media.picture_stream or 0]
                assert isinstance(stream, av.VideoStream)
                stream.thread_type = "AUTO"
                yield from encoder.add(stream, decoded(container, stream), part.start - origin(container))
        yield from encoder.finish()

    return made()


def _undecodable(part: _Placed) -> InputError:
    return InputError(part.path, "it cannot be decoded", "Export it again, as MP4 for instance")
