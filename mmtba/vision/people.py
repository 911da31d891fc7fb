"""Finds the people and the screens in a picture."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import openvino
from numpy.typing import NDArray

from mmtba.media.picture import Rgb
from mmtba.models.network import Network
from mmtba.models.runtime import core

Boxes = NDArray[np.float64]  # xyxy in pixels, in the last axis

CROWD = 4  # with this many people in view, most are pupils
_THRESHOLD = 0.7
_SAME_PERSON = 0.7
_SHAPES_KEPT = 3  # each compiled network holds its own weights
_GPU_BATCH = 16
_TELEVISION, _SCREEN_THRESHOLD = 72, 0.3  # COCO's class, which also answers to blackboards


@dataclass(frozen=True)
class Seen:
    people: Boxes
    screens: Boxes


@dataclass(frozen=True)
class Guesses:
    """Every box that the detector tried, with its chance of being a person and a screen."""

    boxes: Boxes
    person: NDArray[np.float32]
    screen: NDArray[np.float32]

    def sure(self, threshold: float = _THRESHOLD) -> Seen:
        likely = self.person > threshold
        boxes = self.boxes[likely]
        kept = apart(boxes, self.person[likely].astype(float), _SAME_PERSON)
        return Seen(boxes[kept], self.boxes[self.screen > _SCREEN_THRESHOLD])


class PersonDetector:
    """Any thread may call it."""

    def __init__(self, folder: Path, size: int, threads: int | None = None) -> None:
        self._folder, self._size, self._threads = folder, size, threads
        self._networks: dict[tuple[int, ...], Network] = {}
        self._compiling = threading.Lock()

    def __call__(self, rgb: Rgb) -> Seen:
        return self.guesses(rgb).sure()

    def guesses(self, rgb: Rgb, size: tuple[int, int] | None = None) -> Guesses:
        """With the picture scaled to `size` (width, height), or else to the detector's own."""
        height, width = rgb.shape[:2]
        scale = self._size / max(height, width)
        size = size or (max(32, round(width * scale)), max(32, round(height * scale)))
        return self.guesses_in([rgb], size)[0]

    def guesses_in(self, pictures: Sequence[Rgb], size: tuple[int, int]) -> list[Guesses]:
        found = self._network(size).each((resized(rgb, size)[None],) for rgb in pictures)
        return [_guesses(rgb, *outputs) for rgb, outputs in zip(pictures, found, strict=True)]

    def _network(self, size: tuple[int, int]) -> Network:
        with self._compiling:
            if size not in self._networks:  # a fixed shape runs faster than a dynamic one
                if len(self._networks) >= _SHAPES_KEPT:
                    self._networks.clear()
                read = partial(_model, self._folder, *size)
                self._networks[size] = Network("DETR", read, _GPU_BATCH, threads=self._threads)
            return self._networks[size]


def _model(folder: Path, width: int, height: int) -> openvino.Model:
    model = core().read_model(folder / "detector.xml")
    model.reshape([1, height, width, 3])
    # The converted model gives the person's share of this softmax; the other classes come free.
    softmax = [op for op in model.get_ordered_ops() if op.get_type_name() == "Softmax"][-1]
    model.add_outputs(softmax.output(0))
    return model


def _guesses(rgb: Rgb, scores: np.ndarray, cxcywh: np.ndarray, classes: np.ndarray) -> Guesses:
    height, width = rgb.shape[:2]
    centres, halves = cxcywh[:, :2], cxcywh[:, 2:] / 2
    boxes = np.hstack([centres - halves, centres + halves]).clip(0, 1) * [width, height, width, height]
    # A detector tuned to other classes has no televisions.
    return Guesses(boxes, scores, classes[0, :, _TELEVISION : _TELEVISION + 1].sum(1))


def resized(rgb: Rgb, size: tuple[int, int]) -> Rgb:
    shrinking = size[0] <= rgb.shape[1]
    return np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_CUBIC))


def overlap(box: Boxes, others: Boxes) -> NDArray[np.float64]:
    """Intersection over union of one box with each of the others."""
    shared = (np.minimum(box[2:], others[..., 2:]) - np.maximum(box[:2], others[..., :2])).clip(0).prod(-1)
    areas = (box[2:] - box[:2]).prod() + (others[..., 2:] - others[..., :2]).prod(-1)
    return shared / np.maximum(areas - shared, 1e-9)


def inside(boxes: Boxes, others: Boxes) -> NDArray[np.float64]:
    """The share of each box (rows) that lies in each of the others (columns)."""
    spans = np.minimum(boxes[:, None, 2:], others[:, 2:]) - np.maximum(boxes[:, None, :2], others[:, :2])
    return spans.clip(0).prod(-1) / np.maximum((boxes[:, 2:] - boxes[:, :2]).prod(-1), 1e-9)[:, None]


def apart(boxes: Boxes, scores: NDArray[np.float64], same: float) -> list[int]:
    """The best of each heap of boxes."""
    kept: list[int] = []
    for index in np.argsort(-scores, kind="stable"):
        if (boxes[index, 2:] > boxes[index, :2]).all() and not (
            overlap(boxes[index], boxes[kept]) > same
        ).any():
            kept.append(index)
    return kept
