"""Cutting clips. moviepy puts them together from what our own readers decode.

Left to read the file itself, it takes a frame's time from its number, misses some rotations and a late start
of the sound, and repeats the last frame of a damaged file. This way a clip keeps to the report's clock.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import numpy as np
from PIL import Image

from mmtba.lesson import InputError, Media, StageError
from mmtba.lesson.files import replacing
from mmtba.media.picture import Frame, Rgb, read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound

_FRAMES_PER_SECOND = 25


class Cutter:
    def __init__(self, path: Path, media: Media) -> None:
        self._moviepy = _moviepy()
        self._path, self._media = path, media
        self._sound = None if media.sound_stream is None else read_sound(path, media)

    def cut(self, start: float, end: float, target: Path, shown: Callable[[Frame], Rgb]) -> None:
        """`shown` gives what may be seen of each frame."""
        # moviepy picks the format by the suffix, and FFmpeg reads some names as addresses.
        with (
            replacing(target) as scratch,
            TemporaryDirectory(prefix=".", dir=target.parent.resolve()) as folder,
        ):
            made = Path(folder, "clip" + suffix_for(self._media))
            try:
                self._write(start, end, made, shown)
            except OSError as error:
                raise StageError(f"{target.name} could not be written: {error}") from error
            made.replace(scratch)

    def _write(self, start: float, end: float, made: Path, shown: Callable[[Frame], Rgb]) -> None:
        sound = self._heard(start, end)
        if self._media.picture_stream is None:
            sound.write_audiofile(str(made), SAMPLE_RATE, codec="aac", logger=None)
            return
        with closing(read_frames(self._path, self._media, _FRAMES_PER_SECOND, start)) as frames:
            screen = _Screen(frames, shown)
            clip = self._moviepy.VideoClip(lambda time: screen.at(start + time), duration=end - start)
            clip.with_audio(sound).write_videofile(
                str(made),
                fps=_FRAMES_PER_SECOND,
                codec="libx264",
                preset="veryfast",
                audio_codec="aac",
                audio_fps=SAMPLE_RATE,
                temp_audiofile=str(made.with_name("sound.m4a")),
                ffmpeg_params=["-movflags", "+faststart"],
                logger=None,
            )

    def _heard(self, start: float, end: float) -> Any:
        if (sound := self._sound) is None:
            return None

        def samples(times: np.ndarray) -> np.ndarray:
            places = np.minimum(np.round((start + times) * SAMPLE_RATE).astype(int), len(sound) - 1)
            return np.asarray(sound[places] / 32768)[..., None]

        return self._moviepy.AudioClip(samples, duration=end - start, fps=SAMPLE_RATE)


def suffix_for(media: Media) -> str:
    return ".m4a" if media.picture_stream is None else ".mp4"


class _Screen:
    """The picture on show at each of a rising series of times."""

    def __init__(self, frames: Iterator[Frame], shown: Callable[[Frame], Rgb]) -> None:
        self._frames, self._prepare = frames, shown
        self._shown = next(frames)
        self._coming = next(frames, None)
        self._height, self._width = (side - side % 2 for side in self._shown.rgb.shape[:2])  # as H.264 needs

    def at(self, time: float) -> Rgb:
        while self._coming and self._coming.time <= time + 1e-3:
            self._shown, self._coming = self._coming, next(self._frames, None)
        rgb = self._prepare(self._shown)
        if rgb.shape[:2] != (self._height, self._width):
            rgb = np.asarray(Image.fromarray(rgb).resize((self._width, self._height)))
        return rgb


def _moviepy() -> ModuleType:
    os.environ["PYTHON_DOTENV_DISABLED"] = "1"  # or a stray .env file could name the program that it runs
    try:
        import moviepy
    except ImportError as error:
        raise InputError(
            "clips", "moviepy is not installed", 'Run: pip install "moviepy>=2.2.1,<3"'
        ) from error
    return moviepy  # type: ignore[no-any-return, unused-ignore]
