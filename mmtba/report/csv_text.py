"""A table as CSV that Excel opens with Chinese intact, and in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | float | None  # None is an empty cell: not measured, which no spreadsheet counts as zero
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def csv_bytes(rows: Iterable[Sequence[Cell]], encoding: str = "utf-8-sig") -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode(encoding, "replace")


def _cell(value: Cell) -> Cell:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(_STARTS_A_FORMULA) else value.replace("\0", "")
    return None if value is None else int(value) if value == int(value) else round(value, 3)
