"""One module per file format. Each turns a file into a Document and knows nothing about lessons."""

import zipfile
from pathlib import Path

from mmtba.design.document import Document, require_short
from mmtba.design.formats import pictures
from mmtba.design.formats.markdown import parse_markdown
from mmtba.design.formats.plain import parse_plain
from mmtba.design.formats.sheet import read_workbook
from mmtba.design.formats.word import read_word
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, read_text, require_file
from mmtba.lesson.text import COLOUR_CODE

_MAX_TEXT_BYTES = MEGABYTE
_LINES_PER_PARAGRAPH = 10  # at most, with empty lines and markup

# Files are often renamed instead of converted, so these are recognised by their first bytes.
_SIGNATURES = {b"%PDF-": ".pdf", b"{\\rtf": ".rtf", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
_NEWER = {".doc": ".docx", ".wps": ".docx", ".xls": ".xlsx", ".et": ".xlsx"}


def read_document(path: Path) -> Document:
    require_file(path)
    suffix = _true_suffix(path)
    if suffix == ".docx":
        return read_word(path)
    if suffix in {".xlsx", ".xlsm"}:
        return read_workbook(path)
    if suffix == ".pdf":
        from mmtba.design.formats.pdf import read_pdf  # PDFium and OpenCV load only for these

        return read_pdf(path)
    if suffix in pictures.SUFFIXES:
        return pictures.read_picture(path)
    if suffix in {".md", ".markdown"}:
        return parse_markdown(_text(path))
    if suffix in {".txt", ".text", ""}:
        return parse_plain(_text(path))
    raise InputError(path, f"a plan cannot be read from a {suffix} file", _remedy(suffix))


def _text(path: Path) -> str:
    lines = COLOUR_CODE.sub("", read_text(path, _MAX_TEXT_BYTES)).splitlines()
    require_short(path, len(lines) // _LINES_PER_PARAGRAPH)
    return "\n".join([*lines, ""])


def _true_suffix(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(8)
    suffix = next((real for mark, real in _SIGNATURES.items() if start.startswith(mark)), path.suffix.lower())
    return (
        _NEWER[suffix]
        if suffix in _NEWER and start.startswith(b"PK") and zipfile.is_zipfile(path)
        else suffix
    )


def _remedy(suffix: str) -> str:
    if suffix in {".doc", ".wps", ".rtf", ".odt", ".pages"}:
        return "Open it in Word or WPS and save it as .docx"
    if suffix in {".xls", ".et", ".ods", ".numbers", ".csv"}:
        return "Open it in Excel or WPS and save it as .xlsx"
    return "Give the plan as .docx, .pdf, .xlsx, .md, .txt or photos"
