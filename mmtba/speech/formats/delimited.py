"""CSV and TSV, and text files laid out like them, such as the TIMSS Video Study's."""

import csv
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mmtba.lesson import InputError, tables
from mmtba.speech.formats.columns import (
    HEADER_WITHIN_ROWS,
    Record,
    find_header,
    heading_count,
    heading_of,
    is_time,
)
from mmtba.speech.formats.labels import is_label
from mmtba.speech.formats.rows import Reading, Unit, require_few_rows
from mmtba.speech.formats.table import read_table

_DELIMITERS = "\t;,|，"  # a tie goes to the one that speech is least likely to hold
_SAMPLE_CHARACTERS, _SAMPLE_ROWS, _SAMPLE_COLUMNS = 50_000, 100, 64
_MOST_COLUMNS, _MOST_CELLS = 2000, 3_000_000
_BLANK_OR_RULE = re.compile(r"\s*|[\s:]*---[-\s:]*")  # Markdown has dashes under a table's header
_INDENTED = re.compile(r"(?:[^\d\t]{1,40}[:：]|\d+[.)]|[•*-])\t[^\t]*$")  # a word processor's hanging indent


def looks_delimited(text: str) -> bool:
    """Whether a .txt file is a table: it has a header, a column of speakers, or tabs on most lines."""
    lines = [line for line in map(str.strip, text[:_SAMPLE_CHARACTERS].split("\n")) if line]
    tabbed = sum("\t" in line and not _INDENTED.match(line) for line in lines)
    if tabbed > 0.6 * len(lines):
        return True
    delimiter = _delimiter(text)
    records = _sample(text, delimiter)
    if any(heading_count(record) == len(record.filled) > 1 for record in records[:3]):
        return True
    if (header := find_header(records)) and heading_count(header) > 1:  # below titles, or with other columns
        widths = [len(record.cells) for record in records if record.number > header.number]
        if 2 * widths.count(len(header.cells)) > len(widths):
            return True
    turns = sum(_is_turn(record, delimiter) for record in records)
    return turns >= 2 and 2 * turns >= len(records)


def _is_turn(record: Record, delimiter: str) -> bool:
    cells = [record[column] for column in record.filled if not is_time(record[column])]
    if len(cells) < 2 or not is_label(cells[0]) or cells[0].endswith((":", "：")):
        return False
    # "Class, sit down" and "老师，我来" address someone. Only a code before a comma is a speaker.
    return delimiter not in ",，" or bool(re.fullmatch(r"[A-Z师生]{1,2}\d*", cells[0]))


def read_delimited(path: Path, text: str) -> Reading:
    unit: Unit = "line" if path.suffix.lower() == ".txt" else "row"
    delimiter = _delimiter(text)
    if text.count(delimiter) > _MOST_CELLS:
        raise InputError(
            path, f"over the limit of {_MOST_CELLS:,} cells", "Delete the columns that are not needed"
        )
    records = _records(_cells(path, text, delimiter))
    require_few_rows(path, len(records))
    if wide := next((record for record in records if len(record.cells) > _MOST_COLUMNS), None):
        problem = f"over the limit of {_MOST_COLUMNS:,} cells in a row"
        raise InputError(path, problem, "Give each speaker's turn its own row", f"{unit} {wide.number}")
    return read_table(path, _rejoined(path, records, delimiter, unit), unit)


def _records(table: list[list[str]]) -> list[Record]:
    records = (Record(number, cells) for number, cells in enumerate(table, 1))
    return [record for record in records if not _BLANK_OR_RULE.fullmatch("".join(record.cells))]


def _sample(text: str, delimiter: str) -> list[Record]:
    return _records([cells[:_SAMPLE_COLUMNS] for cells in tables.sample(text, delimiter)])[:_SAMPLE_ROWS]


def _delimiter(text: str) -> str:
    """The one that yields the most headings, speakers and times. Counting commas would count the speech's."""

    def evidence(delimiter: str) -> tuple[int, int, int]:
        records = [record for record in _sample(text, delimiter) if len(record.cells) > 1]
        headings = max(map(heading_count, records[:HEADER_WITHIN_ROWS]), default=0)
        known = sum(is_label(cell) or is_time(cell) for record in records for cell in record.cells)
        regular = max(Counter(len(record.cells) for record in records).values(), default=0)
        return headings if headings > 1 else 0, known, regular if delimiter != "，" else -1

    return max(_DELIMITERS, key=evidence)


def _cells(path: Path, text: str, delimiter: str) -> list[list[str]]:
    if delimiter != "\t":
        return tables.split(path, text, delimiter, keep_spaces=True)
    with suppress(csv.Error):
        table = list(tables.strict_rows(text, delimiter, keep_spaces=True))
        if not any(_holds_rows(cell, column) for cells in table for column, cell in enumerate(cells)):
            return table
    # Tab-separated files are often written with no quoting, so their quotation marks are speech.
    return [line.split(delimiter) for line in text.split("\n")]


def _holds_rows(cell: str, column: int) -> bool:
    """Between two lines' quotation marks lie the next row's earlier columns, or this row's later ones."""
    first, newline, rest = cell.partition("\n")
    return "\t" in rest or bool(column == 0 and newline and "\t" in first)


def _rejoined(path: Path, records: list[Record], delimiter: str, unit: Unit) -> list[Record]:
    """A file typed by hand has unquoted commas in its text, which spill over into extra cells."""
    header = find_header(records)
    widths = [len(record.cells) for record in records if len(record.filled) > 1]
    width = len(header.cells) if header else min(widths, default=1)
    spilled = [r for r in records if any(r.cells[width:]) and (not header or r.number > header.number)]
    if not spilled:
        return records
    if header:
        headings = [heading_of(cell) for cell in header.cells]
        ends_with_text = headings[-1] == ("text" if "text" in headings else None)
    else:
        lasts = [record[len(record.cells) - 1] for record in spilled]
        ends_with_text = 2 * sum(is_label(cell) or is_time(cell) for cell in lasts) <= len(lasts)
    if not ends_with_text:
        problem = f"{len(spilled[0].cells)} cells where {width} were expected"
        remedy = f"Put quotation marks around text that holds {delimiter!r}"
        raise InputError(path, problem, remedy, f"{unit} {spilled[0].number}")
    joined = {
        r.number: Record(r.number, [*r.cells[: width - 1], _join(r.cells[width - 1 :], delimiter)])
        for r in spilled
    }
    return [joined.get(record.number, record) for record in records]


def _join(cells: list[str], delimiter: str) -> str:
    return (" " if delimiter == "\t" else delimiter).join(cells).rstrip(delimiter)
