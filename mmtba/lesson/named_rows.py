"""A table whose columns go by their headings, and the checks that tables' readers share."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson.errors import InputError
from mmtba.lesson.tables import Headings, as_typed, header_index, is_workbook
from mmtba.lesson.workbook import Row, RowLimit

SURPLUS = "more cells than the header has", "Put quotation marks around a cell that holds the separator"


@dataclass(frozen=True)
class NamedRow:
    line: int
    cells: Mapping[str, str]  # by the column's name

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def folded(text: str) -> str:
    """Equal for two spellings that a person means to be the same."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def at_most(rows: int, remedy: str) -> RowLimit:
    def require_few(path: Path, count: int) -> None:
        if count > rows:
            raise InputError(path, f"over the limit of {rows:,} rows", remedy)

    return require_few


def has_surplus(path: Path, header: Sequence[str], cells: Sequence[str]) -> bool:
    """In a CSV file, a bare separator has moved the cells after it under the wrong headings."""
    return not is_workbook(path) and any(map(str.strip, cells[len(header) :]))


def require_no_surplus(path: Path, header: Sequence[str], row: Row) -> None:
    if has_surplus(path, header, row[1]):
        raise InputError(path, *SURPLUS, f"row {row[0]}")


def named_rows(
    path: Path,
    read: Callable[[Headings], Mapping[str, list[Row]]],
    needed: Sequence[str],
    other_names: Mapping[str, Sequence[str]] | None = None,
) -> list[NamedRow]:
    """Those below the first row, in any of the sheets that `read` gives, to name the `needed` columns."""
    usual = {other: name for name in needed for other in (other_names or {}).get(name, ())}

    def named(cells: list[str]) -> list[str]:
        names = [folded(cell) for cell in cells]
        given = set(names)
        return [name if usual.get(name) in given else usual.get(name, name) for name in names]

    def is_header(cells: list[str]) -> bool:
        return set(needed) <= set(named(cells))

    for rows in read(is_header).values():
        if (top := header_index(rows, is_header)) is None:
            continue
        number, header = rows[top]
        names, found = named(header), []
        if twice := next((name for name in needed if names.count(name) > 1), None):
            raise InputError(path, f"two columns stand for {twice}", "Rename one", f"row {number}")
        for line, cells in rows[top + 1 :]:
            require_no_surplus(path, header, (line, cells))
            if folded(cells[0]) != folded(header[0]) or named(cells) != names:  # the header may be repeated
                pairs = zip(names, cells, strict=False)
                found.append(NamedRow(line, {name: as_typed(cell.strip()) for name, cell in pairs if name}))
        return found
    raise InputError(path, f"no row names the columns {', '.join(needed)}", "Add that header")
