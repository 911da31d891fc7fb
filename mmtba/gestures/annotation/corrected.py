"""Gestures that trainers corrected in the review app, as a dataset of ten-second clips."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from mmtba.gestures.annotation.film import film_size, write_film
from mmtba.gestures.annotation.importing import split_by_teacher, val_teachers
from mmtba.gestures.ava.actions import MMTBA_ACTIONS
from mmtba.gestures.ava.folder import write_dataset
from mmtba.gestures.ava.types import FPS, Dataset, Key, Label, Split
from mmtba.gestures.slowfast.footage import read_pictures
from mmtba.lesson import GESTURE_LABELS, Gesture, Report
from mmtba.lesson.named_rows import folded

_STRETCH, _MARGIN = 6, 2  # seconds that are labelled, and those before and after that give them context
_SHORT_SIDE = 720


@dataclass(frozen=True)
class _Clip:
    name: str
    teacher: str
    recording: Path
    first: int  # the lesson's second whose middle the clip starts at, as AVA labels the time around a frame
    gestures: tuple[Gesture, ...]


@dataclass(frozen=True)
class Counts:
    corrected: int
    left: int


def write_corrected(
    folder: Path, lessons: Sequence[tuple[Path, Report]], progress: Callable[[float], None]
) -> Counts:
    """`lessons` are recordings and their reports. The seconds beside a correction keep the model's label:
    a set of its mistakes alone would teach it to contradict itself."""
    clips = [clip for number, each in enumerate(lessons, 1) for clip in _clips(number, *each)]
    for done, clip in enumerate(clips, 1):
        start = clip.first * FPS + FPS // 2
        frames = range(start, start + (_STRETCH + 2 * _MARGIN) * FPS)
        (first,) = read_pictures(clip.recording, [start], _SHORT_SIDE)
        with closing(read_pictures(clip.recording, frames, _SHORT_SIDE)) as pictures:
            write_film(folder / "videos" / f"{clip.name}.mp4", pictures, film_size(first, _SHORT_SIDE))
        progress(done / len(clips))
    labels = tuple(
        Label(Key(clip.name, each.second - clip.first), each.box, GESTURE_LABELS.index(each.label) + 1)
        for clip in clips
        for each in clip.gestures
    )
    if labels:
        teachers = {clip.name: clip.teacher for clip in clips}
        splits = split_by_teacher(Split("train", labels), teachers, val_teachers(labels, teachers, 0))
        write_dataset(folder, Dataset(MMTBA_ACTIONS, splits, teachers))
    corrected = sum(each.corrected for clip in clips for each in clip.gestures)
    return Counts(corrected, len(labels) - corrected)


def _clips(number: int, recording: Path, report: Report) -> Iterator[_Clip]:
    teacher = folded(report.trainee or "") or f"lesson{number:04d}"
    for stretch in sorted({each.second // _STRETCH for each in report.gestures if each.corrected}):
        seen = (each for each in report.gestures if each.second // _STRETCH == stretch and not each.action)
        name, first = f"lesson{number:04d}_{stretch * _STRETCH}", max(stretch * _STRETCH - _MARGIN, 0)
        yield _Clip(name, teacher, recording, first, tuple(seen))
