"""DINOv2-small (Apache-2.0), which describes each 14-pixel patch of a picture."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mmtba.models import weights
from mmtba.models.child import Progress

if TYPE_CHECKING:
    import openvino

    from mmtba.models.network import Arrays, Network

PATCH, WIDTH = 14, 384
NETWORK, PLACES = "encoder.xml", "places.npy"
_LAYOUT = 1  # raised whenever convert_image_encoder.py writes another network
_WHOLE_GRID = 16
_GPU_BATCH = 64


def _build(source: str, target: Path, progress: Progress) -> None:
    published = weights.download(source, progress, "model.safetensors")
    from mmtba.models.convert_image_encoder import convert_image_encoder

    convert_image_encoder(published / "model.safetensors", target / NETWORK, target / PLACES)


# Not a setting: the heads are fitted to this encoder.
WEIGHTS = weights.Weights(f"picture {_LAYOUT}", "facebook/dinov2-small", _build)


class ImageEncoder:
    def __init__(self, threads: int | None = None) -> None:
        self._folder, self._threads = WEIGHTS.fetch(), threads
        self._networks: dict[int, tuple[Network, NDArray[np.float32]]] = {}

    def patches(self, square: NDArray[np.uint8]) -> NDArray[np.float32]:
        """An RGB square, a multiple of PATCH wide, as (patches row by row, WIDTH)."""
        return next(self.patches_of([square], len(square) // PATCH))

    def patches_of(self, squares: Iterable[NDArray[np.uint8]], grid: int) -> Iterator[NDArray[np.float32]]:
        return (patches[0, :-1] for patches, _ in self._encoded(squares, grid))

    def vectors(self, pictures: Sequence[NDArray[np.uint8]]) -> NDArray[np.float32]:
        """RGB pictures of any size as (pictures, 2 * WIDTH): DINOv2's summary, then the mean patch."""
        import cv2

        size = (_WHOLE_GRID * PATCH,) * 2
        squares = (
            np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8) for rgb in pictures
        )
        found = np.empty((len(pictures), 2 * WIDTH), np.float32)
        for row, (patches, summary) in zip(found, self._encoded(squares, _WHOLE_GRID), strict=True):
            row[:] = np.concatenate([summary[0, 0], patches[0, :-1].mean(0)])
        return found

    def _encoded(self, squares: Iterable[NDArray[np.uint8]], grid: int) -> Iterator["Arrays"]:
        import cv2

        from mmtba.models.network import Network
        from mmtba.models.runtime import int8_options

        if grid not in self._networks:  # a fixed shape runs faster than a dynamic one
            learnt = np.load(self._folder / PLACES).astype(np.float32)
            places = [cv2.resize(plane, (grid, grid), interpolation=cv2.INTER_CUBIC) for plane in learnt]
            read = partial(_model, self._folder, grid)
            self._networks[grid] = (
                Network("DINOv2", read, _GPU_BATCH, 1, self._threads, **int8_options()),
                np.stack(places, -1).reshape(1, -1, WIDTH),
            )
        network, placed = self._networks[grid]
        return network.each((square[None], placed) for square in squares)


def _model(folder: Path, grid: int) -> "openvino.Model":
    from mmtba.models.runtime import core

    model = core().read_model(folder / NETWORK)
    model.reshape({0: [1, grid * PATCH, grid * PATCH, 3], 1: [1, grid * grid, WIDTH]})
    return model
