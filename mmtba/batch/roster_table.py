"""Reads a roster's rows, and notices a roster among other files."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mmtba.batch.scanning import Found, glance
from mmtba.lesson import InputError
from mmtba.lesson.files import MAX_TEXT_BYTES
from mmtba.lesson.named_rows import at_most, require_no_surplus
from mmtba.lesson.tables import as_typed, header_index, read_tables
from mmtba.lesson.text import HAN, plain

MAX_ROWS = 50_000
_MOST_COLUMNS = 2000
_FILE = r"(?:s|files?|filenames?|names?|paths?|文件名?|名称|名|路径)?"
_HEADINGS = {
    "trainee": r"(?:trainee|student|teacher|candidate|full)(?:name)?|name"
    r"|(?:学员|学生|师范生|实习生|教师|授课人|执教者)(?:姓名)?|姓名|名字",
    "number": r"(?:trainee|student)(?:id|no|number)|学号",
    "video": rf"(?:lesson|teacher)?(?:video|recording|audio){_FILE}|file(?:name)?|文件名?"
    rf"|(?:课堂|教学|授课|试讲|教师)?(?:视频|录像|录音|音频){_FILE}",
    "class_video": rf"(?:class(?:room)?|students?|pupils?|second)(?:video|camera){_FILE}"
    rf"|(?:学生|班级|第二)(?:视频|录像|机位|画面){_FILE}",
    "plan": rf"(?:lesson)?plan{_FILE}|(?:教案|教学设计){_FILE}",
    "transcript": rf"(?:transcript|subtitle|(?:转写|转录|逐字|文字)[稿文]本?|字幕|转写){_FILE}",
    "subject": r"subject|学科|科目",
    "attempt": r"(?:attempt|take|round)(?:no|number)?"
    r"|(?:试讲|尝试|提交|授课)?(?:次数|轮次)|第几[次轮]|次序|尝试",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _HEADINGS.items()}
_NOTHING = re.compile(r"[-—–/]*|none|n/?a|无|未交|缺", re.IGNORECASE)
_FOOTER = re.compile(r"(?:total|sum|合计|总计|共 ?\d|备注|注[:：]|notes?:)", re.IGNORECASE)
_CALLED_ROSTER = re.compile(r"roster|名单|名册", re.IGNORECASE)
_MENTIONS_FILES = re.compile(r"\w\.(?:mp[34]|mov|mkv|avi|webm|mts|wav|m4a|srt|vtt|txt|docx|pdf|xlsx)\b", re.I)
_REMEDY = "Head its columns trainee, video, plan, subject and attempt (姓名, 视频, 教案, 学科, 次数)"


@dataclass(frozen=True)
class Entry:
    row: int
    columns: frozenset[str]  # those that the table has
    trainee: str | None = None
    video: str | None = None
    class_video: str | None = None
    plan: str | None = None
    transcript: str | None = None
    subject: str | None = None
    attempt: str | None = None


def _heading(cell: str) -> str | None:
    """As in "Video file", "教案（必填）" or "姓名/Name"."""
    name = re.sub(r"\(.*?\)", "", plain(cell[:60]))
    spellings = re.sub(r"[\W\d_]", "", name), re.sub(f"[^{HAN}]", "", name)
    if "." in name.rstrip(". "):  # a file's name, such as video.mp4
        return None
    return next((kind for s in spellings for kind, known in _PATTERNS.items() if known.fullmatch(s)), None)


def _count(cells: list[str]) -> int:
    return len(set(map(_heading, cells)) - {None})


def read_roster(path: Path) -> list[Entry]:
    """Every sheet that has a column of videos or transcripts counts, as for one class to a sheet."""
    entries: list[Entry] = []
    for rows in read_tables(path, _count, MAX_TEXT_BYTES, at_most(MAX_ROWS, "Split the cohort")).values():
        if (top := header_index(rows, _count)) is None:
            continue
        number, header = rows[top]
        kinds = list(map(_heading, header[:_MOST_COLUMNS]))
        if not {"video", "transcript"} & set(kinds):
            continue
        if twice := next((k for k in kinds if k and k != "plan" and kinds.count(k) > 1), None):
            both = " and ".join(
                f'"{cell}"' for cell, kind in zip(header, kinds, strict=False) if kind == twice
            )
            raise InputError(path, f"{both} head the same thing", "Rename one column", f"row {number}")
        columns = frozenset(filter(None, kinds))
        for row, cells in rows[top + 1 :]:
            if cells != header and (given := _given(kinds, cells)):
                require_no_surplus(path, header, (row, cells))
                entries.append(Entry(row, columns, **given))
    if not entries:
        raise InputError(path, "no lessons are listed under a heading such as video or transcript", _REMEDY)
    return entries


def _given(kinds: list[str | None], cells: list[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for kind, cell in zip(kinds, cells, strict=False):
        if kind and not _NOTHING.fullmatch(text := as_typed(cell).strip()):
            given[kind] = f"{given[kind]};{text}" if kind in given else text  # a column for each page
    if not given.keys() & {"video", "transcript"} and _FOOTER.match("".join(cells).strip()):
        return {}
    if number := given.pop("number", None):  # two trainees may share a name
        given["trainee"] = f"{given.get('trainee', '')} {number}".strip()
    return given


def find_roster(folder: Path, files: Sequence[Found]) -> Path | None:
    """A table at the top of the folder that lists videos or transcripts."""
    tables = (
        f.path for f in files if len(f.within) == 1 and f.path.suffix.lower() in (".csv", ".tsv", ".xlsx")
    )
    rosters = list(filter(_is_roster, tables))
    if len(rosters) > 1:
        names = " and ".join(path.name for path in rosters[:5])
        raise InputError(
            folder, f"{names} could each be the roster", "Choose with --roster, or --roster none"
        )
    return next(iter(rosters), None)


def _is_roster(path: Path) -> bool:
    """One that is damaged further down still counts, so that it is refused and not passed over."""
    with suppress(InputError):
        text = glance(path)
        kinds = set(map(_heading, re.split(r'[,\t;|，\n"]', text[:1500])))
        lists_files = _MENTIONS_FILES.search(text) or _CALLED_ROSTER.search(path.stem)
        if "video" in kinds and kinds & {"trainee", "number"}:
            return bool(lists_files or "plan" in kinds)
        return bool(lists_files and kinds & {"video", "transcript"} and len(kinds - {None}) > 1)
    return False
