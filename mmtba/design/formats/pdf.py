"""PDF. Typed pages give their characters and ruled lines; scanned ones are left to be read as photos."""

import ctypes
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from math import hypot, prod
from pathlib import Path
from statistics import median
from threading import Lock
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
from pypdfium2 import raw

from mmtba.design.document import CAPTIONS, ONE_LESSON, Block, Document, Photo, require_short
from mmtba.design.formats.pages.layout import Page, blocks_by_page
from mmtba.design.formats.pages.rules import Grid, ruled_tables
from mmtba.design.formats.pages.text import Glyph
from mmtba.design.formats.pictures import MAX_PIXELS, PAGE_PIXELS, too_large
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, require_file
from mmtba.lesson.store import digest, file_digest

if TYPE_CHECKING:
    from mmtba.models.ocr import Picture

MAX_PAGES = 60
_MAX_BYTES = 200 * MEGABYTE
_MOST_CHARACTERS = 20_000  # on a page
_MOST_OBJECTS = 100_000  # on a page: strokes, pictures and pieces of text
_MAX_DRAWING_BYTES = 20 * MEGABYTE
_STREAM = re.compile(rb"stream\r?\n")
_PICTURE_OR_FONT = re.compile(rb"/(?:Image\b|Length1|CIDFontType0C|OpenType|EmbeddedFile)")
_TOO_DETAILED = "a page has far more drawn on it than a plan needs", "Give photos of its pages"
_NARROWEST = 50  # times as long as wide; a thinner page would be drawn millions of pixels long
_RULE_PIXELS = 1_000_000
_BOLD_FONT = re.compile(rb"bold|black|heavy|simhei", re.IGNORECASE)
# Unicode gives these no ordinary form.
_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻬⻮⻰⻳", "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟麦黄齐齿龙龟"
)
_PDFIUM = Lock()  # it must not be used by two threads at once


def read_pdf(path: Path) -> Document:
    require_file(path, _MAX_BYTES)
    _require_small_drawings(path)
    pages: list[Page] = []
    pictured: dict[int, bool] = {}  # whether each page that has a large picture is nothing else
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(path)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise InputError(path, f"over the limit of {MAX_PAGES} pages", ONE_LESSON)
            for number, page in enumerate(pdf):
                typed, is_scan, has_picture = _page(path, page)
                pages.append(typed)
                require_short(path, characters=sum(len(one.glyphs) for one in pages))
                pictured |= {number: is_scan} if is_scan or has_picture else {}
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise InputError(path, "it needs a password", "Save a copy without one") from error
        raise InputError(path, "damaged, or not a PDF", "Save or print it again as PDF") from error
    contents = file_digest(path) if pictured else ""
    blocks: list[Block] = []
    photos = []
    for number, own in enumerate(blocks_by_page(pages)):
        blocks += own
        if number in pictured:
            load = partial(_rendered, path, number, pictured[number])
            photos.append(Photo(load, digest(contents, number), len(blocks), is_page=pictured[number]))
    return Document(tuple(blocks), len(photos), tuple(photos))


def _require_small_drawings(path: Path) -> None:
    """PDFium unpacks a page whole, and ends the process when memory runs out."""
    for piece in path.read_bytes().split(b"endstream"):
        if (start := _STREAM.search(piece)) is None:
            continue
        own_head = piece[: start.start()].rpartition(b" obj")[2]
        if not _PICTURE_OR_FONT.search(own_head):
            with suppress(zlib.error):  # packed in another way, or not at all
                unpacked = zlib.decompressobj().decompress(piece[start.end() :], _MAX_DRAWING_BYTES)
                if len(unpacked) == _MAX_DRAWING_BYTES:
                    raise InputError(path, *_TOO_DETAILED)


def _scale(page: pdfium.PdfPage, pixels: int) -> float:
    shorter, longer = sorted(page.get_size())
    return (pixels / max(1, longer * max(shorter, longer / _NARROWEST))) ** 0.5


def _page(path: Path, page: pdfium.PdfPage) -> tuple[Page, bool, bool]:
    """Its typed text, whether it is a scan instead, and whether it has a large picture."""
    turned = page.get_rotation() % 180
    page.set_rotation(0)
    width, height = page.get_size()
    scale = _scale(page, _RULE_PIXELS)
    objects = list(islice(page.get_objects(), _MOST_OBJECTS + 1))
    if len(objects) > _MOST_OBJECTS:
        raise InputError(path, *_TOO_DETAILED)
    images = [one for one in objects if isinstance(one, pdfium.PdfImage)]
    if any(prod(image.get_px_size()) > MAX_PIXELS for image in images):
        raise too_large(path)
    with closing(page.get_textpage()) as text:
        if text.count_chars() > _MOST_CHARACTERS:
            raise InputError(path, f"a page has over {_MOST_CHARACTERS:,} characters", ONE_LESSON)
        glyphs = tuple(_glyphs(text, page.get_bbox(), scale))
    pictures = sum(map(_area, images)) / max(1, width * height)
    strokes = sum(one.type == raw.FPDF_PAGEOBJ_PATH for one in objects)
    legible = sum(glyph.text.isalnum() for glyph in glyphs)
    # Writing with a stylus, text in outlines and a font with no character codes are read as photos.
    # So is a page that is stored on its side, as all of its text is turned.
    is_drawn = ((strokes > 50 or turned) and legible < 10) or 3 * legible < len(glyphs) - CAPTIONS
    if is_drawn or (pictures > 0.5 and legible < CAPTIONS) or (pictures > 0.1 and not legible):
        return Page(scale * width, scale * height, (), ()), True, True
    tables: tuple[Grid, ...] = ()
    if strokes and glyphs:
        _hide(page, raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_IMAGE)
        grey = page.render(scale, grayscale=True, draw_annots=False).to_numpy()
        tables = ruled_tables(grey.reshape(grey.shape[:2]), median(glyph.size for glyph in glyphs))
    return Page(scale * width, scale * height, glyphs, tables), False, pictures > 0.2


def _glyphs(
    text: pdfium.PdfTextPage, frame: tuple[float, float, float, float], scale: float
) -> Iterator[Glyph]:
    matrix, x, y, font = (
        raw.FS_MATRIX(),
        ctypes.c_double(),
        ctypes.c_double(),
        ctypes.create_string_buffer(128),
    )
    last = None
    for index in range(text.count_chars()):
        code, owner = raw.FPDFText_GetUnicode(text, index), raw.FPDFText_GetTextObject(text, index)
        if raw.FPDFText_IsGenerated(text, index):  # a space that is only a gap, or the end of a line
            yield from [replace(last, text=" ")] if code == 32 and last and last.text.isascii() else []
            continue
        if not owner or 0xD800 <= code < 0xE000 or code > 0x10FFFF:
            continue
        mode = raw.FPDFTextObj_GetTextRenderMode(owner)
        raw.FPDFText_GetMatrix(text, index, matrix)
        # Unseen text is a scanner's own reading, which is poor on handwriting. Turned text is a watermark.
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or abs(matrix.b) > 0.2 * abs(matrix.a):
            continue
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
        size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
        if size > 0:
            last = Glyph(
                _character(code),
                left=scale * (x.value - frame[0]),
                right=scale * (text.get_charbox(index, loose=True)[2] - frame[0]),
                middle=scale * (frame[3] - y.value - 0.35 * size),
                size=scale * size,
                # Word makes a Chinese font bold by drawing round its letters.
                bold=mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD_FONT.search(font.value)),
            )
            yield last


def _character(code: int) -> str:
    """A font draws 一 and the radical ⼀ alike, and a PDF often names the radical."""
    if code == 2:  # a hyphen at the end of a line
        return "-"
    is_variant = 0x2E80 <= code < 0x2FE0 or 0xF900 <= code < 0xFB07  # ligatures too
    return unicodedata.normalize("NFKC", chr(code).translate(_RADICALS)) if is_variant else chr(code)


def _area(picture: pdfium.PdfObject) -> float:
    area, holder = 1.0, picture
    while holder is not None:  # each form that it lies in may scale it
        a, b, c, d, _, _ = holder.get_matrix().get()
        area, holder = area * abs(a * d - b * c), holder.container
    return area


def _hide(page: pdfium.PdfPage, *kinds: int) -> None:
    for one in page.get_objects(filter=kinds):
        raw.FPDFPageObj_SetIsActive(one, False)


def _rendered(path: Path, number: int, with_text: bool) -> "Picture":
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(path)) as pdf:
            page = pdf[number]
            if not with_text:
                _hide(page, raw.FPDF_PAGEOBJ_TEXT)
            return page.render(_scale(page, PAGE_PIXELS), rev_byteorder=True).to_numpy()[:, :, :3].copy()
    except pdfium.PdfiumError as error:
        raise InputError(path, "damaged", "Save or print it again as PDF", f"page {number + 1}") from error
