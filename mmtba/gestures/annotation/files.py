"""The sheets that we write and people then fill in."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, write_text
from mmtba.lesson.named_rows import NamedRow, at_most, named_rows
from mmtba.lesson.tables import as_text, read_tables

Cells = Mapping[str, str]  # by the column's name

_MAX_BYTES = 200 * MEGABYTE
_FEW_ROWS = at_most(500_000, "Work in several folders")
_OTHER_NAMES = {
    "video": ("视频", "文件", "文件名", "file", "filename"),
    "teacher": ("教师", "老师", "姓名", "person"),
}


def read_sheet(path: Path, needed: Sequence[str]) -> list[NamedRow]:
    """A CSV or workbook, from the row that names the `needed` columns."""
    return named_rows(
        path, lambda known: read_tables(path, known, _MAX_BYTES, _FEW_ROWS), needed, _OTHER_NAMES
    )


def write_sheet(path: Path, columns: Sequence[str], rows: Iterable[Cells]) -> None:
    """Columns that the rows have besides, such as someone's notes, come last."""
    rows = list(rows)
    names = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
    text = io.StringIO()
    lines = [names, *([row.get(name, "") for name in names] for row in rows)]
    csv.writer(text, lineterminator="\n").writerows(map(as_text, line) for line in lines)
    try:
        write_text(path, "\ufeff" + text.getvalue())  # Excel needs the mark to show Chinese
    except PermissionError as error:
        raise InputError(
            path, "it cannot be written", "Close it in the spreadsheet, then run again"
        ) from error
