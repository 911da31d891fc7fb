"""One raw video into clips, key frames and VIA projects. Each step is skipped if its files are there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from PIL import Image

from mmtba.gestures.annotation import via
from mmtba.gestures.annotation.files import read_sheet, write_sheet
from mmtba.gestures.annotation.film import film_size, write_film
from mmtba.gestures.annotation.screening import screened_clips
from mmtba.gestures.annotation.sources import Source
from mmtba.gestures.annotation.work import CLIP_SECONDS, Clip, Prepared, Project, Work, picture_name
from mmtba.gestures.ava.rows import video_id
from mmtba.gestures.ava.types import FPS, Key
from mmtba.gestures.slowfast.footage import Rgb, read_pictures
from mmtba.lesson import InputError, Media, Track
from mmtba.lesson.body import TeacherPoint
from mmtba.lesson.files import replacing
from mmtba.lesson.named_rows import folded
from mmtba.lesson.store import digest
from mmtba.lesson.text import clock
from mmtba.media.picture import frame_at
from mmtba.media.sound import SAMPLE_RATE, read_sound

_CLIPS_IN_A_PROJECT = 30
_COLUMNS = ("clip", "video", "start", "seconds", "status", "rule", "why", "keep")
_ANSWERS = dict.fromkeys(
    ("yes", "y", "1", "true", "x", "keep", "是", "保留", "√", "✓"), True
) | dict.fromkeys(("no", "n", "0", "false", "drop", "否", "不", "不保留"), False)


@dataclass(frozen=True)
class Options:
    short_side: int
    screen: bool
    form: via.Form


def read_choices(work: Work) -> dict[str, bool]:
    """The clips that the user keeps or drops, whatever the rules say."""
    choices = {}
    for row in read_sheet(work.clips_sheet, ("clip", "keep")) if work.clips_sheet.exists() else ():
        if (answer := folded(row["keep"])) in _ANSWERS:
            choices[row["clip"]] = _ANSWERS[answer]
        elif answer:
            problem = f"keep is {row['keep'][:40]!r}"
            raise InputError(work.clips_sheet, problem, "Write yes or no, or nothing", f"line {row.line}")
    return choices


def write_clips_sheet(work: Work, videos: Sequence[Prepared], failed: Mapping[str, str]) -> None:
    earlier = read_sheet(work.clips_sheet, ("clip", "keep")) if work.clips_sheet.exists() else []
    theirs, choices = {row["clip"]: row.cells for row in earlier}, read_choices(work)
    rows = []
    for video in videos:
        offered = {clip for project in video.projects for clip in project.clips}
        for clip in video.clips:
            ours = {
                "clip": clip.id,
                "video": video.video,
                "start": clock(clip.start),
                "seconds": f"{clip.frames / FPS:.1f}",
                "status": "kept" if clip.id in offered and choices.get(clip.id, True) else "dropped",
                "rule": ", ".join(fault.rule for fault in clip.faults),
                "why": "; ".join(fault.why for fault in clip.faults),
            }
            rows.append({**theirs.get(clip.id, {}), **ours})
    rows += [{"video": name, "status": "failed", "why": why} for name, why in failed.items()]
    write_sheet(work.clips_sheet, _COLUMNS, rows)


def new_id(source: Source, taken: set[str]) -> str:
    """`taken` is in lower case, as some file systems are."""
    stem = video_id(source.name.rpartition(".")[0].replace("/", "-") or source.name).lstrip(".+-") or "video"
    fits = stem.casefold() not in taken and len(stem.encode()) <= 180
    return stem if fits else f"{stem[-50:].lstrip('. ')}-{digest(source.name)[:6]}"


def screened(
    source: Source, media: Media, name: str, stamp: str, point: TeacherPoint | None, track: Track, side: int
) -> Prepared:
    return Prepared(
        id=name,
        video=source.name,
        digest=stamp,
        point=point,
        size=film_size(frame_at(source.path, media, 0).full_size(), side),
        clips=screened_clips(name, track, media.duration),
        warnings=tuple(warning.en for warning in (*media.warnings, *track.warnings)),
    )


def finish(
    path: Path,
    media: Media,
    video: Prepared,
    work: Work,
    choices: Mapping[str, bool],
    options: Options,
    progress: Callable[[float], None],
) -> None:
    """A project that is there is never written again: clips kept later get one of their own."""
    offered = {clip for project in video.projects for clip in project.clips}
    kept = [
        clip
        for clip in video.clips
        if clip.id in offered
        or (clip.key_seconds and choices.get(clip.id, not (options.screen and clip.faults)))
    ]
    _cut(path, media, video, [clip for clip in kept if not _is_cut(clip, work)], work, progress)
    new = [clip.id for clip in kept if clip.id not in offered]
    batches = (new[first : first + _CLIPS_IN_A_PROJECT] for first in range(0, len(new), _CLIPS_IN_A_PROJECT))
    projects = (*video.projects, *(Project(name=batch[0], clips=tuple(batch)) for batch in batches))
    work.save(video.model_copy(update={"projects": projects}))
    for project in projects:
        if not (target := work.project(project.name)).exists():
            clips = [clip for clip in video.clips if clip.id in project.clips]
            via.write_project(target, clips, video.size, options.form)


def _is_cut(clip: Clip, work: Work) -> bool:
    pictures = (work.frames / picture_name(Key(clip.id, second)) for second in clip.key_seconds)
    return work.clip(clip.id).is_file() and all(picture.is_file() for picture in pictures)


def _cut(
    path: Path,
    media: Media,
    video: Prepared,
    clips: list[Clip],
    work: Work,
    progress: Callable[[float], None],
) -> None:
    if not clips:
        return
    sound = None if media.sound_stream is None else read_sound(path, media)
    frames = [clip.start * FPS + frame for clip in clips for frame in range(clip.frames)]

    def saving_key_frames(clip: Clip, pictures: Iterator[Rgb]) -> Iterator[Rgb]:
        for number, rgb in enumerate(islice(pictures, clip.frames)):
            if number % FPS == 0 and number // FPS in clip.key_seconds:
                with replacing(work.frames / picture_name(Key(clip.id, number // FPS))) as scratch:
                    Image.fromarray(rgb).resize(video.size).save(scratch, "JPEG", quality=90)
            yield rgb

    with closing(read_pictures(path, frames, min(video.size))) as pictures:
        for done, clip in enumerate(clips, 1):
            heard = None if sound is None else sound[clip.start * SAMPLE_RATE :][: CLIP_SECONDS * SAMPLE_RATE]
            write_film(work.clip(clip.id), saving_key_frames(clip, pictures), video.size, heard)
            progress(done / len(clips))
