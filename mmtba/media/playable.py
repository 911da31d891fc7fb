"""What browsers can play and seek in, and a copy on the report's clock of what they cannot."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer

from mmtba.lesson import Media, StageError
from mmtba.media.display import is_hdr
from mmtba.media.encoding import PictureEncoder, sound_packets, write_in_order
from mmtba.media.opening import decoded, opened, origin, packets, picture_stream
from mmtba.media.orientation import Orientation
from mmtba.media.sound import read_sound

_MP4_PICTURES, _WEBM_PICTURES = ("h264",), ("vp8", "vp9")
_SOUNDS = {
    "video/mp4": ("aac", "mp3", "flac"),
    "video/webm": ("opus", "vorbis"),
    "audio/wav": ("pcm_s16le", "pcm_s24le"),
    "audio/flac": ("flac",),
}  # an MP3 file is left out: browsers seek in it by guesswork
_TYPES = {"mov": "video/mp4", "matroska": "video/webm", "wav": "audio/wav", "flac": "audio/flac"}
_WEBM_INDEX = bytes.fromhex("53ab841c53bb6b")  # the entry in the header that points to it
_SAME_CLOCK_SECONDS = 0.1
_KEYFRAME_GAP = 300  # frames; a seek decodes up to so many
_LONGEST_SIDE = 1280
_QUALITY = {"preset": "superfast", "crf": "25"}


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
                    sound = read_sound(path, media)
                    tracks.append(sound_packets(sound, output, "libopus" if webm else "aac"))
            write_in_order(output, tracks, media.duration, progress)
    return "video/webm" if webm else "video/mp4"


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
    encoder = PictureEncoder(output, stream, first, _LONGEST_SIDE, _QUALITY)
    return chain(encoder.add(stream, chain([first], frames), -zero), encoder.finish())
