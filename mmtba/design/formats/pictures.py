"""Photos and scans, as files or inside a document. They are checked here, and decoded only to be read."""

import hashlib
import warnings
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from mmtba.design.document import Document, Photo
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, require_file
from mmtba.lesson.store import digest, file_digest

if TYPE_CHECKING:
    from PIL.Image import Image

    from mmtba.models.ocr import Picture

SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".webp", ".bmp", ".tif", ".tiff", ".gif"}
MAX_PHOTOS = 30
MAX_PIXELS = 110_000_000
PAGE_PIXELS = 4_000_000  # more reads no better
_MAX_BYTES = 100 * MEGABYTE
_SMALLEST_PAGE = 500  # pixels, on the longer side
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "HEIF")
_DAMAGED = "the picture is damaged, or of a kind that is not read", "Save or photograph it again as JPEG"


def read_picture(path: Path) -> Document:
    require_file(path, _MAX_BYTES)
    try:
        with _opened(path, path) as image, warnings.catch_warnings(action="ignore"):
            # A phone's JPEG may hold further frames too, but those are no pages.
            pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    except InputError:
        raise
    except Exception as error:  # each decoder has errors of its own
        raise InputError(path, *_DAMAGED) from error
    contents = file_digest(path)
    photos = tuple(
        Photo(partial(_decoded, path, lambda: path, page), digest(contents, page))
        for page in range(min(pages, MAX_PHOTOS + 1))
    )
    return Document((), len(photos), photos)


def embedded_photo(path: Path, data: bytes, at: int) -> Photo | None:
    """None for a formula, a drawing or an icon."""
    from PIL import UnidentifiedImageError

    try:
        with _opened(path, BytesIO(data)) as image:
            size = image.size
    except (UnidentifiedImageError, OSError):
        return None
    if max(size) < _SMALLEST_PAGE or min(size) < 32:
        return None
    load = partial(_decoded, path, lambda: BytesIO(data), 0)
    return Photo(load, hashlib.sha256(data).hexdigest(), at, is_page=False)


def _opened(path: Path, file: Path | BytesIO) -> "Image":
    from pi_heif import register_heif_opener
    from PIL import Image

    register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise too_large(path) from error
    if image.width * image.height > MAX_PIXELS:
        image.close()
        raise too_large(path)
    return image


def too_large(path: Path) -> InputError:
    return InputError(
        path, f"a picture is over the limit of {MAX_PIXELS // 10**6} megapixels", "Make it smaller"
    )


def _decoded(path: Path, file: Callable[[], Path | BytesIO], page: int) -> "Picture":
    import numpy as np
    from PIL import Image, ImageOps

    try:
        with _opened(path, file()) as image, warnings.catch_warnings(action="ignore"):
            image.seek(page)
            scale = min(1, (PAGE_PIXELS / (image.width * image.height)) ** 0.5)
            image.thumbnail((max(1, scale * image.width), max(1, scale * image.height)), reducing_gap=1.5)
            shown = ImageOps.exif_transpose(image)
            if shown.mode.startswith("I"):  # 16 bits of grey
                shown = Image.fromarray((np.asarray(shown) >> 8).astype(np.uint8))
            ink = shown.convert("RGBA")
            return np.asarray(Image.alpha_composite(Image.new("RGBA", ink.size, "white"), ink).convert("RGB"))
    except Exception as error:
        raise InputError(path, *_DAMAGED) from error
