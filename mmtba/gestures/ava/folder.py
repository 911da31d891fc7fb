"""A dataset's folder. Ours, MM-TBA's and mmaction2's layouts are all found by the names of their files."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Literal

from pydantic import Field

from mmtba.gestures.ava.actions import mmaction2_reads, read_actions, write_actions
from mmtba.gestures.ava.proposals import read_proposals, write_proposals
from mmtba.gestures.ava.rows import read_keys, read_labels, read_teachers, table, write_keys, write_labels
from mmtba.gestures.ava.types import Action, Dataset, Finding, Key, Split
from mmtba.lesson import Frozen, InputError
from mmtba.lesson.files import read_yaml, validated, write_text
from mmtba.lesson.named_rows import folded

SPLITS = ("train", "val", "test")
VIDEO_SUFFIXES = (".mp4", ".mkv", ".webm", ".mov", ".avi", ".m4v", ".mts", ".mpg", ".flv", ".wmv")
_FOOTAGE_FOLDERS = ("videos", "videos_15min", "video_crop", "clips", "rawframes", "frames")
_DEPTH = 4  # MM-TBA's repository keeps its labels in Teacher_Action_Detection/dataset/train/annotations
_SPELLINGS = {"training": "train", "valid": "val", "validation": "val"}


class _About(Frozen):
    """dataset.json"""

    format_version: Literal[1] = 1
    timestamp_start: int = Field(0, ge=0)
    teachers: dict[str, str] = Field(default_factory=dict)


def read_dataset(
    source: Path, footage: Path | None = None, timestamp_start: int | None = None
) -> tuple[Dataset, list[Finding]]:
    """`source` is a dataset's folder, or one CSV of labels with its label map beside it."""
    if not source.exists():
        raise InputError(source, "there is no such folder or file", "Check the name")
    root = source if source.is_dir() else source.parent
    files = list(_files(root, _DEPTH if source.is_dir() else 0))
    tables = _label_files(root, files) if source.is_dir() else {_split_of(source.stem) or "val": source}
    files = [file for file in files if any(path.is_relative_to(file.parent) for path in tables.values())]
    if not source.is_dir() and root.name == "annotations":
        root = root.parent
    findings: list[Finding] = []
    splits = []
    for name, path in tables.items():
        split = _read_split(name, path, [file for file in files if file.parent == path.parent], findings)
        poses = {video: root / "poses" / name / f"{video}.json" for video in split.videos}
        poses = {video: file for video, file in poses.items() if os.path.isfile(file)}  # noqa: PTH113 (never raises)
        splits.append(replace(split, footage=_find_footage(split, root, footage), poses=poses))
    about = _About()
    if (stored := root / "dataset.json").is_file():
        about = validated(_About, read_yaml(stored), stored, "Correct it, or upgrade mmtba if that wrote it")
    teachers = dict(about.teachers)
    if listed := next((file for file in _files(root, 0) if file.name.lower() == "teachers.csv"), None):
        teachers = _with_listed(teachers, listed, splits, findings)
    start = about.timestamp_start if timestamp_start is None else timestamp_start
    return Dataset(_read_actions(files, splits, findings), tuple(splits), teachers, start), findings


def write_dataset(folder: Path, dataset: Dataset) -> None:
    """Everything but the footage, which belongs in `folder`/videos/<video id>.mp4."""
    annotations = folder / "annotations"
    write_actions(annotations / "action_list.pbtxt", dataset.actions)
    for split in dataset.splits:
        write_labels(annotations / f"{split.name}.csv", split.labels)
        write_keys(annotations / f"{split.name}_excluded_timestamps.csv", split.excluded)
        if split.reviewed:  # a file of their own, since mmaction2 crashes on such rows among the labels
            write_keys(annotations / f"{split.name}_reviewed_timestamps.csv", split.reviewed)
        if split.proposals:
            write_proposals(annotations / f"dense_proposals_{split.name}.pkl", split.proposals)
    about = _About(timestamp_start=dataset.timestamp_start, teachers=dict(dataset.teachers))
    write_text(folder / "dataset.json", about.model_dump_json(indent=2) + "\n")


def _files(folder: Path, depth: int) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.suffix.lower() in (".csv", ".pbtxt", ".txt", ".pkl") and path.is_file():
            yield path
        elif depth and path.name not in _FOOTAGE_FOLDERS and path.is_dir():
            yield from _files(path, depth - 1)


def _split_of(name: str) -> str | None:
    words = [_SPELLINGS.get(word, word) for word in re.findall("[a-z]+", name.lower())]
    return next((word for word in words if word in SPLITS), None)


def _label_files(root: Path, files: list[Path]) -> dict[str, Path]:
    tables = [
        file
        for file in files
        if file.suffix.lower() == ".csv" and not re.search("timestamps|excluded|pred", file.name, re.I)
    ]
    found = {}
    for name in SPLITS:
        named = [file for file in tables if _split_of(file.stem) == name]
        named = [file for file in named if file.stem.lower() == name] or named
        nearest = min((len(file.parts) for file in named), default=0)  # not those of an export kept inside
        named = [file for file in named if len(file.parts) == nearest]
        if len(named) > 1:
            first, second = (file.relative_to(root) for file in named[:2])
            raise InputError(
                root, f"both {first} and {second} could be {name}", "Give a folder with only one"
            )
        if named:
            found[name] = named[0]
    if not found:
        raise InputError(
            root, "it holds no train.csv or val.csv", "Name the labels so, or give the CSV itself"
        )
    return found


def _read_split(name: str, path: Path, beside: list[Path], findings: list[Finding]) -> Split:
    def companion(pattern: str) -> Path | None:
        fitting = [
            f for f in beside if re.search(pattern, f.name, re.I) and _split_of(f.stem) in (name, None)
        ]
        return max(fitting, key=lambda file: _split_of(file.stem) == name, default=None)

    read = read_labels(path)
    findings += read.findings
    split = Split(name, read.labels, reviewed=read.reviewed, file=path)
    if excluded := companion(r"excluded.*\.csv$"):
        split = replace(split, excluded=read_keys(excluded))
    if reviewed := companion(r"reviewed_timestamps\.csv$"):
        split = replace(split, reviewed=split.reviewed | read_keys(reviewed))
    if included := companion(r"included_timestamps.*\.txt$"):  # the seconds looked at in every video
        seconds = {int(cells[0]) for _, cells in table(included) if re.fullmatch("[0-9]{1,5}", cells[0])}
        everywhere = {Key(video, second) for video in split.videos for second in seconds}
        split = replace(split, reviewed=split.reviewed | everywhere)
    if pickled := companion(r"proposals.*\.pkl$"):
        proposals, faults = read_proposals(pickled)
        findings += faults
        split = replace(split, proposals=proposals)
    return split


def _with_listed(
    known: dict[str, str], path: Path, splits: list[Split], findings: list[Finding]
) -> dict[str, str]:
    """A video without a teacher could hide a leak, so it is named."""
    listed = read_teachers(path)
    by_stem = {_id_in(video): teacher for video, teacher in listed.items()}
    videos = dict.fromkeys(video for split in splits for video in split.videos)
    teachers = known | {v: name for v in videos if (name := listed.get(v) or by_stem.get(_id_in(v)))}
    if missing := [video for video in videos if video not in teachers]:
        problem = f"it names no teacher for {len(missing):,} videos, such as {missing[0]}"
        findings.append(Finding("warning", "leak", path, problem, "Give each a row of video,teacher"))
    return teachers


def _id_in(typed: str) -> str:
    """People type the file's name, and Excel drops the zeros of 007."""
    path = PureWindowsPath(typed)
    return folded(path.stem if path.suffix.lower() in VIDEO_SUFFIXES else path.name).lstrip("0")


def _read_actions(files: list[Path], splits: list[Split], findings: list[Finding]) -> tuple[Action, ...]:
    maps = {f: read_actions(f) for f in files if re.search(r"\.pbtxt$|action_list.*\.txt$", f.name, re.I)}
    if not maps:
        problem = "there is no label map, so classes go by their numbers"
        findings.append(Finding("warning", "classes", splits[0].file, problem, "Add action_list.pbtxt"))
        used = sorted({label.action for split in splits for label in split.labels})
        return tuple(Action(number, f"action {number}") for number in used)
    fullest = max(maps, key=lambda file: len(maps[file]))  # AVA has a second map, of the 60 it scores
    for file, actions in maps.items():
        if other := next((action for action in actions if action not in maps[fullest]), None):
            problem = f'id {other.id} is "{other.name}" here, but not in {fullest}'
            findings.append(Finding("error", "clash", file, problem, "Use one label map for all splits"))
        if not mmaction2_reads(file, actions):
            problem, remedy = "mmaction2 cannot read this layout", "`mmtba gestures export` writes one it can"
            findings.append(Finding("warning", "classes", file, problem, remedy))
    return maps[fullest]


def _find_footage(split: Split, root: Path, given: Path | None) -> dict[str, Path]:
    """The split's own folders come first: MM-TBA numbers the videos of each split from 1."""
    if given and not given.is_dir():
        raise InputError(given, "there is no such folder", "Name the folder of videos or of raw frames")
    own = split.file.parent.parent if split.file.parent.name == "annotations" else split.file.parent
    homes = [given / split.name, given] if given else [own, root]
    places = [home / name / part for home in homes for name in _FOOTAGE_FOLDERS for part in (split.name, "")]
    found: dict[str, Path] = {}
    for name, path in _footage_in([*places, *homes]):
        found.setdefault(name, path)
    return {video: found[video] for video in split.videos if video in found}


def _footage_in(places: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    for place in filter(Path.is_dir, dict.fromkeys(places)):
        for path in sorted(place.iterdir()):
            if path.suffix.lower() in VIDEO_SUFFIXES:
                yield from ((path.stem, path), (path.name, path))
            elif path.is_dir():
                yield path.name, path
