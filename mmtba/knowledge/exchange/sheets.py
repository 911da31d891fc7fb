"""Graphs as CSV and Excel files, a concept to a row."""

import csv
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from mmtba.knowledge.exchange.columns import Cells, cells_of, column_of, is_blank
from mmtba.knowledge.exchange.rows import MAX_BYTES, Row, Table, require_few_concepts
from mmtba.knowledge.strands import Fault, Findings, Strand
from mmtba.lesson import InputError
from mmtba.lesson.named_rows import SURPLUS, has_surplus
from mmtba.lesson.tables import as_text, as_typed, header_index, is_workbook, read_tables

_MOST_COLUMNS = 64
_NAMES = {"name", "name_en", "name_zh"}
_LISTS = {"aliases", "ambiguous", "part_of", "contains", "prerequisites", "key_points", "standards"}


def read_sheet(path: Path, findings: Findings) -> Table:
    sheets = read_tables(path, _known_headings, MAX_BYTES, require_few_concepts)
    rows: list[Row] = []
    known: set[str] = set()
    titles = []
    for sheet, records in sheets.items():
        if (top := header_index(records, _known_headings)) is None:
            if is_workbook(path):
                findings.assumed.append(f'The sheet "{sheet}" has no column of names, and was not read.')
            continue
        headings = records[top][1]
        columns = _columns(headings)
        known.update(filter(None, columns))
        titles += [*(" ".join(cells) for _, cells in records[:top]), sheet]
        if unread := [h.strip() for h, column in zip_longest(headings, columns) if h.strip() and not column]:
            findings.assumed.append(f"Columns that were not read: {', '.join(unread)}.")
        for number, cells in records[top + 1 :]:
            place = f'sheet "{sheet}", row {number}' if len(sheets) > 1 else f"row {number}"
            if has_surplus(path, headings, cells):
                findings.faults.append(Fault(path, place, *SURPLUS))
            if cells != headings and (filled := _filled(columns, cells)):
                rows.append(Row(place, filled))
    require_few_concepts(path, len(rows))  # over all its sheets
    if not known:
        remedy = 'Head one column "name" or "名称"; docs/graphs.md lists the others'
        raise InputError(path, "no header row with a column of concept names", remedy)
    return Table(path, rows, frozenset(known), tuple(titles))


def _columns(headings: list[str]) -> list[str | None]:
    columns = [column_of(heading[:100]) for heading in headings[:_MOST_COLUMNS]]
    names = [index for index, column in enumerate(columns) if column == "name"]
    if len(names) == 2:  # "Name" beside "名称"
        for index in names:
            columns[index] = "name_en" if headings[index].isascii() else "name_zh"
    if _NAMES.isdisjoint(columns) and "part_of" in columns:  # "Topic" is the parent only beside a name
        first = columns.index("part_of")
        if headings[first].strip().lower() in ("topic", "主题", "课题"):
            columns[first] = "name"
    return [c if c in _LISTS or c not in columns[:index] else None for index, c in enumerate(columns)]


def _known_headings(cells: list[str]) -> int:
    columns = set(_columns(cells)) - {None}
    return len(columns) if columns & _NAMES else 0


def _filled(columns: list[str | None], cells: list[str]) -> Cells:
    filled: Cells = {}
    for column, cell in zip(columns, map(str.strip, cells), strict=False):
        if column and not is_blank(cell):
            text = as_typed(cell)
            filled[column] = f"{filled[column]}; {text}" if column in filled else text
    return filled


def _table(strands: Sequence[Strand]) -> list[list[str]]:
    rows = [cells_of(entry, strand) for strand in strands for entry in strand.concepts]
    return [list(rows[0]), *([as_text(cell) for cell in row.values()] for row in rows)]


def write_csv(strands: Sequence[Strand], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to show Chinese
        csv.writer(file).writerows(_table(strands))


def write_xlsx(strands: Sequence[Strand], path: Path) -> None:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "concepts"
    for row in _table(strands):
        sheet.append([ILLEGAL_CHARACTERS_RE.sub(" ", cell) or None for cell in row])
    for heading in sheet[1]:
        heading.font = openpyxl.styles.Font(bold=True)
        sheet.column_dimensions[heading.column_letter].width = 28
    sheet.freeze_panes = "D2"
    book.save(path)
