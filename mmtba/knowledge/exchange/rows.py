"""A concept as a spreadsheet row or a GraphML node gives it, before its references are resolved."""

from dataclasses import dataclass
from pathlib import Path

from mmtba.knowledge.exchange.columns import Cells
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE

MAX_CONCEPTS = 10_000
MAX_SUBJECTS = 50
MAX_BYTES = 10 * MEGABYTE


@dataclass(frozen=True)
class Row:
    place: str
    cells: Cells  # the filled ones


@dataclass(frozen=True)
class Table:
    path: Path
    rows: list[Row]
    columns: frozenset[str]
    titles: tuple[str, ...] = ()  # above the header and on the sheets' tabs


def require_few_concepts(path: Path, count: int) -> None:
    if count > MAX_CONCEPTS:
        raise InputError(path, f"over the limit of {MAX_CONCEPTS:,} concepts", "Give one subject at a time")


def require_few_subjects(path: Path, count: int) -> None:
    if count > MAX_SUBJECTS:
        remedy = "A subject is one such as physics. Give chapters and topics as strand, or part of"
        raise InputError(path, f"over the limit of {MAX_SUBJECTS} subjects", remedy)
