"""The raw videos, and who teaches in each."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from mmtba.gestures.annotation.files import read_sheet, write_sheet
from mmtba.gestures.annotation.work import Work
from mmtba.gestures.ava.check import some
from mmtba.gestures.ava.folder import VIDEO_SUFFIXES
from mmtba.lesson import InputError
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.named_rows import NamedRow, folded

TeacherFrom = Literal["folder", "name"]

MOST_VIDEOS = 20_000
_SUFFIXES = (*VIDEO_SUFFIXES, ".m2ts", ".mpeg", ".3gp", ".ts")
_DEEPEST = 50  # folders
_COLUMNS = ("video", "teacher", "point")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str  # its path within the folder of videos
    teacher: str
    point: str  # as `--teacher` takes it, or empty


def name_before_number(stem: str) -> str:
    """Li in "Li-3", "Li (3)" and "Li3"; T01 in "T01_2024-05-06"."""
    shorter = re.sub(r"[\s_.,(（-][\d\s_.()（）-]*$", "", stem)
    return (shorter if shorter != stem else stem.rstrip("0123456789")) or stem


def find_sources(
    source: Path, work: Work, teacher_from: TeacherFrom | None, sheet: Path | None
) -> list[Source]:
    """Teachers come from `sheet`, else `teacher_from`, else the work's own sheet, else a guess."""
    if not source.exists():
        raise InputError(source, "there is no such folder", "Name the folder of videos")
    paths = [source] if source.is_file() else list(_videos(source, work.folder.resolve()))
    if not paths:
        raise InputError(source, "it holds no video", f"Give a folder with {', '.join(_SUFFIXES[:5])} files")
    root = source.parent if source.is_file() else source
    names = [shown_file_name(path.relative_to(root).as_posix()) for path in paths]
    own = teacher_rows(work)
    given = _rows_by_video(sheet, names) if sheet else {}
    sources = []
    for path, name in zip(paths, names, strict=True):
        parts = PurePosixPath(name)
        guess = (
            parts.parts[0] if parts.parts[1:] and teacher_from != "name" else name_before_number(parts.stem)
        )
        theirs, earlier = given.get(name, NamedRow(0, {})), own.get(name, NamedRow(0, {}))
        teacher = theirs["teacher"] or ("" if teacher_from else earlier["teacher"]) or guess
        sources.append(Source(path, name, teacher, theirs["point"] or earlier["point"]))
    return sources


def teacher_rows(work: Work) -> dict[str, NamedRow]:
    rows = read_sheet(work.teachers_sheet, _COLUMNS[:2]) if work.teachers_sheet.exists() else []
    return {row["video"]: row for row in rows}


def write_teachers(work: Work, sources: Sequence[Source]) -> None:
    rows = {name: dict(row.cells) for name, row in teacher_rows(work).items()}
    for each in sources:
        rows.setdefault(each.name, {}).update(video=each.name, teacher=each.teacher, point=each.point)
    write_sheet(work.teachers_sheet, _COLUMNS, rows.values())


def _videos(folder: Path, output: Path) -> Iterator[Path]:
    count = 0
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and Path(place, f).resolve() != output)
        for name in sorted(files):
            if name[0] != "." and name.lower().endswith(_SUFFIXES):
                if (count := count + 1) > MOST_VIDEOS:
                    raise InputError(folder, f"over the limit of {MOST_VIDEOS:,} videos", "Give a part of it")
                yield Path(place, name)


def _rows_by_video(sheet: Path, names: Sequence[str]) -> dict[str, NamedRow]:
    """A row may give a video's path, name or stem."""
    require_file(sheet)
    meant, exact = defaultdict(list), {folded(name): name for name in names}
    for name in names:
        path = PurePosixPath(folded(name))
        for spelling in {path.name, path.stem, str(path.with_suffix(""))}:
            meant[spelling].append(name)
    found: dict[str, NamedRow] = {}
    for row in read_sheet(sheet, _COLUMNS[:2]):
        parts, place = PurePosixPath(folded(row["video"]).replace("\\", "/")).parts, f"line {row.line}"
        endings = ("/".join(parts[skip:]) for skip in range(len(parts))[-_DEEPEST:])
        videos = next(filter(None, ([exact[e]] if e in exact else meant.get(e) for e in endings)), [])
        if videos[1:]:
            raise InputError(sheet, f"it could mean {some(videos)}", "Give the path with its folder", place)
        if videos and folded(found.setdefault(videos[0], row)["teacher"]) != folded(row["teacher"]):
            raise InputError(sheet, f"{videos[0]} has two teachers", "Keep one row", place)
    # A guess for a video that the sheet misspells could put one teacher in both splits.
    if missing := [name for name in names if name not in found or not found[name]["teacher"]]:
        raise InputError(sheet, f"it names no teacher for {some(missing)}", "Give each video a row")
    return found
