"""A user's CSV file or workbook as numbered rows of cells, and cells that a spreadsheet takes for text."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from mmtba.lesson.errors import InputError
from mmtba.lesson.files import read_text
from mmtba.lesson.workbook import Row, RowLimit, read_sheets

Headings = Callable[[list[str]], int]  # how many of a row's cells are headings that the caller knows

_SEPARATORS = ",\t;|，"
_HEADER_WITHIN_ROWS, _HEADER_WITHIN_COLUMNS = 20, 2000
_SAMPLE_CHARACTERS = 50_000  # under the csv module's limit for a cell, so a sample never raises
_DECLARED = re.compile(rf'"?sep=([{_SEPARATORS}])"?[{_SEPARATORS} ]*$', re.IGNORECASE | re.MULTILINE)
_LIKE_A_FORMULA = re.compile(r"['\s]*[=+@-]")
_NO_ROW = re.compile(r"|```\w*")  # a table copied from a chat keeps its fences
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".et", ".ods", ".numbers")


class _NotCsv(InputError):
    def __init__(self, path: Path, row: int, error: csv.Error) -> None:
        self.place, self.cell_too_long = f"row {row}", "field limit" in str(error)
        remedy = 'Close each quotation mark, and double those inside a cell ("")'
        super().__init__(path, f"not valid CSV ({error})", remedy, self.place)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm", *_OTHER_WORKBOOKS)


def read_tables(
    path: Path, headings: Headings, max_bytes: int, require_few: RowLimit
) -> dict[str, list[Row]]:
    """The filled rows of each sheet. A CSV file, of up to `max_bytes`, is one sheet without a name."""
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        raise InputError(path, "this kind of workbook cannot be read", "Save it as .xlsx or .csv")
    if is_workbook(path):
        return read_sheets(path, require_few)
    rows = []
    for row in _filled(csv_rows(path, read_text(path, max_bytes), headings)[1]):
        rows.append(row)
        require_few(path, len(rows))
    return {"": rows}


def header_index(rows: Sequence[Row], headings: Headings) -> int | None:
    """Titles may stand above the header, which is the first of the rows with most headings."""
    counts = [headings(cells[:_HEADER_WITHIN_COLUMNS]) for _, cells in rows[:_HEADER_WITHIN_ROWS]]
    return counts.index(max(counts)) if any(counts) else None


def csv_rows(
    path: Path, text: str, headings: Headings, keep_spaces: bool = False
) -> tuple[str, Iterator[Row]]:
    """The separator that gives the best header, and a row for each line that is not empty."""
    separators = _SEPARATORS
    if declared := _DECLARED.match(text):  # Excel's hint, which wins a tie
        separators, text = declared[1] + separators, text[declared.end() :]

    def header(separator: str) -> tuple[int, int, int]:
        rows = list(islice(_filled(enumerate(sample(text, separator), 1)), _HEADER_WITHIN_ROWS))
        if (top := header_index(rows, headings)) is None:
            return 0, -1, 0
        number, cells = rows[top]
        return headings(cells[:_HEADER_WITHIN_COLUMNS]), -number, len(cells)

    separator = max(separators, key=header)
    titles = -header(separator)[1] - 1

    def rows() -> Iterator[Row]:
        try:
            yield from (r for r in enumerate(_split(path, text, separator, keep_spaces, titles), 1) if r[1])
        except _NotCsv as error:
            if not error.cell_too_long:
                raise
            problem = f"over the limit of {csv.field_size_limit():,} characters in a cell"
            remedy = "Spread it over several rows, or close a quotation mark that was left open"
            raise InputError(path, problem, remedy, error.place) from error

    return separator, rows()


def sample(text: str, separator: str) -> Iterator[list[str]]:
    """The first rows, however the quotation marks stand, for trying a separator out."""
    return csv.reader(io.StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=separator, skipinitialspace=True)


def strict_rows(text: str, separator: str, keep_spaces: bool, titles: int = 0) -> Iterator[list[str]]:
    """Raises csv.Error at a stray quotation mark below the first `titles` rows."""
    padded = not keep_spaces or (f'{separator} "' in text and f'{separator}"' not in text)
    lines = io.StringIO(text)
    yield from islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), titles)
    yield from csv.reader(lines, delimiter=separator, skipinitialspace=padded, strict=True)


def split(path: Path, text: str, separator: str, keep_spaces: bool, titles: int = 0) -> list[list[str]]:
    return list(_split(path, text, separator, keep_spaces, titles))


def _split(path: Path, text: str, separator: str, keep_spaces: bool, titles: int) -> Iterator[list[str]]:
    """A space after a closing quote is harmless. A quote left open would swallow the rows below it."""
    count = 0
    try:
        for cells in strict_rows(text, separator, keep_spaces, titles):  # singly, so a limit can stop it
            count += 1
            yield cells
    except csv.Error as error:
        tidy = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
        if tidy == text:
            raise _NotCsv(path, count + 1, error) from error
        yield from islice(_split(path, tidy, separator, keep_spaces, titles), count, None)


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if not _NO_ROW.fullmatch("".join(row[1]).strip()))


def as_text(cell: str) -> str:
    """A spreadsheet runs what looks like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def as_typed(cell: str) -> str:
    """Undoes `as_text`."""
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell
