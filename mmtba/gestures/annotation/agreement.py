"""Two annotators side by side: Cohen's kappa, and the sheet on which their disagreements are decided."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from mmtba.gestures.annotation.annotator import Mark
from mmtba.gestures.annotation.files import read_sheet, write_sheet
from mmtba.gestures.annotation.via import class_name
from mmtba.gestures.annotation.work import picture_name
from mmtba.gestures.ava.metric import MIN_IOU, iou
from mmtba.gestures.ava.types import Key
from mmtba.lesson import InputError
from mmtba.lesson.named_rows import NamedRow, folded

Marks = Mapping[Key, Sequence[Mark]]

_NO_BOX, _AND = "no box", " & "
_COLUMNS = ("clip", "second", "person", "picture", "annotator 1", "annotator 2", "decision")
_IDENTITY = ("clip", "second", "person", "annotator 1", "annotator 2")


@dataclass(frozen=True)
class Pair:
    """One person on one key frame."""

    key: Key
    person: int
    first: Mark | None
    second: Mark | None
    disputed: bool


@dataclass(frozen=True)
class Agreement:
    boxes: int  # that both labelled
    observed: float
    chance: float
    kappa: float | None  # undefined if both always gave the same one label


def paired(first: Marks, second: Marks) -> list[Pair]:
    """What only one of them was given, or labelled, is no dispute."""
    pairs = []
    for key in sorted({*first, *second}):
        both = key in first and key in second
        for person, (one, other) in enumerate(_matched(first.get(key, ()), second.get(key, ()))):
            labels = [mark.labels for mark in (one, other) if mark]
            disputed = both and all(labels) and (len(labels) == 1 or labels[0] != labels[1])
            pairs.append(Pair(key, person, one, other, disputed))
    return pairs


def _matched(first: Sequence[Mark], second: Sequence[Mark]) -> Iterator[tuple[Mark | None, Mark | None]]:
    left, right = list(first), list(second)
    for one, other in sorted(product(first, second), key=lambda two: -iou(two[0].box, two[1].box)):
        if one in left and other in right and iou(one.box, other.box) >= MIN_IOU:
            left.remove(one)
            right.remove(other)
            yield one, other
    yield from ((one, None) for one in left)
    yield from ((None, other) for other in right)


def agreement(pairs: Iterable[Pair]) -> Agreement | None:
    given = [(p.first.labels, p.second.labels) for p in pairs if p.first and p.second]
    if not (given := [two for two in given if all(two)]):
        return None
    first, second = Counter(one for one, _ in given), Counter(other for _, other in given)
    observed = sum(one == other for one, other in given) / len(given)
    chance = sum(first[labels] * second[labels] for labels in first) / len(given) ** 2
    return Agreement(len(given), observed, chance, (observed - chance) / (1 - chance) if chance < 1 else None)


def decide(sheet: Path, pairs: Sequence[Pair], classes: Sequence[str]) -> dict[Pair, Mark | None]:
    """Brings the sheet up to date, and gives what it decides. None: there should be no box."""
    earlier = read_sheet(sheet, (*_IDENTITY, "decision")) if sheet.exists() else []
    theirs = {tuple(folded(row[name]) for name in _IDENTITY): row for row in earlier}
    rows, decided = [], {}
    for pair in (pair for pair in pairs if pair.disputed):
        cells = (
            pair.key.video,
            str(pair.key.second),
            str(pair.person),
            _shown(pair.first),
            _shown(pair.second),
        )
        row = theirs.pop(tuple(map(folded, cells)), NamedRow(0, {}))
        rows.append(
            {**row.cells, **dict(zip(_IDENTITY, cells, strict=True)), "picture": picture_name(pair.key)}
        )
        if row["decision"]:
            decided[pair] = _decision(sheet, row, pair, classes)
    # Decisions on what is no longer in dispute have no effect, but they are someone's work.
    write_sheet(sheet, _COLUMNS, [*rows, *(row.cells for row in theirs.values() if row["decision"])])
    return decided


def _shown(mark: Mark | None) -> str:
    return _AND.join(sorted(mark.labels)) if mark else _NO_BOX


def _decision(sheet: Path, row: NamedRow, pair: Pair, classes: Sequence[str]) -> Mark | None:
    sides = {"1": pair.first, "2": pair.second, _NO_BOX: None}
    sides |= {folded(_shown(mark)): mark for mark in (pair.second, pair.first)}
    if (said := folded(row["decision"]).removesuffix(".0")) in sides:
        return sides[said]
    known = {folded(name): name for name in classes}
    named = [folded(class_name(part)) for part in ([said] if said in known else said.split("&"))]
    if not set(named) <= set(known):
        remedy = f"Write 1 or 2 for that annotator, {_NO_BOX}, or one of {', '.join(classes)}"
        raise InputError(sheet, f"the decision {said[:40]!r} is no class", remedy, f"line {row.line}")
    drawn = pair.first or pair.second
    assert drawn
    return Mark(drawn.box, frozenset(known[name] for name in named))
