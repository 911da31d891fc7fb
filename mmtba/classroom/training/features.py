"""A whole picture, or a clip, as one vector. After a change here, raise the card's format_version."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.datasets.types import Kind
from mmtba.media.picture import Rgb
from mmtba.models.image_encoder import PATCH, ImageEncoder

Vector = NDArray[np.float32]

_FRAME_GRID, _CLIP_GRID = 32, 22  # patches across
_EXTREMES = 8
_FLOW_SIZE = 160, 96
_FLOW_GRID = 4, 3
_PERCENTILES = (50, 90, 99)


def features(encoder: ImageEncoder, kind: Kind, pictures: Sequence[Rgb]) -> Vector:
    middle = pictures[len(pictures) // 2]
    if kind == "frames":
        return _pooled(encoder, middle, _FRAME_GRID)
    flows = _flows(pictures)
    first, last = (_pooled(encoder, pictures[index], _CLIP_GRID) for index in (0, -1))
    close = encoder.vectors([_busiest_part(middle, flows)])[0]
    return np.concatenate([(first + last) / 2, close, motion(flows)], dtype=np.float32)


def _pooled(encoder: ImageEncoder, rgb: Rgb, grid: int) -> Vector:
    """A raised hand is a few patches, and shows in their extremes. A summary tells only the room."""
    square = cv2.resize(rgb, (grid * PATCH,) * 2, interpolation=cv2.INTER_AREA)
    ranked = np.sort(encoder.patches(np.asarray(square, np.uint8)), 0)
    return np.concatenate(
        [ranked.mean(0), ranked.std(0), ranked[:_EXTREMES].mean(0), ranked[-_EXTREMES:].mean(0)]
    )


def _flows(pictures: Sequence[Rgb]) -> NDArray[np.float32]:
    """(step, row, column, across and down), less the camera's own movement."""
    small = (cv2.resize(rgb, _FLOW_SIZE, interpolation=cv2.INTER_AREA) for rgb in pictures)
    greys = [cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY) for rgb in small]
    method = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    steps = list(pairwise(greys)) or [(greys[0], greys[0])]
    flows = np.array([method.calc(before, after, None) for before, after in steps])  # type: ignore[call-overload]
    return flows - np.median(flows, axis=(1, 2), keepdims=True)


def motion(flows: NDArray[np.float32]) -> Vector:
    """head.MOTION entries: where it moves and along which axis, how much, how evenly, and how far it gets."""
    effort, travel = np.abs(flows).mean(0), np.linalg.norm(flows.mean(0), axis=-1)
    amounts = np.percentile(np.dstack([effort, travel]), _PERCENTILES, axis=(0, 1))
    by_step = np.linalg.norm(flows, axis=-1).mean((1, 2))
    where = cv2.resize(effort, _FLOW_GRID, interpolation=cv2.INTER_AREA)
    return np.log(
        0.05 + np.concatenate([where.ravel(), amounts.ravel(), [by_step.min(), by_step.max(), by_step.std()]])
    )


def _busiest_part(rgb: Rgb, flows: NDArray[np.float32]) -> Rgb:
    height, width = rgb.shape[:2]
    busy = cv2.GaussianBlur(np.linalg.norm(flows, axis=-1).mean(0), (0, 0), _FLOW_SIZE[1] / 10)
    row, column = np.unravel_index(busy.argmax(), busy.shape)
    side = max(1, round(0.6 * min(height, width)))
    top = int(np.clip(row * height / busy.shape[0] - side / 2, 0, height - side))
    left = int(np.clip(column * width / busy.shape[1] - side / 2, 0, width - side))
    return rgb[top : top + side, left : left + side]
