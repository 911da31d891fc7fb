"""YOLO's layout, as SCB-Dataset has it: parts, each with its own YAML, classes and numbering."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from mmtba.classroom.datasets.images import IMAGE_SUFFIXES, image_size
from mmtba.classroom.datasets.names import split_named
from mmtba.classroom.datasets.types import Box, BoxImage, Findings, Split, stretched
from mmtba.classroom.datasets.yolo_names import part_names
from mmtba.lesson import InputError, Xyxy
from mmtba.lesson.files import MEGABYTE, read_text

_PICTURES, _LABELS = ("images", "jpegimages"), "labels"
_NOT_LABELS = ("classes.txt", "readme.txt")
_OVERHANG = 1.5  # boxes do pass the picture's edge, but a larger number is in pixels
_FORM = "Write `class cx cy w h`, with the class's number from 0 and the rest as fractions of the picture"
_NOTHING_SHOWN = "pictures have no label file, which in YOLO's layout means that they show nothing"


def is_yolo(root: Path, files: Sequence[Path]) -> bool:
    texts = [file for file in files if file.suffix.lower() == ".txt"]
    if any(_is_among_labels(text.relative_to(root)) for text in texts):
        return True
    stems = {_key(root, text) for text in texts}
    return bool(stems) and any(
        _key(root, file) in stems for file in files if file.suffix.lower() in IMAGE_SUFFIXES
    )


def read_yolo(
    root: Path, files: Sequence[Path], findings: Findings, yaml: Path | None = None
) -> list[BoxImage]:
    """`yaml` names the classes of every part. Otherwise each part's own is found."""
    texts = {_key(root, file): file for file in files if file.suffix.lower() == ".txt"}
    folders: dict[Path, dict[Path, Path | None]] = defaultdict(dict)
    for file in files:
        if file.suffix.lower() in IMAGE_SUFFIXES:
            folders[file.parent][file] = texts.get(_key(root, file))
    places = {folder: (_part(root, folder), _split(root, folder)) for folder in folders}
    labelled = {places[folder] for folder, pictures in folders.items() if any(pictures.values())}
    names_of = {part: part_names(part, yaml) for part in sorted({part for part, _ in labelled})}
    images: list[BoxImage] = []
    counts: Counter[str] = Counter()
    for folder, pictures in folders.items():
        part, split = places[folder]
        if places[folder] not in labelled:  # such as the plots of a training run, or an unlabelled test split
            counts["pictures were left out, since their whole part or split has no labels"] += len(pictures)
            continue
        known, source = frozenset(names_of[part].values()), _source(part, folder)
        for picture, text in pictures.items():
            counts[_NOTHING_SHOWN] += not text
            try:
                size = image_size(picture)
                lines = list(read_labels(text, names_of[part])) if text else []
            except InputError as error:
                findings.errors.append(error)
                continue
            boxes = tuple(
                Box(name, stretched(xyxy, *size)) for name, xyxy in dict.fromkeys(lines) if _has_area(xyxy)
            )
            counts["boxes were left out, having no area or being given twice"] += len(lines) - len(boxes)
            images.append(BoxImage(picture, *size, boxes, known, split, source))
    unused = set(texts.values()).difference(*(pictures.values() for pictures in folders.values()))
    counts["label files have no picture"] = sum(
        _is_among_labels(text) and text.name.lower() not in _NOT_LABELS for text in unused
    )
    findings.notes += [f"{count:,} {what}." for what, count in counts.items() if count]
    return images


def read_labels(path: Path, names: dict[int, str]) -> Iterator[tuple[str, Xyxy]]:
    """Corners as fractions of the picture."""
    text = read_text(path, MEGABYTE) if path.stat().st_size else ""
    for number, line in enumerate(text.split("\n"), 1):
        if not (numbers := _numbers(path, line, f"line {number}")):
            continue
        index, *values = numbers
        if len(values) != 4 and (len(values) < 6 or len(values) % 2):
            problem, remedy = f"it has {len(numbers)} numbers, not 5", _FORM
        elif index not in names:
            problem = f"there is no class {index:g}: this part has {min(names)} to {max(names)}"
            remedy = "Correct the line, or `names` in the part's YAML. Each part has its own numbering"
        elif max(map(abs, values)) > _OVERHANG:
            problem, remedy = "the box is not in fractions of the picture", "Divide by its width and height"
        elif len(values) == 4 and min(values[2:]) < 0:
            problem, remedy = "the box has a negative size", _FORM
        else:
            yield names[int(index)], _corners(values)
            continue
        raise InputError(path, problem, remedy, f"line {number}")


def _numbers(path: Path, line: str, place: str) -> list[float]:
    line = line.partition("#")[0]
    words = line.replace(";", " ").split()
    # Among five separate words, a comma can only be a decimal mark or a spare separator.
    words = (
        [word.strip(",").replace(",", ".") for word in words]
        if len(words) == 5
        else re.findall(r"[^\s,;]+", line)
    )
    try:
        numbers = [float(word) for word in words]
    except ValueError:
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise InputError(path, f"{line.strip()[:40]!r} is not a row of numbers", _FORM, place)
    return numbers


def _corners(values: list[float]) -> Xyxy:
    if len(values) == 4:
        x, y, width, height = values
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    inside = [min(max(value, 0), 1) for value in values]  # more than four are an outline
    return min(inside[::2]), min(inside[1::2]), max(inside[::2]), max(inside[1::2])


def _is_among_labels(text: Path) -> bool:
    return _LABELS in map(str.lower, text.parts)


def _has_area(xyxy: Xyxy) -> bool:
    return xyxy[0] < xyxy[2] and xyxy[1] < xyxy[3]


def _key(root: Path, file: Path) -> tuple[str, ...]:
    """The same for a picture and its label file, whether that lies beside it or under labels/."""
    folders = (name.lower() for name in file.parts[len(root.parts) : -1])
    return *(name for name in folders if name not in (*_PICTURES, _LABELS)), file.stem


def _part(root: Path, folder: Path) -> Path:
    """The folder above images/train/, or above train/images/."""
    inside = [folder, *folder.parents][: len(folder.parts) - len(root.parts)]
    part = next((each.parent for each in inside if each.name.lower() in _PICTURES), folder)
    # A set may itself be called test.
    return part.parent if split_named(part.name) and not any(part.glob("*.y*ml")) else part


def _split(root: Path, folder: Path) -> Split | None:
    return next(filter(None, map(split_named, reversed(folder.relative_to(root.parent).parts))), None)


def _source(part: Path, folder: Path) -> str | None:
    """A folder under images/train/ is a recording's."""
    usual = folder == part or folder.name.lower() in _PICTURES or split_named(folder.name)
    return None if usual else folder.name
