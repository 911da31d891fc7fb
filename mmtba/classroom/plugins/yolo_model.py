"""A user's own YOLO weights, exported as ONNX. Opening them checks what the file itself can tell."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mmtba.classroom.datasets.yolo_names import names_among, numbered
from mmtba.classroom.plugin import Claim
from mmtba.classroom.plugins.onnx_file import Header, Shape, read_header
from mmtba.classroom.training.card import Card, ClassCard, claims_of
from mmtba.classroom.training.model_file import checked_card
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, require_file, shown_file_name
from mmtba.lesson.json_files import read_json
from mmtba.lesson.store import digest, file_digest
from mmtba.models.weights import Weights

if TYPE_CHECKING:
    from mmtba.classroom.boxes.found import Finder

# rows: v5 to v7, (1, boxes, 5 + classes). columns: v8 to v13, (1, 4 + classes, boxes).
# final: v10, or NMS built in, (1, boxes, 6). listed: v7's --end2end, (boxes, 7).
Layout = Literal["rows", "columns", "final", "listed"]

_MAX_BYTES = 2000 * MEGABYTE
_USUAL_SIDE, _LARGEST_SIDE = 640, 4096
_USUAL_THRESHOLD = 0.25  # YOLO's own
_RECORD_AGAIN = "Run `mmtba classroom score --record` again, or delete this file"


@dataclass(frozen=True)
class YoloModel:
    path: Path
    file_digest: str
    names: tuple[str, ...]  # by class number
    size: tuple[int, int]  # of the network's picture: height, width
    classes: tuple[ClassCard, ...]
    data: str  # that they were measured on, if any
    kind: Literal["boxes"] = "boxes"
    weights: tuple[Weights, ...] = ()
    slow: bool = False

    @property
    def name(self) -> str:
        return shown_file_name(self.path.name)

    @property
    def digest(self) -> str:
        return digest(self.file_digest, self.names, self.classes, self.data)

    @property
    def claims(self) -> tuple[Claim, ...]:
        return claims_of(self.classes, self.data)

    def load(self) -> "Finder":
        from mmtba.classroom.plugins.yolo_network import YoloFinder

        return YoloFinder(self)


def open_yolo(path: Path, with_card: bool = True) -> YoloModel:
    require_file(path, _MAX_BYTES)
    header, contents = read_header(path), file_digest(path)
    if (task := header.notes.get("task", "detect")) != "detect":
        raise InputError(path, f"its task is {task[:20]!r}", "Give a model that detects boxes")
    names = _names(path, header)
    if all(shape and None not in shape[1:] for shape in header.outputs):
        layouts(path, header.outputs, len(names))
    card = _recorded(path, contents) if with_card else None
    measured = {each.name: each for each in card.classes} if card else {}
    classes = tuple(
        measured.get(name) or ClassCard(family="box", name=name, threshold=_USUAL_THRESHOLD)
        for name in dict.fromkeys(names)
    )
    return YoloModel(path, contents, names, _size(path, header), classes, card.data if card else "")


def card_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.card.json")


def layouts(path: Path, outputs: tuple[Shape, ...], classes: int) -> tuple[int, list[Layout]]:
    """The output with the boxes, and the layouts that its shape allows. With one class, two do."""
    for index, shape in enumerate(outputs):
        fits: dict[Layout, bool] = {
            "listed": len(shape) == 2 and shape[1] == 7,
            "final": len(shape) == 3 and shape[2] == 6,
            "rows": len(shape) == 3 and shape[2] == 5 + classes,
            "columns": len(shape) == 3 and shape[1] == 4 + classes,
        }
        if possible := [layout for layout, fit in fits.items() if fit]:
            return index, possible
    if any(len(shape) == 5 for shape in outputs):
        raise InputError(path, "its outputs are grids that still need their anchors", "Export it with --grid")
    if len(outputs) == 4:
        raise InputError(path, "it was exported for TensorRT", "Export it with --grid, and without --end2end")
    sizes = "x".join(str(size or "N") for size in outputs[0])
    problem = f"its output of {sizes} is not YOLO's for {classes} classes"
    raise InputError(path, problem, f"Put the YAML that it was trained with beside it, as {path.stem}.yaml")


def _names(path: Path, header: Header) -> tuple[str, ...]:
    """A YAML of the model's own name comes first, so that a user can rename its classes."""
    own = any(path.with_suffix(suffix).is_file() for suffix in (".yaml", ".yml"))
    noted = None if own else _literal(header.notes.get("names"))
    names = numbered(noted, path) if noted else names_among(path.parent, [path.stem])
    if not names:
        remedy = f"Put {path.stem}.yaml beside it, with a line such as `names: [hand-raising, read, write]`"
        raise InputError(path, "it does not name its classes", remedy)
    if sorted(names) != list(range(len(names))):
        raise InputError(path, "its classes are not numbered from 0 without a gap", "Name every class")
    return tuple(names[index] for index in range(len(names)))


def _size(path: Path, header: Header) -> tuple[int, int]:
    shape, noted = header.picture, _literal(header.notes.get("imgsz"))
    usual = (
        noted
        if isinstance(noted, list) and [type(side) for side in noted] == [int, int]
        else [_USUAL_SIDE] * 2
    )
    if len(shape) == 4 and shape[0] in (1, None) and shape[1] in (3, None):
        size = shape[2] or usual[0], shape[3] or usual[1]
        if min(size) > 0 and max(size) <= _LARGEST_SIDE:
            return size
    problem = f"it does not take one RGB picture of up to {_LARGEST_SIDE} pixels, as 1x3xHxW"
    raise InputError(path, problem, "Export it with a batch size of 1")


def _literal(note: str | None) -> object:
    """Exporters write Python's own notation."""
    try:
        return ast.literal_eval((note or "")[:100_000])
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        return None


def _recorded(model: Path, contents: str) -> Card | None:
    if not (path := card_path(model)).exists():
        return None
    card = checked_card(read_json(path), path, _RECORD_AGAIN)
    if card.built_on != contents:
        raise InputError(path, f"it was recorded for other weights than {model.name}", _RECORD_AGAIN)
    return card
