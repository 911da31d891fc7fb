"""Reading text in pictures: the PP-OCRv6 networks in rapidocr's wheel.

rapidocr's own pipeline keeps only the likeliest character, and pads every line to the longest in its batch.
"""

from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from math import atan2, degrees, dist

import cv2
import numpy as np
import openvino
from numpy.typing import NDArray

from mmtba.lesson.base import Frozen
from mmtba.models.devices import core_count
from mmtba.models.network import Network
from mmtba.models.runtime import core

Picture = NDArray[np.uint8]  # height x width x RGB
Point = tuple[float, float]

_LINE_HEIGHT = 48  # pixels, as the recogniser was trained
_WIDEST_LINE = 3200
_GUESSES = 8
_LEAST_CHANCE = 0.0005
_GPU_PICTURES, _GPU_LINES = 8, 32


class Box(Frozen):
    """Round one line of text, in the picture's pixels: clockwise from the corner where reading starts."""

    corners: tuple[Point, Point, Point, Point]

    @property
    def xyxy(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def length(self) -> float:
        return dist(self.corners[0], self.corners[1])

    @property
    def height(self) -> float:
        return dist(self.corners[0], self.corners[3])

    @property
    def slope(self) -> float:
        """Degrees clockwise from level."""
        (x0, y0), (x1, y1) = self.corners[:2]
        return degrees(atan2(y1 - y0, x1 - x0))

    def turned(self, quarters: int) -> "Box":
        """The same box, to be read as text that lies this many quarter turns clockwise."""
        a, b, c, d = (self.corners[(corner + quarters) % 4] for corner in range(4))
        return Box(corners=(a, b, c, d))

    def part(self, start: float, end: float, top: float = 0.0, bottom: float = 1.0) -> "Box":
        """By shares of its length and height; those outside 0 to 1 enlarge it."""
        origin, along, _, down = np.array(self.corners)
        shares = np.array([(start, top), (end, top), (end, bottom), (start, bottom)])
        return Box(corners=(origin + shares @ np.array([along - origin, down - origin])).tolist())


class Character(Frozen):
    guesses: dict[str, float]  # with their chances, the likeliest first
    place: float  # along the line, from 0 to 1

    @property
    def text(self) -> str:
        return next(iter(self.guesses))


class TextLine(Frozen):
    box: Box
    characters: tuple[Character, ...]

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters).strip()

    @property
    def confidence(self) -> float:
        """The mean chance of its characters, or 0 where nothing was read."""
        chances = [character.guesses[character.text] for character in self.characters]
        return sum(chances) / len(chances) if chances else 0.0


def detect(picture: Picture, longest_side: int = 960) -> list[Box]:
    """Where text is, from top to bottom. Time grows with the square of `longest_side`."""
    from rapidocr.ch_ppocr_det.utils import DBPostProcess

    (heat,) = _detector()(_planes(_shrunk(picture, longest_side)))
    outlines, _ = DBPostProcess(box_thresh=0.5, unclip_ratio=1.6, use_dilation=True)(heat, picture.shape[:2])
    return sorted((Box(corners=outline.tolist()) for outline in outlines), key=lambda box: box.xyxy[1])


def recognise(picture: Picture, boxes: Sequence[Box], stretch: float = 1.0) -> list[TextLine]:
    """One line for each box, in their order; its text is empty where nothing could be read.

    Handwriting is narrower than print, and reads better with a `stretch` of about 1.3.
    """
    if not boxes:
        return []
    strips = [_strip(picture, box, stretch) for box in boxes]
    read = _recogniser()[0].each((_planes(_padded(strip)),) for strip in strips)
    return [
        TextLine(box=box, characters=_characters(chances[0], strip.shape[1]))
        for box, strip, (chances,) in zip(boxes, strips, read, strict=True)
    ]


def _shrunk(picture: Picture, longest_side: int) -> Picture:
    height, width = picture.shape[:2]
    scale = min(1.0, longest_side / max(height, width))
    size = [max(32, 32 * round(side * scale / 32)) for side in (width, height)]
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA))


def _strip(picture: Picture, box: Box, stretch: float) -> Picture:
    length, height = max(1, round(box.length)), max(1, round(box.height))
    upright = np.array([(0, 0), (length, 0), (length, height), (0, height)], np.float32)
    warp = cv2.getPerspectiveTransform(np.array(box.corners, np.float32), upright)
    cut = cv2.warpPerspective(picture, warp, (length, height), borderMode=cv2.BORDER_REPLICATE)
    size = min(_WIDEST_LINE, max(8, round(stretch * _LINE_HEIGHT * length / height))), _LINE_HEIGHT
    shrinks = height > _LINE_HEIGHT
    return np.asarray(cv2.resize(cut, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC))


def _padded_width(width: int) -> int:
    """OpenVINO prepares anew for each width that it meets, and on a GPU lines of one width share a batch."""
    return 64 * (width // 64 + 1)


def _padded(strip: Picture) -> Picture:
    width = strip.shape[1]
    return np.pad(strip, ((0, 0), (0, _padded_width(width) - width), (0, 0)), constant_values=128)


def _characters(chances: NDArray[np.float32], width: int) -> tuple[Character, ...]:
    alphabet, padded = _recogniser()[1], _padded_width(width)
    best = chances.argmax(axis=1)
    characters = []
    for run in np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1):
        if symbol := best[run[0]]:  # 0 is the blank between characters
            step = run[chances[run, symbol].argmax()]
            likely = np.flatnonzero(chances[step, 1:] >= min(_LEAST_CHANCE, chances[step, symbol])) + 1
            ranked = likely[np.argsort(-chances[step, likely], kind="stable")][:_GUESSES]
            guesses = {alphabet[index]: round(float(chances[step, index]), 4) for index in ranked}
            place = min(1.0, (step + 0.5) * padded / len(best) / width)
            characters.append(Character(guesses=guesses, place=round(place, 4)))
    return tuple(characters)


def _planes(picture: Picture) -> NDArray[np.float32]:
    return picture[None, :, :, ::-1].transpose(0, 3, 1, 2).astype(np.float32, order="C") / 127.5 - 1


def _model(name: str) -> openvino.Model:
    return core().read_model(str(files("rapidocr") / "models" / f"PP-OCRv6_{name}_small.onnx"))


def prepare() -> None:
    """Loads the networks, which several threads would otherwise each load."""
    _detector(), _recogniser()


@cache
def _detector() -> Network:
    return Network("PP-OCR det", partial(_model, "det"), _GPU_PICTURES, threads=core_count())


@cache
def _recogniser() -> tuple[Network, list[str]]:
    model = _model("rec")
    alphabet = model.get_rt_info(["framework", "character"]).astype(str).splitlines()
    return Network("PP-OCR rec", lambda: model, _GPU_LINES, threads=core_count()), ["", *alphabet, " "]
