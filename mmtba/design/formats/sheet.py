"""Excel workbooks. Each visible sheet is a table, under whatever lines stand alone above it."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from mmtba.design.document import Block, Cell, Document, Paragraph, Row, Table, require_short, tidy
from mmtba.design.formats.plain import typed_paragraph
from mmtba.lesson import InputError
from mmtba.lesson.office import require_office_file
from mmtba.lesson.workbook import shown

Sheet = Any  # openpyxl has no type annotations
SheetCell = Any

_MOST_CELLS = 100_000
_CELL = re.compile(rb"<(?:\w+:)?c[\s/>]")
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([$\w]+:[$\w]+)""")


def read_workbook(path: Path) -> Document:
    import openpyxl

    require_office_file(path)
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            _require_few(path, _count_cells(path))
            sheets = openpyxl.load_workbook(file, data_only=True).worksheets
        visible = (sheet for sheet in sheets if sheet.sheet_state == "visible")
        blocks = [block for sheet in visible for block in _blocks(path, sheet)]
    except InputError:
        raise
    except Exception as error:  # a damaged workbook raises whatever its zip or XML happens to trip
        remedy = "Open it in Excel or WPS and save it again as .xlsx"
        raise InputError(path, "damaged, or not an Excel workbook", remedy) from error
    return Document(tuple(blocks))


def _count_cells(path: Path) -> int:
    """openpyxl makes an object of every cell, merged and linked ones too, so they are counted first."""
    from openpyxl.utils import range_boundaries

    cells = 0
    with zipfile.ZipFile(path) as archive:
        for xml in (archive.read(name) for name in archive.namelist() if re.search(r"sheets/.*xml$", name)):
            cells += len(_CELL.findall(xml))
            for left, top, right, bottom in (range_boundaries(ref.decode()) for ref in _RANGE.findall(xml)):
                cells += (right - left + 1) * (bottom - top + 1)
    return cells


def _require_few(path: Path, cells: int) -> None:
    if cells > _MOST_CELLS:
        problem = f"over the limit of {_MOST_CELLS:,} cells"
        raise InputError(path, problem, "Copy one lesson's plan into a new workbook")


def _blocks(path: Path, sheet: Sheet) -> Iterator[Block]:
    require_short(path, characters=sum(len(_text(cell).strip()) for cell in sheet._cells.values()))
    # Rows and columns are walked only where something is written: one stray cell may lie a million rows down.
    filled = {place: lines for place, cell in sheet._cells.items() if (lines := _paragraphs(cell))}
    columns = sorted({column for _, column in filled})
    numbers = sorted({number for number, _ in filled})
    _require_few(path, len(numbers) * len(columns))
    merges = {place: merged for merged in sheet.merged_cells.ranges for place in merged.cells}

    def row_at(number: int) -> Row:
        cells = []
        for column in columns:
            merged = merges.get((number, column))
            if merged is None:
                cells.append(Cell(filled.get((number, column), ()), column))
            elif column == merged.min_col:
                span = merged.max_col - column + 1
                cells.append(Cell(filled.get((number, column), ()), column, span, number > merged.min_row))
        return tuple(cells)

    rows = list(map(row_at, numbers))
    alone = [sum(bool(cell.blocks) or cell.merged_up for cell in row) == 1 for row in rows]
    first = [*alone, False].index(False)
    # Under a header, a cell alone in its row belongs to the table, unless the sheet is mostly such lines.
    is_prose = 2 * sum(alone[first:]) > len(rows) - first
    for are_lines, run in groupby(range(len(rows)), key=lambda at: at < first or (is_prose and alone[at])):
        own = tuple(rows[at] for at in run)
        yield from (
            [block for row in own for cell in row for block in cell.blocks] if are_lines else [Table(own)]
        )


def _paragraphs(cell: SheetCell) -> tuple[Paragraph, ...]:
    lines = [line for line in _text(cell).splitlines() if tidy(line)]
    bold = len(lines) == 1 and cell.font is not None and cell.font.b
    return tuple(typed_paragraph(f"**{line.strip()}**" if bold else line) for line in lines)


def _text(cell: SheetCell) -> str:
    """Lengths are spelled in minutes, so that they are not taken for times of day."""
    match value := cell.value:
        case None:
            return ""
        case datetime.datetime() if not re.search("[yhs]", cell.number_format.lower()):
            return "-".join(map(str, sorted((value.month, value.day))))  # Excel takes a typed 5-10 for a date
        case datetime.timedelta():
            return f"{round(value.total_seconds() / 60, 2):g} min"
        case datetime.time() if value.hour == 0 and value.second:
            return f"{round(value.minute + value.second / 60, 2):g} min"
        case datetime.time():
            return shown(value.replace(second=0, microsecond=0), "h:mm")
    return shown(round(value, 2) if isinstance(value, float) else value, cell.number_format)
