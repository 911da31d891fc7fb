"""One annotator's saved projects as boxes on key frames."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image

from mmtba.gestures.annotation import via
from mmtba.gestures.annotation.work import PreLabel, Prepared, Work, picture_key
from mmtba.gestures.ava.rows import video_id
from mmtba.gestures.ava.types import Box, Key
from mmtba.lesson import InputError

_SMALLEST = 0.01  # of the picture; a slip of the mouse draws less
_UNMOVED = 0.005
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SAVED_AT = re.compile(rf"(\d\d?)({'|'.join(_MONTHS)})(\d{{4}})_(?:at_)?(\d\d?)h(\d\d?)m(?:(\d\d?)s)?")


@dataclass(frozen=True)
class Mark:
    box: Box
    labels: frozenset[str]  # empty if the annotator chose none


@dataclass(frozen=True)
class Annotator:
    source: Path
    classes: tuple[str, ...]
    marks: Mapping[Key, tuple[Mark, ...]]
    clipped: int  # boxes that overhung the picture
    stray: int  # shapes that are no box, or have no area within the picture
    superseded: tuple[Path, ...]  # saves that a later one replaces, wholly or in part


@dataclass(frozen=True)
class Pictures:
    """What is known of the key frames: from `prepare`'s records, or else from the pictures in the folder."""

    work: Work
    videos: Sequence[Prepared]

    @cached_property
    def video_of(self) -> dict[str, Prepared]:
        return {clip.id: video for video in self.videos for clip in video.clips}

    @cached_property
    def pre_labels(self) -> dict[Key, PreLabel]:
        clips = (clip for video in self.videos for clip in video.clips)
        return {Key(clip.id, guess.second): guess for clip in clips for guess in clip.pre_labels}

    @cached_property
    def files(self) -> dict[str, Path]:
        return {path.name: path for path in sorted(self.work.folder.rglob("*"))}

    def size(self, key: Key, name: str, project: Path) -> tuple[int, int]:
        if video := self.video_of.get(key.video):
            return video.size
        try:
            with Image.open(self.files[name]) as picture:
                return picture.size
        except (KeyError, OSError, ValueError, Image.DecompressionBombError):
            problem = f"{name} cannot be read in {self.work.folder}, and VIA does not store a picture's size"
            raise InputError(project, problem, "Give the folder that holds its pictures") from None

    def untouched(self, key: Key, mark: Mark) -> bool:
        guess = self.pre_labels.get(key)
        return (
            guess is not None
            and mark.labels == {guess.label}
            and all(abs(ours - theirs) <= _UNMOVED for ours, theirs in zip(guess.box, mark.box, strict=True))
        )


def read_annotator(source: Path, pictures: Pictures) -> Annotator:
    """VIA saves under a new name each time, so the latest save of each key frame counts."""
    found = (p for p in source.rglob("*") if p.suffix.lower() == ".json" and not p.name.startswith("."))
    paths = [p for p in found if p.parent.name != pictures.work.records.name] if source.is_dir() else [source]
    if not paths:
        raise InputError(source, "it holds no .json project", "Save the projects from VIA 3 into it")
    saves = [_read_save(path, pictures) for path in sorted(paths)]

    def lateness(save: Annotator) -> tuple[object, ...]:
        """Copying resets files' times, so they count last."""
        marks = ((key, mark) for key, marks in save.marks.items() for mark in marks)
        edited = any(mark.labels and not pictures.untouched(key, mark) for key, mark in marks) or any(
            key in pictures.pre_labels and not marks for key, marks in save.marks.items()
        )
        return edited, _saved_at(save.source.name), save.source.stat().st_mtime_ns

    latest = {key: save for save in sorted(saves, key=lateness) for key in save.marks}
    counted = Counter(save.source for save in latest.values())
    used = [save for save in saves if counted[save.source]]
    return Annotator(
        source,
        tuple(dict.fromkeys(name for save in used for name in save.classes)),
        {key: save.marks[key] for key, save in latest.items()},
        sum(save.clipped for save in used),
        sum(save.stray for save in used),
        tuple(save.source for save in saves if counted[save.source] < len(save.marks)),
    )


def _saved_at(name: str) -> tuple[int, ...]:
    if not (found := _SAVED_AT.search(name.lower())):
        return ()
    day, month, year, *time = found.groups("0")
    return int(year), _MONTHS.index(month), int(day), *map(int, time)


def _read_save(path: Path, pictures: Pictures) -> Annotator:
    saved = via.read_project(path)
    marks, counts = {}, Counter[str]()

    def inside(regions: list[via.Region], size: tuple[int, int]) -> Iterator[Mark]:
        for region in regions:
            drawn = [edge / side for edge, side in zip(region.pixels or (0,) * 4, size * 2, strict=True)]
            left, top, right, bottom = (round(min(max(edge, 0.0), 1.0), 4) for edge in drawn)
            if min(right - left, bottom - top) < _SMALLEST:
                counts["stray"] += 1
            else:
                counts["clipped"] += min(drawn) < 0 or max(drawn) > 1
                yield Mark((left, top, right, bottom), region.labels)

    for name, regions in saved.regions.items():
        if (key := picture_key(name)) is None:
            problem = f"the picture {name[:80]!r} does not say which clip and second it shows"
            raise InputError(path, problem, "Name key frames as CLIP_000061.jpg, for second 2 at 30 fps")
        size = pictures.size(key, name, path) if regions else (1, 1)
        found = sorted(set(inside(regions, size)), key=lambda mark: (mark.box, sorted(mark.labels)))
        marks[Key(video_id(key.video), key.second)] = tuple(found)
    return Annotator(path, saved.classes, marks, counts["clipped"], counts["stray"], ())
