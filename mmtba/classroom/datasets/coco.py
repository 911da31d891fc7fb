"""COCO's JSON: one file of images, categories and boxes."""

import os
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from mmtba.classroom.datasets.images import image_size
from mmtba.classroom.datasets.names import class_name, split_named
from mmtba.classroom.datasets.types import Box, BoxImage, Findings, Split, stretched
from mmtba.lesson import InputError
from mmtba.lesson.files import validated
from mmtba.lesson.json_files import read_json

_REMEDY = 'Export it as COCO, with "images", "annotations" and "categories"'
_Pixels = Annotated[float, Field(ge=-1e6, le=1e6)]


class _Entry(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)


class _Image(_Entry):
    id: str
    file_name: str
    width: _Pixels | None = None
    height: _Pixels | None = None


class _Category(_Entry):
    id: str
    name: str


class _Annotation(_Entry):
    image_id: str
    category_id: str
    bbox: tuple[_Pixels, _Pixels, _Pixels, _Pixels]
    iscrowd: bool | None = False


class _File(_Entry):
    images: list[_Image]
    annotations: list[_Annotation]
    categories: list[_Category]


def read_coco(path: Path, findings: Findings | None = None, data: object = None) -> list[BoxImage]:
    """Without `findings`, the first bad entry raises. `data` is the file's JSON, if it was read already."""
    file = validated(_File, data or read_json(path), path, _REMEDY)
    found = Findings() if findings is None else findings
    names = {category.id: class_name("box", category.name) for category in file.categories}
    if len({image.id for image in file.images}) < len(file.images) or len(names) < len(file.categories):
        raise InputError(path, "two images, or two categories, have the same id", "Give each its own")
    boxes, spoiled = _boxes(path, file, names, found)
    split, known, images = _split(path), frozenset(names.values()), []
    folders, source = _folders(path, split), None if split else f"{path.parent.name}/{path.stem}"
    for entry in file.images:
        if entry.id in spoiled:
            continue
        try:
            picture = _picture(path, entry.file_name, folders)
            size = image_size(picture)
            scaled = _scaled(picture, entry, size, boxes[entry.id])
        except InputError as error:
            found.errors.append(error)
        else:
            images.append(BoxImage(picture, *size, scaled, known, split, source))
    if findings is None and found.errors:
        raise found.errors[0]
    return images


def _boxes(
    path: Path, file: _File, names: dict[str, str], findings: Findings
) -> tuple[dict[str, list[Box]], set[str]]:
    """By image id, and the ids of images with a bad entry."""
    boxes: dict[str, list[Box]] = defaultdict(list)
    ids, spoiled, flat = {image.id for image in file.images}, set(), 0
    for number, entry in enumerate(file.annotations):
        left, top, width, height = entry.bbox
        if entry.image_id not in ids:
            problem = f"there is no image {entry.image_id}"
        elif entry.category_id not in names:
            problem = f"there is no category {entry.category_id}"
        elif min(width, height) < 0:
            problem = "the box has a negative size, where bbox is left, top, width, height"
        else:
            if min(width, height) > 0:
                corners = left, top, left + width, top + height
                boxes[entry.image_id].append(
                    Box(names[entry.category_id], corners, crowd=bool(entry.iscrowd))
                )
            flat += min(width, height) == 0
            continue
        spoiled.add(entry.image_id)
        findings.errors.append(InputError(path, problem, "Correct or remove it", f"annotations.{number}"))
    if flat:
        findings.notes.append(f"{path.name}: left out {flat:,} boxes that have no area.")
    if boxes and all(max(box.xyxy) <= 1.5 for listed in boxes.values() for box in listed):
        raise InputError(path, "its boxes are fractions of the picture", "Give them in pixels, as COCO does")
    return boxes, spoiled


def _split(path: Path) -> Split | None:
    """instances_val2017.json, or val/_annotations.coco.json."""
    return next(filter(None, map(split_named, [*re.split(r"[\W_]+", path.stem), path.parent.name])), None)


def _folders(path: Path, split: Split | None) -> list[Path]:
    """Where tools keep the pictures. Those of this file's own split come first, as names may repeat."""
    bases = [base / inner for base in (path.parent, path.parent.parent) for inner in ("", "images", "data")]
    bases = [base for base in bases if base.is_dir()]
    names = dict.fromkeys((path.stem, path.stem.partition("_")[2] or path.stem))
    own = [base / name for base in bases for name in names]
    if split and split_named(path.parent.name) != split:
        own += [
            inner for base in bases for inner in sorted(base.iterdir()) if split_named(inner.name) == split
        ]
    return [inner for folder in own for inner in (folder, folder / "images") if inner.is_dir()] + bases


def _picture(path: Path, name: str, folders: list[Path]) -> Path:
    given = PurePosixPath(name.replace("\\", "/"))
    # A path from the machine on which it was labelled is of no use here, but its last part is.
    for tried in (given, given.name):
        for folder in folders:
            if os.path.isfile(folder / tried):  # noqa: PTH113 (never raises)
                return folder / tried
    raise InputError(path, f"the picture {name!r} is missing", f"Put it beside this file, or in {path.stem}/")


def _scaled(picture: Path, entry: _Image, size: tuple[int, int], boxes: list[Box]) -> tuple[Box, ...]:
    """Pictures are often made smaller after they were labelled."""
    across, down = size[0] / (entry.width or size[0]), size[1] / (entry.height or size[1])
    if min(across, down) <= 0 or across > size[0] or abs(across / down - 1) > 0.02:
        problem = f"it is {size[0]}x{size[1]}, but was labelled as {entry.width or 0:g}x{entry.height or 0:g}"
        raise InputError(picture, problem, "Use the picture that was labelled, turned the same way")
    return tuple(replace(box, xyxy=stretched(box.xyxy, across, down)) for box in boxes)
