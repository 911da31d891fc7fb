"""A table that says which files are whose lesson."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mmtba.batch.lessons import Lesson, Pairing, Unpaired
from mmtba.batch.names import read_attempt
from mmtba.batch.pairing import UNUSED, pair_by_name
from mmtba.batch.roster_table import Entry, read_roster
from mmtba.batch.scanning import RECORDINGS, Found
from mmtba.lesson import Text
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import MAX_ATTEMPT, Job
from mmtba.lesson.text import plain

_SEVERAL = re.compile(r"[;；|\n]+"), re.compile(r"[;；|\n,，、]+")  # a comma may be part of a name
_ROLES = {"video": ("recording",), "class_video": ("recording",), "transcript": ("transcript", "unsure")}
_NOT_LISTED = Text(en="The roster does not name it.", zh="名单中没有该文件。")


class _Doubt(Exception):
    def __init__(self, en: str, zh: str, files: Sequence[Path] = ()) -> None:
        self.en, self.zh, self.files = en, zh, tuple(files)


def _spelled(name: str) -> str:
    """Excel drops the zeros of 007, and Windows copies a path in quotation marks."""
    text = plain(shown_file_name(name)).strip(" \"'").replace("\\", "/").removeprefix("./").rstrip("/")
    return text.lstrip("0") or text if text.isdecimal() else text


class _Files:
    """Finds a file by its path, by the end of its path, or by either without the suffix."""

    def __init__(self, files: Sequence[Found], folders: Sequence[Path]) -> None:
        self._folders = folders
        self._whole: dict[str, list[Found]] = defaultdict(list)
        self._loose: dict[str, list[Found]] = defaultdict(list)
        self._pictures: dict[str, list[Path]] = defaultdict(list)
        for file in files:
            if file.is_picture and file.within[:-1]:
                self._pictures[_spelled("/".join(file.within[:-1]))].append(file.path)
            for start in range(len(file.within)):
                self._whole[_spelled("/".join(file.within[start:]))].append(file)
                self._loose[_spelled("/".join((*file.within[start:-1], file.path.stem)))].append(file)

    def one(self, cell: str, column: str) -> Path:
        for folder in self._folders:
            typed = folder / cell.strip(' "').replace("\\", "/")
            if os.path.isfile(typed):  # noqa: PTH113 (never raises)
                return Path(os.path.normpath(typed))
        name, roles = _spelled(cell), _ROLES.get(column, ("plan", "unsure"))
        found = self._whole.get(name) or [file for file in self._loose.get(name, ()) if file.role in roles]
        if not found:
            raise _Doubt(f'there is no file "{cell}". Correct the name', f"找不到文件“{cell}”，请更正")
        if len(found) > 1:
            names = shown_file_name(", ".join("/".join(file.within) for file in found[:5]))
            en, zh = (
                f'"{cell}" could be {names}. Give its whole path',
                f"“{cell}”可能是 {names}，请写出完整路径",
            )
            raise _Doubt(en, zh, [file.path for file in found[:5]])
        return found[0].path

    def several(self, cell: str) -> tuple[Path, ...]:
        """A list of files, or a folder of photographed pages."""
        if pages := self._pictures.get(_spelled(cell)):
            return tuple(pages)
        for names in ([cell], _SEVERAL[0].split(cell), _SEVERAL[1].split(cell)):
            try:
                return tuple(self.one(name.strip(), "plan") for name in names if name.strip())
            except _Doubt as error:
                if error.files:
                    raise
                doubt = error
        raise doubt


def pair_by_roster(roster: Path, folder: Path, files: Sequence[Found]) -> Pairing:
    files = [file for file in files if file.path != roster]
    known = _Files(files, (folder, roster.parent))
    by_name = {lesson.job.source: lesson for lesson in pair_by_name(files).lessons}
    rows: dict[Path, list[tuple[Entry, Lesson]]] = defaultdict(list)
    for entry in read_roster(roster):
        lesson = _lesson(entry, folder, known, by_name)
        rows[lesson.job.source].append((entry, lesson))
    lessons = tuple(map(_once, rows.values()))
    used = {path for lesson in lessons for path in lesson.files}
    unpaired = (Unpaired(f.path, UNUSED.get(f.role, _NOT_LISTED)) for f in files if f.path not in used)
    return Pairing(lessons, tuple(unpaired), roster)


def _lesson(entry: Entry, folder: Path, known: _Files, by_name: dict[Path, Lesson]) -> Lesson:
    main = "video" if entry.video else "transcript"
    typed = entry.video or entry.transcript or ""
    job = Job(
        folder / (typed.replace("\0", "") or f"{entry.trainee or 'row'}-{entry.row}"),  # until it is found
        subject=entry.subject and entry.subject.rstrip(".。"),
        trainee=entry.trainee,
        attempt=read_attempt(entry.attempt or ""),
    )
    try:
        if not typed:
            raise _Doubt("it names no video or transcript. Fill one in", "未填写录像或转写稿，请补填")
        job = replace(job, source=known.one(typed, main))
        if entry.attempt and job.attempt is None:
            en = f'the attempt "{entry.attempt}" is not a number from 1 to {MAX_ATTEMPT}. Correct it'
            raise _Doubt(en, f"次数“{entry.attempt}”不是 1 至 {MAX_ATTEMPT} 的整数，请更正")
        transcript = entry.video and entry.transcript
        job = replace(
            job,
            plan=known.several(entry.plan) if entry.plan else (),
            transcript=known.one(transcript, "transcript") if transcript else None,
            class_video=known.one(entry.class_video, "class_video") if entry.class_video else None,
        )
    except _Doubt as doubt:
        why = Text(en=f"Roster, row {entry.row}: {doubt.en}.", zh=f"名单第 {entry.row} 行：{doubt.zh}。")
        return Lesson(job, why, bool(doubt.files), doubt.files)
    # What the roster has no column for is paired by name.
    left_open = {"plan", "transcript", "class_video"} - entry.columns
    if (named := by_name.get(job.source)) is None:
        return Lesson(job)
    if named.doubt and "plan" in left_open and named.concerned[0].suffix.lower() not in RECORDINGS:
        return replace(named, job=job)
    return Lesson(replace(job, **{column: getattr(named.job, column) for column in left_open}))


def _once(rows: list[tuple[Entry, Lesson]]) -> Lesson:
    """A row that is only repeated does no harm."""
    first = rows[0][1]
    if first.doubt or all(lesson == first for _, lesson in rows):
        return first
    numbers = ", ".join(str(entry.row) for entry, _ in rows)
    why = Text(
        en=f"Roster, rows {numbers}: they name the same file. Keep one.",
        zh=f"名单第 {numbers} 行指向同一文件，请只保留一行。",
    )
    return Lesson(Job(first.job.source), why, ambiguous=True)
