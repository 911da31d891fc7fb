"""What every file format is reduced to, so that the rules for finding steps are written once."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_letters, digits
from typing import TYPE_CHECKING

from mmtba.lesson import InputError
from mmtba.lesson.text import HAN, plain

if TYPE_CHECKING:
    from mmtba.models.ocr import Picture

MAX_NESTING = 8  # tables within tables
ONE_LESSON = "Give the plan of one lesson"
CAPTIONS = 100  # characters of text that may come with photographed pages: a header, or a watermark
_MAX_LINES = 5000
_MAX_CHARACTERS = 200_000
_MAX_COLUMNS = 500

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\u00ad\u200b\u200e\u200f\u2060\ufeff\ue000-\uf8ff]")
_HALF_WIDTH = {ord(character) + 0xFEE0: character for character in digits + ascii_letters}
_FILLED_BLANK = re.compile(r"(?<![A-Za-z\d_])_+ ?(\d+) ?_+")  # a template's __5__ minutes
_SPACE_BESIDE_HAN = re.compile(f"(?<=[{HAN}]) | (?=[{HAN}])")


@dataclass(frozen=True)
class Paragraph:
    text: str  # one line as the reader sees it, automatic number included
    heading: int | None = None  # 0 is the document's title
    bold: str = ""  # the part of the text, from its start, that is bold
    bullet: bool = False
    depth: int = 0  # of list nesting or indentation
    unsure: bool = False  # read from a picture, with doubt


@dataclass(frozen=True)
class Cell:
    blocks: tuple["Block", ...]
    column: int
    span: int = 1
    merged_up: bool = False


Row = tuple[Cell, ...]


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]


Block = Paragraph | Table


@dataclass(frozen=True)
class Photo:
    """A picture that has not been read yet."""

    load: Callable[[], "Picture"]
    digest: str  # of its contents
    at: int = 0  # how many of the document's blocks come before it
    is_page: bool = True  # or else set among typed text, where it may be an illustration


@dataclass(frozen=True)
class Document:
    blocks: tuple[Block, ...]
    pictures: int = 0  # those that cannot be read included
    photos: tuple[Photo, ...] = ()


def require_short(source: Path | str, lines: int = 0, characters: int = 0, columns: int = 0) -> None:
    if lines > _MAX_LINES or characters > _MAX_CHARACTERS:
        problem = f"longer than {_MAX_LINES:,} lines or {_MAX_CHARACTERS:,} characters"
        raise InputError(source, problem, ONE_LESSON)
    if columns > _MAX_COLUMNS:
        raise InputError(source, f"a table is over the limit of {_MAX_COLUMNS} columns", ONE_LESSON)


def paragraphs_of(blocks: tuple[Block, ...]) -> list[Paragraph]:
    """Every paragraph in reading order, those in tables included."""
    found: list[Paragraph] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            found.append(block)
        else:
            found += [
                paragraph for row in block.rows for cell in row for paragraph in paragraphs_of(cell.blocks)
            ]
    return found


def text_row(texts: list[list[str]]) -> Row:
    """A row of unmerged cells, from the lines of each."""
    return tuple(
        Cell(tuple(Paragraph(text) for line in lines if (text := tidy(line))), column)
        for column, lines in enumerate(texts)
    )


def tidy(text: str) -> str:
    visible = _FILLED_BLANK.sub(r" \1 ", _INVISIBLE.sub("", text).translate(_HALF_WIDTH))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def folded(text: str) -> str:
    """Plain, with 教 学 closed up."""
    return _SPACE_BESIDE_HAN.sub("", plain(text))
