"""Recognises a set's layout from what is in it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mmtba.classroom.datasets.clips import CLIP_SUFFIXES
from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.folders import read_folders
from mmtba.classroom.datasets.images import IMAGE_SUFFIXES, UNREAD_SUFFIXES
from mmtba.classroom.datasets.types import Dataset, Example, Findings, Kind
from mmtba.classroom.datasets.yolo import is_yolo, read_yolo
from mmtba.classroom.datasets.yolo_names import YAML_SUFFIXES, names_in
from mmtba.lesson import InputError
from mmtba.lesson.files import read_yaml, require_file, shown_file_name
from mmtba.lesson.json_files import read_json

MAX_FILES = 400_000
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
_REMEDY = "Give YOLO's images/ and labels/, a COCO file, or a folder of pictures or clips for each class"


def read_datasets(paths: Sequence[Path], findings: Findings, held_out: Sequence[Path] = ()) -> Dataset:
    """As one set. With `held_out`, that is all of val, and whatever `paths` kept for val stays unused."""
    given, kept = ([read_dataset(path, findings) for path in each] for each in (paths, held_out))
    sets = given + kept
    for path, other in zip([*paths, *held_out], sets, strict=True):
        if other.kind != sets[0].kind:
            raise InputError(
                path,
                f"it labels {other.kind}, and {paths[0]} labels {sets[0].kind}",
                "Give one kind at a time",
            )
    examples = [example for each in given for example in each.examples]
    if kept:
        for_training = [each for each in examples if each.split in (None, "train")] or examples
        examples = [replace(each, split="train") for each in for_training]
        examples += [replace(example, split="val") for each in kept for example in each.examples]
    return Dataset(", ".join(dict.fromkeys(each.name for each in sets)), sets[0].kind, tuple(examples))


def read_dataset(given: Path, findings: Findings) -> Dataset:
    path, errors = Path(os.path.abspath(given)), len(findings.errors)  # noqa: PTH100 (a link keeps its name)
    kind: Kind = "boxes"
    examples: Sequence[Example]
    if path.is_dir():
        kind, examples = _read_folder(path, findings)
    elif path.suffix.lower() == ".json":
        examples = read_coco(path, findings)
    elif path.suffix.lower() in YAML_SUFFIXES:
        root = _root_of(path)
        examples = read_yolo(root, files_under(root), findings, path)
    else:
        require_file(path)
        remedy = "Unpack it, and name the folder" if path.suffix.lower() in _ARCHIVES else _REMEDY
        raise InputError(path, "this is not a dataset", remedy)
    if not examples:
        raise next(iter(findings.errors[errors:]), InputError(path, "nothing in it is labelled", _REMEDY))
    return Dataset(shown_file_name(path.name), kind, tuple(examples))


def files_under(root: Path) -> list[Path]:
    """In a fixed order, and without what macOS, Windows and editors leave about."""
    files: list[Path] = []
    around: dict[str, tuple[str, ...]] = {}
    for folder, inner, names in os.walk(root, followlinks=True):
        real, above = os.path.realpath(folder), around.get(str(Path(folder).parent), ())
        if real in above:  # a link to a folder around it
            inner.clear()
            continue
        around[folder] = *above, real
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__MACOSX")))
        files += [Path(folder, name) for name in sorted(names) if not name.startswith(".")]
        if len(files) + len(around) > MAX_FILES:
            raise InputError(root, f"over the limit of {MAX_FILES:,} files", "Name the dataset's own folder")
    return files


def _read_folder(root: Path, findings: Findings) -> tuple[Kind, Sequence[Example]]:
    files = files_under(root)

    def of(*suffixes: str) -> list[Path]:
        return [file for file in files if file.suffix.lower() in suffixes]

    if archives := [file for file in of(*_ARCHIVES) if not file.with_suffix("").is_dir()]:
        if not of(*IMAGE_SUFFIXES, *CLIP_SUFFIXES):
            raise InputError(root, f"it holds only archives, such as {archives[0].name}", "Unpack them")
        findings.notes.append(f"{len(archives):,} archives, such as {archives[0].name}, were not opened.")
    if unread := of(*UNREAD_SUFFIXES):
        findings.notes.append(
            f"{len(unread):,} pictures, such as {unread[0].name}, were left out: save them as JPEG."
        )
    if is_yolo(root, files):
        return "boxes", read_yolo(root, files, findings)
    errors = len(findings.errors)
    coco = [image for file in of(".json") for image in _read_if_coco(file, findings)]
    if coco or len(findings.errors) > errors:
        return "boxes", coco
    if (root / "images").is_dir():
        raise InputError(root, "it has images/, but no labels for them", _REMEDY)
    pictures, clips = of(*IMAGE_SUFFIXES), of(*CLIP_SUFFIXES)
    kind: Kind = "clips" if len(clips) >= len(pictures) else "frames"
    if pictures and clips:
        findings.notes.append(
            f"It has {len(pictures):,} pictures and {len(clips):,} clips: the fewer were left out."
        )
    return kind, read_folders(root, clips if kind == "clips" else pictures, kind, findings)


def _read_if_coco(file: Path, findings: Findings) -> Sequence[Example]:
    data = read_json(file)
    return read_coco(file, findings, data) if isinstance(data, dict) and "annotations" in data else []


def _root_of(yaml: Path) -> Path:
    """Where its paths lead, if they still do. SCB's are those of its authors' machine."""
    if names_in(yaml) is None:
        raise InputError(yaml, "it has no `names`", "Name the dataset's own YAML, or its folder")
    data = read_yaml(yaml)
    assert isinstance(data, dict)
    pictures = yaml.parent / str(data.get("path") or "") / str(data.get("train") or "")
    if os.path.isdir(pictures):  # noqa: PTH112 (never raises)
        for folder in (pictures := pictures.resolve(), *pictures.parents[:2]):
            if folder.name == "images":
                return (
                    folder.parent.parent
                    if folder == pictures and folder.parent.name == "train"
                    else folder.parent
                )
    own = [
        f
        for f in sorted(yaml.parent.iterdir())
        if f.is_dir() and f.name.lower().startswith(yaml.stem.lower())
    ]
    return own[0] if own else yaml.parent
