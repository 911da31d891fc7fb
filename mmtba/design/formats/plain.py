"""Plain text. Tables survive in it as lines divided by tabs, bars or commas."""

import csv
import re
from contextlib import suppress
from itertools import groupby

from mmtba.design.document import Block, Document, Paragraph, Table, text_row, tidy

_BULLET = re.compile(r"[-*+–] |[•·●○■□◆◇▪►➢★☆※] ?")
_HASHES = re.compile(r"(#{1,6}) ")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_RULE = re.compile(r"[-=_*+|:—─\s]{3,}|```\w*\s*")
_DIVIDER = re.compile(r"[\t|｜]")
_NUMBER_ALONE = re.compile(r"\W{0,20}\w{0,3}[.、)）．]\s*|\W+")
# A spreadsheet, saved as text or copied, quotes a cell that has several lines.
_QUOTED = r'"((?:[^"]|"")*+)"'
_QUOTED_CELL = re.compile(rf"(?<=\t){_QUOTED}(?=\t|$)|^{_QUOTED}(?=\t)", re.MULTILINE)
_BREAK = re.compile("<br ?/?>")
_COLUMN_NAME = re.compile(r"[^\W\d][^\d.。:：]{0,29}")


def parse_plain(text: str) -> Document:
    if table := _comma_separated(text):
        return Document((table,))
    text = _QUOTED_CELL.sub(_unquoted, text)
    lines = [line for line in text.splitlines() if tidy(line) and not _RULE.fullmatch(line)]
    blocks: list[Block] = []
    for divided, group in groupby(lines, key=_is_row):
        run = list(group)
        if divided and len(run) > 1:
            blocks.append(Table(tuple(text_row(list(map(_BREAK.split, _cells(line)))) for line in run)))
        else:
            blocks += (typed_paragraph(part) for line in run for part in _BREAK.split(line) if tidy(part))
    return Document(tuple(blocks))


def typed_paragraph(line: str) -> Paragraph:
    """A line with the markup that people type by hand: indents, bullets, # and **."""
    indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
    text = tidy(line)
    hashes, bullet = _HASHES.match(text), _BULLET.match(text)
    if prefix := hashes or bullet:
        text = text[prefix.end() :]
    bold = _BOLD.match(text)
    return Paragraph(
        _BOLD.sub(r"\1", text),
        heading=len(hashes[1]) if hashes else None,
        bold=bold[1] if bold else "",
        bullet=bool(bullet),
        depth=indent // 2,
    )


def _comma_separated(text: str) -> Table | None:
    """Prose has commas too, so the whole text must be names of columns and rows as long."""
    for separator in ",;":
        with suppress(csv.Error):
            rows = list(filter(None, csv.reader(text.splitlines(keepends=True), delimiter=separator)))
            is_grid = len(rows) > 2 and len(rows[0]) > 2 and len(set(map(len, rows))) == 1
            if is_grid and all(map(_COLUMN_NAME.fullmatch, rows[0])):
                return Table(tuple(text_row([cell.split("\n") for cell in row]) for row in rows))
    return None


def _unquoted(match: re.Match[str]) -> str:
    cell = match[1] or match[2] or ""
    if "\t" in cell.partition("\n")[2]:  # quotation marks that belong to the words of two rows
        return match[0]
    return cell.replace('""', '"').replace("\t", " ").replace("\n", "<br>")


def _cells(line: str) -> list[str]:
    return _DIVIDER.split(line.strip(" ").removeprefix("|").removesuffix("|"))


def _is_row(line: str) -> bool:
    """Word puts a tab after a list's number, and people indent with one: neither makes a table."""
    filled = [cell for cell in _cells(line) if cell.strip()]
    return len(filled) > 2 or (len(filled) == 2 and not _NUMBER_ALONE.fullmatch(filled[0]))
