"""Small recordings, made on the spot with whatever awkwardness a test needs."""

import wave
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from mmtba.media.container import probe
from mmtba.media.picture import read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound

DEMO = Path(__file__).parent.parent / "examples" / "en" / "lesson.mp4"
_QUICK = {
    "libx264": {"preset": "superfast"},
    "libx265": {"preset": "ultrafast", "x265-params": "log-level=none"},
    "libvpx": {"deadline": "realtime", "cpu-used": "8"},
}
FORMS = {  # for `write_as`
    "a.mp4": {},
    "hevc.mov": {"codecs": ("libx265", "aac")},
    "a.mkv": {},
    "a.mts": {"codecs": ("libx264", "ac3"), "muxer": "mpegts"},
    "a.m2ts": {"codecs": ("libx264", "ac3")},
    "a.flv": {},
    "a.wmv": {"codecs": ("wmv2", "wmav2")},
    "a.avi": {"codecs": ("mpeg4", "libmp3lame")},
    "a.mpg": {"codecs": ("mpeg2video", "mp2")},
    "a.webm": {"codecs": ("libvpx", "libopus")},
    "endless.webm": {"codecs": ("libvpx", "libopus"), "muxer": "live"},
}


def tone(seconds, hertz=440):
    return (8000 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE)).astype(
        np.int16
    )


def plain(level, size=(96, 160)):
    return np.full((*size, 3), level, np.uint8)


def demo_sound(start, end):
    return read_sound(DEMO, probe(DEMO))[int(start * SAMPLE_RATE) : int(end * SAMPLE_RATE)]


def demo_pictures(seconds):
    """(time, picture) pairs from the start of the demo."""
    pictures = []
    for frame in read_frames(DEMO, probe(DEMO), 8):
        if frame.time >= seconds:
            break
        pictures.append((frame.time, frame.rgb))
    return pictures


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(np.asarray(samples, np.int16).tobytes())
    return path


def write_recording(path, pictures=(), sounds=(), rotation=0, pixel_aspect=1, options=None):
    """`pictures` are (time, RGB) pairs; `sounds` are (time, samples) pairs, mono or with a row a channel."""
    with path.open("wb") as file, av.open(file, "w", options=options or {}) as output:
        if pictures:
            height, width = pictures[0][1].shape[:2]
            video = output.add_stream("libx264", 10, {"preset": "ultrafast"}, width=width, height=height)
            video.codec_context.time_base = Fraction(1, 1000)
            video.codec_context.sample_aspect_ratio = Fraction(pixel_aspect)
            if rotation:
                video.set_display_rotation(rotation)
        if sounds:
            layout = "stereo" if np.ndim(sounds[0][1]) == 2 else "mono"
            audio = output.add_stream(
                "pcm_s16le" if path.suffix == ".mkv" else "aac", SAMPLE_RATE, layout=layout
            )
        for time, rgb in pictures:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), "rgb24")
            frame.pts, frame.time_base = round(time * 1000), Fraction(1, 1000)
            output.mux(video.encode(frame))
        for time, samples in sounds:
            for start in range(0, np.shape(samples)[-1], 1600):
                piece = np.ascontiguousarray(np.atleast_2d(samples)[:, start : start + 1600])
                frame = av.AudioFrame.from_ndarray(piece, "s16p", layout)
                frame.sample_rate, frame.pts = SAMPLE_RATE, round(time * SAMPLE_RATE) + start
                output.mux(audio.encode(frame))
        for stream in output.streams:
            output.mux(stream.encode())
    return path


def write_as(
    path, pictures=(), tracks=(), codecs=("libx264", "aac"), start=0, prepare=None, muxer=None, **options
):
    """As a camera writes. `pictures` are frames or RGB at 25 a second; `tracks` are mono floats."""
    live = {"live": "1"} if muxer == "live" else {}
    with path.open("wb") as file, av.open(file, "w", "webm" if live else muxer, options=live) as output:
        frames = [
            av.VideoFrame.from_ndarray(x, "rgb24") if isinstance(x, np.ndarray) else x for x in pictures
        ]
        if frames:
            size = {"width": frames[0].width, "height": frames[0].height}
            video = output.add_stream(codecs[0], 25, _QUICK.get(codecs[0], {}) | options, **size)
            video.bit_rate = 1_000_000
            if prepare:
                prepare(video)
        rate = 44100 if path.suffix == ".flv" else 48000
        sounds = [output.add_stream(codecs[1], rate, layout="mono", bit_rate=64000) for _ in tracks]
        for number, frame in enumerate(frames):
            frame.pts, frame.time_base = 25 * start + number, Fraction(1, 25)
            output.mux(video.encode(frame))
        for stream, samples in zip(sounds, tracks, strict=True):
            frame = av.AudioFrame.from_ndarray(np.asarray(samples, np.float32)[None], "fltp", "mono")
            frame.sample_rate, frame.pts, frame.time_base = (
                SAMPLE_RATE,
                start * SAMPLE_RATE,
                Fraction(1, SAMPLE_RATE),
            )
            output.mux(stream.encode(frame))
        for stream in output.streams:
            output.mux(stream.encode())
    return path


def flash_and_beep(seconds=4, at=2):
    """Pictures and a track for `write_as`: dark and silent until `at`, and then bright and loud."""
    pictures = [plain(230 if number >= 25 * at else 20) for number in range(25 * seconds)]
    return pictures, [np.r_[0 * tone(at), tone(seconds - at)] / 32768]


def flash_and_beep_times(path):
    media = probe(path)
    flash = next(frame.time for frame in read_frames(path, media, 25) if frame.rgb.mean() > 128)
    return flash, np.argmax(np.abs(read_sound(path, media)) > 3000) / SAMPLE_RATE
