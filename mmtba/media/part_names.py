"""What a file's name says about being one part of a lesson."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mmtba.lesson.job import Job
from mmtba.lesson.text import HAN

_DIGITS = "一二三四五六七八九十"
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MIDDLE = 1.5  # 中, between 上 and 下
_PLACES = {"上": 1, "前": 1, "中": _MIDDLE, "下": 2, "后": 2, "後": 2}
_NUMBER = rf"\d\d?(?!\d)|[{_DIGITS}]|(?:{'|'.join(_WORDS)})(?![a-z])"
_APART = r"[ _.(\[【-]"
_WORD_ENDS = rf"(?![{HAN}])|(?=视频|录[像音])"  # unlike in 上半学期 or 线上集体备课
_MARK = re.compile(
    rf"(?:(?<![a-z])|(?-i:(?<=[a-z])(?=P)))(?:part|pt)[ _.-]*(?P<a>{_NUMBER})"
    r"(?:[ _-]*of[ _-]*(?P<of_a>\d\d?))?"
    r"|(?<!\d)(?P<b>\d\d?)[ _-]*of[ _-]*(?P<of_b>\d\d?)(?!\d)"
    rf"|第(?P<c>{_NUMBER})(?:部分|段)|分段[ _-]*(?P<d>{_NUMBER})"
    rf"|(?P<e>[上中下前后後])半(?:部分|[段节節场場][课課]?|{_WORD_ENDS})"
    rf"|(?<![初高])(?P<f>[上中下])[集段](?:{_WORD_ENDS})"
    # Alone it must stand apart and last, as in 张三（上）: 七年级上 and 王中 are no parts.
    rf"|(?:^|(?<={_APART}))(?P<g>[上中下])(?=[)\]】]?$)",
    re.IGNORECASE,
)
# Li attempt 1 of 2 counts lessons, and 七年级（上） is a textbook's volume.
_COUNTED_OTHERWISE = {
    "b": re.compile(rf"(?:attempt|take|try|round|lesson|session|week|day){_APART}*$", re.IGNORECASE),
    "g": re.compile(rf"(?:年[级級]|学期|[初高][一二三]|{_APART}[七八九]){_APART}*$"),
}
_GOPRO = re.compile(r"(G[HX])(\d\d)(\d{4})|GOPR(\d{4})|GP(\d\d)(\d{4})", re.IGNORECASE)
_LEFT_OVER = re.compile(r"[(\[【]\s*[)\]】]")


class PartName(NamedTuple):
    whole: str  # the name without its mark
    number: float
    of: int | None = None
    by_camera: bool = False  # then a first part alone is the usual whole recording


def part_name(stem: str) -> PartName | None:
    """张三 part 2, 张三（下）, 张三_第2段, Li 2 of 3, or a GoPro's GH020123. 张三-2 may be an attempt."""
    text = unicodedata.normalize("NFKC", stem).strip()
    if chapter := _GOPRO.fullmatch(text):
        if chapter[1]:
            return PartName(f"{chapter[1]}01{chapter[3]}", int(chapter[2]), by_camera=True)
        return PartName(f"GOPR{chapter[4] or chapter[6]}", int(chapter[5] or 0) + 1, by_camera=True)
    if not (marks := list(_MARK.finditer(text))):
        return None
    mark = marks[-1]
    kind, before = next(filter(mark.group, "abcdefg")), text[: mark.start()]
    if kind in _COUNTED_OTHERWISE and _COUNTED_OTHERWISE[kind].search(before):
        return None
    rest = _LEFT_OVER.sub("", before.rstrip(" _.-") + text[mark.end() :])
    of = mark["of_a"] or mark["of_b"]
    return PartName(rest.strip(" _.-"), _number(mark[kind].lower()), int(of) if of else None)


def _number(said: str) -> float:
    if said.isdecimal():
        return int(said)
    return _PLACES.get(said) or (_WORDS.index(said) if said in _WORDS else _DIGITS.index(said)) + 1


def _of_one_lesson(paths: Sequence[Path]) -> list[PartName]:
    """Empty unless every name is of another part of the same."""
    names = [name for path in paths if (name := part_name(path.stem))]
    is_one = len({name.whole.casefold() for name in names}) == 1
    return names if is_one and len({name.number for name in names}) == len(paths) else []


def in_order(paths: Sequence[Path]) -> list[Path]:
    """As their names number them, or else as given. A shell puts 下 before 中, and part10 before part2."""
    numbers = [name.number for name in _of_one_lesson(paths)] or range(len(paths))
    return [path for _, path in sorted(zip(numbers, paths, strict=True))]


def whole_name(paths: Sequence[Path]) -> str:
    """张三.mp4 for 张三（上）.mp4 and 张三（下）.mp4. Otherwise the first one's."""
    names = _of_one_lesson(paths) if paths[1:] else []
    return (names[0].whole or "lesson") + paths[0].suffix if names else paths[0].name


def whole_stem(paths: Sequence[Path]) -> str:
    return Path(whole_name(paths)).stem if paths[1:] else paths[0].stem


def with_sources(job: Job, paths: Sequence[Path]) -> Job:
    """With all that their names say, which their copies will not."""
    lacking = job.may_be_part or lacks_a_part(paths)
    return replace(job, source=paths[0], parts=tuple(paths[1:]), name=whole_name(paths), may_be_part=lacking)


def are_one_lesson(paths: Sequence[Path]) -> bool:
    """Whether their names number them as different parts of the same."""
    return bool(_of_one_lesson(paths))


def lacks_a_part(paths: Sequence[Path]) -> bool:
    if not (names := _of_one_lesson(paths)):
        return False
    numbers = sorted(name.number for name in names if name.number != _MIDDLE)
    fewest = max(name.of or (1 if name.by_camera else 2) for name in names)
    first = 0 if 0 in numbers else 1
    return len(numbers) < fewest or numbers != list(range(first, first + len(numbers)))
