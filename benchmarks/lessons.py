"""Lessons of any length and size for timing, looped from real footage and real speech."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, cycle, islice
from pathlib import Path

import av
import numpy as np

from mmtba.classroom.datasets.images import read_image
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound

FPS = 30
SPEECH = {"en": "speech/physics-lecture.webm", "zh": "speech/zh/*.flac"}
SECONDS_A_STILL = 2


@dataclass(frozen=True)
class Encoding:
    size: tuple[int, int]
    codec: str
    options: dict[str, str]
    loop_seconds: int


# An export, a camcorder's recording and a phone's.
ENCODINGS = {
    "720p": Encoding((1280, 720), "libx264", {"preset": "veryfast", "b": "2M"}, 100),
    "1080p": Encoding((1920, 1080), "libx264", {"preset": "superfast", "b": "8M", "g": "60"}, 100),
    "4k": Encoding(
        (3840, 2160),
        "libx265",
        {"preset": "ultrafast", "b": "20M", "x265-params": "keyint=30:open-gop=0"},
        20,
    ),
}


def teachers(data: Path) -> Iterator[av.VideoFrame]:
    """Ten-second clips of four teachers in turn: more cuts, and so more searches, than a lesson has."""
    for clip in cycle(sorted(data.glob("video/teachers/[cl]*-[1-4].mp4"))):
        with av.open(clip) as container:
            yield from container.decode(video=0)


def full_class(data: Path) -> Iterator[av.VideoFrame]:
    for path in cycle(sorted(data.glob("pupils/room-c/*.jpg"))):
        yield from [av.VideoFrame.from_ndarray(read_image(path), "rgb24")] * (SECONDS_A_STILL * FPS)


def make_lesson(
    data: Path,
    loops: Path,
    target: Path,
    language: str,
    seconds: int,
    size: str = "720p",
    pupils: bool = False,
) -> None:
    """`loops` is a folder that keeps what is slow to encode."""
    picture, sound = loops / f"{size}-{'pupils' if pupils else 'teachers'}.mp4", loops / f"{language}.mp4"
    if not picture.exists():
        _encode_picture(full_class(data) if pupils else teachers(data), ENCODINGS[size], picture)
    if not sound.exists():
        _encode_sound(sorted(data.glob(SPEECH[language])), sound)
    with av.open(target, "w") as output, av.open(picture) as one, av.open(sound) as other:
        streams = [output.add_stream_from_template(each.streams[0], opaque=True) for each in (one, other)]
        pictures, sounds = _looped(one, streams[0], seconds), _looped(other, streams[1], seconds)
        heard = 0.0
        for packet in pictures:
            while heard <= packet.dts * packet.time_base and (voice := next(sounds, None)):
                heard = voice.dts * voice.time_base
                output.mux(voice)
            output.mux(packet)


def _looped(
    source: av.container.InputContainer, stream: av.stream.Stream, seconds: int
) -> Iterator[av.Packet]:
    for turn in count():
        source.seek(0)
        packets = [packet for packet in source.demux() if packet.size]
        length = sum(packet.duration for packet in packets)
        for packet in packets:
            packet.pts, packet.dts = packet.pts + turn * length, packet.dts + turn * length
            if packet.dts * packet.time_base >= seconds:
                return
            packet.stream = stream
            yield packet


def _encode_picture(frames: Iterator[av.VideoFrame], encoding: Encoding, target: Path) -> None:
    width, height = encoding.size
    scratch = target.with_suffix(".part")
    with av.open(scratch, "w", "mp4") as output:
        stream = output.add_stream(encoding.codec, FPS, dict(encoding.options), width=width, height=height)
        for index, source in enumerate(islice(frames, encoding.loop_seconds * FPS)):
            planes = source.reformat(width, height, "yuv420p").to_ndarray()
            frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
            frame.pts, frame.time_base = index, Fraction(1, FPS)
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    scratch.rename(target)


def _encode_sound(clips: list[Path], target: Path) -> None:
    speech = np.concatenate([read_sound(clip, probe(clip)) for clip in clips])
    samples = av.AudioFrame.from_ndarray(speech[None], "s16", "mono")
    samples.sample_rate, samples.pts = SAMPLE_RATE, 0
    with av.open(target, "w") as output:
        stream = output.add_stream("aac", 48000)
        output.mux([*stream.encode(samples), *stream.encode()])
