"""A lesson's recordings, in a form that the browser can play and seek in."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from fastapi import APIRouter
from starlette.responses import FileResponse

from mmtba.lesson import Frozen, InputError, Recording
from mmtba.lesson.files import MEGABYTE
from mmtba.report.explaining import explained
from mmtba.report.originals import recording_in
from mmtba.report.saved import read_report
from mmtba.report.wording import Wording, percent
from mmtba.review.desk import Camera, Desk, recordings
from mmtba.review.library import Lesson
from mmtba.review.problems import Problem
from mmtba.review.shell import Say, TheDesk, TheLesson

router = APIRouter()


class Video(Frozen):
    state: Literal["ready", "preparing", "failed", "none"]
    url: str | None = None  # while a copy is prepared, that of the recording itself, if it may play meanwhile
    message: str | None = None
    done: float | None = None


class _Film(FileResponse):
    chunk_size = MEGABYTE  # each chunk costs a trip to a thread


@router.get("/api/lessons/{name}/video")
def state(lesson: TheLesson, desk: TheDesk, say: Say, camera: Camera = "main") -> Video:
    desk.make_ahead(lesson.name)
    return video_of(desk, lesson, say, camera)


@router.api_route("/lessons/{name}/play/{form}/{camera}", methods=["GET", "HEAD"])
def film(lesson: TheLesson, desk: TheDesk, form: Literal["copy", "original"], camera: Camera) -> FileResponse:
    """A player that began with the original keeps getting it, also once the copy is there."""
    recording = _recording(lesson, camera)
    path = None
    with suppress(InputError):
        path = recording_in(lesson.folder, recording.file) if recording else None
    playable = path and desk.playback.playable(lesson.folder, path, form == "original")
    if not (playable and playable.path):
        raise Problem("no_video", 404)
    return _Film(playable.path, media_type=playable.media_type)


def video_of(desk: Desk, lesson: Lesson, say: Wording, camera: Camera = "main") -> Video:
    if (recording := _recording(lesson, camera)) is None:
        return Video(state="none")
    try:
        path = recording_in(lesson.folder, recording.file)
    except InputError as error:
        return Video(state="failed", message=explained(str(error), say))
    if path is None:
        return Video(state="failed", message=say("problem.no_video"))
    playable = desk.playback.playable(lesson.folder, path)
    url = (
        f"{lesson.url}/play/{'original' if playable.path == path else 'copy'}/{camera}"
        if playable.path
        else None
    )
    if playable.error:
        return Video(state="failed", url=url, message=say("video.failed", why=explained(playable.error, say)))
    if playable.done is None:
        return Video(state="ready", url=url)
    is_told = 0 < playable.done < 1 or url is None  # most recordings turn out to need no copy
    message = say("video.preparing", done=percent(playable.done)) if is_told else None
    return Video(state="preparing", url=url, message=message, done=playable.done)


def _recording(lesson: Lesson, camera: Camera) -> Recording | None:
    stat = (lesson.folder / "report.json").stat()
    return _recordings(lesson.folder, (stat.st_ino, stat.st_size, stat.st_mtime_ns)).get(camera)


@lru_cache(maxsize=64)
def _recordings(folder: Path, version: tuple[int, ...]) -> dict[Camera, Recording]:
    """Every seek is a request, and a long lesson's report takes a while to read."""
    return recordings(read_report(folder))
