"""Finding out what a recording really holds."""

from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import av
from av.container import InputContainer
from av.stream import Disposition
from pydantic import PositiveInt, ValidationError

from mmtba.lesson import Frozen, InputError, Media, Text
from mmtba.lesson.text import clock
from mmtba.media import notices
from mmtba.media.ending import breaks_off
from mmtba.media.opening import MAX_PIXELS, opened, origin, packets, picture_stream
from mmtba.media.parts import MAX_HOURS, MAX_PARTS, on_one_clock, too_long
from mmtba.media.sound import liveliness

_MAX_SECONDS = MAX_HOURS * 3600
_LENGTH_GUESSED = ("aac", "ac3", "amr", "mp3", "wav")  # from the bit rate, unless the header fits the file
_ENDS_IN_HEADER = ("matroska,webm", "flv", "asf", "ogg")  # where others give a length
_CUT_SHORT_SECONDS, _CUT_SHORT_SHARE = 2, 0.02
_ENDS_EARLY_SECONDS = 5
_RESTART_SECONDS = 3  # frames are stored out of order by less
_SAMPLE_SECONDS = 60  # enough to tell a header that is wrong from a file that is too long


class Joins(Frozen):
    """A joined recording's comment, so that every later report says how it was made."""

    seams: tuple[float, ...]
    cut_short: tuple[PositiveInt, ...]  # the parts that were
    tracks: tuple[tuple[PositiveInt, PositiveInt], ...]  # as `Media.track`


class _Reach(NamedTuple):
    ends: dict[int, float]  # by stream
    restarts: tuple[int, ...]


def probe(path: Path) -> Media:
    """Of a recording that can be decoded as it is."""
    return on_one_clock(path, measure(path))


def measure(path: Path, track: int | None = None) -> Media:
    """Reads the packets without decoding them, because headers overstate a file that was cut short."""
    try:
        with opened(path) as container:
            return _measure(path, container, track)
    except av.FFmpegError as error:
        problem = "not a recording that can be read; it may be incomplete, or another kind of file"
        raise InputError(path, problem, "Copy or export it again, as MP4 for instance") from error


def _measure(path: Path, container: InputContainer, track: int | None) -> Media:
    picture = picture_stream(container)
    if picture and _is_too_large(path, picture):
        raise InputError(path, "the picture is larger than 8K", "Export it at 1080p")
    sounds = [s for s in container.streams.audio if s.codec_context]
    sound, choice = _chosen(path, sounds, track)
    streams = [stream for stream in (picture, sound) if stream]
    ends, restarts = _reach(path, container, streams) if streams else _Reach({}, ())
    if (duration := max(ends.values(), default=0)) <= 0:
        raise InputError(path, "it holds no picture and no sound", "Copy or export it again")
    seen, heard = (ends.get(stream.index) if stream else None for stream in (picture, sound))
    declared = 0 if restarts else _declared(container)
    lost, is_broken = declared - duration, breaks_off(path, container.format.name)
    early = duration - max(_ENDS_EARLY_SECONDS, _CUT_SHORT_SHARE * duration)
    joins = _joins(container)
    warnings = [
        (lost > _CUT_SHORT_SECONDS or is_broken)
        and notices.cut_short(duration, declared if lost > _CUT_SHORT_SECONDS else None),
        joins.cut_short and notices.parts_cut_short(joins.cut_short),
        heard is not None and heard < early and notices.sound_ends(heard, duration),
        seen is not None and seen < early and notices.picture_ends(seen, duration),
        joins.seams and notices.joined(joins.seams),
        *(notices.track_used(*each) for each in joins.tracks),
        choice,
    ]
    is_short = lost > max(_CUT_SHORT_SECONDS, _CUT_SHORT_SHARE * declared)
    return Media(
        duration=round(duration, 3),
        cut_short=is_short or is_broken or bool(joins.cut_short),
        picture_stream=picture.index if picture and seen is not None else None,
        sound_stream=sound.index if sound and heard is not None else None,
        picture_end=seen and round(seen, 3),
        sound_lost=heard is not None and heard < early,
        track=(sounds.index(sound) + 1, len(sounds)) if sound and choice else None,
        restarts=restarts,
        warnings=tuple(each for each in warnings if isinstance(each, Text)),
    )


def _is_too_large(path: Path, picture: av.VideoStream) -> bool:
    if picture.width:
        return picture.width * picture.height > MAX_PIXELS
    with opened(path, decoders=False) as container:  # a decoder wipes a size that it refuses
        stream = container.streams[picture.index]
        return isinstance(stream, av.VideoStream) and stream.width > 0


def _declared(container: InputContainer) -> float:
    if container.format.name in _LENGTH_GUESSED:
        return 0
    start = max(origin(container), 0) if container.format.name in _ENDS_IN_HEADER else 0
    return (container.duration or 0) / av.time_base - start


def _joins(container: InputContainer) -> Joins:
    """An editor may carry the comment over to its own file, and then signs that as its encoder."""
    with suppress(ValidationError):
        if "encoder" not in container.metadata:
            return Joins.model_validate_json(container.metadata.get("comment", ""))
    return Joins(seams=(), cut_short=(), tracks=())


def _chosen(
    path: Path, sounds: list[av.AudioStream], track: int | None
) -> tuple[av.AudioStream | None, Text | None]:
    """The sound track, and what to say where there was a choice."""
    if track is not None and not 1 <= track <= len(sounds):
        remedy = f"Give --sound-track from 1 to {len(sounds)}" if sounds[1:] else "Leave out --sound-track"
        raise InputError(path, f"it has no sound track {track}", remedy)
    if len(sounds) < 2:
        return next(iter(sounds), None), None
    if track:
        return sounds[track - 1], notices.track_used(track, len(sounds))
    default = max(sounds, key=lambda stream: bool(stream.disposition & Disposition.default))
    sound = _with_speech(path, default, sounds)
    return sound, notices.track_found(sounds.index(sound) + 1, len(sounds), sound is default)


def _with_speech(path: Path, default: av.AudioStream, sounds: list[av.AudioStream]) -> av.AudioStream:
    """The default track, unless it is all but silent and another is not: a camera's unused input, say."""

    @cache
    def heard(stream: av.AudioStream) -> int:
        try:
            return liveliness(path, stream.index)
        except av.FFmpegError:
            return -1

    return default if heard(default) > 1 else max([default, *sounds], key=heard)


def _reach(path: Path, container: InputContainer, streams: list[Any]) -> _Reach:
    """Where the clock starts again, what follows is counted on from what came before."""
    may_restart = container.format.name in ("mpegts", "mpeg")
    seems_too_long, size = (container.duration or 0) / av.time_base > _MAX_SECONDS, path.stat().st_size
    ends: dict[int, float] = {}
    zeros, restarts, passed = [origin(container)], list[int](), Counter[int]()
    place = read = 0
    for packet in packets(container, *streams):
        stamp = packet.dts if packet.pts is None else packet.pts
        if not packet.size or not packet.time_base or stamp is None:
            continue
        index, place, read = packet.stream.index, packet.pos or place, read + packet.size
        time = float((stamp + (packet.duration or 0)) * packet.time_base)
        end = time - zeros[passed[index]]
        reached = ends.get(index, end)
        # FFmpeg takes a large step back for the clock's overflow, and makes it a day forward.
        if may_restart and not -_RESTART_SECONDS < end - reached < _MAX_SECONDS:
            if passed[index] == len(restarts):
                zeros.append(time - reached)
                restarts.append(place)
            restarts[passed[index]] = min(place, restarts[passed[index]])
            passed[index] += 1
            end = time - zeros[passed[index]]
            if len(restarts) >= MAX_PARTS:
                problem = f"its clock starts again {MAX_PARTS} times or more"
                raise InputError(path, problem, "Export it again, as MP4 for instance", clock(reached))
        at_this_pace = end * size / read if seems_too_long and end > _SAMPLE_SECONDS else end
        if max(end, at_this_pace) > _MAX_SECONDS:
            raise too_long(path)
        ends[index] = max(end, reached)
    return _Reach(ends, tuple(restarts))
