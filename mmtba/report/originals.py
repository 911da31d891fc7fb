"""Recordings that `--no-copies` left where they lie.

The report still names the copy that it would have had, whose name holds the recording's digest. A note says
where the original is. Only a file with those contents is ever given out, so neither another lesson saved
under the same name, nor a folder that came from someone else, can lead to any other file.
"""

import os
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Literal
from urllib.parse import quote, unquote_to_bytes

from mmtba.lesson import Frozen, InputError, Recording, Report
from mmtba.lesson.files import shown_file_name, write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import ends_digest, file_digest

NOTES = ".mmtba-originals"
_REMEDY = "Put it back, or run `mmtba batch` on the folder that now holds the lesson"


class _Note(Frozen):
    format_version: Literal[1] = 1
    places: tuple[str, ...]  # from the folder and from the root, as either may move; quoted, to hold any name
    ends: str
    times: tuple[int, int]  # while these stay, the file need not be read through


def may_point_at(original: Path, folder: Path) -> bool:
    """On Windows, merely looking at \\\\host\\share calls that host. So only the folder's own is named."""
    return not original.drive.startswith("\\\\") or original.drive.lower() == folder.drive.lower()


def note_of(folder: Path, file: str) -> Path:
    return folder / NOTES / f"{PurePosixPath(file).name}.json"


def write_note(folder: Path, file: str, original: Path) -> None:
    places = tuple(quote(os.fsencode(each)) for each in (_from(folder, original), original) if each)
    note = _Note(places=places, ends=ends_digest(original), times=_times(original))
    write_text(note_of(folder, file), note.model_dump_json())


def original_of(folder: Path, file: str) -> Path | None:
    """None unless `file` was left in place. Raises InputError if it has moved or changed."""
    try:
        note = _Note.model_validate_json(note_of(folder, file).read_bytes())
    except (OSError, ValueError):
        return None
    folder = folder.resolve()
    places = [Path(os.path.normpath(folder / os.fsdecode(unquote_to_bytes(x)))) for x in note.places]
    there = [path for path in places if may_point_at(path, folder) and os.path.isfile(path)]  # noqa: PTH113
    if found := next((path for path in there if _is_same(path, note, file)), None):
        return found
    name = shown_file_name(places[0].name) if places else file
    what = "has changed since its report was made" if there else "is no longer where it was"
    raise InputError(name, f"the recording was not copied, and {what}", _REMEDY)


def recording_in(folder: Path, file: str) -> Path | None:
    """For a report's `recording.file`: its copy, or else its original. Raises as `original_of` does.

    A report may come from someone else, and must not pick among this user's other files.
    """
    return file_inside(folder.resolve(), file) or original_of(folder, file)


def file_inside(folder: Path, relative: str) -> Path | None:
    """None unless it is a file inside that resolved folder, wherever its dots and links lead."""
    if Path(relative).anchor:  # on Windows, merely resolving \\host\share would call that host
        return None
    try:
        path = (folder / relative).resolve()
        return path if path.is_relative_to(folder) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def with_originals(job: Job, folder: Path) -> Job:
    """For a job that was kept in the folder. Raises as `original_of` does."""

    def found(path: Path) -> Path:
        is_own = path.absolute().is_relative_to(folder.absolute()) and not os.path.lexists(path)
        return (original_of(folder, path.name) if is_own else None) or path

    return replace(job, source=found(job.source), class_video=job.class_video and found(job.class_video))


def pointing_at_originals(report: Report, folder: Path) -> Report:
    """For report.html, which cannot look for them. Where no path leads there, it asks its reader."""

    def pointed(recording: Recording | None) -> Recording | None:
        with suppress(InputError):
            original = original_of(folder, recording.file) if recording else None
            way = original and _from(folder.resolve(), original)
            if recording and way and shown_file_name(way) == way:
                return recording.model_copy(update={"file": way})
        return recording

    both = {"recording": pointed(report.recording), "class_recording": pointed(report.class_recording)}
    return report.model_copy(update=both)


def _from(folder: Path, path: Path) -> str | None:
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(path, folder)).as_posix()
    return None


def _times(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_ctime_ns


def _is_same(path: Path, note: _Note, file: str) -> bool:
    with suppress(OSError):
        times = _times(path)
        return ends_digest(path) == note.ends and (times == note.times or _digest(path, times) in file)
    return False


@lru_cache(maxsize=1024)
def _digest(path: Path, times: tuple[int, int]) -> str:
    """Once for each version of the file, since every seek in the app is a request."""
    return file_digest(path)
