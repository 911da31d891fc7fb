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


def is_yolo(root: Path, files: Sequence[Path]) -> bool:
    texts = [file for file in files if file.suffix.lower() == ".txt"]
    stems = {_key(root, file) for file in files if file.suffix.lower() in IMAGE_SUFFIXES}
    return any(_key(root, text) in stems or _LABELS in text.relative_to(root).parts for text in texts)


def read_yolo(
    root: Path, files: Sequence[Path], findings: Findings, yaml: Path | None = None
) -> list[BoxImage]:
    """`yaml` names the classes of every part. Otherwise each part's own is found."""
    texts = {_key(root, file): file for file in files if file.suffix.lower() == ".txt"}
    parts: dict[Path, list[Path]] = defaultdict(list)
    for file in files:
        if file.suffix.lower() in IMAGE_SUFFIXES:
            parts[_part(root, file)].append(file)
    images, used = [], set()
    counts: Counter[str] = Counter()
    for part, pictures in parts.items():
        labels = [texts.get(_key(root, picture)) for picture in pictures]
        if not any(labels):  # such as the plots of a training run, or a set for classification
            counts[f"pictures were left out, since nothing in {part.name}/ has a label file"] += len(pictures)
            continue
        names, labelled = part_names(part, yaml), {_split(root, text) for text in labels if text}
        known = frozenset(names.values())
        for picture, text in zip(pictures, labels, strict=True):
            used.add(text)
            if (split := _split(root, picture)) not in labelled:
                counts[f"pictures were left out, since their split in {part.name}/ has no labels"] += 1
                continue
            counts[
                "pictures have no label file, which in YOLO's layout means that they show nothing"
            ] += not text
            try:
                size = image_size(picture)
                lines = list(read_labels(text, names)) if text else []
            except InputError as error:
                findings.errors.append(error)
                continue
            kept = [
                (name, xyxy) for name, xyxy in dict.fromkeys(lines) if xyxy[0] < xyxy[2] and xyxy[1] < xyxy[3]
            ]
            counts["boxes were left out, having no area or being given twice"] += len(lines) - len(kept)
            boxes = tuple(Box(name, stretched(xyxy, *size)) for name, xyxy in kept)
            images.append(BoxImage(picture, *size, boxes, known, split, _source(part, picture)))
    counts["label files have no picture"] = sum(
        text not in used and _LABELS in text.parts and text.name.lower() not in _NOT_LABELS
        for text in texts.values()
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


def _key(root: Path, file: Path) -> tuple[str, ...]:
    """The same for a picture and its label file, whether that lies beside it or under labels/."""
    folders = (name.lower() for name in file.parent.relative_to(root).parts)
    return *(name for name in folders if name not in (*_PICTURES, _LABELS)), file.stem


def _part(root: Path, picture: Path) -> Path:
    """The folder above images/train/, or above train/images/."""
    inside = [folder for folder in picture.parents if folder.is_relative_to(root) and folder != root]
    part = next((folder.parent for folder in inside if folder.name.lower() in _PICTURES), picture.parent)
    return part.parent if split_named(part.name) else part


def _split(root: Path, file: Path) -> Split | None:
    return next(filter(None, map(split_named, reversed(file.parent.relative_to(root.parent).parts))), None)


def _source(part: Path, picture: Path) -> str | None:
    """A folder under images/train/ is a recording's."""
    folder = picture.parent
    return (
        None
        if folder == part or folder.name.lower() in _PICTURES or split_named(folder.name)
        else folder.name
    )
