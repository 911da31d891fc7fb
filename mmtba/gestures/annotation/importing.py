"""Annotators' boxes into an AVA dataset, split 8:2 by teacher."""

import os
import random
import shutil
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from mmtba.gestures.annotation.agreement import Pair
from mmtba.gestures.annotation.annotator import Mark, Pictures
from mmtba.gestures.annotation.sources import name_before_number, teacher_rows
from mmtba.gestures.ava.actions import MMTBA_ACTIONS
from mmtba.gestures.ava.check import some
from mmtba.gestures.ava.folder import VIDEO_SUFFIXES, write_dataset
from mmtba.gestures.ava.types import Action, Dataset, Key, Label, Split
from mmtba.lesson import GESTURE_LABELS, Frozen, InputError
from mmtba.lesson.files import replacing, validated, write_text
from mmtba.lesson.json_files import read_json
from mmtba.lesson.named_rows import folded
from mmtba.lesson.store import file_digest

VAL_SHARE = 0.2
_DRAWS = 200
_RECORD = "import.json"


class _Record(Frozen):
    """What `import` wrote, and so may replace."""

    format_version: Literal[1] = 1
    annotations: dict[str, str]  # each file's digest
    videos: tuple[str, ...]


def actions_for(classes: Sequence[str]) -> dict[str, Action]:
    """MM-TBA's ids and names if its six are all offered. Other classes follow."""
    six: dict[str, Action] = dict(zip(GESTURE_LABELS, MMTBA_ACTIONS, strict=True))
    six = six if {*six} <= {*classes} else {}
    others = (name for name in dict.fromkeys(classes) if name not in six)
    return {**six, **{name: Action(number, name) for number, name in enumerate(others, len(six) + 1)}}


def settled(
    pairs: Sequence[Pair], decided: Mapping[Pair, Mark | None], actions: Mapping[str, Action]
) -> tuple[list[Label], set[Key]]:
    """The labels, and the key frames to exclude: there, a person without a label would count as no action."""
    labels, excluded = [], set()
    for pair in pairs:
        labelled = [mark for mark in (pair.first, pair.second) if mark and mark.labels]
        if not labelled or (pair.disputed and pair not in decided):
            excluded.add(pair.key)
        elif mark := decided.get(pair, labelled[0]):
            ids = sorted(actions[name].id for name in mark.labels)
            labels += [Label(pair.key, mark.box, action, pair.person) for action in ids]
    return [label for label in labels if label.key not in excluded], excluded


def teachers_of(clips: Collection[str], pictures: Pictures) -> dict[str, str]:
    rows = teacher_rows(pictures.work)
    spellings: dict[str, str] = {}
    teachers = {}
    for clip in sorted(clips):
        video = pictures.video_of.get(clip)
        row = rows.get(video.video if video else clip)
        if not (name := row["teacher"] if row else "") and (video or rows):
            problem = f"it names no teacher for {video.video if video else clip}"
            raise InputError(pictures.work.teachers_sheet, problem, "Add a row of video and teacher")
        name = name or name_before_number(clip)
        teachers[clip] = spellings.setdefault(folded(name), name)
    return teachers


def val_teachers(labels: Sequence[Label], teachers: Mapping[str, str], seed: int) -> frozenset[str]:
    """Of some random draws, the nearest to a fifth of the labels, and of each class, that leaves every
    class something to be learnt from."""
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for label in labels:
        counts[teachers[label.key.video]][label.action] += 1
    names, actions = sorted(counts), sorted({label.action for label in labels})
    if len(names) < 2:
        return frozenset()
    table = np.array([[counts[name][action] for action in actions] for name in names])
    total, chance = table.sum(0), random.Random(seed)

    def misfit(chosen: list[int]) -> float:
        held = table[chosen].sum(0)
        uneven = np.abs(held / total - VAL_SHARE).mean()
        return float(4 * abs(held.sum() / total.sum() - VAL_SHARE) + uneven + 0.5 * (held == total).sum())

    def draw() -> list[int]:
        order = chance.sample(range(len(names)), len(names))
        shares = np.cumsum(table[order].sum(1))[:-1] / total.sum()
        return order[: int(np.abs(shares - VAL_SHARE).argmin()) + 1]

    return frozenset(names[index] for index in min((draw() for _ in range(_DRAWS)), key=misfit))


def named_teachers(names: Sequence[str], teachers: Mapping[str, str]) -> frozenset[str]:
    known = {folded(name): name for name in teachers.values()}
    if unknown := [name for name in names if folded(name) not in known]:
        raise InputError(
            "--val", f"there are no labels of {some(unknown)}", f"Choose from {some(known.values())}"
        )
    if len(held := frozenset(known[folded(name)] for name in names)) == len(known):
        raise InputError("--val", "no teacher is left to train on", "Name fewer")
    return held


def split_by_teacher(whole: Split, teachers: Mapping[str, str], held: Collection[str]) -> tuple[Split, ...]:
    def part(name: str) -> Split:
        clips = {clip for clip, teacher in teachers.items() if (teacher in held) == (name == "val")}
        return Split(
            name,
            tuple(label for label in whole.labels if label.key.video in clips),
            frozenset(key for key in whole.excluded if key.video in clips),
            frozenset(key for key in whole.reviewed if key.video in clips),
            {key: boxes for key, boxes in whole.proposals.items() if key.video in clips},
        )

    return tuple(part(name) for name in (("train", "val") if held else ("train",)))


def with_proposals(whole: Split, pictures: Pictures) -> Split:
    """The tracker's boxes, so that a model can also be scored without the annotators' own."""
    keys = sorted(whole.reviewed & pictures.pre_labels.keys())
    return replace(whole, proposals={key: np.array([[*pictures.pre_labels[key].box, 1.0]]) for key in keys})


def require_replaceable(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        if (record := _record(folder)) is None:
            raise InputError(folder, "it holds other things", "Name a new folder with -o")
        if record.annotations and record.annotations != _digests(folder):
            raise InputError(folder, "its annotations were edited after the last import", "Name a new folder")


def write_imported(folder: Path, dataset: Dataset, pictures: Pictures) -> list[str]:
    """Gives the clips whose video was not found."""
    footage = {clip: _footage(clip, pictures) for clip in dataset.teachers}
    names = {f"{clip}{path.suffix}": path for clip, path in footage.items() if path}
    earlier = _record(folder)
    for name in set(earlier.videos if earlier else ()) - set(names):
        (folder / "videos" / Path(name).name).unlink(missing_ok=True)
    write_text(folder / _RECORD, _Record(annotations={}, videos=tuple(names)).model_dump_json())
    for name in _digests(folder):
        (folder / "annotations" / name).unlink()
    write_dataset(folder, dataset)
    for name, path in names.items():
        with replacing(folder / "videos" / name) as scratch:
            try:
                os.link(path, scratch)
            except OSError:  # another drive
                shutil.copyfile(path, scratch)
    write_text(folder / _RECORD, _Record(annotations=_digests(folder), videos=tuple(names)).model_dump_json())
    return [clip for clip, path in footage.items() if not path]


def _footage(clip: str, pictures: Pictures) -> Path | None:
    if (own := pictures.work.clip(clip)).is_file():
        return own
    return next(filter(None, (pictures.files.get(clip + suffix) for suffix in VIDEO_SUFFIXES)), None)


def _record(folder: Path) -> _Record | None:
    path = folder / _RECORD
    return validated(_Record, read_json(path), path, "Name a new folder") if path.is_file() else None


def _digests(folder: Path) -> dict[str, str]:
    return {path.name: file_digest(path) for path in (folder / "annotations").glob("[!.]*") if path.is_file()}
