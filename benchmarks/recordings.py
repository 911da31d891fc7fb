"""One real lesson in each form that cameras and phones give, against its clean file.

python benchmarks/recordings.py ../shared/data/video/with-speech /tmp/recordings [FORM...]

The clips are put end to end, and FFmpeg makes the forms from that. None comes from a real device.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

import av
import numpy as np
from av.video.reformatter import Colorspace
from rapidfuzz.distance import Indel, Levenshtein

from mmtba.batch.worker import Worker
from mmtba.lesson import Report
from mmtba.lesson.job import Job
from mmtba.media.container import probe
from mmtba.media.picture import read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.report.saved import read_report

RATE = 25
CLIPS = 4
Sound = np.ndarray  # floats, a row for each of two channels
_QUICK = {
    "libx264": {"preset": "superfast", "crf": "18", "g": "25"},
    "libx265": {"preset": "ultrafast", "crf": "20", "x265-params": "log-level=none"},
    "libvpx": {"deadline": "realtime", "cpu-used": "8"},
}
_TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]])


@dataclass(frozen=True)
class Form:
    file: str = "lesson.mp4"
    codecs: tuple[str, str] = ("libx264", "aac")
    muxer: str | None = None
    muxing: dict[str, str] = field(default_factory=dict)
    start: int = 0  # of its clock
    turned: bool = False
    hdr: bool = False
    dropped: float = 0  # the share of frames
    tracks: Callable[[Sound], list[Sound]] = lambda sound: [sound]
    is_heard: Callable[[int], bool] = lambda block: True  # of 1,024 samples
    cuts: tuple[float, ...] = ()  # between its files, in seconds
    stuck: bool = False  # those are joined byte by byte
    split: bool = False  # at its middle byte


def noise(sound: Sound, decibels_below: float) -> Sound:
    level = sound.std() * 10 ** (-decibels_below / 20)
    return np.random.default_rng(0).normal(0, level, sound.shape)


def forms(seams: Sequence[float]) -> dict[str, Form]:
    camcorder = Form("00001.MTS", ("libx264", "ac3"), "mpegts", {"mpegts_m2ts_mode": "1"}, start=600)
    block = SAMPLE_RATE / 1024
    gaps = {round(seam * block) + step for seam in seams for step in (-1, 0)}
    return {
        "clean": Form(),
        "odd name": Form('-张三: 100% #1 "it\'s" 🎓.mp4'),
        "rotated": Form(turned=True),
        "variable rate": Form(dropped=0.3),
        "HEVC": Form("lesson.mov", ("libx265", "aac")),
        "HDR": Form("lesson.mov", ("libx265", "aac"), hdr=True),
        "MTS": camcorder,
        "WMV": Form("lesson.wmv", ("wmv2", "wmav2")),
        "FLV": Form("lesson.flv"),
        "WebM without a duration": Form("lesson.webm", ("libvpx", "libopus"), muxing={"live": "1"}),
        "late sound": Form("lesson.mkv", is_heard=lambda block: block >= 2),
        "gapped sound": Form("lesson.mkv", is_heard=lambda block: block not in gaps),
        "dead channel": Form(tracks=lambda sound: [sound * [[0], [1]]]),
        "inverted channel": Form(tracks=lambda sound: [sound * [[1], [-1]]]),
        "hiss on the first track": Form(tracks=lambda sound: [noise(sound, 30), sound]),
        "quiet, by 40 dB": Form(tracks=lambda sound: [sound / 100]),
        "noise, 15 dB below": Form(tracks=lambda sound: [sound + noise(sound, 15)]),
        "three MP4 files": Form(cuts=(8, 16)),
        "two MTS files": replace(camcorder, split=True),
        "MTS joined byte by byte": replace(camcorder, cuts=(12,), stuck=True),
    }


def lesson_pictures(clips: Sequence[Path]) -> Iterator[np.ndarray]:
    for clip in clips:
        yield from (frame.rgb for frame in read_frames(clip, probe(clip), RATE))


def as_pq(rgb: np.ndarray) -> av.VideoFrame:
    import cv2

    light = cv2.transform(cv2.LUT(rgb, (np.linspace(0, 1, 256) ** 2.4).astype(np.float32)), _TO_BT2020)
    power = (np.linspace(0, 1, 0x10000) * 203 / 10000) ** (1305 / 8192)
    curve = ((107 / 128 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
    signal = (curve * 0xFFFF).astype(np.uint16)[(light.clip(0, 1) * 0xFFFF).astype(np.uint16)]
    frame = av.VideoFrame.from_ndarray(signal, "rgb48le")
    return frame.reformat(format="yuv420p10le", dst_colorspace=Colorspace.BT2020)


def write(path: Path, form: Form, pictures: Iterator[np.ndarray], sound: Sound) -> Path:
    chance = np.random.default_rng(0)
    with path.open("wb") as file, av.open(file, "w", form.muxer, options=form.muxing) as output:
        size = {"width": 720, "height": 1280} if form.turned else {"width": 1280, "height": 720}
        video: Any = output.add_stream(form.codecs[0], RATE, _QUICK.get(form.codecs[0]), **size)
        if form.codecs[0] not in ("libx264", "libx265"):
            video.bit_rate = 5_000_000
        if form.turned:
            video.set_display_rotation(90)
        if form.hdr:
            video.pix_fmt, video.color_trc, video.color_primaries, video.colorspace = "yuv420p10le", 16, 9, 9
        tracks = form.tracks(sound)
        heard: list[Any] = [output.add_stream(form.codecs[1], 48000, bit_rate=128_000) for _ in tracks]
        block = 0
        for number, rgb in enumerate(pictures):
            if not number or chance.random() >= form.dropped:
                stored = np.ascontiguousarray(np.rot90(rgb, -form.turned))
                frame = as_pq(rgb) if form.hdr else av.VideoFrame.from_ndarray(stored, "rgb24")
                frame.pts, frame.time_base = RATE * form.start + number, Fraction(1, RATE)
                output.mux(video.encode(frame))
            while (at := 1024 * block) < min((number + 1) * SAMPLE_RATE / RATE, sound.shape[1]):
                for stream, track in zip(heard, tracks, strict=True) if form.is_heard(block) else ():
                    samples = np.ascontiguousarray(track[:, at : at + 1024], np.float32)
                    piece = av.AudioFrame.from_ndarray(samples, "fltp", "stereo")
                    piece.sample_rate, piece.pts = SAMPLE_RATE, form.start * SAMPLE_RATE + at
                    piece.time_base = Fraction(1, SAMPLE_RATE)
                    output.mux(stream.encode(piece))
                block += 1
        for stream in (video, *heard):
            output.mux(stream.encode())
    return path


def make(folder: Path, form: Form, clips: Sequence[Path], sound: Sound) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    pictures, paths = lesson_pictures(clips), []
    for number, piece in enumerate(np.split(sound, [round(x * SAMPLE_RATE) for x in form.cuts], axis=1)):
        shown = islice(pictures, round(piece.shape[1] * RATE / SAMPLE_RATE))
        paths.append(write(folder / (f"{number}-" * bool(number) + form.file), form, shown, piece))
    data = b"".join(path.read_bytes() for path in paths)
    if form.stuck:
        paths[0].write_bytes(data)
        return paths[:1]
    if form.split:
        middle = len(data) // 2 // 192 * 192
        paths.append(folder / "00002.MTS")
        paths[0].write_bytes(data[:middle])
        paths[1].write_bytes(data[middle:])
    return paths


def compared(report: Report, clean: Report) -> list[str]:
    own, said = ([word for line in each.utterances for word in line.words] for each in (report, clean))
    texts = [[word.text.strip(" .,?").lower() for word in words] for words in (own, said)]
    blocks = Indel.opcodes(*texts).as_matching_blocks()
    shifts = [abs(own[b.a + n].start - said[b.b + n].start) for b in blocks for n in range(b.size)]
    labels = [{each.second: each.label for each in of.gestures} for of in (report, clean)]
    same = sum(labels[0].get(second) == label for second, label in labels[1].items())
    return [
        f"{report.duration:.2f}",
        str(len(report.utterances)),
        f"{Levenshtein.distance(*texts)} of {len(said)}",
        f"{np.median(shifts):.2f}, {max(shifts):.2f}",
        f"{same} of {len(labels[1])}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("forms", nargs="*")
    options = parser.parse_args()
    clips = sorted(options.clips.glob("*.mp4"))[:CLIPS]
    sounds = [read_sound(clip, probe(clip)) / 32768 for clip in clips]
    sound = np.tile(np.concatenate(sounds), (2, 1))
    seams = np.cumsum([len(each) / SAMPLE_RATE for each in sounds[:-1]]).tolist()
    print("| Form | Seconds | Utterances | Words that differ | Shift of words | Same gesture |")
    print("|---|---|---|---|---|---|")
    with closing(Worker()) as worker:  # as in a batch, so that the models load once
        for name, form in forms(seams).items():
            if options.forms and name not in ("clean", *options.forms):
                continue
            folder = options.scratch / name
            job = Job.of(make(folder, form, clips, sound), config="cpu")
            outcome = worker.run(job, folder / "report", lambda task, done: None, Event())
            if outcome.kind != "done":
                raise SystemExit(f"{name}: {outcome}")
            both = (read_report(each / "report") for each in (folder, options.scratch / "clean"))
            print("|", " | ".join([name, *compared(*both)]), "|", flush=True)


if __name__ == "__main__":
    main()
