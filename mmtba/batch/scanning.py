"""Finds the files in a cohort's folder, and what each one is."""

import html
import os
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mmtba.batch.names import Name, natural, read_name
from mmtba.design.formats.pictures import SUFFIXES as PICTURES
from mmtba.lesson import InputError
from mmtba.lesson.batch import PRIVATE
from mmtba.lesson.files import read_text
from mmtba.lesson.text import plain
from mmtba.media.part_names import whole_stem
from mmtba.report.folder import STAGES
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES

# unsure: neither name nor contents say if it is a plan or a transcript. closed: an unreadable folder.
Role = Literal["recording", "transcript", "plan", "unsure", "other", "closed"]

MAX_FILES = 100_000
_SOUND = "wav mp3 m4a flac aac ogg opus wma amr aiff aif caf"
_VIDEO = "mp4 mov m4v mkv webm avi mts m2ts ts mpg mpeg flv wmv asf 3gp mxf ogv rm rmvb vob dv"
RECORDINGS = frozenset(f".{suffix}" for suffix in f"{_SOUND} {_VIDEO}".split())
# The old formats too, so that their owners are told to save them again.
_DOCUMENTS = {".docx", ".pdf", ".md", ".markdown", ".doc", ".wps", ".rtf", ".odt", ".pages", *PICTURES}
_ONLY_IF_NAMED = {".yaml", ".yml", ".xls", ".xlsm", ".et"}
_CLUTTER = re.compile(r"\.|~\$|~.*\.tmp$|(?:thumbs\.db|desktop\.ini|__macosx|@eadir|\$recycle\.bin)$", re.I)
_OURS = re.compile(r"(?:outdated-)?report\b|plan\.yaml$|(?:review|job)\.json$")

_GLANCE = 12_000  # characters
_CHARACTERS_A_TURN, _CHARACTERS_A_SPOKEN_WORD = 1000, 130  # plans, too, say "we" and "you", but less often
_PLAN_HEADING = re.compile(
    r"^[\W\d_一二三四五六七八九十]{0,8}(?:learning |lesson |teaching |项目|课时|本课)?"
    r"(objective|aim|goal|material|procedure|warm[- ]?up|assessment|closure|homework|standard|plan"
    r"|(?:教学|学习)(?:目标|重点|难点|重难点|过程|环节|方法|准备|设计)"
    r"|教材分析|学情分析|板书设计|设计意图|(?:教师|学生)活动|教案)"
    r"(?=s?\W*$|s? *[:】(\]]|与|和)",
    re.MULTILINE,
)
_TIMED_STEP = re.compile(r"^.{0,60}?\d\s*(?:分钟|min(?:ute)?s?)\s*(?:[)\]:]|$)", re.MULTILINE)
_TURN = re.compile(
    r"(?:^|[\t,\]]|\d ) ?"
    r"(?:t|s[sn\d]?|teacher|students?|speaker|[教老]?师|学?生|说话人|发言人)[ _]?\d*(?:[:\t,]|$)"
    r'|"(?:text|segments)" *:|\d *--> *\d',
    re.MULTILINE,
)
_STAMPED = re.compile(r"^\W?\d\d?:\d\d", re.MULTILINE)
_SPOKEN = re.compile(r"我们|咱们|同学|大家|你们|[吗呢啊吧]|\b(?:you|we|let's|okay|ok)\b|\?")


@dataclass(frozen=True, eq=False)  # there is one for each file, and it is hashed often
class Found:
    path: Path
    within: tuple[str, ...]  # its folders below the cohort's, and then its name
    role: Role
    parts: tuple[Path, ...] = ()  # of the recording that it begins
    size: int | None = None  # of an upload, which may not have arrived
    alone: bool = False  # it has a report or a roster's row of its own

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.path, *self.parts

    @property
    def stem(self) -> str:
        return whole_stem(self.paths)

    @property
    def name(self) -> Name:
        return read_name(self.stem)

    @property
    def is_picture(self) -> bool:
        return self.path.suffix.lower() in PICTURES


def scan(folder: Path, output: Path) -> list[Found]:
    """In natural order. Hidden files, Office's ~$ files and earlier reports are passed over."""
    if not folder.is_dir():
        problem = "this is not a folder" if folder.exists() else "there is no such folder"
        raise InputError(folder, problem, "Name the folder that holds the lessons")
    paths: list[tuple[Path, tuple[str, ...]]] = []
    for entry in _walk(folder, (), {os.path.realpath(folder), os.path.realpath(output)}):
        paths.append(entry)
        if len(paths) > MAX_FILES:
            raise InputError(folder, f"over the limit of {MAX_FILES:,} files", "Name one cohort's folder")
    return [Found(path, within, role_of(path, within)) for path, within in paths]


def _walk(folder: Path, within: tuple[str, ...], seen: set[str]) -> Iterator[tuple[Path, tuple[str, ...]]]:
    try:
        entries = list(os.scandir(folder))
    except OSError as error:
        if not within:
            raise InputError(folder, f"cannot be read ({error.strerror})", "Check its access") from error
        yield folder, within
        return
    names = {entry.name for entry in entries}
    reported = STAGES in names or {"report.json", "report.html"} <= names
    # `evaluate -o` may have written a report beside the trainee's own files.
    if (
        within
        and (PRIVATE in names or reported)
        and not any(Path(n).suffix.lower() in RECORDINGS for n in names)
    ):
        return
    for entry in sorted(entries, key=lambda e: (natural(Path(e.name).stem), e.name)):
        if _CLUTTER.match(entry.name) or (
            reported and (_OURS.match(entry.name) or entry.name == "report_files")
        ):
            continue
        path = folder / entry.name
        if not os.path.isdir(path):  # noqa: PTH112 (never raises)
            yield path, (*within, entry.name)
        elif (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            yield from _walk(path, (*within, entry.name), seen)


def role_of(path: Path, within: tuple[str, ...]) -> Role:
    suffix = path.suffix.lower()
    if os.path.isdir(path):  # noqa: PTH112
        return "closed"
    if suffix in RECORDINGS:
        return "recording"
    if suffix in (".srt", ".vtt", ".sbv"):
        return "transcript"
    nearest_first = (read_name(name).says - {"class"} for name in (path.stem, *within[-2::-1]))
    says = next(filter(None, nearest_first), frozenset())
    if says == {"other"}:
        return "other"
    if suffix in _DOCUMENTS:
        return "other" if says == {"transcript"} else "plan"
    if suffix not in TRANSCRIPT_SUFFIXES:
        return "plan" if "plan" in says and suffix in _ONLY_IF_NAMED else "other"
    if len(named := says - {"other"}) == 1:
        return "plan" if "plan" in named else "transcript"
    return _by_contents(path)


def _by_contents(path: Path) -> Role:
    try:
        text = plain(glance(path))
    except InputError:
        return "transcript"  # so that it is listed as a lesson that failed, with the cause
    headings, turns = len(set(_PLAN_HEADING.findall(text))), len(_TURN.findall(text))
    may_be_plan = path.suffix.lower() in (".txt", ".xlsx")
    # A full plan quotes its dialogue, so its headings count for more than turns do.
    if may_be_plan and (headings >= 2 or (headings + len(_TIMED_STEP.findall(text)) >= 2 and turns < 3)):
        return "plan"
    spoken = len(_SPOKEN.findall(text))
    turns += len(_STAMPED.findall(text)) if spoken >= 2 else 0  # a plan's timetable has times too
    is_dialogue = turns >= (1 if path.suffix.lower() == ".json" else max(2, len(text) / _CHARACTERS_A_TURN))
    is_talk = not headings and spoken >= max(3, len(text) / _CHARACTERS_A_SPOKEN_WORD)
    return "transcript" if is_dialogue or is_talk else "unsure"


def glance(path: Path) -> str:
    """The start of a text, or a workbook's first cells, one to a line. Opening a workbook is slow."""
    if path.suffix.lower() != ".xlsx":
        return read_text(path)[:_GLANCE]
    try:
        if not path.is_file():
            raise FileNotFoundError
        with zipfile.ZipFile(path) as archive:
            parts = {"xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"} & set(archive.namelist())
            xml = b"".join(archive.open(part).read(10 * _GLANCE) for part in sorted(parts))
    except Exception as error:  # a damaged zip raises whatever it happens to trip
        raise InputError(path, "not a readable Excel workbook", "Save it again as .xlsx") from error
    return html.unescape(
        "\n".join(re.findall(r"<(?:\w+:)?t(?: [^>]*)?>([^<]*)", xml.decode(errors="ignore")))
    )
