"""The human-labelled sets, each split into a part to train on, one to choose on and one to report on."""

import gzip
import math
import random
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from mmtba.lecture.coding.context import Row, Sentence, sentences
from mmtba.lecture.coding.schemes import DIALOGID, TALKMOVES
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, require_file
from mmtba.lesson.named_rows import NamedRow, at_most, folded, named_rows
from mmtba.lesson.tables import Headings, csv_rows, read_tables
from mmtba.lesson.workbook import Row as Cells

Part = Literal["train", "tune", "test"]
_TAGS = ("none", "together", "relate", "restating", "revoicing", "accuracy", "reasoning")
_MARK = re.compile(r"[^\w\s]")
_MAX_BYTES = 50 * MEGABYTE
_FEW_ROWS = at_most(1_000_000, "Train on a part of it")
_LAY_OUT = "Lay the data out as docs/talk.md describes"


@dataclass(frozen=True)
class Example:
    sentence: Sentence
    targets: Mapping[str, tuple[float, ...]]  # by head
    part: Part
    lesson: str = ""
    index: int = 0  # of its row in the lesson

    def class_in(self, head: str) -> int:
        return self.targets[head].index(max(self.targets[head]))


def one_hot(index: int, classes: tuple[str, ...]) -> tuple[float, ...]:
    return tuple(float(index == other) for other in range(len(classes)))


def unpunctuated(sentence: Sentence, chance: random.Random | None = None) -> Sentence:
    """Marks are dropped, as in the TalkMoves test, or by chance left as spaces, as recognisers do."""
    gap = " " if chance and chance.random() < 0.3 else ""

    def bare(text: str) -> str:
        return _MARK.sub(gap, re.sub("['’]", "", text))

    text, pupil, before, after = map(bare, (sentence.text, sentence.pupil, sentence.before, sentence.after))
    return replace(sentence, text=text, pupil=pupil, before=before, after=after)


def as_tested(scheme: str, sentence: Sentence) -> Sentence:
    return unpunctuated(sentence) if scheme == "talkmoves" else sentence


def dialogid(data: Path) -> list[Example]:
    """It names no lessons, so the published dev set is halved by row."""
    examples = []
    for file in ("train", "dev"):
        path = data / "dialogid" / f"{file}.csv"
        for index, row in enumerate(records(path, "text", "label")):
            part: Part = "train" if file == "train" else "test" if index % 2 else "tune"
            targets = {
                "dialogid": one_hot(
                    int(number_in(path, row, "label", len(DIALOGID) - 1, whole=True)), DIALOGID
                )
            }
            examples.append(Example(Sentence(row["text"]), targets, part))
    return examples


def talkmoves_lessons(data: Path) -> dict[str, list[tuple[Row, int | None]]]:
    """Every row of each lesson, with its class if it is a teacher's and has one."""
    grouped = defaultdict(list)
    for row in records(data / "talkmoves" / "train.csv.gz", "lesson", "speaker", "text", "teacher_tag"):
        tag = row["teacher_tag"].lower()
        label = next((index for index, word in enumerate(_TAGS) if word in tag), None)
        if row["text"]:
            grouped[row["lesson"]].append((row["speaker"], row["text"], label))
    lessons = {}
    for lesson, rows in grouped.items():
        # Speakers go by name. A teacher is one whose rows mostly have a teacher's tag.
        votes: Counter[str] = Counter()
        for speaker, _, label in rows:
            votes[speaker] += -1 if label is None else 1
        pupils = {
            who for who, vote in votes.items() if who != "T" and (vote <= 0 or who in {"S", "SN", "SS"})
        }
        lessons[lesson] = [
            (Row(text, who in pupils), None if who in pupils else label) for who, text, label in rows
        ]
    return lessons


def talkmoves(data: Path) -> list[Example]:
    return [
        Example(sentence, {"talkmoves": one_hot(label, TALKMOVES)}, part_of(lesson), lesson, index)
        for lesson, rows in talkmoves_lessons(data).items()
        for index, sentence in sentences([row for row, _ in rows]).items()
        if (label := rows[index][1]) is not None
    ]


def uptake(data: Path) -> list[Example]:
    """The target is the raters' mean, from 0 for low to 1 for high. Exchanges off the task have none."""
    path = data / "uptake" / "uptake_data.csv"
    columns = ("obs_id", "student_text", "teacher_text", "uptake")
    return [
        Example(
            Sentence(row["teacher_text"], row["student_text"], rows_back=1, pupils_heard=True),
            {"uptake": (number_in(path, row, "uptake", 2) / 2,)},
            part_of(row["obs_id"]),
        )
        for row in records(path, *columns)
        if row["uptake"] and row["teacher_text"]
    ]


def part_of(lesson: str) -> Part:
    """One lesson in twelve is kept to choose on, and another to report on."""
    lot = zlib.crc32(lesson.encode()) % 12
    return "tune" if lot == 0 else "test" if lot == 1 else "train"


def records(path: Path, *columns: str) -> list[NamedRow]:
    if not path.is_file():
        raise InputError(path, "there is no such file", _LAY_OUT)

    def read(known: Headings) -> dict[str, list[Cells]]:
        if path.suffix != ".gz":
            return read_tables(path, known, _MAX_BYTES, _FEW_ROWS)
        text = _unpacked(path)
        _FEW_ROWS(path, text.count("\n"))
        return {"": list(csv_rows(path, text, known)[1])}

    if not (rows := named_rows(path, read, columns)):
        raise InputError(path, "it has only a header", _LAY_OUT)
    return rows


def number_in(path: Path, row: NamedRow, column: str, highest: float, whole: bool = False) -> float:
    try:
        number = float(folded(row[column]).replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number <= highest or (whole and not number.is_integer()):
        remedy = f"Give a {'whole ' * whole}number from 0 to {highest:,}"
        raise InputError(path, f'the {column} is "{row[column][:40]}"', remedy, f"row {row.line}")
    return number


def _unpacked(path: Path) -> str:
    require_file(path, _MAX_BYTES)
    try:
        with gzip.open(path, "rt", encoding="utf-8-sig") as file:
            text = file.read(_MAX_BYTES + 1)
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        raise InputError(path, "damaged, or not UTF-8 text packed with gzip", "Pack it again") from error
    if len(text) > _MAX_BYTES:
        raise InputError(path, f"it unpacks to over {_MAX_BYTES // MEGABYTE} MB", "Train on a part of it")
    return text
