"""What browsers can play and seek in, and a copy on the report's clock of what they cannot."""

import heapq
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer, OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import Colorspace, VideoReformatter

from mmtba.lesson import Media, StageError
from mmtba.media.display import Display, is_hdr
from mmtba.media.opening import decoded, opened, origin, packets, picture_stream
from mmtba.media.orientation import Orientation
from mmtba.media.sound import SAMPLE_RATE, read_sound

_MP4_PICTURES, _WEBM_PICTURES = ("h264",), ("vp8", "vp9")
_SOUNDS = {
    "video/mp4": ("aac", "mp3"),
    "video/webm": ("opus", "vorbis"),
    "audio/wav": ("pcm_s16le", "pcm_s24le"),
    "audio/flac": ("flac",),
}  # an MP3 file is left out: browsers seek in it by guesswork
_TYPES = {"mov": "video/mp4", "matroska": "video/webm", "wav": "audio/wav", "flac": "audio/flac"}
_WEBM_INDEX = bytes.fromhex("53ab841c53bb6b")  # the entry in the header that points to it
_SAME_CLOCK_SECONDS = 0.1
_KEYFRAME_GAP = 300  # frames; a seek decodes up to so many
_LONGEST_SIDE, _FRAMES_PER_SECOND = 1280, 30
_TICK = Fraction(1, 1000)


def type_as_is(path: Path) -> str | None:
    """Its media type, if browsers keep to the report's clock and play its sound. Reads only the header."""
    with opened(path) as container:
        kind = _TYPES.get(container.format.name.partition(",")[0])
        sounds = [
            stream.codec_context.codec.canonical_name
            for stream in container.streams.audio
            if stream.codec_context
        ]
        if kind is None or not container.duration or abs(origin(container)) > _SAME_CLOCK_SECONDS:
            return None
        if kind == "video/webm":
            with path.open("rb") as file:
                header = file.read(4096)
            if b"webm" not in header[:64] or _WEBM_INDEX not in header:
                return None
        if kind == "video/mp4" and not all(stream.frames for stream in container.streams.video):
            return None  # written in fragments, with no index of the whole
        return kind if all(sound in _SOUNDS[kind] for sound in sounds[:1]) else None


def picture_plays(path: Path) -> bool:
    """Whether every browser shows it as the report saw it. Decodes one frame."""
    with opened(path) as container:
        stream = picture_stream(container)
        if stream is None:
            return True
        if stream.codec_context.codec.canonical_name not in (*_MP4_PICTURES, *_WEBM_PICTURES):
            return False
        first = next(decoded(container, stream), None)
        if first is None or first.format.name not in ("yuv420p", "yuvj420p"):
            return False
        return not (first.interlaced_frame or is_hdr(first) or Orientation.of(first).is_mirrored)


def make_playable(path: Path, media: Media, target: Path, progress: Callable[[float], None]) -> str | None:
    """Writes `target` and gives its media type, or gives None where the recording is fine as it is.

    The picture's packets are kept where they can be. The sound is always the one that the report heard.
    """
    keeps = picture_plays(path) and _seeks_quickly(path, media)
    with opened(path) as container:
        firsts = [
            streams[0].index if streams else None
            for streams in (container.streams.video, container.streams.audio)
        ]
        one_sound = len([stream for stream in container.streams.audio if stream.codec_context]) < 2
    if (
        keeps
        and one_sound
        and media.sound_stream == firsts[1]
        and media.picture_stream in (None, firsts[0])
        and type_as_is(path)
    ):
        return None
    if keeps:
        with suppress(av.ArgumentError, av.InvalidDataError):  # timestamps that the new container refuses
            return _write(path, media, target, progress, True)
    return _write(path, media, target, progress, False)


def _seeks_quickly(path: Path, media: Media) -> bool:
    if media.picture_stream is None:
        return True
    with opened(path) as container:
        if container.format.name == "avi":  # it stores no times of display
            return False
        since_keyframe = 0
        for packet in packets(container, container.streams[media.picture_stream]):
            since_keyframe = 0 if packet.is_keyframe else since_keyframe + bool(packet.size)
            if since_keyframe > _KEYFRAME_GAP or (packet.size and packet.pts is None):
                return False
    return True


def _write(path: Path, media: Media, target: Path, progress: Callable[[float], None], keep: bool) -> str:
    with opened(path) as container:
        stream = None if media.picture_stream is None else container.streams[media.picture_stream]
        webm = bool(keep and stream and stream.codec_context.codec.canonical_name in _WEBM_PICTURES)
        with target.open("wb") as file, av.open(file, "w", "webm" if webm else "mp4") as output:
            tracks = []
            if isinstance(stream, av.VideoStream):
                tracks.append((_kept if keep else _encoded)(container, stream, output))
            if media.sound_stream is not None:
                with suppress(StageError):  # a picture without its sound is still worth watching
                    tracks.append(_heard(read_sound(path, media), output, "libopus" if webm else "aac"))
            told = -math.inf
            for packet in heapq.merge(*tracks, key=_time):
                if (time := _time(packet)) > told + 1:
                    told = time
                    progress(min(max(time / max(media.duration, 1), 0.001), 0.999))
                output.mux(packet)
            if told == -math.inf:
                raise StageError("the recording cannot be decoded. Export it again, as MP4 for instance")
    return "video/webm" if webm else "video/mp4"


def _time(packet: av.Packet) -> float:
    return float(((packet.pts if packet.dts is None else packet.dts) or 0) * (packet.time_base or 0))


def _kept(container: InputContainer, stream: av.VideoStream, output: OutputContainer) -> Iterator[av.Packet]:
    copy = output.add_stream_from_template(stream)
    zero = round(origin(container) / (stream.time_base or 1))

    def moved(packet: av.Packet) -> av.Packet:
        packet.pts, packet.dts = (
            None if stamp is None else stamp - zero for stamp in (packet.pts, packet.dts)
        )
        packet.stream = copy
        return packet

    return (moved(packet) for packet in packets(container, stream) if packet.size)


def _encoded(
    container: InputContainer, stream: av.VideoStream, output: OutputContainer
) -> Iterator[av.Packet]:
    stream.thread_type = "AUTO"
    frames, zero = decoded(container, stream), origin(container)
    if (first := next(frames, None)) is None:
        return iter(())
    display, to_rgb, to_yuv = Display(stream, first), VideoReformatter(), VideoReformatter()
    height, width = (side - side % 2 for side in display.rgb(first, _LONGEST_SIDE, to_rgb).shape[:2])
    options = {"preset": "superfast", "crf": "25", "g": "60", "colorspace": "bt709", "color_range": "tv"}
    copy = output.add_stream("libx264", _FRAMES_PER_SECOND, options, width=width, height=height)
    copy.codec_context.time_base, copy.thread_type = _TICK, "AUTO"

    def made() -> Iterator[av.Packet]:
        last_slot = -1
        for frame in chain([first], frames):
            time = -1.0 if frame.time is None else frame.time - zero
            if (slot := round(time * _FRAMES_PER_SECOND)) > last_slot:
                last_slot = slot
                shown = display.for_encoding(frame, _LONGEST_SIDE, to_rgb)
                yuv = to_yuv.reformat(
                    shown, width, height, "yuv420p", None, Colorspace.ITU709, dst_color_range=1
                )
                yuv.pict_type = PictureType.NONE  # or the source's keyframes would be forced on the copy
                yuv.pts, yuv.time_base = round(max(time, 0) / _TICK), _TICK
                yield from copy.encode(yuv)
        yield from copy.encode()

    return made()


def _heard(sound: np.ndarray, output: OutputContainer, codec: str) -> Iterator[av.Packet]:
    options = {"aac_coder": "fast"} if codec == "aac" else {"compression_level": "3"}
    copy = output.add_stream(codec, SAMPLE_RATE, options, layout="mono", bit_rate=48_000)
    assert isinstance(copy, av.AudioStream)

    def made() -> Iterator[av.Packet]:
        for start in range(0, len(sound), SAMPLE_RATE):
            frame = av.AudioFrame.from_ndarray(sound[None, start : start + SAMPLE_RATE], "s16", "mono")
            frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, start, Fraction(1, SAMPLE_RATE)
            yield from copy.encode(frame)
        yield from copy.encode()

    return made()
