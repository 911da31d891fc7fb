"""Labels that no public set has: pointers into real lessons, and sentences written for rare moves."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import cast, get_args

from mmtba.lecture.coding.context import Row, Sentence, rows_of, sentences, terms
from mmtba.lecture.coding.schemes import ACTS, BLOOM_LEVELS, HEADS, QUESTION_TYPES
from mmtba.lecture.coding.training.corpora import Example, Part, number_in, records, talkmoves_lessons
from mmtba.lesson import InputError, Transcript
from mmtba.lesson.named_rows import NamedRow, folded

POINTERS, WRITTEN = "moves.csv", "moves-written.csv"
_MOST_LOST = 0.1
_HIGHEST = 1_000_000  # of a position or a weight


@dataclass(frozen=True)
class Labelled:
    example: Example
    moves: frozenset[str]
    weight: float  # how many sentences of its lessons it stands for, as rare moves were drawn more often


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(''.join(terms(text)).encode()):08x}"


def real(labels: Path, data: Path, read_transcript: Callable[[Path], Transcript]) -> list[Labelled]:
    """A sentence is found by its checksum, nearest its position, so a reader that splits anew loses few."""
    path, wanted = labels / POINTERS, defaultdict(list)
    for record in records(path, "lesson", "position", "checksum", "part", "weight", "moves"):
        wanted[record["lesson"]].append(record)
    talkmoves, found = talkmoves_lessons(data), []
    for lesson, pointers in wanted.items():
        rows: list[Row]
        if lesson.startswith("talkmoves/"):
            rows = [row for row, _ in talkmoves.get(lesson.removeprefix("talkmoves/"), ())]
        else:
            rows = rows_of(read_transcript(data / lesson))
        said, places = sentences(rows), defaultdict(list)
        for index, sentence in said.items():
            places[fingerprint(sentence.text)].append(index)
        for record in pointers:
            if indices := places.get(record["checksum"]):
                position = number_in(path, record, "position", _HIGHEST)
                _, index = min((abs(index - position), index) for index in indices)
                moves = _moves(path, record)
                example = Example(said[index], _targets(moves), _part(path, record), lesson, index)
                found.append(Labelled(example, moves, number_in(path, record, "weight", _HIGHEST)))
    if len(found) < (1 - _MOST_LOST) * (total := sum(map(len, wanted.values()))):
        problem = f"only {len(found):,} of its {total:,} sentences are in the lessons"
        raise InputError(path, problem, "Give the data that was labelled")
    return found


def written(labels: Path) -> list[Example]:
    """For training only."""
    path, examples = labels / WRITTEN, []
    for record in records(path, "pupil", "text", "moves"):
        if not record["text"]:
            raise InputError(path, "it has no text", "Fill it in, or delete the row", f"row {record.line}")
        answers = bool(record["pupil"])
        sentence = Sentence(record["text"], record["pupil"], rows_back=int(answers), pupils_heard=answers)
        examples.append(Example(sentence, _targets(_moves(path, record)), "train"))
    return examples


def _part(path: Path, record: NamedRow) -> Part:
    if (part := folded(record["part"])) not in get_args(Part):
        remedy = "Use train, tune or test"
        raise InputError(path, f'there is no part "{part[:40]}"', remedy, f"row {record.line}")
    return cast(Part, part)


def _moves(path: Path, record: NamedRow) -> frozenset[str]:
    moves = frozenset(re.findall(r"[^\s,;、]+", folded(record["moves"])))
    if unknown := sorted(moves - {*ACTS, *BLOOM_LEVELS, *QUESTION_TYPES}):
        problem = f'there is no move "{unknown[0][:40]}"'
        raise InputError(path, problem, "Use the ids in docs/talk.md", f"row {record.line}")
    return moves


def _targets(moves: Collection[str]) -> dict[str, tuple[float, ...]]:
    targets = {
        head: tuple(float(name in moves) for name in HEADS[head]) for head in ("acts", "bloom", "asks")
    }
    return {head: values for head, values in targets.items() if head == "acts" or any(values)}
