"""AVA's CSV files. Labels and predictions have the same shape, so the caller says which a file holds."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from mmtba.gestures.ava.types import Box, Detection, Finding, Key, Label, has_area
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, read_text, write_text
from mmtba.lesson.text import person

_Column = tuple[str, ...]

MAX_CSV_BYTES = 200 * MEGABYTE
MAX_SECOND = 24 * 3600
_COLUMNS = "Write video,second,x1,y1,x2,y2,action and then the person's id or the score"
_CORNERS = (("x_?(1|min)|left",), ("y_?(1|min)|top",), ("x_?(2|max)|right",), ("y_?(2|max)|bottom",))
# What a column's heading may start with. Where there are several patterns, the first that fits counts.
_VIDEO, _SECOND = ("video|clip|视频", "file|文件"), ("second|time|秒|时间",)
_PERSON, _SCORE = (
    "person|entity|track|人",
    "score|conf|得分|分数|置信",
)
_LOCATED = (
    _VIDEO,
    _SECOND,
    *_CORNERS,
    ("(action|label|class).?id", "action|label|class|动作|类别|行为|手势"),
)
_TEACHER = ("teacher|教师|老师", "person|name|姓名")
_DIGITS = re.compile(r"[\d.,-]+")
_SIZE = re.compile("w|width|宽度?", re.IGNORECASE)
_HEADER_ROWS = 5  # a title, and the names of the columns
_OVERHANG = 0.25  # detectors' boxes may cross the picture's edge
# An id names a file and a CSV cell that mmaction2 splits at commas and a spreadsheet must not compute.
_UNFIT_ID = re.compile(r'[,"/\\\x00-\x1f\x7f-\x9f\ud800-\udfff]|^\.*$|^[=@]|^\s|\s$')


class _BadRow(Exception):
    """Its arguments are the problem and the remedy."""


@dataclass(frozen=True)
class LabelFile:
    labels: tuple[Label, ...]
    reviewed: frozenset[Key]  # rows of only video and second: looked at, and nobody there
    findings: tuple[Finding, ...]  # rows with an error are not among the labels


def video_id(name: str) -> str:
    """`name`, changed as little as it takes to serve as a video's id."""
    return _UNFIT_ID.sub("_", name.strip())


def read_labels(path: Path) -> LabelFile:
    labels, reviewed, findings = [], set(), []
    for line, cells in _data_rows(path, _LOCATED, (_PERSON, _SCORE)):
        try:
            if len(cells) == 2:
                reviewed.add(_key(cells))
                continue
            label = Label(*_located(cells, overhang=0), _person(cells), line)
        except _BadRow as bad:
            findings.append(Finding("error", "row", path, bad.args[0], bad.args[1], line))
            continue
        labels.append(label)
        if not has_area(label.box):
            problem = "the box has no area, so training leaves it out and no detection can match it"
            findings.append(Finding("warning", "row", path, problem, "Give x1 < x2 and y1 < y2", line))
    return LabelFile(tuple(labels), frozenset(reviewed), tuple(findings))


def read_detections(path: Path) -> list[Detection]:
    detections = []
    for line, cells in _data_rows(path, _LOCATED, (_SCORE, _PERSON)):
        try:
            located = _located(cells, _OVERHANG)
            score = _number(cells[7], "score") if len(cells) == 8 else 1.0
            if not 0 <= score <= 1:
                raise _BadRow(f"the score is {cells[7]}", "Give scores from 0 to 1; labels have none")
        except _BadRow as bad:
            raise InputError(path, bad.args[0], bad.args[1], f"line {line}") from None
        detections.append(Detection(*located, score))
    return detections


def read_keys(path: Path) -> frozenset[Key]:
    """Excluded timestamps."""
    keys = set()
    for line, cells in _data_rows(path, (_VIDEO, _SECOND)):
        try:
            if len(cells) != 2:
                raise _BadRow(f"it has {len(cells)} columns, not 2", "Write video,second")
            keys.add(_key(cells))
        except _BadRow as bad:
            raise InputError(path, bad.args[0], bad.args[1], f"line {line}") from None
    return frozenset(keys)


def read_teachers(path: Path) -> dict[str, str]:
    """By the video as it is typed. The header, if any, is among them, and names no video."""
    rows = list(table(path))
    orders = (_order(cells, (_VIDEO, _TEACHER)) for _, cells in rows[:_HEADER_ROWS])
    video, teacher = next(filter(None, orders), (0, 1))
    teachers: dict[str, str] = {}
    for line, cells in rows:
        named = len(cells) > max(video, teacher) and cells[video] and cells[teacher]
        if named and person(teachers.setdefault(cells[video], cells[teacher])) != person(cells[teacher]):
            raise InputError(path, f"{cells[video][:40]} has two teachers", "Keep one row", f"line {line}")
    return teachers


def write_labels(path: Path, labels: Iterable[Label]) -> None:
    write_text(path, "".join(_row(label, str(label.person)) for label in labels))


def write_detections(path: Path, detections: Iterable[Detection]) -> None:
    write_text(path, "".join(_row(detection, f"{detection.score:.6f}") for detection in detections))


def write_keys(path: Path, keys: Iterable[Key]) -> None:
    write_text(path, "".join(f"{_fit(key.video)},{key.second:04d}\n" for key in sorted(keys)))


def table(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its line number, whichever separator a spreadsheet chose."""
    if path.is_file() and not path.stat().st_size:
        return
    text = read_text(path, MAX_CSV_BYTES)
    sample = [line for line in text[:20_000].split("\n") if line.strip()]
    # Decimal commas are as common as the true separator, so a comma is the last choice.
    separator = next((mark for mark in "\t;|" if 2 * sum(mark in line for line in sample) > len(sample)), ",")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(path, "this is not a CSV table", _COLUMNS, f"line {reader.line_num}") from error


def _data_rows(path: Path, needed: Sequence[_Column], *last: _Column) -> Iterator[tuple[int, list[str]]]:
    """AVA has no header, but people add one. Its names then give the order of the columns."""
    rows = table(path)
    top = list(islice(rows, _HEADER_ROWS))
    order: list[int] = []
    while len(top) > 1 and not any(map(_DIGITS.fullmatch, top[0][1] if order else top[0][1][1:])):
        line, names = top.pop(0)
        if found := _order(names, (*needed, *last)) or _order(names, needed):
            order = found
        elif len(names) >= len(_LOCATED) and _is_other_layout(names):
            raise InputError(path, "its header names other columns than AVA's", _COLUMNS, f"line {line}")
    for line, cells in chain(top, rows):
        whole = order and len(cells) > min(2, len(needed) - 1)  # a label's row may be only video and second
        yield line, [cells[i] for i in order if i < len(cells)] if whole else cells


def _order(names: list[str], columns: Sequence[_Column]) -> list[int]:
    """Where each column stands, or nothing if one is not named."""
    found = []
    for patterns in columns:
        fitting = (i for word in patterns for i, name in enumerate(names) if re.match(word, name, re.I))
        if (at := next(fitting, None)) is None:
            return []
        found.append(at)
    return found


def _is_other_layout(names: list[str]) -> bool:
    """Boxes with a width, or with their corners elsewhere, would pass for AVA's."""
    return _order(names, _CORNERS) not in ([], [2, 3, 4, 5]) or any(map(_SIZE.fullmatch, names[2:6]))


def _located(cells: list[str], overhang: float) -> tuple[Key, Box, int]:
    if len(cells) not in (7, 8):
        raise _BadRow(f"it has {len(cells)} columns, not 8", _COLUMNS)
    key = _key(cells)
    left, top, right, bottom = box = tuple(_number(cell, "corner") for cell in cells[2:6])
    if max(box) > 2:
        raise _BadRow("the box is in pixels", "Divide x by the picture's width and y by its height")
    if min(box) < -overhang or max(box) > 1 + overhang:
        raise _BadRow("the box lies outside the picture", "Keep its corners within 0 and 1")
    action = _whole(cells[6], "action")
    if action < 1:
        raise _BadRow(f"the action is {action}, but ids start at 1", "If they count from 0, add 1 to each")
    return key, (left, top, right, bottom), action


def _key(cells: list[str]) -> Key:
    if cells[0] == "#NAME?":  # AVA's own ids may start with a minus
        raise _BadRow("a spreadsheet has taken the video's id for a formula", "Import that column as text")
    if _UNFIT_ID.search(cells[0]):
        raise _BadRow(
            f"{cells[0][:40]!r} cannot be a video's id", "Use its file name, with no comma or slash"
        )
    second = _whole(cells[1], "second")
    if not 0 <= second <= MAX_SECOND:
        raise _BadRow(f"the second is {second}", "Count seconds from the video's start")
    return Key(cells[0], second)


def _person(cells: list[str]) -> int:
    if len(cells) == 8 and 0 < _number(cells[7], "person") < 1:
        raise _BadRow(f"the person is {cells[7]}, which looks like a score", "Give labels, not predictions")
    return _whole(cells[7], "person") if len(cells) == 8 else 0


def _number(cell: str, what: str) -> float:
    try:
        if math.isfinite(number := float(cell.replace(",", ".").replace("．", "."))):
            return number
    except ValueError:
        pass
    raise _BadRow(f"the {what} {cell[:40]!r} is not a number", _COLUMNS)


def _whole(cell: str, what: str) -> int:
    if not (number := _number(cell, what)).is_integer():
        raise _BadRow(f"the {what} {cell[:40]} is not a whole number", _COLUMNS)
    return int(number)


def _row(row: Label | Detection, last: str) -> str:
    corners = ",".join(repr(float(corner)) for corner in row.box)
    return f"{_fit(row.key.video)},{row.key.second},{corners},{row.action},{last}\n"


def _fit(video: str) -> str:
    if _UNFIT_ID.search(video):
        raise InputError(video, "this cannot be a video's id in AVA", f"Rename it, to {video_id(video)} say")
    return video
