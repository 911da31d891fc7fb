"""Runs a finder over a folder of pictures, and writes what it found."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from mmtba.classroom.boxes.found import LOOK_UP, Finder, Found
from mmtba.classroom.datasets.images import IMAGE_SUFFIXES, UNREAD_SUFFIXES, image_size, read_image
from mmtba.classroom.datasets.types import stretched
from mmtba.lesson import InputError
from mmtba.lesson.files import replacing, shown_file_name

MAX_PICTURES = 100_000
_SUFFIXES = IMAGE_SUFFIXES | UNREAD_SUFFIXES
_ENOUGH_PIXELS = 1080  # on the shorter side. A larger JPEG is decoded smaller, which is much sooner
_SMALLEST, _THINNEST = 32, 8
_OURS = re.compile(rb'\s*(\[\s*(\]\s*$|\{\s*"file_name":\s*"[^\n]*?"label")|$)')


def pictures_in(folder: Path) -> list[Path]:
    """Those in its folders too, or the one picture that it is."""
    if folder.is_file() and folder.suffix.lower() in _SUFFIXES:
        return [folder]
    if not folder.is_dir():
        problem = "this is no folder or picture" if folder.exists() else "there is no such folder"
        raise InputError(folder, problem, "Name a folder of JPEG or PNG pictures")
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        shown = (Path(parent, name) for name in names if not name.startswith("."))
        found += [path for path in shown if path.suffix.lower() in _SUFFIXES]
        if len(found) > MAX_PICTURES:
            raise InputError(folder, f"over the limit of {MAX_PICTURES:,} pictures", "Give a part at a time")
    if not found:
        raise InputError(folder, "it holds no pictures", "Give JPEG, PNG, WebP, BMP or TIFF files")
    return sorted(found)


def require_writable(output: Path) -> None:
    """Only an earlier result is replaced: a set's labels are JSON too."""
    if output.is_dir():
        raise InputError(output, "this is a folder", "Name a file, such as found.json")
    if output.exists():
        with output.open("rb") as file:
            if not _OURS.match(file.read(4096)):
                raise InputError(output, "it exists, and this command did not write it", "Name a new file")
    above = next(each for each in output.absolute().parents if each.exists())
    if not above.is_dir() or not os.access(above, os.W_OK):
        raise InputError(output, f"nothing can be written in {above}", "Choose another place")


def boxes_in(path: Path, finder: Finder) -> list[Found]:
    """In the pixels of the upright picture."""
    width, height = image_size(path)
    if min(width, height) < max(_SMALLEST, max(width, height) / _THINNEST):
        raise InputError(
            path, f"{width}x{height} pixels is too small or thin for a room", "Give the whole picture"
        )
    rgb = read_image(path, _ENOUGH_PIXELS)
    across, down = width / rgb.shape[1], height / rgb.shape[0]
    return [
        Found(box.label, stretched(box.xyxy, across, down), box.score)
        for box in finder(rgb).found
        if box.label != LOOK_UP
    ]


def write_boxes(output: Path, folder: Path, pictures: Iterable[tuple[Path, Sequence[Found]]]) -> int:
    """A line a box, as they come. Returns how many."""
    count = 0
    with replacing(output) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write("[")
        for path, boxes in pictures:
            name = shown_file_name(path.name if path == folder else path.relative_to(folder).as_posix())
            for box in boxes:
                left, top, right, bottom = box.xyxy
                xywh = [round(each, 1) for each in (left, top, right - left, bottom - top)]
                row = {"file_name": name, "label": box.label, "bbox": xywh, "score": round(box.score, 4)}
                file.write(",\n" if count else "\n")
                file.write(json.dumps(row, ensure_ascii=False))
                count += 1
        file.write("\n]\n")
    return count
