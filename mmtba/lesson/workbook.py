"""An Excel workbook's cells as text."""

import datetime
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from mmtba.lesson.errors import InputError
from mmtba.lesson.files import MAX_TEXT_BYTES
from mmtba.lesson.office import require_office_file

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
RowLimit = Callable[[Path, int], None]

_MOST_COLUMNS = 64
_MOST_SHEETS = 20
_EXCEL_ROWS = 1 << 20
_EXCEL_DAY_ZERO = datetime.datetime(1899, 12, 31)


def read_sheets(path: Path, require_few: RowLimit) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet that has any. `require_few` raises at too high a count."""
    require_office_file(path)
    import openpyxl  # slow to import, and most runs do not need it

    sheets = {}
    try:
        # openpyxl warns about styles and extensions, which say nothing about the words.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as workbook,
        ):
            for sheet in workbook.worksheets[:_MOST_SHEETS]:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs record a wrong size
                    rows = islice(sheet.iter_rows(), _EXCEL_ROWS)
                    sheets[sheet.title] = list(_filled(path, rows, require_few))
    except InputError:
        raise
    except Exception as error:  # a damaged workbook raises whatever its XML happens to trip
        raise InputError(
            path, "not a readable Excel workbook", "Open it and save it again as .xlsx"
        ) from error
    return {name: records for name, records in sheets.items() if records}


def _filled(path: Path, rows: Iterable[tuple[Any, ...]], require_few: RowLimit) -> Iterator[Row]:
    count = characters = 0
    for number, row in enumerate(rows, 1):
        cells = [
            "" if cell.value is None else shown(cell.value, cell.number_format)
            for cell in row[:_MOST_COLUMNS]
        ]
        # One long text that many cells share takes little room in the file.
        if (characters := characters + sum(map(len, cells))) > MAX_TEXT_BYTES:
            problem = f"a sheet is over the limit of {MAX_TEXT_BYTES // 10**6} million characters"
            raise InputError(path, problem, "Copy what is needed into a new workbook")
        if any(map(str.strip, cells)):
            count += 1
            require_few(path, count)
            yield number, cells


def shown(value: object, number_format: str) -> str:
    """A cell much as Excel shows it, since that is what its author checked."""
    if isinstance(value, datetime.datetime):
        if "h" not in number_format.lower() and "s" not in number_format.lower():
            return f"{value.month}/{value.day}"  # what Excel makes of a typed fraction
        # A length of over 24 hours comes as a date in 1900.
        value = value - _EXCEL_DAY_ZERO if value.year == 1900 else value.time()
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds(), 3), 60)
        hours_and_minutes = f"{minutes // 60:.0f}:{minutes % 60:02.0f}"
        # Excel takes a typed 1:30 for an hour and a half. Its author meant ninety seconds.
        if seconds == 0 and "s" not in number_format.lower():
            return hours_and_minutes
        return f"{hours_and_minutes}:{seconds:06.3f}".removesuffix(".000")
    if isinstance(value, int | float) and not isinstance(value, bool):
        percent = "%" in number_format
        return f"{value * (100 if percent else 1):.9f}".rstrip("0").rstrip(".") + "%" * percent
    return str(value).replace("_x000D_", "")
