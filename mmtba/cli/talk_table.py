"""The CSV that `mmtba talk label` reads, and writes back with one more column."""

import codecs
import csv
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from mmtba.lecture.coding.context import Row
from mmtba.lesson import InputError
from mmtba.lesson.files import read_text, replacing
from mmtba.lesson.tables import csv_rows, is_workbook
from mmtba.lesson.text import plain

MAX_ROWS = 300_000
MAX_CELLS = 20_000_000
_PREDICTED = "predicted"
_HEADER_WITHIN_ROWS = 20
_COLUMNS = {"文本": "text", "说话人": "speaker", "发言人": "speaker", "讲话人": "speaker"}
_PUPILS = {"s", "ss", "sn", "student", "students", "pupil", "pupils", "生", "学生"}
_TEACHERS = {"t", "teacher", "师", "老师", "教师", "unknown", ""}


@dataclass(frozen=True)
class Table:
    header: list[str]
    cells: list[list[str]]
    rows: list[Row]
    encoding: str


def read_table(path: Path) -> Table:
    content = read_text(path)
    if (lines := content.count("\n")) > MAX_ROWS:
        raise InputError(path, f"over the limit of {MAX_ROWS:,} rows", "Split it")
    delimiter, records = csv_rows(path, content, _is_header, keep_spaces=True)
    if not (
        header := next(
            (cells for _, cells in islice(records, _HEADER_WITHIN_ROWS) if _is_header(cells)), None
        )
    ):
        raise InputError(path, "no column is headed `text`", "Put that heading above the utterances")
    if len(header) * lines > MAX_CELLS:
        raise InputError(path, f"over the limit of {MAX_CELLS:,} cells", "Delete columns, or split it")
    names = _names(header)
    if twice := next((name for name in ("text", "speaker") if names.count(name) > 1), None):
        raise InputError(path, f"two columns are headed `{twice}`", "Rename one")
    text, width, cells, rows = names.index("text"), len(header), [], []
    speaker = names.index("speaker") if "speaker" in names else None
    for number, record in records:
        if any(record[width:]):
            if text != width - 1:
                remedy = f"Put quotation marks around text that holds {delimiter!r}"
                raise InputError(
                    path, f"{len(record)} cells where {width} were expected", remedy, f"row {number}"
                )
            record[text] = delimiter.join(record[text:])  # typed by hand, with bare commas in it
        cells.append((record + [""] * width)[:width])
        rows.append(Row(cells[-1][text], speaker is not None and _is_pupil(path, cells[-1][speaker], number)))
    # Excel reads UTF-8 only after a byte-order mark, and a script that wrote none may not expect one.
    data = path.read_bytes()
    from_a_script = not data.startswith(codecs.BOM_UTF8) and data.decode(errors="ignore").encode() == data
    return Table(header, cells, rows, "utf-8" if from_a_script else "utf-8-sig")


def require_writable(path: Path, source: Path) -> None:
    """Only an earlier output is replaced."""
    if is_workbook(path):
        raise InputError(path, "this command writes CSV, not a workbook", "End the name in .csv")
    if path.exists():
        if not path.is_file() or path.samefile(source):
            raise InputError(path, "this is the input, or no file", "Name a new file")
        with path.open("rb") as file:
            first = file.readline(1 << 16)
        if first and not first.rstrip().endswith(_PREDICTED.encode()):
            raise InputError(path, "it exists, and this command did not write it", "Name a new file")


def write_table(path: Path, table: Table, predicted: Sequence[str]) -> None:
    kept = [column for column, name in enumerate(table.header) if name != _PREDICTED]
    with replacing(path) as scratch, scratch.open("w", encoding=table.encoding, newline="") as file:
        rows = zip([table.header, *table.cells], [_PREDICTED, *predicted], strict=True)
        csv.writer(file).writerows([*(cells[column] for column in kept), last] for cells, last in rows)


def _names(header: list[str]) -> list[str]:
    """A Chinese heading counts unless the English one is there too."""
    names = [plain(cell[:100]).strip(' "') for cell in header]
    meant = {chinese: english for chinese, english in _COLUMNS.items() if english not in names}
    return [meant.get(name, name) for name in names]


def _is_header(cells: list[str]) -> bool:
    return "text" in _names(cells)


def _is_pupil(path: Path, speaker: str, number: int) -> bool:
    who = plain(speaker).strip().rstrip("0123456789: ")
    if who not in _PUPILS | _TEACHERS or (speaker.strip() and not who):
        problem = f'the speaker "{speaker[:40]}" is neither T nor S'
        raise InputError(path, problem, "Write T for the teacher and S for a pupil", f"row {number}")
    return who in _PUPILS
