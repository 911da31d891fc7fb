"""A trainer's sheet of grades: a row for each lesson, and a column for each dimension."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from mmtba.lecture.calibration.marks import Mark, read_mark
from mmtba.lecture.calibration.names import Reports, bare
from mmtba.lecture.rubric import Rubric
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE
from mmtba.lesson.tables import header_index, is_workbook, read_tables
from mmtba.lesson.text import plain
from mmtba.lesson.workbook import Row

MAX_ROWS = 5000
_ABOUT_THE_MARK = re.compile(
    r"\(.*\)|\[.*\]|/ ?\d+|^\d[.、]|得分|分数|评分|成绩|等级|(?:score|grade|mark)s?\b|\band\b"
)
_SCALE = re.compile(r"(?:out of|满分|/|\(\s*[01]\s*[-~–]|\()\s*(\d{1,3})\s*(?:分|points|\)|$)")
_TEACHER = {"teacher", "trainee", "name", "教师", "授课教师", "姓名", "教师姓名", "师范生", "学员", "学号"}
_ROW_NUMBER = {"", "no", "n", "row", "index", "序号"}
_MARK_REMEDY = "Type a grade or a score, leave the cell empty, or give the scale with --out-of"


@dataclass(frozen=True)
class Graded:
    report: Path
    teacher: str  # or the report, where the sheet names nobody
    marks: Mapping[str, Mark]  # by dimension
    as_drafted: frozenset[str] = frozenset()  # those that the trainer saw and left


def read_grades(
    path: Path, rubric: Rubric, reports: Reports, out_of: float | None, warn: Callable[[str], None]
) -> list[Graded]:
    """One for each lesson that has a report. Two rows for one lesson, as from two trainers, are averaged."""

    def headings(cells: list[str]) -> int:
        return len(_dimensions(cells, rubric))

    sheets = read_tables(path, headings, 5 * MEGABYTE, _require_few)
    headed = {
        name: rows[top:] for name, rows in sheets.items() if (top := header_index(rows, headings)) is not None
    }
    if not headed:
        named = (f"{x.id} ({x.name.en}, {x.name.zh})" for x in rubric.dimensions.values() if x.criteria)
        raise InputError(path, "no header row names a dimension", f"Head the columns {'; '.join(named)}")
    by_report: dict[Path, list[Graded]] = {}
    for name, rows in headed.items():
        sheet = f'sheet "{name}", ' if len(sheets) > 1 else ""
        for each in _graded(path, sheet, rows, rubric, reports, out_of, warn):
            by_report.setdefault(each.report, []).append(each)
    if not by_report:
        remedy = f'Give a column the names of the reports\' folders, such as "{reports.example}"'
        raise InputError(path, "no row has both a grade and the name of a report", remedy)
    if repeated := sum(len(rows) > 1 for rows in by_report.values()):
        warn(f"{repeated} of the lessons are graded more than once, and their grades were averaged.")
    return [_averaged(by_report[report]) for report in sorted(by_report)]


def _graded(
    path: Path,
    sheet: str,
    rows: Sequence[Row],
    rubric: Rubric,
    reports: Reports,
    out_of: float | None,
    warn: Callable[[str], None],
) -> Iterator[Graded]:
    """The first of the rows is the header."""
    headings = rows[0][1]
    columns = _dimensions(headings, rubric)
    body = [(number, cells + [""] * len(headings)) for number, cells in rows[1:] if cells != headings]
    others = [at for at in range(len(headings)) if at not in columns]

    def naming(at: int) -> float:
        """The lessons are in the column that names most reports. Row numbers may seem to."""
        named = len({reports.named(cells[at]) for _, cells in body} - {None})
        return named / 2 if bare(headings[at]) in _ROW_NUMBER else named

    key = max(others, key=naming, default=None)
    teacher = next((at for at in others if at != key and bare(headings[at]) in _TEACHER), None)
    unmatched, who = [], ""
    for number, cells in body if key is not None else ():
        who = bare(cells[teacher]) or who if teacher is not None else ""  # a merged cell is named only once
        if not (report := reports.named(cells[key or 0])):
            unmatched += [f'row {number} "{cells[key or 0].strip()}"'] * any(
                cells[at].strip() for at in columns
            )
            continue
        if not is_workbook(path) and "".join(cells[len(headings) :]).strip():
            remedy = "Put quotation marks around a cell that holds the separator, such as 7,5"
            raise InputError(path, "more cells than the header has", remedy, f"row {number}")
        marks: dict[str, Mark] = {}
        for at, dimension in columns.items():
            try:
                mark = read_mark(cells[at], out_of or _scale(headings[at]), rubric)
            except ValueError as error:
                place = f'{sheet}row {number}, "{headings[at].strip()}"'
                raise InputError(path, str(error), _MARK_REMEDY, place) from error
            if mark:  # of a score and a letter side by side, the score says more
                marks[dimension] = min(marks.get(dimension, mark), mark, key=lambda x: x[1] - x[0])
        if marks:
            yield Graded(report, who or str(report), marks)
    if unmatched:
        warn(f"No single report was found for {sheet}{', '.join(unmatched[:5])} ({len(unmatched)} in all).")


def _dimensions(headings: list[str], rubric: Rubric) -> dict[int, str]:
    """The dimension of each column that has one."""
    known = {
        _heading(name): rule.id
        for rule in rubric.dimensions.values()
        for name in (rule.id, rule.name.en, rule.name.zh)
        if rule.criteria
    }

    def dimension(heading: str) -> str | None:
        parts = (
            heading,
            *re.split(r"[/\n()（）]|(?<=[^\x00-\x7f]) ", heading),
        )  # it may be in both languages
        return next((known[name] for name in map(_heading, parts) if name and name in known), None)

    return {at: name for at, cell in enumerate(headings[:64]) if (name := dimension(cell[:100]))}


def _heading(text: str) -> str:
    return bare(_ABOUT_THE_MARK.sub("", plain(text))).replace("和", "与")


def _scale(heading: str) -> float:
    stated = _SCALE.search(plain(heading))
    return float(stated[1]) if stated and int(stated[1]) > 1 else 10


def _require_few(path: Path, count: int) -> None:
    if count > MAX_ROWS:
        raise InputError(path, f"over the limit of {MAX_ROWS:,} rows", "A few hundred lessons are enough")


def _averaged(rows: Sequence[Graded]) -> Graded:
    marks = {}
    for dimension in {name for row in rows for name in row.marks}:
        lows, highs = zip(*(row.marks[dimension] for row in rows if dimension in row.marks), strict=True)
        marks[dimension] = mean(lows), mean(highs)
    return Graded(rows[0].report, rows[0].teacher, marks)
