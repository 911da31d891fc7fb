"""Action probabilities for given boxes, second after second of a video."""

import math
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from numpy.typing import NDArray

from mmtba.gestures.ava.types import FPS, Box
from mmtba.gestures.slowfast.folded import Folded, has_bfloat16
from mmtba.gestures.slowfast.footage import FRAME_STEP, Rgb, read_pictures, window
from mmtba.gestures.slowfast.model import Model
from mmtba.gestures.slowfast.network import STRIDE
from mmtba.media.ahead import run_ahead
from mmtba.models import placement

Precision = Literal["auto", "float32", "bfloat16", "float16"]
Scores = NDArray[np.float32]  # a row for each box, a column for each of the model's actions
_Region = tuple[int, int, int, int]  # left, top, right, bottom, in pixels
_MAX_RUN = 8  # seconds that share one strip of frames
_MAX_DECODERS = 8


@dataclass(frozen=True)
class Moment:
    frame: int  # the key frame, at 30 to the second
    boxes: tuple[Box, ...]


Job = tuple[Path, Sequence[Moment]]  # footage, and its moments in order


@dataclass(frozen=True)
class Batching:
    together: int  # windows in one pass
    grid: int  # crops are cut on a grid of this many pixels
    waste: float  # seconds share a crop while it is at most this many times their own
    trim: bool


# A CPU pays for every pixel. A GPU pays for every launch and every new shape, so it gets few, large ones.
FOR_GPU = Batching(together=_MAX_RUN, grid=4 * STRIDE, waste=math.inf, trim=False)
FOR_CPU = Batching(together=1, grid=STRIDE, waste=1.1, trim=True)


def batch_use() -> placement.Use:
    """Its items are the seconds of one strip."""
    return placement.current().use("SlowFast", _MAX_RUN)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def number_type(precision: Precision, device: torch.device) -> torch.dtype:
    """ "auto" is half precision where the hardware computes in it; emulated, it is slower than float32."""
    if precision != "auto":
        return getattr(torch, precision)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.get_device_capability(device)[0] >= 8 else torch.float16
    return torch.bfloat16 if has_bfloat16() else torch.float32


class Detector:
    def __init__(
        self,
        model: Model,
        device: torch.device,
        precision: Precision = "auto",
        batching: Batching | None = None,
    ) -> None:
        self.model, self.device = model, device
        self.batching = batching or (FOR_CPU if device.type == "cpu" else FOR_GPU)
        self.use = batch_use()
        dtype = number_type(precision, device)
        # oneDNN's fused operators refuse a type that the processor lacks; the plain ones emulate it.
        self.network = Folded(
            model.network, device, dtype, dtype in (torch.float32, number_type("auto", device))
        )

    def scores(self, jobs: Iterable[Job]) -> Iterator[Scores]:
        """One for each moment, in order. Decoding runs ahead, from each video into the next."""
        with closing(run_ahead(self._strips(jobs))) as strips:
            for strip, rois in strips:
                yield from self.use.in_batches(int(rois[-1, 0]) + 1, partial(self._score, strip, rois))

    @torch.inference_mode()
    def _score(self, strip: torch.Tensor, rois: torch.Tensor, seconds: slice) -> list[Scores]:
        first = seconds.start * FPS // FRAME_STEP
        strip = strip[first : first + len(window(0, seconds.stop - seconds.start))]
        rois = rois[(rois[:, 0] >= seconds.start) & (rois[:, 0] < seconds.stop)]
        rois[:, 0] -= seconds.start
        strip = self.model.preprocessing.normalised(strip.to(self.device, non_blocking=True)[None])
        logits = self.network(strip, rois, self.batching.together, self.batching.trim)
        scores = logits.sigmoid().cpu()[:, self.model.columns]
        return [part.numpy() for part in scores.split(rois[:, 0].long().bincount().tolist())]

    def _strips(self, jobs: Iterable[Job]) -> Generator[tuple[torch.Tensor, torch.Tensor], None, None]:
        threads = min(torch.get_num_threads(), _MAX_DECODERS)
        for source, moments in jobs:
            wanted = sorted({frame for moment in moments for frame in window(moment.frame)})
            side = self.model.preprocessing.short_side
            with closing(read_pictures(source, wanted, side, threads if threads > 2 else 0)) as pictures:
                yield from self._cut(moments, zip(wanted, pictures, strict=True))

    def _cut(
        self, moments: Sequence[Moment], pictures: Iterator[tuple[int, Rgb]]
    ) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        if not moments:
            return
        held = deque([next(pictures)])
        height, width = held[0][1].shape[:2]
        for run, (left, top, right, bottom) in self._runs(moments, width, height):
            frames = window(run[0].frame, len(run))
            while held[-1][0] < frames[-1]:
                held.append(next(pictures))
            while held[0][0] < frames[0]:
                held.popleft()
            shape = (len(frames), bottom - top, right - left, 3)
            strip = torch.empty(shape, dtype=torch.uint8, pin_memory=self.device.type == "cuda")
            numbered = dict(held)
            np.stack([numbered[frame][top:bottom, left:right] for frame in frames], out=strip.numpy())
            rois = torch.tensor([(i, *box) for i, moment in enumerate(run) for box in moment.boxes]).float()
            scale, corner = (1, width, height, width, height), (0, left, top, left, top)
            yield strip, rois * torch.tensor(scale) - torch.tensor(corner)

    def _runs(
        self, moments: Sequence[Moment], width: int, height: int
    ) -> Iterator[tuple[list[Moment], _Region]]:
        """Consecutive seconds that one crop serves."""
        run: list[Moment] = []
        own_area = 0
        for moment in moments:
            area = _area(self._region([moment], width, height))
            shared_area = (len(run) + 1) * _area(self._region([*run, moment], width, height))
            follows = run and moment.frame == run[-1].frame + FPS and len(run) < _MAX_RUN
            if run and not (follows and shared_area <= self.batching.waste * (own_area + area)):
                yield run, self._region(run, width, height)
                run, own_area = [], 0
            run.append(moment)
            own_area += area
        yield run, self._region(run, width, height)

    def _region(self, moments: list[Moment], width: int, height: int) -> _Region:
        """On the network's own grid, so that each cell covers the same pixels as in the whole picture."""
        margin, grid = self.model.preprocessing.margin, self.batching.grid
        if margin is None:
            return 0, 0, width, height
        boxes = np.array([box for moment in moments for box in moment.boxes]) * (width, height, width, height)
        left, top = (np.floor((boxes[:, :2].min(0) - margin) / grid) * grid).clip(min=0)
        right, bottom = np.ceil((boxes[:, 2:].max(0) + margin) / grid) * grid
        return int(left), int(top), int(min(right, width)), int(min(bottom, height))


def _area(region: _Region) -> int:
    return (region[2] - region[0]) * (region[3] - region[1])
