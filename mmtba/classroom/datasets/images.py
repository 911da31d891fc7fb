"""Picture files, upright."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, require_file

IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff"})
UNREAD_SUFFIXES = frozenset({".heic", ".heif", ".avif", ".gif"})  # named to the user, never passed over
MAX_PIXELS = 64_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations


def read_image(path: Path, at_least: int | None = None) -> NDArray[np.uint8]:
    """RGB. With `at_least`, a JPEG may come smaller, down to that many pixels a side, and much sooner."""
    with _opened(path) as image:
        if at_least:
            image.draft("RGB", (at_least, at_least))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16 bits of grey
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        return np.array(upright.convert("RGB"))


def image_size(path: Path) -> tuple[int, int]:
    """Width and height, from the header alone."""
    with _opened(path) as image:
        turn = Image.Image.getexif(image).get(ExifTags.Base.Orientation)  # PNG's own decodes
        sideways = turn in _SIDEWAYS and image.format != "TIFF"  # whose size Pillow gives upright
        return (image.height, image.width) if sideways else image.size


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    require_file(path, 200 * MEGABYTE)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if image.mode in ("I", "F"):  # 32 bits of grey, in a range that the file does not state
                raise ValueError(image.mode)
            yield image
    except Image.DecompressionBombError:
        problem = f"over the limit of {MAX_PIXELS // 10**6} megapixels"
        raise InputError(path, problem, "Make it smaller") from None
    except Exception as error:  # each decoder has errors of its own
        raise InputError(
            path, "the picture is damaged, or of a kind that is not read", "Save it again as JPEG"
        ) from error
