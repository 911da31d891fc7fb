"""Runs a YOLO network on OpenVINO, and reads the output of any of its versions."""

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.boxes.found import Found, Sight
from mmtba.classroom.plugins.yolo_model import Layout, YoloModel, layouts
from mmtba.lesson import InputError
from mmtba.media.picture import Rgb
from mmtba.models.runtime import compiled, core

Table = NDArray[np.float32]  # a row for each box: left, top, right, bottom, score, class

# As YOLO's own scripts validate.
_PADDING, _LEAST_SCORE, _SAME_BOX, _MOST_BOXES = 114, 0.001, 0.65, 300
_MOST_CANDIDATES = 3000


class YoloFinder:
    def __init__(self, model: YoloModel) -> None:
        self._model = model
        self.classes = tuple(each.box_class() for each in model.classes)
        try:
            network = core().read_model(model.path)
            if network.input(0).partial_shape.is_dynamic:  # a fixed shape runs faster
                network.reshape({0: [1, 3, *model.size]})
            # bfloat16 holds a coordinate near 600 only to four pixels.
            self._network = compiled(network, INFERENCE_PRECISION_HINT="f32")
        except RuntimeError as error:
            reason = str(error).strip().rpartition("\n")[2][:200]
            remedy = "Export it again without NMS, and keep any .data file beside it"
            raise InputError(model.path, f"OpenVINO cannot run it ({reason})", remedy) from error

    def __call__(self, rgb: Rgb) -> Sight:
        height, width = rgb.shape[:2]
        canvas, corner, scale = letterboxed(rgb, self._model.size)
        outputs = self._network(canvas.transpose(2, 0, 1)[None].astype(np.float32) / 255).to_tuple()
        table = self._table(outputs)
        boxes = ((table[:, :4] - np.tile(corner, 2)) / np.tile(scale, 2)).clip(0, [width, height] * 2)
        found = [
            Found(self._model.names[int(number)], (left, top, right, bottom), score)
            for (left, top, right, bottom), (score, number) in zip(
                boxes.tolist(), table[:, 4:].tolist(), strict=True
            )
            if left < right and top < bottom
        ]
        return Sight(found=tuple(sorted(found, key=lambda box: -box.score)[:_MOST_BOXES]))

    def _table(self, outputs: tuple[NDArray[np.float32], ...]) -> Table:
        path, count = self._model.path, len(self._model.names)
        index, possible = layouts(path, tuple(output.shape for output in outputs), count)
        for layout in possible:
            if (table := decoded(outputs[index].astype(np.float32), layout, count)) is not None:
                return table
        problem = f"its output is not that of a YOLO with {count} classes"
        raise InputError(
            path, problem, f"Put the YAML that it was trained with beside it, as {path.stem}.yaml"
        )


def letterboxed(rgb: Rgb, size: tuple[int, int]) -> tuple[Rgb, tuple[int, int], tuple[float, float]]:
    """Centred on grey with its proportions kept; then its corner there and its scale, across and down."""
    ratio = min(size[0] / rgb.shape[0], size[1] / rgb.shape[1])
    height, width = (max(1, round(side * ratio)) for side in rgb.shape[:2])
    top, left = (size[0] - height) // 2, (size[1] - width) // 2
    canvas = np.full((*size, 3), _PADDING, np.uint8)
    canvas[top : top + height, left : left + width] = cv2.resize(rgb, (width, height))
    return canvas, (left, top), (width / rgb.shape[1], height / rgb.shape[0])


def decoded(output: NDArray[np.float32], layout: Layout, classes: int) -> Table | None:
    """None if the values cannot be of this layout."""
    rows = output if layout == "listed" else output[0].T if layout == "columns" else output[0]
    rows = rows[np.isfinite(rows).all(1)]
    if layout in ("listed", "final"):
        table = rows[:, [1, 2, 3, 4, 6, 5]] if layout == "listed" else rows
        table = table[table[:, 4] >= _LEAST_SCORE]
        return table if np.isin(table[:, 5], np.arange(classes)).all() and (table[:, 4] <= 1).all() else None
    scores = rows[:, 4:]
    if layout == "rows":  # with one class, only objectness is trained
        scores = scores[:, :1] * (scores[:, 1:] if classes > 1 else 1)
    return (
        _suppressed(rows[:, :4], scores)
        if scores.min(initial=0) > -0.01 and scores.max(initial=0) <= 1
        else None
    )


def _suppressed(cxcywh: NDArray[np.float32], scores: NDArray[np.float32]) -> Table:
    rows, numbers = np.nonzero(scores >= _LEAST_SCORE)
    best = np.argsort(-scores[rows, numbers], kind="stable")[:_MOST_CANDIDATES]
    rows, numbers = rows[best], numbers[best]
    corners, sizes = cxcywh[rows, :2] - cxcywh[rows, 2:] / 2, cxcywh[rows, 2:]
    table = np.column_stack([corners, corners + sizes, scores[rows, numbers], numbers]).astype(np.float32)
    kept: list[int] = []
    for number in np.unique(numbers):
        own = np.flatnonzero(numbers == number)
        boxes = np.hstack([corners[own], sizes[own]]).tolist()
        kept += own[np.array(cv2.dnn.NMSBoxes(boxes, table[own, 4].tolist(), 0, _SAME_BOX), int)].tolist()
    return table[kept]
