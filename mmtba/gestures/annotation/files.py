"""The sheets that we write and people then fill in."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, write_text
from mmtba.lesson.tables import as_text, as_typed, header_index, read_tables

Cells = Mapping[str, str]  # by the column's name

_MAX_BYTES = 200 * MEGABYTE
_MOST_ROWS = 500_000
_OTHER_NAMES = {
    "video": ("视频", "文件", "文件名", "file", "filename"),
    "teacher": ("教师", "老师", "姓名", "person"),
}


@dataclass(frozen=True)
class Row:
    line: int
    cells: Cells

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def folded(text: str) -> str:
    """Equal for two spellings that a person means to be the same."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def read_sheet(path: Path, needed: Sequence[str]) -> list[Row]:
    """A CSV or workbook, from the row that names the `needed` columns."""
    english = {other: name for name in needed for other in _OTHER_NAMES.get(name, ())}

    def named(cells: list[str]) -> list[str]:
        names = [folded(cell) for cell in cells]
        return [name if english.get(name) in names else english.get(name, name) for name in names]

    def is_header(cells: list[str]) -> bool:
        return set(needed) <= set(named(cells))

    for rows in read_tables(path, is_header, _MAX_BYTES, _require_few).values():
        if (top := header_index(rows, is_header)) is not None:
            names = named(rows[top][1])
            return [
                Row(line, {n: as_typed(cell.strip()) for n, cell in zip(names, cells, strict=False) if n})
                for line, cells in rows[top + 1 :]
                if named(cells) != names
            ]
    raise InputError(path, f"no row names the columns {', '.join(needed)}", "Add that header")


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


def _require_few(path: Path, rows: int) -> None:
    if rows > _MOST_ROWS:
        raise InputError(path, f"over the limit of {_MOST_ROWS:,} rows", "Work in several folders")
