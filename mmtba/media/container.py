"""Finding out what a recording really holds."""

from functools import cache
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition

from mmtba.lesson import InputError, Media, Text
from mmtba.lesson.text import clock
from mmtba.media.opening import opened, origin, packets, picture_stream
from mmtba.media.sound import liveliness

MAX_HOURS = 6
MAX_PIXELS = 8192 * 4352
_LENGTH_GUESSED = ("aac", "ac3", "amr", "mp3")  # from the first frames' bit rate
_CUT_SHORT_SECONDS, _CUT_SHORT_SHARE = 2, 0.02
_RESTART_SECONDS = 3  # frames are stored out of order by less


def probe(path: Path) -> Media:
    """Reads the packets without decoding them, because headers overstate a file that was cut short."""
    try:
        with opened(path) as container:
            return _measure(path, container)
    except av.FFmpegError as error:
        problem = "not a recording that can be read; it may be incomplete, or another kind of file"
        raise InputError(path, problem, "Copy or export it again, as MP4 for instance") from error


def _measure(path: Path, container: InputContainer) -> Media:
    sounds = [s for s in container.streams.audio if s.codec_context]
    picture = picture_stream(container)
    default = max(sounds, key=lambda stream: bool(stream.disposition & Disposition.default), default=None)
    sound = _with_speech(path, default, sounds) if default and len(sounds) > 1 else default
    if picture and picture.width * picture.height > MAX_PIXELS:
        raise InputError(path, "the picture is larger than 8K", "Export it at 1080p")
    declared = (container.duration or 0) / av.time_base
    streams = [stream for stream in (picture, sound) if stream]
    ends = _stream_ends(path, container, streams) if streams else {}
    if not ends:
        raise InputError(path, "it holds no picture and no sound", "Copy or export it again")
    duration = max(ends.values())
    warnings = []
    lost = 0 if container.format.name in _LENGTH_GUESSED else declared - duration
    if lost > _CUT_SHORT_SECONDS:
        read, whole = clock(duration), clock(declared)
        warnings.append(
            Text(
                en=f"The recording is cut short: {read} of {whole} could be read and evaluated.",
                zh=f"录像文件不完整：全长 {whole}，仅能读取到 {read}，报告只涵盖这一部分。",
            )
        )
    if sound and len(sounds) > 1:
        used = sounds.index(sound) + 1
        warnings.append(_track_used(used, len(sounds), sound is default))
    return Media(
        duration=round(duration, 3),
        cut_short=lost > max(_CUT_SHORT_SECONDS, _CUT_SHORT_SHARE * declared),
        picture_stream=picture.index if picture and picture.index in ends else None,
        sound_stream=sound.index if sound and sound.index in ends else None,
        warnings=tuple(warnings),
    )


def _with_speech(path: Path, default: av.AudioStream, sounds: list[av.AudioStream]) -> av.AudioStream:
    """The default track, unless it is all but silent and another is not: a camera's unused input, say."""

    @cache
    def heard(stream: av.AudioStream) -> int:
        try:
            return liveliness(path, stream.index)
        except av.FFmpegError:
            return -1

    return default if heard(default) > 1 else max([default, *sounds], key=heard)


def _track_used(used: int, tracks: int, is_default: bool) -> Text:
    if is_default:
        return Text(
            en=f"The recording has {tracks} sound tracks. Track {used}, its default, was used.",
            zh=f"录像含 {tracks} 条音轨，本次使用默认的第 {used} 条。",
        )
    return Text(
        en=f"The recording has {tracks} sound tracks. The default is silent, so track {used} was used.",
        zh=f"录像含 {tracks} 条音轨，默认音轨中没有说话声，本次使用第 {used} 条。",
    )


def _stream_ends(path: Path, container: InputContainer, streams: list[Any]) -> dict[int, float]:
    start = origin(container)
    ends: dict[int, float] = {}
    for packet in packets(container, *streams):
        stamp = packet.dts if packet.pts is None else packet.pts
        if not packet.size or not packet.time_base or stamp is None:
            continue
        end = float((stamp + (packet.duration or 0)) * packet.time_base) - start
        reached = ends.get(packet.stream.index, end)
        if end > MAX_HOURS * 3600:
            raise InputError(path, f"longer than {MAX_HOURS} hours", "Cut out the lesson")
        if container.format.name in ("mpegts", "mpeg") and end < reached - _RESTART_SECONDS:
            problem = "its clock starts again, as when files are joined byte by byte"
            raise InputError(path, problem, "Join the parts in a video editor", clock(max(reached, 0)))
        ends[packet.stream.index] = max(end, reached)
    return ends
