"""What a file's name says: whose it is, what it is, and which attempt."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mmtba.lesson.job import MAX_ATTEMPT
from mmtba.lesson.text import HAN, plain

Says = Literal["plan", "transcript", "class", "other"]


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|的?(?:{chinese})")


_SAYS: dict[Says, re.Pattern[str]] = {
    "plan": _words(
        r"(?:lesson)?plans?|(?:lesson|teaching|instructional)[ _-]?designs?|jiao ?an",
        r"(?:教案|教学设计|教学方案|教学计划|详案|简案)[稿表书]?",
    ),
    "transcript": _words(
        r"transcript(?:ion)?s?|subtitles?|subs|captions?|speech[ _-]text",
        r"(?:语音)?(?:转写|转录)(?:稿|文本|文字)?|逐字稿|文字稿|文字实录|字幕",
    ),
    "class": _words(
        r"(?:class|students?|pupils?)(?:[ _-]?(?:cam(?:era)?|view))?", r"学生(?:机位|画面|视角|全景)?"
    ),
    "other": _words(
        r"readme|reflections?|slides|worksheets?|handouts?|feedback|rubrics?|thumbnails?|reports?",
        r"(?:教学|课后)?反思|课件|导?学案|说课稿|评[分价]表|评语|封面|报告",
    ),
}
_FILLER = _words(
    r"lessons?|videos?|recordings?|audio|micro[ _-]?teaching|final|draft|copy(?: of)?|scan(?:ned|s)?|photos?"
    r"|images?|docs|documents?|files|teacher(?:[ _-]?cam(?:era)?)?",
    r"(?:课堂|教学|授课|上课)?(?:视频|录像|录音|录屏|音频|实录)|微格(?:教学)?|试讲|副本|终稿|最终版|定稿|照片|图片"
    r"|扫描件|文档|教师(?:机位|画面|视角)",
)
_CAMERA = re.compile(
    r"(?:img|vid|dsc[fn]?|mvi|mov|pxl|gopr|dji|wechat ?img|mmexport|微信图片|微信视频)(?=[ _-]?\d)"
)
_PAGE = re.compile(r"(?<![a-z])(?:p|pg|page) ?\d{1,2}(?!\d)|第[\d一二三四五六七八九十]+[页张]")
_COPY = re.compile(r"\((\d{1,2})\)|(?<![a-z])v(\d{1,2})(?![\da-z])")
_ENDING = re.compile(r"(?:\.(?:(?:zh|en)(?:[-_][a-z]{2,4})?|mp[34]|m4a|mov|wav|srt|vtt|docx?|pdf|txt))+$")
_DIGITS = "一二三四五六七八九"
_ORDINALS = ("first", "second", "third")
_ATTEMPT, _TYPED_ATTEMPT = (
    re.compile(
        rf"(?<![a-z])(?:attempt|take|try|round)[ _#-]*({number})(?!\d)|第({number}|[{_DIGITS}])[次轮]"
        rf"|(?<![a-z\d])({number}(?=st|nd|rd|th)|{'|'.join(_ORDINALS)})(?:st|nd|rd|th)?"
        r"[ _-]*(?:attempt|take|try)(?![a-z])"
    )
    for number in (r"\d\d?", r"\d{1,9}")  # in a file's name, Take 001 is a recorder's count
)
_ACCENT = re.compile("(?<=[a-z])[\\u0300-\\u036f]+")  # the same person types José and Jose
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = rf"(?:\d+|[{_DIGITS}十]+)"
_OCCASION = _words(
    r"weeks?|wk|days?|terms?|semesters?|sessions?|units?|modules?|chapters?|parts?|years?|grades?|rooms?"
    r"|(?:group|cohort|section|batch)s?(?: [a-z])?|one|two|three|four|five|six|spring|fall|winter|practicum"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|(?:septem|octo|novem|decem)ber"
    r"|(?<=\d)(?:st|nd|rd|th)|w(?=\d)|first|second|third|uploads?|submissions?|new folder|untitled folder",
    rf"第?{_NUMBER}(?:年级|学年|学期|单元|课时|小组|[周天组班批章节课年月日号])|(?:星期|周)[一二三四五六日天]"
    r"|[春秋]季?(?:学期)?|[上下]学期|小组|(?:教育)?实习|新建文件夹",
)
_LETTERS = rf"[^\W\d_{HAN}]+"
_DATE = re.compile(r"20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d*")


@dataclass(frozen=True)
class Name:
    # Numbers, runs of Chinese and runs of words. "Li Wei" is one part, and so no part of "Li Wei Ming".
    parts: tuple[str, ...]
    says: frozenset[Says] = frozenset()
    copy: str | None = None  # the 2 of "plan (2)", which a download adds
    attempt: int | None = None
    by_camera: bool = False

    @property
    def key(self) -> str:
        return "".join(f"/{part}/" if part.isdecimal() else part for part in self.parts)

    @property
    def generic(self) -> bool:
        """Such as lesson.mp4, 教案1.docx or IMG_0042.jpg, which could be anyone's."""
        return self.by_camera or not any(map(identifies, self.parts))

    def after(self, folder: "Name") -> "Name":
        return Name(folder.parts + self.parts, self.says, self.copy, self.attempt or folder.attempt)


def identifies(part: str) -> bool:
    return not part.isdecimal() or len(part) >= 5


def is_student_number(part: str) -> bool:
    return part.isdecimal() and len(part) >= 5 and not _DATE.fullmatch(part)


@lru_cache(maxsize=50_000)
def read_name(stem: str) -> Name:
    typed = unicodedata.normalize("NFKC", stem.encode("utf-8", "backslashreplace").decode())
    joiner = "[ '.-]" if " " in typed else "[ '._-]"  # whoever types spaces means something by an underscore
    text = _ENDING.sub("", plain(_CAMEL.sub(" ", typed)))
    text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))
    attempt = _attempt(text)
    text = _ATTEMPT.sub(f"|{attempt}|", text)
    copy = next((a or b for a, b in _COPY.findall(text)), None)
    text, by_camera = _CAMERA.subn("|", _COPY.sub("|", _PAGE.sub("|", text)))
    says = frozenset(kind for kind, pattern in _SAYS.items() if pattern.search(text))
    for pattern in (*_SAYS.values(), _FILLER):
        text = pattern.sub("|", text)
    runs = re.findall(rf"\d+|[{HAN}]+|{_LETTERS}(?:{joiner}{_LETTERS})*", text)
    parts = tuple(run.lstrip("0") or "0" if run.isdecimal() else re.sub(r"[\W_]", "", run) for run in runs)
    return Name(parts, says, copy, attempt, by_camera > 0 and all(map(str.isdecimal, parts)))


def names_someone(stem: str) -> bool:
    """Unlike lesson, IMG_0042, week 1, 第3组 or a date."""
    name = read_name(_OCCASION.sub("|", plain(_CAMEL.sub(" ", stem))))
    return not name.generic and any(not part.isdecimal() or is_student_number(part) for part in name.parts)


def read_attempt(cell: str) -> int | None:
    """2, 二, 第2次, 2nd or Attempt 2."""
    text = re.sub(r"(?:st|nd|rd|th|[.,]0+|\.)$", "", plain(cell).strip().removeprefix("#"))
    attempt = _attempt(text, _TYPED_ATTEMPT) or _attempt(f"第{text}次", _TYPED_ATTEMPT)
    return attempt if attempt and attempt <= MAX_ATTEMPT else None


def without_attempt(stem: str) -> str:
    """The trainee's name as it was typed."""
    text = unicodedata.normalize("NFKC", stem)
    for pattern in (_ATTEMPT, _FILLER, _SAYS["transcript"]):
        text = re.sub(pattern.pattern, " ", text, flags=re.IGNORECASE)
    return re.sub(r"\(\s*\)", "", text).strip(" _-.")


def _attempt(text: str, pattern: re.Pattern[str] = _ATTEMPT) -> int | None:
    if not (found := pattern.search(text)):
        return None
    number = found[1] or found[2] or found[3]
    if number in _ORDINALS:
        return _ORDINALS.index(number) + 1
    return (int(number) if number.isdecimal() else _DIGITS.index(number) + 1) or None


def natural(name: str) -> list[tuple[int, str]]:
    """Sorts page 2 before page 10, 第二页 before 第三页, and "plan" before "plan (2)"."""
    text = plain(name.encode("utf-8", "backslashreplace").decode())
    text = re.sub(rf"(?<=第)[{_DIGITS}十](?=[页张次])", lambda n: str(f"{_DIGITS}十".index(n[0]) + 1), text)
    return [(int(run), "") if run.isdecimal() else (-1, run) for run in re.findall(r"\d+|[^\W\d_]+", text)]
