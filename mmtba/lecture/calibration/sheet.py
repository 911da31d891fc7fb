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
from mmtba.lesson.named_rows import at_most, require_no_surplus
from mmtba.lesson.tables import header_index, read_tables
from mmtba.lesson.text import plain
from mmtba.lesson.workbook import Row

MAX_ROWS = 5000
_MOST_COLUMNS = 64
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
    """One for each lesson that has a report. Two trainers' rows or columns for one lesson are averaged."""

    def headings(cells: list[str]) -> int:
        return len(_dimensions(cells, rubric))

    sheets = read_tables(path, headings, 5 * MEGABYTE, at_most(MAX_ROWS, "A few hundred lessons are enough"))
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
    body = [(number, cells + [""] * _MOST_COLUMNS) for number, cells in rows[1:] if cells != headings]
    others = [at for at in range(len(headings))[:_MOST_COLUMNS] if at not in columns]

    def naming(at: int) -> float:
        """The lessons are in the column that names most reports. Row numbers may seem to."""
        named = len({reports.named(cells[at]) for _, cells in body} - {None})
        return named / 2 if bare(headings[at]) in _ROW_NUMBER else named

    if not others:
        return
    key = max(others, key=naming)
    teacher = next((at for at in others if at != key and bare(headings[at]) in _TEACHER), None)
    unmatched, who = [], ""
    for number, cells in body:
        who = bare(cells[teacher]) or who if teacher is not None else ""  # a merged cell is named only once
        if not (report := reports.named(cells[key])):
            if any(cells[at].strip() for at in columns):
                unmatched.append(f'row {number} "{cells[key].strip()[:60]}"')
            continue
        require_no_surplus(path, headings, (number, cells))
        marks: dict[str, list[Mark]] = {}
        for at, dimension in columns.items():
            try:
                mark = read_mark(cells[at], out_of or _scale(headings[at][:100]), rubric)
            except ValueError as error:
                place = f'{sheet}row {number}, "{headings[at].strip()}"'
                raise InputError(path, str(error), _MARK_REMEDY, place) from error
            if mark:
                marks.setdefault(dimension, []).append(mark)
        if marks:
            yield Graded(report, who or str(report), {name: _joint(each) for name, each in marks.items()})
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

    return {at: name for at, cell in enumerate(headings[:_MOST_COLUMNS]) if (name := dimension(cell[:100]))}


def _heading(text: str) -> str:
    return bare(_ABOUT_THE_MARK.sub("", plain(text))).replace("和", "与")


def _scale(heading: str) -> float:
    stated = _SCALE.search(plain(heading))
    return float(stated[1]) if stated and int(stated[1]) > 1 else 10


def _joint(side_by_side: Sequence[Mark]) -> Mark:
    """A score says more than a letter beside it. Two trainers' scores, or their letters, count alike."""
    return _mean([(low, high) for low, high in side_by_side if low == high] or side_by_side)


def _mean(marks: Sequence[Mark]) -> Mark:
    return mean(low for low, _ in marks), mean(high for _, high in marks)


def _averaged(rows: Sequence[Graded]) -> Graded:
    dimensions = {name for row in rows for name in row.marks}
    marks = {name: _mean([row.marks[name] for row in rows if name in row.marks]) for name in dimensions}
    return Graded(rows[0].report, rows[0].teacher, marks)
